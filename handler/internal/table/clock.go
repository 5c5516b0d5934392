package table

import "time"

const (
	lobbyPatience = day
	gamePatience  = 30 * day
	// nudgeAfter is how long a player may think before they can be hurried.
	nudgeAfter = 5 * time.Minute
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
	if !hasTurn(t) || t.Settings.Pace == Untimed {
		return time.Time{}
	}
	return t.Turn.EndsAt
}

// hasTurn reports whether the game waits for a person's move.
func hasTurn(t *Table) bool { return t.Playing() && !t.Paused() }

func (t *Table) clockRuns() bool { return hasTurn(t) && !t.Turn.Handed.IsZero() }

func (t *Table) closingTime() time.Time {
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

// startClock gives the player on turn their whole time, counted from now or, if they
// are asleep, from the morning. A deadline that is later than that stays.
func (t *Table) startClock(c Cause) {
	t.Turn.Began = c.Now
	t.Turn.Handed = time.Time{}
	if !hasTurn(t) {
		return
	}
	seat := t.OnTurn()
	t.ringLaterIfAsleep(seat, c)
	start := later(c.Now, seat.RingAt)
	t.Turn.EndsAt = later(t.Turn.EndsAt, t.Settings.Pace.TurnEnd(start, t.Settings.Location(seat.Preferences)))
}

// restartTurn starts the clock again, and takes back the calls to hurry.
func (t *Table) restartTurn(c Cause) {
	t.Turn.Reminded = false
	t.Turn.NudgedBy = 0
	t.Turn.Stalled = false
	t.startClock(c)
}

// restartClocks gives everyone their whole time again, after an outage.
func (t *Table) restartClocks(c Cause) {
	t.Touched = c.Now
	if t.InLobby() && t.Evening.Final {
		t.Lobby.HeldUntil = later(t.Lobby.HeldUntil, c.Now.Add(lastStretch)) // even if all have come, and one cannot be reached
		t.holdSeats(c)
	}
	if !hasTurn(t) {
		return
	}
	t.Turn.Restarts++
	if t.Settings.Pace == Untimed { // no deadline is shown, so there is nothing to tell
		t.startClock(c)
		return
	}
	t.restartTurn(c)
	t.OnTurn().Posts++
}

// HandShown is the news that the player on turn has their hand, so that their clock can run.
type HandShown struct{}

func (HandShown) apply(t *Table, c Cause) Refusal {
	if !hasTurn(t) || t.clockRuns() {
		return Unchanged
	}
	if c.Now.Sub(t.Turn.Began) > promptly || t.Settings.Asleep(c.Now, *t.OnTurn()) {
		t.startClock(c)
	}
	t.Turn.Handed = c.Now
	return Accepted
}

// HandFailed is the news that a person could not pick a card. In their turn's last minutes
// that restarts the clock, but only once: they can cause it themselves, by deleting the hand.
type HandFailed struct{ Person int64 }

func (a HandFailed) apply(t *Table, c Cause) Refusal {
	if !t.Awaits(a.Person) || !t.clockRuns() || t.Settings.Pace == Untimed {
		return Unchanged
	}
	if t.Turn.Restarts > 0 || t.Turn.EndsAt.Sub(c.Now) > lastStretch {
		return Unchanged
	}
	t.Turn.Restarts++
	t.restartTurn(c)
	return Accepted
}

// forgetTheFuture starts the clocks anew if they were set while the machine's own was far ahead.
func (t *Table) forgetTheFuture(now time.Time) {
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
		t.startClock(Cause{Now: now})
	}
}

// Nudge rings the player on turn for someone who is waiting.
type Nudge struct{}

func (Nudge) apply(t *Table, c Cause) Refusal {
	if refusal := t.waiting(c.By); refusal != Accepted {
		return refusal
	}
	mover := t.OnTurn().Preferences
	switch {
	case t.Turn.NudgedBy != 0:
		return NudgedAlready
	case t.Settings.Night(c.Now, mover):
		return Sleeping
	case !t.clockRuns() || c.Now.Before(afterWaking(t.Turn.Handed, nudgeAfter, t.Settings.Location(mover))):
		return TooSoon
	}
	t.Turn.NudgedBy = c.By.ID
	return Accepted
}

// Replace hands the seat of a player who has stalled on this turn to the computer.
type Replace struct{ Turn int }

func (a Replace) apply(t *Table, c Cause) Refusal {
	if refusal := t.waiting(c.By); refusal != Accepted {
		return refusal
	}
	if a.Turn != t.Game.Turn || !t.Turn.Stalled {
		return NotStalled
	}
	t.takeSeat(t.OnTurn(), Replaced, c)
	t.Offer = Offer{} // or its buttons would drop into this one's place
	return Accepted
}

// waiting refuses all but a person who is there, and waits for another's move.
func (t *Table) waiting(by Person) Refusal {
	if refusal := t.AtPlay(by); refusal != Accepted {
		return refusal
	}
	switch {
	case !t.Seats.Of(by.ID).Present():
		return Stale
	case t.OnTurn().ID == by.ID:
		return OwnTurn
	}
	return Accepted
}
