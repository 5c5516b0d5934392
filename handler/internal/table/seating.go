package table

import (
	"slices"

	"finaltouch/game"
	"finaltouch/game/ai"
)

// seating changes who sits in a table's lobby, and deals when it is time.
type seating struct{ table *Table }

func (t *Table) seating() seating { return seating{t} }

// mayChange refuses all but a person who has taken a seat in the lobby, and is its host if it has one.
func (s seating) mayChange(by Person) Refusal {
	t := s.table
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

func (s seating) seatNewcomer(seat Seat) {
	t := s.table
	t.Lobby.uninvite(seat.ID)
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

func (s seating) hire(level ai.Level) {
	t := s.table
	t.Hired++
	t.Seats = append(t.Seats, Seat{Person: Person{ID: -int64(t.Hired)}, Level: level})
}

// unseat takes a person or a computer out of the lobby, and closes one that has no game left in it.
func (s seating) unseat(id int64, c Cause) {
	t := s.table
	t.Lobby.uninvite(id)
	if t.Seats.Of(id) == nil {
		return
	}
	if t.Host() == id {
		t.end(CalledOff, c)
		return
	}
	leaver := t.Seats.Of(id).Person
	refusesRematch := t.Lobby.Reserved && !t.Evening.Final && !leaver.Computer()
	if refusesRematch {
		t.Lobby.Refused = append(t.Lobby.Refused, leaver)
	}
	s.removeSeats(func(seat Seat) bool { return seat.ID == id })

	noOneCame := !t.Seats.any(func(seat Seat) bool { return seat.Staying() && !seat.Held })
	switch {
	case t.Lobby.Reserved && len(t.Seats) < game.MinPlayers:
		t.end(Abandoned, c)
	case t.Evening.Final && !t.Lobby.bothTablesAmong(t.Seats):
		t.end(Abandoned, c)
	case t.Evening.Final:
		s.dealIfAllCame(c)
	case noOneCame:
		t.end(Abandoned, c)
	case refusesRematch:
		callThoseWaiting(t, c) // it will no longer start by itself
	}
}

func (s seating) removeSeats(leaves func(Seat) bool) {
	t := s.table
	before := slices.Clone(t.Seats)
	t.Seats = slices.DeleteFunc(t.Seats, leaves)
	if len(t.Seats) < len(before) {
		s.lineupChanged()
		followBacked(t, before)
	}
}

// lineupChanged counts as a change of terms. It also ends the run of rematches, since other sides make another meeting.
func (s seating) lineupChanged() {
	t := s.table
	t.Lobby.termsChanged()
	for n := range t.Seats {
		t.Seats[n].RunWins = 0
	}
}

// deal begins the game. Its callers have counted the seats.
func (s seating) deal(c Cause) {
	t := s.table
	s.removeSeats(func(seat Seat) bool { return seat.Blocked || seat.Held })
	t.Lobby = Lobby{}
	t.Game, _ = game.NewTo(t.Settings.Goal, len(t.Seats), t.Seeds.Cards)
	t.Turn.Began = c.Now
	t.repost(c)
}

// dealIfAllCame starts a reserved lobby whose people are all there.
func (s seating) dealIfAllCame(c Cause) {
	t := s.table
	missing := func(seat Seat) bool { return seat.Held || seat.Blocked }
	if !t.InLobby() || !t.Lobby.Reserved || t.Seats.any(missing) {
		return
	}
	if t.Evening.Final || !t.Lobby.Altered {
		s.deal(c)
	}
}

// playFinalOrClose ends the wait for a final's people.
func (s seating) playFinalOrClose(c Cause) {
	t := s.table
	came := slices.DeleteFunc(slices.Clone(t.Seats), func(seat Seat) bool { return !seat.Present() })
	if t.Lobby.bothTablesAmong(came) {
		s.deal(c)
	} else {
		t.end(Expired, c)
	}
}
