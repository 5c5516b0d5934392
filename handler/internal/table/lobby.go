package table

import (
	"fmt"
	"slices"

	"finaltouch/game"
)

// maxBench makes a second table of four.
const maxBench = game.MaxPlayers

// Lobby is what a table keeps only until it is dealt.
type Lobby struct {
	// Lineup is who played in the game that this one repeats.
	Lineup []Person `json:"lineup,omitempty"`
	// Shrunk is set once one of them has quit, so that the rest do not start unasked.
	Shrunk bool `json:"shrunk,omitempty"`
	// Bench holds those who came when the four seats were taken or held, in order.
	Bench []Guest `json:"bench,omitempty"`
	// Invited are called in private, until they come.
	Invited []Guest `json:"invited,omitempty"`
	// WarnedIn is the post of the table that said that the lobby could start, and would close.
	WarnedIn int `json:"warned_in,omitempty"`
}

func hasID(id int64) func(Guest) bool { return func(g Guest) bool { return g.ID == id } }

// Benched reports whether a person waits for a seat.
func (f *Facts) Benched(id int64) bool { return slices.ContainsFunc(f.Bench, hasID(id)) }

// Expects reports whether a person waits for a seat, or is invited to one.
func (f *Facts) Expects(id int64) bool {
	return f.Benched(id) || slices.ContainsFunc(f.Invited, hasID(id))
}

// Join takes a seat in the lobby: a free one, a computer's, or else a place on the
// bench. For someone who has a seat and is away, in the lobby or the game, it is their return.
type Join struct{ Preferences }

func (a Join) apply(t *Table, c Cause) Refusal {
	seat := t.Seat(c.By.ID)
	switch {
	case !t.Open():
		return Ended
	case c.By.ID <= 0:
		return NotSeated
	case seat != nil && seat.Present(), t.Benched(c.By.ID):
		return Unchanged
	case seat != nil:
		seat.Away, seat.Took, seat.Unreachable, seat.Misses = "", Earnings{}, false, 0
		seat.Posts++
		t.PlaysOn = false
	case t.Dealt():
		return Spectator
	case !t.place(Guest{c.By, a.Preferences}, t.heldFrom(c.By.ID)):
		return Full
	}
	t.noteTopic(c)
	t.dealIfReunited(c)
	return Accepted
}

// place gives a guest a seat, but for so many that are held for others. It reports
// false if even the bench is full.
func (t *Table) place(g Guest, held int) bool {
	seat, people := Seat{Person: g.Person, Preferences: g.Preferences}, slices.DeleteFunc(slices.Clone(t.Seats), Seat.Computer)
	switch noSeat := len(people)+held >= game.MaxPlayers; {
	case noSeat && len(t.Bench) == maxBench:
		return false
	case noSeat:
		t.Bench = append(t.Bench, g)
	case len(t.Seats) < game.MaxPlayers:
		t.Seats = append(t.Seats, seat)
	default:
		t.Seats[slices.IndexFunc(t.Seats, Seat.Computer)] = seat
	}
	t.Invited = slices.DeleteFunc(t.Invited, hasID(g.ID))
	return true
}

// Gather seats some people in a new lobby, and invites others to it or deals at once.
type Gather struct {
	Seated, Invited []Guest
	Deal            bool
}

func (a Gather) apply(t *Table, c Cause) Refusal {
	known := func(g Guest) bool { return t.Seat(g.ID) != nil || t.Expects(g.ID) }
	for _, g := range a.Seated {
		if t.Seat(g.ID) == nil && !t.Benched(g.ID) && !t.place(g, 0) { // their place was promised first
			return Full
		}
	}
	for _, g := range a.Invited {
		if !known(g) {
			t.Invited = append(t.Invited, Guest{Person{ID: g.ID}, g.Preferences}) // an invitation shows no name
		}
	}
	if a.Deal && len(t.Seats) >= game.MinPlayers {
		t.deal(c)
	}
	return Accepted
}

