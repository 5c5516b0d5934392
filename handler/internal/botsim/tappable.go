package botsim

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-telegram/bot/models"
)

// A pattern is a kind of text that Telegram makes tappable by itself.
type pattern struct {
	kind models.MessageEntityType
	// hint is tried first. It begins with a literal, so it quickly rules out most texts.
	hint *regexp.Regexp
	// shape matches the whole piece. If it is nil, hint does.
	shape *regexp.Regexp
	// notBeside has the characters that must not touch a match, besides letters, digits and the underscore.
	notBeside string
}

const (
	// label is a part of a domain. U+2060 ends one, as a space does, but the joiners of emoji do not.
	label = `[\pL\pN\pM\p{So}\x{200c}\x{200d}_~-]+`
	// domain errs on the strict side: Telegram has a list of endings, and here any Latin one will do.
	domain = `(?:` + label + `\.)+(?i:[a-z]{2,}|рф|рус|бел|укр|қаз|срб|ком|орг|сайт|онлайн|москва|дети)`
	tail   = `(?::\d{1,5})?(?:[/?#](?:[^\s<>"«»\x{2000}-\x{206f}]*[^\s<>"«»\x{2000}-\x{206f}.:;,('?!])?)?`
)

// patterns are in order of precedence: of two that overlap, the first stands.
var patterns = []pattern{
	{kind: models.MessageEntityTypeEmail, hint: regexp.MustCompile(`@[\w-]+\.\w`), shape: regexp.MustCompile(`[\w.+-]+@` + domain)},
	{
		kind: models.MessageEntityTypeURL, hint: regexp.MustCompile(`\.[\pL\d]`),
		shape: regexp.MustCompile(`(?i:https?://)?(?:` + domain + `|\d{1,3}(?:\.\d{1,3}){3})` + tail),
	},
	{kind: models.MessageEntityTypeURL, hint: regexp.MustCompile(`tg://[\w-]+` + tail)},
	{kind: models.MessageEntityTypeBotCommand, hint: regexp.MustCompile(`/\w{1,64}(?:@\w{3,32})?`), notBeside: "/<>"},
	{kind: models.MessageEntityTypeMention, hint: regexp.MustCompile(`@\w{3,32}`)},
	{kind: models.MessageEntityTypeHashtag, hint: regexp.MustCompile(`#[\d_]*\pL[\pL\d_]*`)},
	{kind: models.MessageEntityTypeCashtag, hint: regexp.MustCompile(`\$[A-Z]{1,8}`), notBeside: "$"},
}

// opaque are the entities inside which Telegram looks for nothing.
var opaque = []models.MessageEntityType{"code", "pre", "text_link", "text_mention", "date_time", "custom_emoji"}

// withTappable adds to a text's formatting what Telegram finds in it by itself.
func withTappable(text string, entities []models.MessageEntity) []models.MessageEntity {
	for _, p := range patterns {
		for _, found := range p.find(text) {
			start := utf16Length(text[:found[0]])
			length := utf16Length(text[found[0]:found[1]])
			taken := slices.ContainsFunc(entities, func(e models.MessageEntity) bool {
				overlaps := e.Offset < start+length && start < e.Offset+e.Length
				return overlaps && (isTappable(e) || slices.Contains(opaque, e.Type))
			})
			if !taken {
				entities = append(entities, models.MessageEntity{Type: p.kind, Offset: start, Length: length})
			}
		}
	}
	return entities
}

// find returns the byte ranges of the pattern's matches that stand apart from their neighbours.
func (p pattern) find(text string) [][]int {
	found := p.hint.FindAllStringIndex(text, -1)
	if found != nil && p.shape != nil {
		found = p.shape.FindAllStringIndex(text, -1)
	}
	return slices.DeleteFunc(found, func(at []int) bool {
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:])
		return p.mustNotTouch(before) || p.mustNotTouch(after)
	})
}

func (p pattern) mustNotTouch(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) || strings.ContainsRune(p.notBeside, r)
}

func isTappable(entity models.MessageEntity) bool {
	return slices.ContainsFunc(patterns, func(p pattern) bool { return p.kind == entity.Type })
}

// Tappable returns the pieces of the text that Telegram made tappable by itself:
// commands, @mentions, hashtags, cashtags, links and e-mail addresses.
func (m Message) Tappable() []string {
	units := utf16.Encode([]rune(m.Text))
	var pieces []string
	for _, entity := range m.Entities {
		if isTappable(entity) {
			piece := units[entity.Offset : entity.Offset+entity.Length]
			pieces = append(pieces, string(utf16.Decode(piece)))
		}
	}
	return pieces
}
