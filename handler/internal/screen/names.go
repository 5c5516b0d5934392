package screen

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"finaltouch/handler/internal/graphemes"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

const (
	// nameWidth, in Telegram's UTF-16 units, keeps four names within a caption.
	nameWidth    = 20
	computerSign = "🤖 "
)

// displayNames returns a name for everyone whom a table knows by name.
func displayNames(l words.Language, f *table.Facts) map[int64]string {
	var people []table.Person
	before := map[int64]int{}
	for _, seat := range f.Seats {
		if seat.Computer() {
			seat.Name = computerSign + levelName(l, seat.Level)
		}
		people = append(people, seat.Person)
		before[seat.ID] = seat.Namesakes
	}
	people = append(people, f.Lobby.Refused...)
	// A watcher's coming must not change what the players are called.
	names := tellApart(l, people, before)
	for _, backer := range f.Backers {
		people = append(people, backer.Person)
	}
	if len(f.Backers) == 0 {
		return names
	}
	all := tellApart(l, people, before)
	maps.Copy(all, names)
	return all
}

// tellApart gives namesakes their surnames and, if that is not enough, numbers. These
// go by the people's ids. Told how many namesakes come before each, it gives the players
// of a game the same numbers as the leaderboard does.
func tellApart(l words.Language, people []table.Person, before map[int64]int) map[int64]string {
	absoluteID := func(p table.Person) int64 { return max(p.ID, -p.ID) } // computers' ids count down
	byID := func(a, b table.Person) int { return cmp.Compare(absoluteID(a), absoluteID(b)) }
	people = slices.SortedFunc(slices.Values(people), byID)
	nameless := l.Say("nameless")
	first := func(p table.Person) string { return cmp.Or(p.Name, nameless) }
	bearers := map[string]int{}
	for _, p := range people {
		bearers[strings.ToLower(shorten(first(p)))]++
	}
	names := map[int64]string{}
	taken := map[string]bool{}
	for _, p := range people {
		name := shorten(first(p))
		if p.Surname != "" && (bearers[strings.ToLower(name)] > 1 || before[p.ID] > 0) {
			name = shorten(first(p) + " " + p.Surname)
		}
		name = numbered(name, before[p.ID]+1, taken)
		names[p.ID] = name
		taken[strings.ToLower(name)] = true
	}
	return names
}

// numbered returns the first form of a name that is not taken, from this number on. Number 1 is not written.
func numbered(name string, number int, taken map[string]bool) string {
	for ; ; number++ {
		form := name
		if number > 1 {
			form = fmt.Sprintf("%s %d", name, number)
		}
		if !taken[strings.ToLower(form)] {
			return form
		}
	}
}

// tappable finds where Telegram could begin a command, a mention, a tag or an address.
var tappable = regexp.MustCompile(`([/@#$.])([\pL\pN_/])`)

// shorten fits a name or a title into a line, where it stays mere text and, if
// it runs right to left, does not take its neighbours with it.
func shorten(name string) string {
	for tappable.MatchString(name) {
		name = tappable.ReplaceAllString(name, "$1"+noBreak+"$2")
	}
	name = cut(name, nameWidth)
	rightToLeft := func(r rune) bool {
		return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
	}
	if strings.ContainsFunc(name, rightToLeft) {
		return "\u2068" + name + "\u2069"
	}
	return name
}

// cut ends a text with an ellipsis if it is over so many UTF-16 units.
func cut(text string, width int) string {
	kept := graphemes.Prefix(text, func(start string) bool { return len(utf16.Encode([]rune(start))) <= width })
	if kept == text {
		return text
	}
	return strings.TrimSpace(kept) + "…"
}
