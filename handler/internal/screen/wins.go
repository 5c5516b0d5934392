package screen

import (
	"fmt"
	"slices"
	"strings"

	"finaltouch/handler/internal/table"
)

// winsView counts the games that each side has won: this one, a run of rematches, or all their meetings.
type winsView struct{ *voice }

// now is 1 for a seat that has won this game, and otherwise 0.
func (v winsView) now(seat int) int {
	if v.table.Board.Over() && v.table.Board.Won[seat] && v.table.Seats[seat].Away != table.Left {
		return 1
	}
	return 0
}

// bySide returns each side's wins. Partners differ only if one has left a game, and then the other's count.
func (v winsView) bySide(winsOf func(seat int) int) []int {
	wins := make([]int, v.table.Seats.Sides())
	for seat := range v.table.Seats {
		side := seat % v.table.Seats.Sides()
		wins[side] = max(wins[side], winsOf(seat))
	}
	return wins
}

// standoff gives the sides and their wins, the leader first: «Женя — Саша 3:1».
func (v winsView) standoff(wins []int) string {
	sides := make([]int, len(wins))
	for side := range sides {
		sides[side] = side
	}
	slices.SortStableFunc(sides, func(a, b int) int { return wins[b] - wins[a] })
	var names, figures []string
	for _, side := range sides {
		names = append(names, v.sides().ownNames(side))
		figures = append(figures, fmt.Sprint(wins[side]))
	}
	return strings.Join(names, " — ") + "\u00a0" + strings.Join(figures, ":")
}

// hasRun reports whether this is a rematch with a score behind it.
func (v winsView) hasRun() bool {
	return slices.ContainsFunc(v.table.Seats, func(s table.Seat) bool { return s.RunWins > 0 })
}

// runWins returns the score of a run of rematches, with this game if it is over.
func (v winsView) runWins() []int {
	return v.bySide(func(seat int) int { return v.table.Seats[seat].RunWins + v.now(seat) })
}

func (v winsView) runScore() string { return v.say("result.run", "Score", v.standoff(v.runWins())) }

// meetings gives a result the score of its run of rematches, or else of all the games between these same sides.
func (v winsView) meetings() string {
	if !v.table.Board.Over() {
		return ""
	}
	if v.hasRun() {
		return v.runScore()
	}
	metBefore := false
	for seat, s := range v.table.Seats {
		if s.Computer() {
			return "" // only people's wins are kept
		}
		metBefore = metBefore || v.table.Recap.Meetings[seat] > v.now(seat)
	}
	if !metBefore {
		return ""
	}
	wins := v.bySide(func(seat int) int { return v.table.Recap.Meetings[seat] })
	return v.say("result.meetings", "Score", v.standoff(wins))
}

// hasChampion reports whether this is a final that a person has won.
func (v winsView) hasChampion() bool {
	return v.table.Evening.Final && slices.Max(v.bySide(v.now)) > 0
}

// isFinalist reports whether a seat has won at one of an evening's two tables, and may have someone to meet.
func (v winsView) isFinalist(seat int) bool {
	evening := v.table.Evening
	noOpponent := evening.OtherEnded && len(evening.Finalists) == 0
	return evening.Other != "" && !noOpponent && v.now(seat) > 0 && v.table.Seats[seat].Away != table.OutOfGroup
}

func (v winsView) hasFinalist() bool {
	for seat := range v.table.Seats {
		if v.isFinalist(seat) {
			return true
		}
	}
	return false
}
