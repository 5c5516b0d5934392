package table

import "time"

const (
	lobbyPatience = day
	gamePatience  = 30 * day
	// stallAfter is how long the others must wait for a move in a game with no clock.
	stallAfter = 3 * day
	// nudgeAfter is how long a player may think before they can be hurried.
	nudgeAfter = 5 * time.Minute
	// promptly is a delay of the hand too small to be worth showing a new deadline.
	promptly = 5 * time.Second
)

// Clock holds the times by which a table acts on its own.
type Clock struct {
	Touched time.Time `json:"touched"` // when a player last did anything
	Turn
	EndedAt time.Time `json:"ended_at,omitzero"`

	// Listened is when the bot last made sure, ahead of a deadline, that it could hear.
	Listened time.Time `json:"listened,omitzero"`
	// Deaf is set from when it found that it could not, until the clocks are started again.
	Deaf bool `json:"deaf,omitempty"`
	// Excuses counts the times running that they were started again because a sweep came late.
	Excuses int `json:"excuses,omitempty"`
}

// Turn is what is known of the present turn.
type Turn struct {
	Began time.Time `json:"turn_began,omitzero"` // the deadline is shown from this
	// Handed is when the player got their hand. Until then no time runs out.
	Handed time.Time `json:"handed,omitzero"`
	// Unrung is set if the hand came silently at night, until it has rung in the morning.
	Unrung   bool  `json:"unrung,omitempty"`
	Reminded bool  `json:"reminded,omitempty"`
	NudgedBy int64 `json:"nudged_by,omitempty"`
	// Stalled is set when the others may hand the seat to the computer.
	Stalled bool `json:"stalled,omitempty"`
	// Restarted is set if the clock was started again after an outage.
	Restarted bool `json:"restarted,omitempty"`
	NewPace   bool `json:"new_pace,omitempty"` // it was agreed on this turn
	Advised   bool `json:"advised,omitempty"`  // the player has asked for a hint
}

// Deadline returns when the turn is shown to run out, or zero if it does not.
func (t *Table) Deadline() time.Time {
	_, deadline := t.timing(t.Began)
	return deadline
}

func (t *Table) timing(start time.Time) (reminder, deadline time.Time) {
	if !t.Playing() || t.Paused() {
		return time.Time{}, time.Time{}
	}
	return t.Pace.timing(start, t.Location(t.OnTurn().Preferences))
}

func (t *Table) closingTime() time.Time {
	switch {
	case t.InLobby():
		return t.Touched.Add(lobbyPatience)
	case t.Playing():
		return t.Touched.Add(gamePatience)
	default:
		return time.Time{}
	}
}

// HandShown is the news that the player on turn has their hand, which starts their clock.
type HandShown struct{}

func (HandShown) apply(t *Table, c Cause) Refusal {
	if !t.Playing() || t.Paused() || !t.Handed.IsZero() {
		return Unchanged
	}
	t.Handed, t.Unrung = c.Now, t.Asleep(c.Now, *t.OnTurn())
	if c.Now.Sub(t.Began) > promptly {
		t.Began = c.Now
	}
	return Accepted
}

// HandFailed is the news that a person could not pick a card. If that costs them some of
// the last of their time, their clock stops until the hand is shown again.
type HandFailed struct{ Person int64 }

func (a HandFailed) apply(t *Table, c Cause) Refusal {
	deadline := t.Deadline()
	if !t.Awaits(a.Person) || t.Handed.IsZero() || deadline.IsZero() || deadline.Sub(c.Now) > lastStretch {
		return Unchanged
	}
	t.Handed = time.Time{}
	return Accepted
}

// restartTurn gives the player on turn their whole time again, with a new message.
func (t *Table) restartTurn(c Cause) {
	t.Turn = Turn{Began: c.Now, Advised: t.Advised}
	t.OnTurn().Posts++
}

// restartClocks gives everyone their time again.
func (t *Table) restartClocks(c Cause) {
	t.Touched, t.Deaf = c.Now, false
	switch {
	case !t.Deadline().IsZero():
		t.restartTurn(c)
		t.Restarted = true
	case !t.Handed.IsZero():
		t.Began, t.Handed = c.Now, c.Now
	}
}

// forgetTheFuture mends the times that were written while the machine's clock was
// far ahead. One that is a little ahead only gives someone more time.
func (t *Table) forgetTheFuture(now time.Time) {
	for _, at := range []*time.Time{&t.Touched, &t.Began, &t.Handed, &t.Listened, &t.PostedAt, &t.Retry.At} {
		if at.Sub(now) > day {
			*at = now
		}
	}
}

// Nudge rings the player on turn for someone who is waiting.
type Nudge struct{}

func (Nudge) apply(t *Table, c Cause) Refusal {
	switch refusal := t.waiting(c.By); {
	case refusal != Accepted:
		return refusal
	case t.NudgedBy != 0:
		return NudgedAlready
	case t.Night(c.Now, t.OnTurn().Preferences):
		return Sleeping
	case t.Handed.IsZero() || c.Now.Before(afterWaking(t.Handed, nudgeAfter, t.Location(t.OnTurn().Preferences))):
		return TooSoon
	}
	t.NudgedBy = c.By.ID
	return Accepted
}

// Replace hands the seat of a player who has stalled on this turn to the computer.
type Replace struct{ Turn int }

func (a Replace) apply(t *Table, c Cause) Refusal {
	if refusal := t.waiting(c.By); refusal != Accepted {
		return refusal
	}
	if a.Turn != t.Game.Turn || !t.Stalled {
		return NotStalled
	}
	t.OnTurn().Away, t.Offer = Replaced, Offer{} // or its buttons would drop into this one's place
	t.OnTurn().Posts++                           // an edit would not call them back
	return Accepted
}

// waiting refuses all but a person who is there, and waits for another's move.
func (t *Table) waiting(by Person) Refusal {
	switch refusal := t.AtPlay(by); {
	case refusal != Accepted:
		return refusal
	case !t.Seat(by.ID).Present():
		return Stale
	case t.OnTurn().ID == by.ID:
		return OwnTurn
	}
	return Accepted
}
