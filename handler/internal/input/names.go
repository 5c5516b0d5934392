package input

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/go-telegram/bot/models"

	"finaltouch/handler/internal/graphemes"
	"finaltouch/handler/internal/table"
)

// Names are cut, in bytes, so that a game's record stays small.
const (
	maxName    = 64
	maxSurname = 24
)

// placeholderUsers are the users that Telegram names as the sender for an anonymous
// admin, a channel, and a linked channel's post.
var placeholderUsers = []int64{1087968824, 136817688, 777000}

// person returns zero for a sender who cannot hold a seat.
func person(user *models.User) table.Person {
	if user == nil || user.ID <= 0 || user.IsBot || slices.Contains(placeholderUsers, user.ID) {
		return table.Person{}
	}
	first := clean(user.FirstName, maxName)
	last := clean(user.LastName, maxName)
	username := clean(user.Username, maxName)
	if first == "" {
		return table.Person{ID: user.ID, Name: cmp.Or(last, username)}
	}
	surname := clean(cmp.Or(last, username), maxSurname)
	return table.Person{ID: user.ID, Name: first, Surname: surname}
}

const (
	joiner = '\u200d' // holds compound emoji together
	// unwanted are the letters that show as nothing, and the cup that only a result may show.
	unwanted = "\u115f\u1160\u3164\uffa0\u2800🏆"
	maxMarks = 2 // on one letter; more would spill over the lines around it
)

// clean leaves one line of visible text, of at most limit bytes as stored. It has no
// control characters, so it cannot change the direction of the text that follows it.
func clean(text string, limit int) string {
	fits := func(start string) bool { return storedLength(start) <= limit }
	text = oneLine(text) // first, or line breaks would be dropped and not become spaces
	text = visibleOnly(text)
	text = oneLine(text) // again, since what was dropped may have stood between two spaces
	text = graphemes.Prefix(text, fits)
	return strings.TrimSpace(text)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func visibleOnly(text string) string {
	var kept strings.Builder
	marks := 0
	hasLetter := false
	for _, r := range text {
		switch {
		case unicode.IsMark(r) || r == joiner:
			marks++
			if marks > maxMarks || !hasLetter {
				continue
			}
		case !unicode.IsGraphic(r) || strings.ContainsRune(unwanted, r):
			continue
		default:
			marks = 0
			if r != ' ' {
				hasLetter = true
			}
		}
		kept.WriteRune(r)
	}
	return kept.String()
}

// storedLength counts the backslash that JSON puts before two characters.
func storedLength(text string) int {
	return len(text) + strings.Count(text, `"`) + strings.Count(text, `\`)
}
