// Package match plays many games among computers, on all cores, and says how far
// a share of wins can be trusted.
package match

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"runtime"

	"finaltouch/game"
)

// Player chooses moves, for several games at once. Every ai.Level is one.
type Player interface {
	Choose(view game.View, seed uint64) game.Move
}

// Game is a game that was played. Its moves lead from Start to End.
type Game struct {
	Start, End game.State
	Moves      []game.Move
}

// Games plays count games among the players, given in seat order, and yields them
// in order. A game depends only on the players, the seed and its place in that order.
func Games(players []Player, count int, seed uint64) iter.Seq2[Game, error] {
	return GamesTo(game.Goal, players, count, seed)
}

// GamesTo is [Games] to [game.Goal] or [game.ShortGoal].
func GamesTo(goal int, players []Player, count int, seed uint64) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		// A few games for each core keep all of them busy while a long one is awaited.
		ahead := 4 * runtime.GOMAXPROCS(0)
		var running []<-chan result
		started := 0
		for range count {
			for started < count && len(running) < ahead {
				seeds := rand.NewPCG(seed, uint64(started))
				running = append(running, start(goal, players, seeds))
				started++
			}
			next := <-running[0]
			running = running[1:]
			if !yield(next.game, next.err) {
				return
			}
		}
	}
}

type result struct {
	game Game
	err  error
}

// start plays a game in the background. Its result need never be read.
func start(goal int, players []Player, seeds rand.Source) <-chan result {
	done := make(chan result, 1)
	go func() {
		played, err := play(goal, players, seeds)
		done <- result{played, err}
	}()
	return done
}

func play(goal int, players []Player, seeds rand.Source) (Game, error) {
	state, err := game.NewTo(goal, len(players), seeds.Uint64())
	if err != nil {
		return Game{}, err
	}
	played := Game{Start: state}
	for !state.Over() {
		move := players[state.Seat].Choose(state.View(state.Seat), seeds.Uint64())
		if err := state.Play(move); err != nil {
			return Game{}, fmt.Errorf("seat %d laid %q in %s: %w", state.Seat, move.Cards, state, err)
		}
		played.Moves = append(played.Moves, move)
	}
	played.End = state
	return played, nil
}

// Interval returns Wilson's 95% confidence interval for the chance of a win.
func Interval(wins, games int) (low, high float64) {
	const z = 1.96
	w := float64(wins)
	n := float64(games)
	centre := (w + z*z/2) / (n + z*z)
	variance := w * (n - w) / n
	half := z * math.Sqrt(variance+z*z/4) / (n + z*z)
	return max(0, centre-half), min(1, centre+half)
}
