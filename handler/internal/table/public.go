package table

import (
	"time"

	"finaltouch/game"
	"finaltouch/game/coach"
)

// Public is a table as its group may see it: a plain value with no hand, pile or
// seed in it, so that what is made from it cannot give them away.
type Public struct {
	Facts
	Board game.Board
	// Rounds are the rounds that have ended. A game with no full record has only the last.
	Rounds []game.Round
	// RoundEnded is set if one of the fresh moves ended a round.
	RoundEnded bool
	// ByStandIn has a bit for each recent move, the latest lowest, set if the computer made it for a person.
	ByStandIn uint16
	// Deadline is when the turn runs out, and Closing when a silent table closes. Zero is never.
	Deadline, Closing time.Time
	// Secret is one moment with the cards that explain it. It is zero until the game is over.
	Secret coach.Secret
}

// Public returns what anyone may know of the table.
func (t *Table) Public() Public {
	return Public{
		Facts:      t.clone(),
		Board:      t.Game.Board,
		Rounds:     rounds(t),
		RoundEnded: t.RoundEnded(),
		ByStandIn:  t.Moves.byStandIn(),
		Deadline:   t.Deadline(),
		Closing:    t.clock().closingTime(),
		Secret:     secret(t),
	}
}

// WasLate reports whether time ran out on the move made so many moves ago.
func (p *Public) WasLate(ago int) bool { return p.Late>>ago&1 == 1 }

// MadeByStandIn reports whether the computer made that move in a person's place.
func (p *Public) MadeByStandIn(ago int) bool { return p.ByStandIn>>ago&1 == 1 }
