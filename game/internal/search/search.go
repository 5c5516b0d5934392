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
	random   *dice
	dealt    playout
	scores   memo[int]
}

// New reads the other players for a viewer who is on turn.
func New(view *game.View, seed uint64) *Search {
	s := &Search{view: view, unseen: view.Unseen(), random: newDice(seed)}
	s.dealt = playout{
		Position:        packed.PositionOf(&view.Board, view.Hand),
		seat:            view.Seat,
		thoughtfulMoves: new(memo[packed.Cards]),
	}
	s.dealt.hands[view.Viewer] = s.dealt.Hand
	s.dealt.styles[view.Viewer] = thoughtful
	for seat := range view.Players {
		if seat != view.Viewer {
			s.readings[seat] = read(view, seat)
		}
	}
	return s
}

// AnyMove returns one of the viewer's legal moves at random.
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

// canSell reports whether the first of [Search.moves] sells the painting. A sale always
// ranks first: where another move seems better, that is as a rule the net's own error.
func (s *Search) canSell() bool { return s.view.Hand.Contains(s.view.Lacks) }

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
