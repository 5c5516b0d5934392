// Package screen says what each chat should show: a table's wanted messages,
// and the replies to single updates. It is pure; the words are in package words.
//
// A [voice] speaks of one table to one audience, and a [player] adds what one person
// may see. Each screen is a small view type that is built on one of the two, in a file
// of its name. One view borrows from another by conversion, as in recapView(v).
// [groupChat] and [privateChat] choose among the screens for [Wanted].
//
// A chat grows upwards, so a button's place is its row counted from the bottom. The
// keyboards here keep what cannot be undone out of the row whose tap brings them up.
package screen

import (
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// noReader is the reader of a text that addresses no seat as "you".
const noReader = -1

// voice has what every screen needs to speak of a table: its language, its people's names
// and its buttons. It holds no hand, and all that a group is shown is made from it alone.
type voice struct {
	table    table.Public
	language words.Language
	names    map[int64]string // of all the people and computers that it knows, as plain text
	reader   int              // the seat that is addressed as "you", or noReader
}

// newVoice speaks the reader's own language if they have chosen one, and otherwise the game's.
func newVoice(t table.Public, own table.Preferences) *voice {
	l := words.Language(own.Or(t.Settings.Preferences).Language).OrDefault()
	return &voice{table: t, language: l, names: displayNames(l, &t.Facts), reader: noReader}
}

func (v *voice) say(id string, pairs ...any) string { return v.language.Say(id, pairs...) }

// nameOf returns a person's own name as HTML.
func (v *voice) nameOf(id int64) string { return escape(v.names[id]) }

// seatName returns, as plain text, who plays a seat: after its person has left, the computer.
func (v *voice) seatName(seat int) string {
	if v.table.Seats[seat].Away == table.Left {
		return computerSign + v.say("stand_in")
	}
	return v.names[v.table.Seats[seat].ID]
}

// shortName returns, as plain text, a person's name or a computer's bare sign.
func (v *voice) shortName(seat int) string {
	if !v.table.Seats[seat].Staying() {
		return strings.TrimSpace(computerSign)
	}
	return v.seatName(seat)
}

// name is [voice.seatName] as HTML, in which no line breaks after a computer's sign.
func (v *voice) name(seat int) string {
	name := v.seatName(seat)
	return strings.Replace(escape(name), " ", "\u00a0", strings.Count(name, computerSign))
}

// isReader reports whether a seat's moves are the reader's own, as they are not once they have left.
func (v *voice) isReader(seat int) bool { return seat == v.reader && v.table.Seats[seat].Staying() }

// namesOf joins the names of the seats that match, and counts them.
func (v *voice) namesOf(match func(seat int) bool) (names string, count int) {
	var list []string
	for seat := range v.table.Seats {
		if match(seat) {
			list = append(list, v.name(seat))
		}
	}
	list = slices.Compact(list) // the computer may play for two who have left
	return enumerate(v.language, list), len(list)
}

// peopleWho joins the own names of the people whose seats match.
func (v *voice) peopleWho(match func(table.Seat) bool) string {
	var list []string
	for _, seat := range v.table.Seats {
		if !seat.Computer() && match(seat) {
			list = append(list, v.nameOf(seat.ID))
		}
	}
	return enumerate(v.language, list)
}

// sayOfNames says a message about some Names, or nothing if there are none.
func (v *voice) sayOfNames(id, names string) string {
	if names == "" {
		return ""
	}
	return v.say(id, "Names", names)
}

// label says which game a message is about, outside its group.
func (v *voice) label() string { return escape(v.plainLabel()) }

func (v *voice) plainLabel() string {
	switch {
	case v.table.Place.Kind == table.ByLink:
		return v.say("game.in_group", "Title", shorten(friendsTitle(v)), "Number", v.table.Place.Number)
	case v.table.Place.Kind == table.InGroup:
		title := shorten(v.table.Place.Title)
		return dotted(v.finalMark(), v.say("game.in_group", "Title", title, "Number", v.table.Place.Number))
	case v.table.Place.Number > 1:
		return v.say("game.another_solo", "Number", v.table.Place.Number)
	default:
		return v.say("game.solo")
	}
}

// number says which game a message is about, in its group.
func (v *voice) number() string {
	return dotted(v.finalMark(), v.say("game.number", "Number", v.table.Place.Number))
}

// finalMark is part of a final's name from the deal on. Before that, its messages' own words say what it is.
func (v *voice) finalMark() string {
	if !v.table.Evening.Final || !v.table.Dealt() {
		return ""
	}
	return v.say("game.final")
}

func (v *voice) title(m game.Masterpiece) string { return v.say("title." + m.String()) }

// button makes one of this game's buttons.
func (v *voice) button(text string, intent input.Intent) telegram.Button {
	intent.GameID = v.table.ID
	return button(text, intent)
}

// verbButton makes a button of this game that carries only a verb. The id is its label's.
func (v *voice) verbButton(id string, verb input.Verb) telegram.Button {
	return v.button(v.say(id), input.Intent{Verb: verb})
}

func (v *voice) sides() sidesView { return sidesView{v} }

func (v *voice) moves() movesView { return movesView{v} }
