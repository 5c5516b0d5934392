//go:build unix

package main

import (
	"math"
	"math/rand/v2"

	"finaltouch/game"
	"finaltouch/game/ai"
)

const (
	plainDeals  = 200
	plainRounds = 2
)

// plainSearch is the yardstick that reads nothing into the others' moves: it deals
// the unseen cards anew, plays each move out as Painter would, and takes the best
// lead in money.
type plainSearch struct{}

func (plainSearch) Choose(view game.View, seed uint64) game.Move {
	random := rand.New(rand.NewPCG(seed, seed))
	moves := view.Moves()
	unseen := view.Unseen().List()
	if len(moves) == 1 {
		return moves[0]
	}
	leads := make([]int, len(moves))
	for range plainDeals {
		dealt := deal(view, unseen, random)
		for i, move := range moves {
			leads[i] += playOut(dealt, move)
		}
	}
	best := 0
	for i := range moves {
		if leads[i] > leads[best] {
			best = i
		}
	}
	return moves[best]
}

func deal(view game.View, unseen []game.Colour, random *rand.Rand) game.State {
	random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
	state := game.State{Board: view.Board, Pile: view.Unseen(), Random: random.Uint64()}
	state.Hands[view.Viewer] = view.Hand
	inOtherHands := (view.Players - 1) * game.HandSize
	for i, colour := range unseen[:inOtherHands] {
		seat := (view.Viewer + 1 + i/game.HandSize) % view.Players
		state.Hands[seat][colour]++
		state.Pile[colour]--
	}
	return state
}

// playOut returns the mover's lead over the richest rival when the rounds have ended.
func playOut(state game.State, move game.Move) int {
	mover := state.Seat
	rounds := state.Played().Count() + plainRounds
	for {
		err := state.Play(move)
		if err != nil || state.Over() || state.Played().Count() >= rounds {
			break
		}
		move = ai.Painter.Choose(state.View(state.Seat), state.Random)
	}
	lead := math.MaxInt
	for side := range state.Sides() {
		if side != state.Side(mover) {
			lead = min(lead, state.Money[mover]-state.Money[side])
		}
	}
	return lead
}
