package table

import (
	"cmp"
	"slices"

	"finaltouch/game"
)

// Repeat makes an empty lobby the rematch of an earlier game: it gets the same
// computers, pace and goal, and starts by itself once the same people are seated.
type Repeat struct{ Earlier Table }

func (a Repeat) apply(t *Table, _ Cause) Refusal {
	if len(t.Seats) > 0 {
		return Started
	}
	t.RematchOf, t.Pace, t.Goal = a.Earlier.ID, a.Earlier.Pace, a.Earlier.Goal
	for _, seat := range a.Earlier.Seats {
		if seat.Computer() {
			seat.Person = t.hire(seat.Level)
		}
		t.Lineup = append(t.Lineup, seat.Person)
	}
	return Accepted
}

// Reachable returns the people of a game who can be invited to its rematch.
func (f *Facts) Reachable() (guests []Guest) {
	for _, seat := range f.Seats {
		if !seat.Computer() && !seat.Unreachable && seat.Away != OutOfGroup {
			guests = append(guests, Guest{seat.Person, seat.Preferences})
		}
	}
	return guests
}

func (f *Facts) placeInLineup(id int64) int {
	return slices.IndexFunc(f.Lineup, func(p Person) bool { return p.ID == id })
}

// InLineup reports whether a lobby is a rematch for this person.
func (f *Facts) InLineup(id int64) bool { return id > 0 && f.placeInLineup(id) >= 0 }

// Awaited returns the people of a rematch who have not come yet, while there is room for them.
func (f *Facts) Awaited() []Person {
	if len(f.Seats) == game.MaxPlayers && !f.anySeat(Seat.Computer) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.Lineup), func(p Person) bool { return p.Computer() || f.Seat(p.ID) != nil })
}

// heldFrom returns how many seats a person may not take, since a rematch holds them for its own people.
func (f *Facts) heldFrom(id int64) int {
	if f.InLineup(id) {
		return 0
	}
	return len(f.Awaited())
}

// StopWaiting makes a rematch an ordinary lobby, which can start without the [Facts.Awaited].
type StopWaiting struct{}

func (StopWaiting) apply(t *Table, c Cause) Refusal {
	if refusal := t.inLobby(c.By); refusal != Accepted {
		return refusal
	}
	if len(t.Awaited()) == 0 {
		return Unchanged
	}
	t.Lineup = nil
	t.seatTheBench()
	return Accepted
}

// dealIfReunited starts a rematch, with the old teams, when all its people are back and no others.
func (t *Table) dealIfReunited(c Cause) {
	unexpected := func(s Seat) bool { return s.Unreachable || !s.Computer() && !t.InLineup(s.ID) }
	if !t.InLobby() || t.Shrunk || len(t.Seats) < game.MinPlayers || len(t.Awaited()) > 0 || len(t.Bench) > 0 || t.anySeat(unexpected) {
		return
	}
	slices.SortStableFunc(t.Seats, func(a, b Seat) int { return cmp.Compare(t.placeInLineup(a.ID), t.placeInLineup(b.ID)) })
	t.deal(c)
}
