package screen

import (
	"fmt"
	"slices"
	"strings"

	"finaltouch/handler/internal/table"
)

// side returns the names of a side's seats.
func (p *public) side(side int, name func(seat int) string) (names []string) {
	for seat := side; seat < len(p.Seats); seat += p.Seats.Sides() {
		names = append(names, name(seat))
	}
	return names
}

// namesOfSide names a side by its own people, even those who have left.
func (p *public) namesOfSide(side int) string {
	return strings.Join(p.side(side, func(seat int) string { return p.nameOf(p.Seats[seat].ID) }), " + ")
}

// versus names the sides: «Валя — Петя».
func (p *public) versus() string {
	var names []string
	for side := range p.Seats.Sides() {
		names = append(names, p.namesOfSide(side))
	}
	return strings.Join(names, " — ")
}

// winsBySide returns each side's wins. Partners differ only if one has left a game, and then the other's count.
func (p *public) winsBySide(winsOf func(seat int) int) []int {
	wins := make([]int, p.Seats.Sides())
	for seat := range p.Seats {
		side := seat % p.Seats.Sides()
		wins[side] = max(wins[side], winsOf(seat))
	}
	return wins
}

// standoff gives the sides and their wins, the leader first: «Женя — Саша 3:1».
func (p *public) standoff(wins []int) string {
	sides := make([]int, len(wins))
	for side := range sides {
		sides[side] = side
	}
	slices.SortStableFunc(sides, func(a, b int) int { return wins[b] - wins[a] })
	var names, figures []string
	for _, side := range sides {
		names = append(names, p.namesOfSide(side))
		figures = append(figures, fmt.Sprint(wins[side]))
	}
	return strings.Join(names, " — ") + "\u00a0" + strings.Join(figures, ":")
}

// hasRun reports whether this is a rematch with a score behind it.
func (p *public) hasRun() bool {
	return slices.ContainsFunc(p.Seats, func(s table.Seat) bool { return s.RunWins > 0 })
}

// winsNow is 1 for a seat that has won this game.
func (p *public) winsNow(seat int) int {
	return oneIf(p.Board.Over() && p.Board.Won[seat] && p.Seats[seat].Away != table.Left)
}

// runWins returns the score of a run of rematches, with this game if it is over.
func (p *public) runWins() []int {
	return p.winsBySide(func(seat int) int { return p.Seats[seat].RunWins + p.winsNow(seat) })
}

func (p *public) runScore() string { return p.say("result.run", "Score", p.standoff(p.runWins())) }

// meetings gives a result the score of its run of rematches, or else of all the games between these same sides.
func (p *public) meetings() string {
	if !p.Board.Over() {
		return ""
	}
	if p.hasRun() {
		return p.runScore()
	}
	metBefore := false
	for seat, s := range p.Seats {
		if s.Computer() {
			return "" // only people's wins are kept
		}
		metBefore = metBefore || p.Recap.Meetings[seat] > p.winsNow(seat)
	}
	if !metBefore {
		return ""
	}
	wins := p.winsBySide(func(seat int) int { return p.Recap.Meetings[seat] })
	return p.say("result.meetings", "Score", p.standoff(wins))
}
