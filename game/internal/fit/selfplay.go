package main

import (
	"math/rand/v2"
	"slices"

	"finaltouch/game"
	"finaltouch/game/internal/chance"
	"finaltouch/game/internal/packed"
)

const (
	// The rate of learning and the share of random moves both fall evenly to zero.
	firstRate        = 0.02
	firstRandomShare = 0.03
	// foresight is the λ of TD(λ): how much a target rests on what came later than
	// the player's next estimate.
	foresight = 0.3
)

// lesson is a position that a seat met, and what the net then thought of its chance.
type lesson struct {
	position packed.Position
	seat     int
	estimate float32
	byLot    bool // the move was random, so what followed says nothing of earlier ones
}

// fit teaches a net by games against itself, to both goals in turn.
func fit(players, games int, seed uint64) (*chance.Net, error) {
	random := rand.New(rand.NewPCG(seed, uint64(players)))
	net := chance.Untaught(random)
	for number := range games {
		state, err := game.NewTo([]int{game.Goal, game.ShortGoal}[number%2], players, random.Uint64())
		if err != nil {
			return nil, err
		}
		left := float32(games-number) / float32(games)
		lessons, err := play(net, &state, firstRandomShare*left, random)
		if err != nil {
			return nil, err
		}
		teach(net, lessons, state.Won, firstRate*left)
	}
	return net, nil
}

func play(net *chance.Net, state *game.State, randomShare float32, random *rand.Rand) ([]lesson, error) {
	lessons := make([]lesson, 0, 128)
	for !state.Over() {
		l := lesson{position: packed.PositionOf(&state.Board, state.Hands[state.Seat]), seat: state.Seat}
		var cards packed.Cards
		cards, l.estimate = net.Best(&l.position)
		l.byLot = random.Float32() < randomShare
		if l.byLot {
			moves := state.AppendMoves(nil)
			cards = packed.Pack(moves[random.IntN(len(moves))].Cards)
		}
		if err := state.Play(l.position.Move(cards)); err != nil {
			return nil, err
		}
		ended := l.position.Lay(cards)
		lessons = append(lessons, l)
		if !ended {
			continue
		}
		// Between two rounds, the net also learns the chance of each other seat.
		for range state.Players - 1 {
			l.seat = (l.seat + 1) % state.Players
			l.position.Pass(packed.Pack(state.Hands[l.seat]))
			l.estimate = net.Of(&l.position)
			l.byLot = false
			lessons = append(lessons, l)
		}
	}
	return lessons, nil
}

// teach goes back through a game, from its result to its first move.
func teach(net *chance.Net, lessons []lesson, won [game.MaxPlayers]bool, rate float32) {
	var targets [game.MaxPlayers]float32
	for seat := range won {
		if won[seat] {
			targets[seat] = 1
		}
	}
	for _, l := range slices.Backward(lessons) {
		target := &targets[l.seat]
		if over, _ := l.position.Result(); !over {
			net.Learn(&l.position, *target, rate)
		}
		if l.byLot {
			*target = l.estimate
		}
		*target = l.estimate + float32(foresight*(*target-l.estimate))
	}
}
