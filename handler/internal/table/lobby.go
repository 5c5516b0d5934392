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
	// HeldUntil is when a final stops waiting. It is stored so that no change of zone can bring it nearer.
	HeldUntil time.Time `json:"held_until,omitzero"`
	// WarnedIn is the post of the table that said that the lobby could start, and would close.
	WarnedIn int `json:"warned_in,omitempty"`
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

// mayChangeLobby refuses all but a person who has taken a seat in the lobby, and is its host if it has one.
func (t *Table) mayChangeLobby(by Person) Refusal {
	seat := t.Seats.Of(by.ID)
	switch {
	case !t.Open():
		return Ended
	case t.Dealt():
		return Started
	case seat == nil || seat.Held:
		return NotSeated
	case t.Host() != 0 && t.Host() != by.ID:
		return NotHost
	}
	return Accepted
}

func hasID(id int64) func(Guest) bool { return func(g Guest) bool { return g.ID == id } }

// Invites reports whether a person has been called to the lobby, and has not come yet.
func (l *Lobby) Invites(id int64) bool { return slices.ContainsFunc(l.Invited, hasID(id)) }

// Invite calls people to a lobby in private.
type Invite struct{ Guests []Guest }

func (a Invite) apply(t *Table, _ Cause) Refusal {
	for _, guest := range a.Guests {
		if t.Seats.Of(guest.ID) == nil && !t.Lobby.Invites(guest.ID) {
			t.Lobby.Invited = append(t.Lobby.Invited, Guest{Person{ID: guest.ID}, guest.Preferences}) // an invitation shows no name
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
		returnTo(t, seat, a.Preferences)
		t.noteTopic(c)
		t.dealIfAllCame(c)
		return Accepted
	case t.Dealt():
		return Spectator
	case t.Lobby.Reserved:
		return SeatsHeld
	case len(t.Seats) >= t.Capacity():
		return Full
	}
	seatNewcomer(t, Seat{Person: c.By, Preferences: a.Preferences})
	t.noteTopic(c)
	return Accepted
}

func returnTo(t *Table, seat *Seat, preferences Preferences) {
	if !seat.Held { // an invitation is edited where it stands
		seat.Posts++
	}
	seat.Preferences = preferences
	seat.Held = false
	seat.Away = ""
	seat.Took = Earnings{}
	seat.Blocked = false
	seat.Misses = 0
	t.PlaysOn = false
}

func seatNewcomer(t *Table, seat Seat) {
	t.Lobby.Invited = slices.DeleteFunc(t.Lobby.Invited, hasID(seat.ID))
	if t.Host() != 0 {
		t.Seats[0].Posts++ // no group shows the host that someone has come, and an edit would not ring
	}
	// Computers only fill up one table, so they give way before a second is begun.
	computer := slices.IndexFunc(t.Seats, Seat.Computer)
	if len(t.Seats) >= game.MaxPlayers && computer >= 0 {
		t.Seats[computer] = seat
	} else {
		t.Seats = append(t.Seats, seat)
	}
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
	t.unseat(c.By.ID, c)
	return Accepted
}

// unseat takes a person or a computer out of the lobby, and closes one that has no game left in it.
func (t *Table) unseat(id int64, c Cause) {
	t.Lobby.Invited = slices.DeleteFunc(t.Lobby.Invited, hasID(id))
	if t.Seats.Of(id) == nil {
		return
	}
	if t.Host() == id {
		t.end(CalledOff, c)
		return
	}
	t.removeSeats(func(s Seat) bool { return s.ID == id })

	noOneCame := !t.Seats.any(func(s Seat) bool { return s.Staying() && !s.Held })
	switch {
	case t.Lobby.Reserved && len(t.Seats) < game.MinPlayers:
		t.end(Abandoned, c)
	case t.Evening.Final:
		t.dealIfAllCame(c)
	case noOneCame:
		t.end(Abandoned, c)
	}
}

func (t *Table) removeSeats(leaves func(Seat) bool) {
	before := slices.Clone(t.Seats)
	t.Seats = slices.DeleteFunc(t.Seats, leaves)
	if len(t.Seats) < len(before) {
		t.lineupChanged()
		t.followBacked(before)
	}
}
