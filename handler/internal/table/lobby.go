package table

import (
	"slices"
	"time"

	"finaltouch/game"
)

// Lobby is what a table keeps only until it is dealt.
type Lobby struct {
	// Reserved is set for a rematch or a final, whose seats are held for its own people.
	Reserved bool `json:"reserved,omitempty"`
	// Altered is set once a rematch's people or terms have changed, so that it does not start unasked.
	Altered bool `json:"altered,omitempty"`
	// Invited have asked to be called to the group's next lobby, and have not come yet. They have no claim to a seat.
	Invited []Guest `json:"invited,omitempty"`
	// Refused have given up their seats in a rematch. They are kept if that closes it, to say why.
	Refused []Person `json:"refused,omitempty"`
	// FirstTable lists the finalists who won at the table that ended first.
	FirstTable []int64 `json:"first_table,omitempty"`
	// HeldUntil is when a final stops waiting. It is stored so that no change of zone can bring it nearer.
	HeldUntil time.Time `json:"held_until,omitzero"`
	// WarnedIn is the post of the table that said that the lobby could start, and would close.
	WarnedIn int `json:"warned_in,omitempty"`
}

// Invites reports whether a person has been called to the lobby, and has not come yet.
func (l *Lobby) Invites(id int64) bool { return slices.ContainsFunc(l.Invited, hasID(id)) }

// invite keeps no name, since an invitation shows none.
func (l *Lobby) invite(id int64, preferences Preferences) {
	l.Invited = append(l.Invited, Guest{Person{ID: id}, preferences})
}

func (l *Lobby) uninvite(id int64) { l.Invited = slices.DeleteFunc(l.Invited, hasID(id)) }

func hasID(id int64) func(Guest) bool { return func(g Guest) bool { return g.ID == id } }

// termsChanged keeps a rematch from starting by itself on terms that someone has not seen.
func (l *Lobby) termsChanged() {
	if l.Reserved {
		l.Altered = true
	}
}

// MaxSeats is how many a group's lobby takes: enough for two tables.
const MaxSeats = 2 * game.MaxPlayers

// Capacity returns how many seats the lobby has.
func (f *Facts) Capacity() int {
	switch {
	case f.Lobby.Reserved:
		return len(f.Seats)
	case f.Place.Kind == InGroup:
		return MaxSeats
	default:
		return game.MaxPlayers
	}
}

// Host returns who alone may change and start a lobby, or 0 if all who sit there may.
// Whoever holds the link can come to one by link, so that one is its opener's.
func (f *Facts) Host() int64 {
	if f.Place.Kind != ByLink || f.Lobby.Reserved || !f.InLobby() || len(f.Seats) == 0 {
		return 0
	}
	return f.Seats[0].ID
}

// Invite calls people to a lobby in private.
type Invite struct{ Guests []Guest }

func (a Invite) apply(t *Table, _ Cause) Refusal {
	for _, guest := range a.Guests {
		if t.Seats.Of(guest.ID) == nil && !t.Lobby.Invites(guest.ID) {
			t.Lobby.invite(guest.ID, guest.Preferences)
		}
	}
	return Accepted
}

// Join takes a seat in the lobby: a free one, a computer's, or one that is held for the
// person. For someone who has a seat and is away, in the lobby or the game, it is their return.
type Join struct{ Preferences }

func (a Join) apply(t *Table, c Cause) Refusal {
	seat := t.Seats.Of(c.By.ID)
	switch {
	case !t.Open():
		return Ended
	case c.By.ID <= 0:
		return NotSeated
	case seat != nil && seat.Present():
		return Unchanged
	case seat != nil:
		seat.giveBack(a.Preferences)
		seat.noteTopic(c)
		t.PlaysOn = false
		t.seating().dealIfAllCame(c)
		return Accepted
	case t.Dealt():
		return Spectator
	case t.Evening.Final:
		return ForFinalists
	case t.Lobby.Reserved:
		return SeatsHeld
	case len(t.Seats) >= t.Capacity():
		return Full
	}
	newcomer := Seat{Person: c.By, Preferences: a.Preferences}
	newcomer.noteTopic(c)
	t.seating().seatNewcomer(newcomer)
	return Accepted
}

// Quit gives up a seat in the lobby, one that is held for the person, or an invitation.
type Quit struct{}

func (Quit) apply(t *Table, c Cause) Refusal {
	switch {
	case !t.Open():
		return Ended
	case t.Dealt():
		return Started
	case t.Seats.Of(c.By.ID) == nil && !t.Lobby.Invites(c.By.ID):
		return NotSeated
	}
	t.seating().unseat(c.By.ID, c)
	return Accepted
}
