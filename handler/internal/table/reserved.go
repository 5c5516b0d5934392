package table

import (
	"slices"

	"finaltouch/game"
)

// A rematch and a final are reserved lobbies. Every seat is there from the start, held
// for its person, and no one else can take one. The game begins when the last has come.

// heldFor returns a seat in a new lobby for the person of an ended game's seat.
func heldFor(earlier Seat) Seat {
	return Seat{
		Person:      earlier.Person,
		Preferences: earlier.Preferences,
		Acted:       earlier.Acted, // so that someone who has just played is rung, even at night
		Topic:       earlier.Topic,
		Held:        true,
		// Someone who is out of the group gets no invitation, but can join if they are back.
		Blocked: earlier.Blocked || earlier.Away == OutOfGroup,
	}
}

// Repeat makes an empty lobby the rematch of an earlier game, with the same people, computers and terms.
type Repeat struct{ Earlier Table }

func (a Repeat) apply(t *Table, _ Cause) Refusal {
	if len(t.Seats) > 0 {
		return Started
	}
	earlier := &a.Earlier
	t.RematchOf = earlier.ID
	t.Lobby.Reserved = true
	t.Settings = t.Settings.withTermsOf(earlier.Settings)
	for n, seat := range earlier.Seats {
		if seat.Computer() {
			t.seating().hire(seat.Level)
		} else {
			t.Seats = append(t.Seats, heldFor(seat))
		}
		t.Seats[n].RunWins = seat.RunWins
		if earlier.Game.Won[n] && seat.Away != Left {
			t.Seats[n].RunWins++
		}
	}
	// Among three, it pays to sit after the weakest player. So that passes to the other each time.
	if len(t.Seats) == 3 {
		slices.Reverse(t.Seats)
	}
	return Accepted
}

// StopWaiting makes a rematch an ordinary lobby, to which the people who have not come stay invited.
type StopWaiting struct{}

// CanStopWaiting reports whether a lobby could go on without those who have not come. A final's seats
// are promised until a time. Outside a group no one else would come, so there must be enough to play.
func (f *Facts) CanStopWaiting() bool {
	if len(f.Seats.Awaited()) == 0 || f.Evening.Final {
		return false
	}
	return f.Place.Kind == InGroup || f.Seats.CountPresent() >= game.MinPlayers
}

func (StopWaiting) apply(t *Table, c Cause) Refusal {
	if refusal := t.seating().mayChange(c.By); refusal != Accepted {
		return refusal
	}
	if !t.CanStopWaiting() {
		return Unchanged
	}
	for _, seat := range t.Seats {
		if seat.Held && !seat.Blocked {
			t.Lobby.invite(seat.ID, seat.Preferences)
		}
	}
	t.seating().removeSeats(func(s Seat) bool { return s.Held })
	t.Lobby.Reserved = false
	t.Lobby.Altered = false
	t.Lobby.Refused = nil
	return Accepted
}
