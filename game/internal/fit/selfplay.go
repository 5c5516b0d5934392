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
	// lambda is the λ of TD(λ): how much a target rests on what came later than
	// the player's next estimate.
	lambda = 0.3
)

// sample is a position that a seat met, and what the net then thought of its chance.
type sample struct {
	position packed.Position
	seat     int
	estimate float32
	explored bool // the move was random, so what followed says nothing of earlier ones
}

// fit trains a net by games against itself, to both goals in turn.
func fit(players, games int, seed uint64) (*chance.Net, error) {
	random := rand.New(rand.NewPCG(seed, uint64(players)))
	net := chance.Untrained(random)
	goals := []int{game.Goal, game.ShortGoal}
	for number := range games {
		goal := goals[number%len(goals)]
		state, err := game.NewTo(goal, players, random.Uint64())
		if err != nil {
			return nil, err
		}
		left := float32(games-number) / float32(games)
		samples, err := play(net, &state, firstRandomShare*left, random)
		if err != nil {
			return nil, err
		}
		train(net, samples, state.Won, firstRate*left)
	}
	return net, nil
}

// play makes the net play a game to its end, and returns the positions that it met.
func play(net *chance.Net, state *game.State, randomShare float32, random *rand.Rand) ([]sample, error) {
	samples := make([]sample, 0, 128)
	for !state.Over() {
		s := sample{position: packed.PositionOf(&state.Board, state.Hands[state.Seat]), seat: state.Seat}
		var cards packed.Cards
		cards, s.estimate = net.Best(&s.position)
		s.explored = random.Float32() < randomShare
		if s.explored {
			moves := state.AppendMoves(nil)
			cards = packed.Pack(moves[random.IntN(len(moves))].Cards)
		}
		if err := state.Play(s.position.Move(cards)); err != nil {
			return nil, err
		}
		ended := s.position.Lay(cards)
		samples = append(samples, s)
		if !ended {
			continue
		}
		// Between two rounds, the net also learns the chance of each other seat.
		for range state.Players - 1 {
			s.seat = (s.seat + 1) % state.Players
			s.position.Pass(packed.Pack(state.Hands[s.seat]))
			s.estimate = net.Of(&s.position)
			s.explored = false
			samples = append(samples, s)
		}
	}
	return samples, nil
}

// train goes back through a game, from its result to its first move.
func train(net *chance.Net, samples []sample, won [game.MaxPlayers]bool, rate float32) {
	var targets [game.MaxPlayers]float32
	for seat := range won {
		if won[seat] {
			targets[seat] = 1
		}
	}
	for _, s := range slices.Backward(samples) {
		target := &targets[s.seat]
		if !s.position.Over() {
			net.Learn(&s.position, *target, rate)
		}
		if s.explored {
			*target = s.estimate
		}
		correction := float32(lambda * (*target - s.estimate))
		*target = s.estimate + correction
	}
}
