package table

import (
	"slices"

	"finaltouch/game/coach"
)

// secret is the one thing about the hands that a table makes public, and only once the game
// has a winner. It is always a person's own move, and the computers' are never told.
func secret(t *Table) coach.Secret {
	if t.Open() || !t.Game.Over() {
		return coach.Secret{}
	}
	record, whole := t.Replay()
	if !whole {
		return coach.Secret{}
	}
	// A secret names the mover and the next player, so neither move may be one that was made for them.
	byPerson := func(turn int) bool {
		seat := (record.Start.Seat + turn) % len(t.Seats)
		thisAndNext := record.ByStandIn[turn:min(turn+2, len(record.Moves))]
		return !t.Seats[seat].Computer() && !slices.Contains(thisAndNext, true)
	}
	secret, _ := coach.Reveal(record.Start, record.Moves, byPerson) // these moves have just been replayed
	return secret
}
