package screen

import (
	"html"
	"strings"
	"unicode"
)

// brevity is how much a live message leaves out to fit one screen. Each step
// leaves out what the earlier ones do.
type brevity int

const (
	inFull    brevity = iota
	noRemarks         // what is only for colour
	noDetails         // the title and the payout of a round that has ended, which the picture shows
	keyMoves          // all moves but the last and one that ended a round, since the picture shows the rest
	noNeeds           // what the picture says of the painting
	noJoke            // the joke about a painting that has left the easel
	noMoves           // all news but that time ran out
)

// Sizes are in pixels, on a phone that is 360 wide. The playground's tests measure
// the results in a browser.
const (
	screenHeight = 480
	lineHeight   = 20
	rowHeight    = 44
	stampWidth   = 85 // of the time of sending, at the end of the last line
)

// bubble is how wide a caption's lines are, and how tall the rest of its message is without buttons.
type bubble struct{ width, height int }

var (
	groupBubble   = bubble{width: 262, height: 218}
	privateBubble = bubble{width: 284, height: 202}
)

// fits reports whether a caption leaves its picture and its buttons on one screen.
func (b bubble) fits(caption string, rows keyboard) bool {
	return b.height+len(rows)*rowHeight+countLines(caption, b.width)*lineHeight <= screenHeight
}

// fit returns the fullest caption that leaves a picture and its buttons on one screen.
func (p *public) fit(in bubble, rows keyboard, caption func() string) string {
	defer func() { p.brevity = inFull }()
	text := caption()
	for p.brevity < noMoves && !in.fits(text, rows) {
		p.brevity++
		text = caption()
	}
	return text
}

// unless returns a text, or nothing once the message is this brief.
func (p *public) unless(step brevity, text string) string {
	if p.brevity >= step {
		return ""
	}
	return text
}

// countLines estimates how many lines a text takes when it is wrapped.
func countLines(text string, width int) int {
	count := 1
	used := 0 // of the current line
	word := 0 // the width of the word that is not placed yet
	placeWord := func() {
		if used+word > width {
			count++
			used = 0
		}
		used += word
		word = 0
	}
	for _, r := range shown(text) {
		switch {
		case r == '\n':
			placeWord()
			count++
			used = 0
		case r == ' ':
			placeWord()
			used += letterWidth(r)
		case isEmoji(r) && word == letterWidth(r): // a row of marks breaks anywhere
			placeWord()
			word = letterWidth(r)
		default:
			word += letterWidth(r)
		}
	}
	placeWord()
	word = stampWidth
	placeWord()
	return count
}

// shown returns a text without its tags, and with a time of the usual length for each tg-time.
func shown(text string) string {
	var plain strings.Builder
	for text != "" {
		var before, tag string
		before, text, _ = strings.Cut(text, "<")
		tag, text, _ = strings.Cut(text, ">")
		plain.WriteString(before)
		if strings.HasPrefix(tag, "tg-time") {
			_, text, _ = strings.Cut(text, "</tg-time>")
			plain.WriteString("пн 00:00")
		}
	}
	return html.UnescapeString(plain.String())
}

func isEmoji(r rune) bool { return r > '№' && unicode.Is(unicode.So, r) }

// letterWidth is a little more than a letter takes in Roboto, Telegram's font on Android.
func letterWidth(r rune) int {
	switch {
	case r < 0x300 && strings.ContainsRune(" \u00a0.,:;!·’ijl", r):
		return 4
	case strings.ContainsRune("“”frtI", r):
		return 6
	case strings.ContainsRune("гтс«»", r):
		return 8
	case strings.ContainsRune("жмфшщыюmw…—", r):
		return 13
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return 0
	case r == '№' || strings.ContainsRune("ЖМШЩЮMW", r):
		return 16
	case r > '№':
		return 20
	case unicode.IsUpper(r):
		return 11
	}
	return 9
}
