package table

import (
	"slices"

	"finaltouch/game"
	"finaltouch/game/ai"
)

// Hire adds the lobby's Number-th computer, so a double tap adds one.
type Hire struct {
	Number int
	Level  ai.Level
}

func (a Hire) apply(t *Table, c Cause) Refusal {
	if refusal := t.seating().mayChange(c.By); refusal != Accepted {
		return refusal
	}
	if a.Number != t.Hired+1 {
		return Unchanged
	}
	if len(t.Seats) >= game.MaxPlayers || t.Place.Kind == ByLink {
		return NoComputers
	}
	t.seating().hire(a.Level)
	t.seating().lineupChanged()
	return Accepted
}

// Levels are the computers that people can play against, weakest first.
var Levels = ai.Ladder()

// MaySetLevel refuses all but a person in the lobby, and a computer that is still there.
func (t *Table) MaySetLevel(by Person, computer int64) Refusal {
	if refusal := t.seating().mayChange(by); refusal != Accepted {
		return refusal
	}
	if seat := t.Seats.Of(computer); seat == nil || !seat.Computer() {
		return Unchanged
	}
	return Accepted
}

// SetLevel changes a computer's level.
type SetLevel struct {
	Computer int64
	Level    ai.Level
}

func (a SetLevel) apply(t *Table, c Cause) Refusal {
	if refusal := t.MaySetLevel(c.By, a.Computer); refusal != Accepted {
		return refusal
	}
	seat := t.Seats.Of(a.Computer)
	if seat.Level == a.Level || !slices.Contains(Levels, a.Level) {
		return Unchanged
	}
	seat.Level = a.Level
	t.seating().lineupChanged()
	return Accepted
}

// Fire takes a computer out of the lobby.
type Fire struct{ Computer int64 }

func (a Fire) apply(t *Table, c Cause) Refusal {
	if refusal := t.seating().mayChange(c.By); refusal != Accepted {
		return refusal
	}
	if seat := t.Seats.Of(a.Computer); seat == nil || !seat.Computer() {
		return Unchanged
	}
	t.seating().unseat(a.Computer, c)
	return Accepted
}

// SetPace chooses the lobby's pace.
type SetPace struct{ Pace Pace }

func (a SetPace) apply(t *Table, c Cause) Refusal {
	if refusal := t.seating().mayChange(c.By); refusal != Accepted {
		return refusal
	}
	if a.Pace == t.Settings.Pace || !a.Pace.Valid() {
		return Unchanged
	}
	t.Settings.Pace = a.Pace
	t.Lobby.termsChanged()
	return Accepted
}

// SetGoal chooses the sum that the lobby will play to.
type SetGoal struct{ Goal int }

func (a SetGoal) apply(t *Table, c Cause) Refusal {
	if refusal := t.seating().mayChange(c.By); refusal != Accepted {
		return refusal
	}
	if a.Goal == t.Settings.Goal || !slices.Contains(Goals, a.Goal) {
		return Unchanged
	}
	t.Settings.Goal = a.Goal
	t.Lobby.termsChanged()
	return Accepted
}

// Pair makes Partner the teammate of the first of four seats.
type Pair struct{ Partner int64 }

func (a Pair) apply(t *Table, c Cause) Refusal {
	if refusal := t.seating().mayChange(c.By); refusal != Accepted {
		return refusal
	}
	const opposite = 2
	n := t.Seats.Index(a.Partner)
	if len(t.Seats) != game.MaxPlayers || n <= 0 || n == opposite {
		return Unchanged
	}
	// Rotating, not swapping, lets one button go through all three pairings.
	for t.Seats[opposite].ID != a.Partner {
		t.Seats = Seats{t.Seats[0], t.Seats[3], t.Seats[1], t.Seats[2]}
	}
	t.seating().lineupChanged()
	return Accepted
}
