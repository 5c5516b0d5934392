package table

import (
	"fmt"

	"finaltouch/game"
)

// CouldStart reports whether a lobby has enough people, and waits for no one.
func (f *Facts) CouldStart() bool {
	return len(f.Seats.Ready()) >= game.MinPlayers && len(f.Seats.Awaited()) == 0
}

// TwoTables reports whether a lobby has too many people for one.
func (f *Facts) TwoTables() bool { return len(f.Seats.Ready()) > game.MaxPlayers }

// Terms names what a lobby would deal, for the button that starts it.
func (f *Facts) Terms() string {
	terms := fmt.Sprint(f.Settings.Pace, "-", f.Settings.Goal)
	if f.TwoTables() {
		terms += "-2"
	}
	return terms
}

// Start deals the game to the seats that are [Seats.Ready]. With five or more it deals to half
// of them, drawn by lot, and the rest get the [Sequel].
type Start struct {
	// Terms are the [Facts.Terms] that were shown with the button. One sent by an earlier release has none.
	Terms string
}

func (a Start) apply(t *Table, c Cause) Refusal {
	seat := t.Seats.Of(c.By.ID)
	if t.Playing() && seat != nil {
		return Unchanged
	}
	if refusal := t.mayChangeLobby(c.By); refusal != Accepted {
		return refusal
	}
	switch {
	case a.Terms != "" && a.Terms != t.Terms():
		return OtherTerms
	case len(t.Seats.Awaited()) > 0:
		return StillAwaited
	case len(t.Seats) < game.MinPlayers:
		return Alone
	case len(t.Seats.Ready()) < game.MinPlayers || seat.Blocked:
		return NotReady
	}
	if t.TwoTables() {
		t.keepHalfByLot()
	}
	t.deal(c)
	return Accepted
}

// deal begins the game. Its callers have counted the seats.
func (t *Table) deal(c Cause) {
	t.removeSeats(func(s Seat) bool { return s.Blocked || s.Held })
	t.Lobby = Lobby{}
	t.Game, _ = game.NewTo(t.Settings.Goal, len(t.Seats), t.Seeds.Cards)
	t.Turn.Began = c.Now
	t.repost(c)
}
