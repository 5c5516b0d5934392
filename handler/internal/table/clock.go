package table

import "time"

const (
	lobbyPatience = day
	gamePatience  = 30 * day
	// promptly is a delay of the hand too small to be worth showing a new deadline.
	promptly = 5 * time.Second
)

// Turn is what is known of the present turn.
type Turn struct {
	Began time.Time `json:"turn_began,omitzero"` // when its clock was last started
	// Handed is when the player got their hand after that. Until then no time runs out.
	Handed time.Time `json:"handed,omitzero"`
	// EndsAt is when time runs out or, in a game with no clock, the turn stalls.
	// It is stored so that no change of zone or pace can bring it nearer.
	EndsAt time.Time `json:"turn_ends_at,omitzero"`
	// Restarts counts the times that a fault gave the player their whole time again.
	Restarts int   `json:"restarts,omitempty"`
	Reminded bool  `json:"reminded,omitempty"`
	NudgedBy int64 `json:"nudged_by,omitempty"`
	// Stalled is set when the others may hand the seat to the computer.
	Stalled bool `json:"stalled,omitempty"`
	Advised bool `json:"advised,omitempty"` // the player has asked for a hint
}

// Deadline returns when the turn is shown to run out, or zero if it does not.
func (t *Table) Deadline() time.Time {
	if !t.awaitsMove() || t.Settings.Pace == Untimed {
		return time.Time{}
	}
	return t.Turn.EndsAt
}

// clock starts and restarts a table's time limits. [alarms] act on them when they run out.
type clock struct{ table *Table }

func (t *Table) clock() clock { return clock{t} }

func (k clock) runs() bool { return k.table.awaitsMove() && !k.table.Turn.Handed.IsZero() }

// closingTime returns when a silent table closes, or zero if it has.
func (k clock) closingTime() time.Time {
	t := k.table
	switch {
	case t.InLobby() && t.Evening.Final:
		return t.Lobby.HeldUntil
	case t.InLobby():
		return t.Touched.Add(lobbyPatience)
	case t.Playing():
		return t.Touched.Add(gamePatience)
	default:
		return time.Time{}
	}
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// start gives the player on turn their whole time, counted from now or, if they
// are asleep, from the morning. A deadline that is later than that stays.
func (k clock) start(c Cause) {
	t := k.table
	t.Turn.Began = c.Now
	t.Turn.Handed = time.Time{}
	if !t.awaitsMove() {
		return
	}
	seat := t.OnTurn()
	seat.ringLaterIfAsleep(t.Settings, c)
	start := later(c.Now, seat.RingAt)
	t.Turn.EndsAt = later(t.Turn.EndsAt, t.Settings.Pace.TurnEnd(start, t.Settings.Location(seat.Preferences)))
}

// restartTurn starts the clock again, and takes back the calls to hurry.
func (k clock) restartTurn(c Cause) {
	t := k.table
	t.Turn.Reminded = false
	t.Turn.NudgedBy = 0
	t.Turn.Stalled = false
	k.start(c)
}

// restartAll gives everyone their whole time again, after an outage.
func (k clock) restartAll(c Cause) {
	t := k.table
	t.Touched = c.Now
	if t.InLobby() && t.Evening.Final {
		// It gets some time even if no seat is held: all may have come, and one be out of reach.
		t.Lobby.HeldUntil = later(t.Lobby.HeldUntil, c.Now.Add(lastStretch))
		holdSeats(t, c)
	}
	if !t.awaitsMove() {
		return
	}
	t.Turn.Restarts++
	if t.Settings.Pace == Untimed { // no deadline is shown, so there is nothing to tell
		k.start(c)
		return
	}
	k.restartTurn(c)
	t.OnTurn().Posts++
}

// HandShown is the news that the player on turn has their hand, so that their clock can run.
type HandShown struct{}

func (HandShown) apply(t *Table, c Cause) Refusal {
	if !t.awaitsMove() || t.clock().runs() {
		return Unchanged
	}
	if c.Now.Sub(t.Turn.Began) > promptly || t.Settings.Asleep(c.Now, *t.OnTurn()) {
		t.clock().start(c)
	}
	t.Turn.Handed = c.Now
	return Accepted
}

// HandFailed is the news that a person could not pick a card. In their turn's last minutes
// that restarts the clock, but only once: they can cause it themselves, by deleting the hand.
type HandFailed struct{ Person int64 }

func (a HandFailed) apply(t *Table, c Cause) Refusal {
	if !t.Awaits(a.Person) || !t.clock().runs() || t.Settings.Pace == Untimed {
		return Unchanged
	}
	if t.Turn.Restarts > 0 || t.Turn.EndsAt.Sub(c.Now) > lastStretch {
		return Unchanged
	}
	t.Turn.Restarts++
	t.clock().restartTurn(c)
	return Accepted
}

// resetIfAhead starts the clocks anew if they were set while the machine's own was far ahead.
func (k clock) resetIfAhead(now time.Time) {
	t := k.table
	if later(t.Touched, t.Turn.Began).Sub(now) <= day {
		return
	}
	t.Touched = now
	t.PostedAt = now
	if !t.Place.Retry.At.IsZero() {
		t.Place.Retry.At = now
	}
	t.Offer = Offer{}
	for n := range t.Seats {
		t.Seats[n].RingAt = time.Time{}
	}
	if !t.Lobby.HeldUntil.IsZero() {
		t.Lobby.HeldUntil = now.Add(lobbyPatience)
	}
	if t.Dealt() {
		t.Turn.EndsAt = time.Time{}
		k.start(Cause{Now: now})
	}
}
