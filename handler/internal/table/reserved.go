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

// Repeat makes an empty lobby the rematch of an earlier game, with the same people, computers, pace and goal.
type Repeat struct{ Earlier Table }

func (a Repeat) apply(t *Table, _ Cause) Refusal {
	if len(t.Seats) > 0 {
		return Started
	}
	earlier := &a.Earlier
	t.RematchOf = earlier.ID
	t.Lobby.Reserved = true
	t.Settings.Pace = earlier.Settings.Pace
	t.Settings.Goal = earlier.Settings.Goal
	for n, seat := range earlier.Seats {
		if seat.Computer() {
			t.hire(seat.Level)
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

// termsChanged keeps a rematch from starting by itself on terms that someone has not seen.
func (t *Table) termsChanged() { t.Lobby.Altered = t.Lobby.Reserved }

// lineupChanged also ends the run of rematches, since other sides make another meeting.
func (t *Table) lineupChanged() {
	t.termsChanged()
	for n := range t.Seats {
		t.Seats[n].RunWins = 0
	}
}

// dealIfAllCame starts a reserved lobby whose people are all there.
func (t *Table) dealIfAllCame(c Cause) {
	missing := func(s Seat) bool { return s.Held || s.Blocked }
	if !t.InLobby() || !t.Lobby.Reserved || t.Seats.any(missing) {
		return
	}
	if t.Evening.Final || !t.Lobby.Altered {
		t.deal(c)
	}
}

// StopWaiting makes a rematch an ordinary lobby, to which the people who have not come stay invited.
// A final has no such step, since its seats are promised until a time.
type StopWaiting struct{}

func (StopWaiting) apply(t *Table, c Cause) Refusal {
	if refusal := t.mayChangeLobby(c.By); refusal != Accepted {
		return refusal
	}
	if len(t.Seats.Awaited()) == 0 || t.Evening.Final {
		return Unchanged
	}
	for _, seat := range t.Seats {
		if seat.Held && !seat.Blocked {
			t.Lobby.Invited = append(t.Lobby.Invited, Guest{Person{ID: seat.ID}, seat.Preferences})
		}
	}
	t.removeSeats(func(s Seat) bool { return s.Held })
	t.Lobby.Reserved = false
	t.Lobby.Altered = false
	return Accepted
}

// playFinalOrClose ends the wait for a final's people.
func (t *Table) playFinalOrClose(c Cause) {
	came := 0
	for _, seat := range t.Seats {
		if seat.Present() {
			came++
		}
	}
	if came >= game.MinPlayers {
		t.deal(c)
	} else {
		t.end(Expired, c)
	}
}
