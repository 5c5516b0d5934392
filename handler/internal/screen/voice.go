// Package screen says what each chat should show: a table's wanted messages,
// and the replies to single updates. It is pure; the words are in package words.
//
// A chat grows upwards, so a button's place is its row counted from the bottom. The
// keyboards here keep what cannot be undone out of the row whose tap brings them up.
package screen

import (
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// public words what anyone may know. All that is shown in a group is made from
// this alone; a hand is shown by a [private].
type public struct {
	table.Public
	language words.Language
	names    map[int64]string // of all the people and computers that it knows, as plain text
	// reader is the seat that is addressed as "you", or -1 for none.
	reader int
	// brevity is raised only while [public.fit] tries shorter captions.
	brevity brevity
}

// newPublic speaks to a reader with these preferences of their own, or with none to the group.
func newPublic(t table.Public, own table.Preferences) *public {
	l := words.Language(own.Or(t.Settings.Preferences).Language).OrDefault()
	return &public{Public: t, language: l, names: displayNames(l, &t.Facts), reader: -1}
}

func (p *public) say(id string, pairs ...any) string { return p.language.Say(id, pairs...) }

// nameOf returns a person's own name as HTML.
func (p *public) nameOf(id int64) string { return escape(p.names[id]) }

// seatName returns, as plain text, who plays a seat: after its person has left, the computer.
func (p *public) seatName(seat int) string {
	if p.Seats[seat].Away == table.Left {
		return computerSign + p.say("stand_in")
	}
	return p.names[p.Seats[seat].ID]
}

// shortName returns, as plain text, a person's name or a computer's bare sign.
func (p *public) shortName(seat int) string {
	if !p.Seats[seat].Staying() {
		return strings.TrimSpace(computerSign)
	}
	return p.seatName(seat)
}

// name is [public.seatName] as HTML, in which no line breaks after a computer's sign.
func (p *public) name(seat int) string {
	return strings.Replace(escape(p.seatName(seat)), " ", "\u00a0", strings.Count(p.seatName(seat), computerSign))
}

// isReader reports whether a seat's moves are the reader's own, as they are not once they have left.
func (p *public) isReader(seat int) bool { return seat == p.reader && p.Seats[seat].Staying() }

// namesOf joins the names of the seats that match, and counts them.
func (p *public) namesOf(match func(seat int) bool) (names string, count int) {
	var list []string
	for seat := range p.Seats {
		if match(seat) {
			list = append(list, p.name(seat))
		}
	}
	list = slices.Compact(list) // the computer may play for two who have left
	return enumerate(p.language, list), len(list)
}

// peopleWho joins the own names of the people whose seats match.
func (p *public) peopleWho(match func(table.Seat) bool) string {
	var list []string
	for _, seat := range p.Seats {
		if !seat.Computer() && match(seat) {
			list = append(list, p.nameOf(seat.ID))
		}
	}
	return enumerate(p.language, list)
}

// sayOfNames says a message about some Names, or nothing if there are none.
func (p *public) sayOfNames(id, names string) string {
	if names == "" {
		return ""
	}
	return p.say(id, "Names", names)
}

// label says which game a message is about, outside its group.
func (p *public) label() string { return escape(p.plainLabel()) }

func (p *public) plainLabel() string {
	switch {
	case p.Place.Kind == table.ByLink:
		return p.say("game.in_group", "Title", shorten(p.friendsTitle()), "Number", p.Place.Number)
	case p.Place.Kind == table.InGroup:
		return p.say("game.in_group", "Title", shorten(p.Place.Title), "Number", p.Place.Number)
	case p.Place.Number > 1:
		return p.say("game.another_solo", "Number", p.Place.Number)
	default:
		return p.say("game.solo")
	}
}

func (p *public) number() string { return p.say("game.number", "Number", p.Place.Number) }

func (p *public) title(m game.Masterpiece) string { return p.say("title." + m.String()) }

func levelName(l words.Language, level ai.Level) string { return l.Say("level." + level.String()) }

func paceName(l words.Language, pace table.Pace) string { return l.Say("pace." + string(pace)) }
