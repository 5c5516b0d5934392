package table

import (
	"fmt"
	"slices"

	"finaltouch/game"
)

// Ready returns the seats that can be dealt to: all but the people to whom the bot cannot write.
func (f *Facts) Ready() []Seat {
	return slices.DeleteFunc(slices.Clone(f.Seats), func(s Seat) bool { return s.Unreachable })
}

// CouldStart reports whether a lobby has enough people, and waits for no one.
func (f *Facts) CouldStart() bool { return len(f.Ready()) >= game.MinPlayers && len(f.Awaited()) == 0 }

// TwoTables reports whether a lobby has too many people for one.
func (f *Facts) TwoTables() bool { return len(f.Ready()) > game.MaxPlayers }

// Terms names what a lobby would deal, for the button that starts it.
func (f *Facts) Terms() string {
	terms := fmt.Sprint(f.Pace, "-", f.Goal)
	if f.TwoTables() {
		terms += "-2"
	}
	return terms
}

// Start deals the game to the seats that are [Facts.Ready]. With five or more it deals to half
// of them, drawn by lot, and the rest get the [Sequel].
type Start struct {
	// Terms are the [Facts.Terms] that were shown with the button. One sent by an earlier release has none.
	Terms string
}

func (a Start) apply(t *Table, c Cause) Refusal {
	seat := t.Seat(c.By.ID)
	if t.Playing() && seat != nil {
		return Unchanged
	}
	if refusal := t.mayChangeLobby(c.By); refusal != Accepted {
		return refusal
	}
	switch {
	case a.Terms != "" && a.Terms != t.Terms():
		return OtherTerms
	case len(t.Awaited()) > 0:
		return StillAwaited
	case len(t.Seats) < game.MinPlayers:
		return Alone
	case len(t.Ready()) < game.MinPlayers || seat.Unreachable:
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
	t.removeSeats(func(s Seat) bool { return s.Unreachable || s.Held })
	t.Lobby = Lobby{}
	t.Game, _ = game.NewTo(t.Goal, len(t.Seats), t.Seeds.Cards)
	t.Began = c.Now
	t.repost(c)
}
