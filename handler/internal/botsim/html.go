package botsim

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/go-telegram/bot/models"
)

var (
	tagEntities = map[string]models.MessageEntityType{
		"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "u": "underline", "ins": "underline",
		"s": "strikethrough", "strike": "strikethrough", "del": "strikethrough",
		"tg-spoiler": "spoiler", "span": "spoiler", "code": "code", "pre": "pre",
		"a": "text_link", "blockquote": "blockquote", "tg-time": "date_time", "tg-emoji": "custom_emoji",
	}
	startTag  = regexp.MustCompile(`^<[\w-]+((?:\s+[\w-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[\w.-]+))?)*)\s*>`)
	attribute = regexp.MustCompile(`([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?`)
	// Telegram knows four named references, and leaves any other ampersand as it is.
	reference  = regexp.MustCompile(`&(?:lt|gt|amp|quot|#\d+|#x[[:xdigit:]]+);`)
	timeFormat = regexp.MustCompile(`^(?:r|w?[dD]?[tT]?)$`)
)

// htmlParser turns Telegram's subset of HTML into a text and its entities.
type htmlParser struct {
	users    map[int64]*User
	source   string
	at       int // bytes of source that are read
	text     strings.Builder
	length   int // of text, in UTF-16 units
	entities []models.MessageEntity
	open     []openTag
}

type openTag struct {
	name   string
	entity int // its index in entities
}

// setText gives m a text or caption, if it parses and is no longer than limit.
func (s *Sim) setText(m *Message, source, parseMode string, limit int, tooLong string) *Error {
	text := source
	var entities []models.MessageEntity
	switch strings.ToLower(parseMode) {
	case "":
	case "html":
		p := htmlParser{users: s.users, source: source}
		if problem := p.parse(); problem != "" {
			return BadRequest("can't parse entities: " + problem)
		}
		text = p.text.String()
		entities = p.entities
	default: // Markdown is not simulated
		return BadRequest("unsupported parse_mode")
	}
	m.HTML = source
	m.Text, m.Entities = trim(text, withTappable(text, entities))
	if utf16Length(m.Text) > limit {
		return BadRequest(tooLong)
	}
	return nil
}

// parse returns Telegram's account of the first fault, or "".
func (p *htmlParser) parse() (problem string) {
	for problem == "" && p.at < len(p.source) {
		rest := p.source[p.at:]
		switch {
		case strings.HasPrefix(rest, "</"):
			problem = p.readEndTag(rest)
		case rest[0] == '<':
			problem = p.readStartTag(rest)
		default:
			raw, _, _ := strings.Cut(rest, "<")
			text := unescape(raw)
			p.text.WriteString(text)
			p.length += utf16Length(text)
			p.at += len(raw)
		}
	}
	if problem == "" && len(p.open) > 0 {
		return fmt.Sprintf("Can't find end tag corresponding to start tag %q", p.open[len(p.open)-1].name)
	}
	return problem
}

func (p *htmlParser) readStartTag(rest string) (problem string) {
	end := strings.IndexAny(rest, "> \t\r\n")
	if end < 0 {
		return fmt.Sprintf("Unclosed start tag at byte offset %d", p.at)
	}
	name := strings.ToLower(rest[1:end])
	kind, known := tagEntities[name]
	if !known {
		return fmt.Sprintf("Unsupported start tag %q at byte offset %d", name, p.at)
	}
	tag := startTag.FindStringSubmatch(rest)
	if tag == nil {
		return fmt.Sprintf("Unclosed start tag at byte offset %d", p.at)
	}
	attributes := map[string]string{}
	for _, pair := range attribute.FindAllStringSubmatch(tag[1], -1) {
		attributes[pair[1]] = unescape(cmp.Or(pair[2], pair[3], pair[4]))
	}
	entity := models.MessageEntity{Type: kind, Offset: p.length}
	if problem := p.applyAttributes(&entity, name, attributes); problem != "" {
		return fmt.Sprintf("%s at byte offset %d", problem, p.at)
	}
	p.open = append(p.open, openTag{name, len(p.entities)})
	p.entities = append(p.entities, entity)
	p.at += len(tag[0])
	return ""
}

func (p *htmlParser) applyAttributes(entity *models.MessageEntity, tag string, attributes map[string]string) (problem string) {
	switch tag {
	case "span":
		if attributes["class"] != "tg-spoiler" {
			return `Tag "span" must have class "tg-spoiler"`
		}
	case "blockquote":
		if _, expandable := attributes["expandable"]; expandable {
			entity.Type = models.MessageEntityTypeExpandableBlockquote
		}
	case "tg-emoji":
		entity.CustomEmojiID = attributes["emoji-id"]
	case "tg-time":
		entity.UnixTime, _ = strconv.Atoi(attributes["unix"])
		entity.DateTimeFormat = attributes["format"]
		if entity.UnixTime <= 0 || !timeFormat.MatchString(entity.DateTimeFormat) {
			return "Invalid date or date format used"
		}
	case "a":
		p.applyLink(entity, attributes["href"])
	}
	return ""
}

// applyLink leaves a link that leads nowhere as plain text, as Telegram does.
func (p *htmlParser) applyLink(entity *models.MessageEntity, href string) {
	digits, isMention := strings.CutPrefix(href, "tg://user?id=")
	id, _ := strconv.ParseInt(digits, 10, 64)
	user := p.users[id]
	switch {
	case isMention && user != nil:
		entity.Type = models.MessageEntityTypeTextMention
		entity.User = new(user.wire())
	case !isMention && isLink(href):
		entity.URL = href
	default:
		entity.Type = ""
	}
}

func (p *htmlParser) readEndTag(rest string) (problem string) {
	if len(p.open) == 0 {
		return fmt.Sprintf("Unexpected end tag at byte offset %d", p.at)
	}
	name, _, closed := strings.Cut(rest[len("</"):], ">")
	if !closed {
		return fmt.Sprintf("Unclosed end tag at byte offset %d", p.at)
	}
	tag := p.open[len(p.open)-1]
	if !strings.EqualFold(strings.TrimSpace(name), tag.name) {
		return fmt.Sprintf(`Unmatched end tag at byte offset %d, expected "</%s>", found "</%s>"`, p.at, tag.name, name)
	}
	p.open = p.open[:len(p.open)-1]
	p.entities[tag.entity].Length = p.length - p.entities[tag.entity].Offset
	p.at += len("</>") + len(name)
	return ""
}

func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return reference.ReplaceAllStringFunc(text, html.UnescapeString)
}

// trim cuts the blanks round a text, and keeps its entities in step and in order.
func trim(text string, entities []models.MessageEntity) (string, []models.MessageEntity) {
	const blanks = " \t\r\n"
	cut := len(text) - len(strings.TrimLeft(text, blanks))
	text = strings.Trim(text, blanks)
	length := utf16Length(text)
	var kept []models.MessageEntity
	for _, entity := range entities {
		start := max(entity.Offset-cut, 0)
		end := min(entity.Offset+entity.Length-cut, length)
		if entity.Type != "" && start < end {
			entity.Offset = start
			entity.Length = end - start
			kept = append(kept, entity)
		}
	}
	slices.SortStableFunc(kept, func(a, b models.MessageEntity) int {
		return cmp.Or(a.Offset-b.Offset, b.Length-a.Length)
	})
	return text, kept
}

func utf16Length(text string) int {
	length := 0
	for _, r := range text {
		length += utf16.RuneLen(r)
	}
	return length
}