// Quit frees the person's place in the lobby.
type Quit struct{}

func (Quit) apply(t *Table, c Cause) Refusal {
	if refusal := t.inLobby(c.By); refusal != Accepted {
		return refusal
	}
	t.unseat(c.By.ID, c)
	return Accepted
}

func (t *Table) unseat(id int64, c Cause) {
	t.Seats = slices.DeleteFunc(t.Seats, func(s Seat) bool { return s.ID == id })
	t.Bench, t.Invited = slices.DeleteFunc(t.Bench, hasID(id)), slices.DeleteFunc(t.Invited, hasID(id))
	if t.InLineup(id) {
		t.Lineup, t.Shrunk = slices.DeleteFunc(t.Lineup, func(p Person) bool { return p.ID == id }), true
	}
	if t.seatTheBench(); !t.anySeat(Seat.Staying) && len(t.Bench) == 0 {
		t.end(Abandoned, c)
	}
}

// seatTheBench gives any seats that have come free to those who have waited longest.
func (t *Table) seatTheBench() {
	waiting := t.Bench
	t.Bench = nil
	for _, g := range waiting {
		t.place(g, t.heldFrom(g.ID))
	}
}

// Terms names a lobby's pace and goal, for the button that starts it.
func (f *Facts) Terms() string { return fmt.Sprint(f.Pace, "-", f.Goal) }

// Start deals the game to the seats that are [Facts.Ready].
type Start struct {
	// Terms are the [Facts.Terms] that were shown with the button. One sent by an earlier release has none.
	Terms string
}

func (a Start) apply(t *Table, c Cause) Refusal {
	seat := t.Seat(c.By.ID)
	switch refusal := t.inLobby(c.By); {
	case refusal == Started && seat != nil:
		return Unchanged
	case refusal != Accepted:
		return refusal
	case a.Terms != "" && a.Terms != t.Terms():
		return OtherTerms
	case len(t.Awaited()) > 0:
		return StillAwaited
	case len(t.Seats) < game.MinPlayers:
		return Alone
	case len(t.Ready()) < game.MinPlayers || seat != nil && seat.Unreachable:
		return NotReady
	}
	t.deal(c)
	return Accepted
}

// Ready returns the seats that can be dealt to: all but the people to whom the
// bot cannot write.
func (f *Facts) Ready() []Seat {
	return slices.DeleteFunc(slices.Clone(f.Seats), func(s Seat) bool { return s.Unreachable })
}

// CouldStart reports whether a lobby has enough people, and waits for no one.
func (f *Facts) CouldStart() bool { return len(f.Ready()) >= game.MinPlayers && len(f.Awaited()) == 0 }

// SecondTable returns who would go to another table if a lobby with a bench were
// split: the later half of those who came.
func (f *Facts) SecondTable() []Guest {
	var all []Guest
	for _, seat := range f.Seats {
		all = append(all, Guest{seat.Person, seat.Preferences})
	}
	all = append(all, f.Bench...)
	return all[(len(all)+1)/2:]
}

// Split deals the game to all but the [Facts.SecondTable].
type Split struct{}

func (Split) apply(t *Table, c Cause) Refusal {
	switch refusal := t.inLobby(c.By); {
	case refusal != Accepted:
		return refusal
	case len(t.Bench) == 0:
		return Unchanged
	case len(t.Awaited()) > 0:
		return StillAwaited
	case len(t.Ready()) < len(t.Seats):
		return NotReady
	}
	t.Seats = t.Seats[:len(t.Seats)+len(t.Bench)-len(t.SecondTable())]
	t.deal(c)
	return Accepted
}

func (t *Table) deal(c Cause) {
	t.Seats, t.Lobby = t.Ready(), Lobby{}
	t.Game, _ = game.NewTo(t.Goal, len(t.Seats), t.Seeds.Cards) // the callers have counted the seats
	t.Began = c.Now
	t.repost(c)
}
