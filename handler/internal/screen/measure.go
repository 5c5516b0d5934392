package screen

import (
	"html"
	"strings"
	"unicode"
)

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

// lastLetter is the last sign of our texts that is drawn as a letter. Those after it are as wide as an emoji.
const lastLetter = '№'

func isEmoji(r rune) bool { return r > lastLetter && unicode.Is(unicode.So, r) }

// letterWidth is a little more than a letter takes in Roboto, Telegram's font on Android.
func letterWidth(r rune) int {
	switch {
	case strings.ContainsRune(" \u00a0.,:;!·ijl", r):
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
	case r > lastLetter:
		return 20
	case unicode.IsUpper(r):
		return 11
	}
	return 9
}

// labelWidth allows for a button's letters being smaller than a caption's, and bolder.
func labelWidth(label string) (width int) {
	for _, r := range label {
		width += letterWidth(r)
	}
	return width * 9 / 10
}
