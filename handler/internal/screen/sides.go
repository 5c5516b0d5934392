package screen

import (
	"fmt"
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
)

// sidesView names the sides of a game, and compares their money.
type sidesView struct{ *voice }

// members returns the names of a side's seats.
func (v sidesView) members(side int, name func(seat int) string) (names []string) {
	for seat := side; seat < len(v.table.Seats); seat += v.table.Seats.Sides() {
		names = append(names, name(seat))
	}
	return names
}

// ownNames names a side by its own people, even those who have left.
func (v sidesView) ownNames(side int) string {
	return strings.Join(v.members(side, func(seat int) string { return v.nameOf(v.table.Seats[seat].ID) }), " + ")
}

// versus names the sides: «Валя — Петя».
func (v sidesView) versus() string {
	var names []string
	for side := range v.table.Seats.Sides() {
		names = append(names, v.ownNames(side))
	}
	return strings.Join(names, " — ")
}

// presentNames names those who play for a side now, beginning with the reader.
func (v sidesView) presentNames(side int) string {
	var names []string
	for seat := side; seat < v.table.Board.Players; seat += v.table.Board.Sides() {
		if v.isReader(seat) {
			names = slices.Insert(names, 0, v.say("you"))
		} else {
			names = append(names, v.name(seat))
		}
	}
	return enumerate(v.language, slices.Compact(names)) // the computer may play for both
}

func (v sidesView) score(money [game.MaxPlayers]int) string {
	var sides []string
	for side := range v.table.Board.Sides() {
		sides = append(sides, fmt.Sprintf("%s\u00a0$%d", v.presentNames(side), money[side]))
	}
	return dotted(sides...)
}

// backButtons has one for each side that a watcher can back.
func (v sidesView) backButtons() row {
	name := v.seatName
	if len(v.table.Seats) == game.MaxPlayers {
		name = v.shortName
	}
	var buttons row
	for side := range v.table.Seats.Sides() {
		label := v.say("button.back_side", "Names", strings.Join(v.members(side, name), " + "))
		buttons = append(buttons, v.button(label, input.Intent{Verb: input.Back, Number: int64(side)}))
	}
	return buttons
}

// lead returns how far a side is ahead of the best of the others, or behind it.
func (v sidesView) lead(side int, money [game.MaxPlayers]int) int {
	return money[side] - v.bestOther(side, money)
}

func (v sidesView) bestOther(side int, money [game.MaxPlayers]int) int {
	return slices.Max(slices.Delete(money[:v.table.Board.Sides()], side, side+1))
}
