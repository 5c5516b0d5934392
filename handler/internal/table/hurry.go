package table

import "time"

// nudgeAfter is how long a player may think before they can be hurried.
const nudgeAfter = 5 * time.Minute

// Nudge rings the player on turn for someone who is waiting.
type Nudge struct{}

func (Nudge) apply(t *Table, c Cause) Refusal {
	if refusal := mayHurry(t, c.By); refusal != Accepted {
		return refusal
	}
	mover := t.OnTurn().Preferences
	switch {
	case t.Turn.NudgedBy != 0:
		return NudgedAlready
	case t.Settings.Night(c.Now, mover):
		return Sleeping
	case !t.clock().runs() || c.Now.Before(afterWaking(t.Turn.Handed, nudgeAfter, t.Settings.Location(mover))):
		return TooSoon
	}
	t.Turn.NudgedBy = c.By.ID
	return Accepted
}

// Replace hands the seat of a player who has stalled on this turn to the computer.
type Replace struct{ Turn int }

func (a Replace) apply(t *Table, c Cause) Refusal {
	if refusal := mayHurry(t, c.By); refusal != Accepted {
		return refusal
	}
	if a.Turn != t.Game.Turn || !t.Turn.Stalled {
		return NotStalled
	}
	t.OnTurn().giveToComputer(Replaced, t.Settings, c)
	t.Offer = Offer{} // or its buttons would drop into this one's place
	return Accepted
}

// mayHurry refuses all but a person who is there, and waits for another's move.
func mayHurry(t *Table, by Person) Refusal {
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
