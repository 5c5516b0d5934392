// Package search is how the computers and the coach think: it reads the others' hands
// from their moves, deals the hidden cards by that reading, and plays each move out.
package search

import (
	"slices"

	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// Search is the work on one decision.
type Search struct {
	view     *game.View
	unseen   game.Cards
	readings [game.MaxPlayers]reading
	luck     *dice
	dealt    playout
	scores   memo[int]
}

// New reads the other players for a viewer who is on turn.
func New(view *game.View, seed uint64) *Search {
	s := &Search{view: view, unseen: view.Unseen(), luck: newDice(seed)}
	s.dealt = playout{
		Position:    packed.PositionOf(&view.Board, view.Hand),
		seat:        view.Seat,
		craftyMoves: new(memo[packed.Cards]),
	}
	s.dealt.hands[view.Viewer] = s.dealt.Hand
	s.dealt.styles[view.Viewer] = crafty
	for seat := range view.Players {
		if seat != view.Viewer {
			s.readings[seat] = read(view, seat)
		}
	}
	return s
}

// AnyMove draws one of the viewer's legal moves by lot.
func AnyMove(view *game.View, seed uint64) game.Move {
	moves := view.Moves()
	return moves[newDice(seed).below(len(moves))]
}

// moves returns the legal moves, the largest first.
func (s *Search) moves() []game.Move {
	moves := s.view.Moves()
	slices.SortStableFunc(moves, func(a, b game.Move) int { return b.Cards.Count() - a.Cards.Count() })
	return moves
}

// sales returns 1 if the first of the moves sells the painting, and else 0. A sale always
// ranks first: where another move seems better, that is as a rule the net's own error.
func (s *Search) sales() int {
	if s.view.Hand.Contains(s.view.Lacks) {
		return 1
	}
	return 0
}

// Risk returns the chance that the next player can finish the painting on the easel
// after a move. If the move ends the round, that is the next painting.
func (s *Search) Risk(move game.Move) float64 {
	after := s.view.After(move)
	if after.Over() {
		return 0
	}
	if after.Played().Has(s.view.Painting) {
		after.Lacks = s.view.Next.Needs()
	}
	return s.readings[after.Seat].chanceOfHolding(packed.Pack(after.Lacks))
}

// NextHolds returns the chance that the next player holds a card of a colour.
func (s *Search) NextHolds(colour game.Colour) float64 {
	next := (s.view.Seat + 1) % s.view.Players
	return s.readings[next].chanceOfHolding(packed.Card(colour))
}
