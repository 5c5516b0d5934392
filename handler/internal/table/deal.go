package table

import (
	"fmt"

	"finaltouch/game"
)

// TermsKey stands for a lobby's pace, goal and number of tables. «Начать» carries it, and is refused once
// it has changed. It leaves out who is seated, or every friend who joined would spoil the button for a moment.
func (f *Facts) TermsKey() string {
	terms := fmt.Sprint(f.Settings.Pace, "-", f.Settings.Goal)
	if f.Seats.TwoTables() {
		terms += "-2"
	}
	return terms
}

// Start deals the game to the seats that are [Seats.Ready]. With five or more it deals to half
// of them, drawn by lot, and the rest get the [Sequel].
type Start struct {
	// Terms is the [Facts.TermsKey] that was shown with the button. One sent by an earlier release has none.
	Terms string
}

func (a Start) apply(t *Table, c Cause) Refusal {
	seat := t.Seats.Of(c.By.ID)
	if t.Playing() && seat != nil {
		return Unchanged
	}
	if refusal := t.seating().mayChange(c.By); refusal != Accepted {
		return refusal
	}
	switch {
	case a.Terms != "" && a.Terms != t.TermsKey():
		return OtherTerms
	case len(t.Seats.Awaited()) > 0:
		return StillAwaited
	case len(t.Seats) < game.MinPlayers:
		return Alone
	case len(t.Seats.Ready()) < game.MinPlayers || seat.Blocked:
		return NotReady
	}
	if t.Seats.TwoTables() {
		keepHalfByLot(t)
	}
	t.seating().deal(c)
	return Accepted
}
