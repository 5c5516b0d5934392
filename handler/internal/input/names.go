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

// standIns are the users that Telegram names as the sender for an anonymous
// admin, a channel, and a linked channel's post.
var standIns = []int64{1087968824, 136817688, 777000}

// person returns zero for a sender who cannot hold a seat.
func person(user *models.User) table.Person {
	if user == nil || user.ID <= 0 || user.IsBot || slices.Contains(standIns, user.ID) {
		return table.Person{}
	}
	first := clean(user.FirstName, maxName)
	last := clean(user.LastName, maxName)
	username := clean(user.Username, maxName)
	if first == "" {
		return table.Person{ID: user.ID, Name: cmp.Or(last, username)}
	}
	return table.Person{ID: user.ID, Name: first, Surname: clean(cmp.Or(last, username), maxSurname)}
}

const (
	joiner = '\u200d' // holds compound emoji together
	// unwanted are the letters that show as nothing, and the cup that only a result may show.
	unwanted = "\u115f\u1160\u3164\uffa0\u2800🏆"
	maxMarks = 2 // on one letter; more are a tower of accents
)

// clean leaves one line of visible text, which cannot turn what follows it
// round, of at most limit bytes as stored.
func clean(text string, limit int) string {
	fits := func(start string) bool { return storedLength(start) <= limit }
	return strings.TrimSpace(graphemes.Prefix(oneLine(visibleOnly(oneLine(text))), fits))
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
			hasLetter = hasLetter || r != ' '
		}
		kept.WriteRune(r)
	}
	return kept.String()
}

// storedLength counts the backslash that JSON puts before two characters.
func storedLength(text string) int {
	return len(text) + strings.Count(text, `"`) + strings.Count(text, `\`)
}
