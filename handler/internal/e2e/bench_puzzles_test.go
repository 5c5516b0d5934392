package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
)

// BenchmarkPuzzles has each of 100 people open a puzzle, fail once, and solve it, on one Lambda.
func BenchmarkPuzzles(b *testing.B) {
	sim, env := newStack(b)
	bot := startFunction(b, env)
	var costs []time.Duration
	for number := range 100 {
		id := attempt.ID{Kind: attempt.Extra, Number: number}
		user := sim.NewUser("Саша")
		bot.deliver(user.Say(user.Private, "/start"))
		tap := func(intent input.Intent) {
			before := bot.cpuTime()
			bot.deliver(user.Tap(user.Private.Last(), intent.Data()).Update)
			costs = append(costs, bot.cpuTime()-before)
		}
		lay := func(a attempt.Attempt, cards game.Cards) attempt.Attempt {
			tap(input.AttemptIntent(input.PuzzlePick, a, cards.String()))
			tap(input.AttemptIntent(input.PuzzleMove, a, cards.String()))
			return a.With(cards)
		}

		p := id.Puzzle()
		tap(input.Intent{Verb: input.PuzzleOpen, Value: id.String()})
		lay(attempt.Attempt{ID: id, Try: 1}, p.Hands[puzzle.Solver].Common(p.Lacks))
		tap(input.Intent{Verb: input.PuzzleHere, Value: id.String()})
		second := attempt.Attempt{ID: id, Try: 2}
		for _, turn := range p.MainLine() {
			if turn.Seat == puzzle.Solver {
				second = lay(second, turn.Cards)
			}
		}
		wantSolved(b, user.Private.Last())
	}
	figure("measured", "CPU for each of %d taps: %s, most %s", len(costs), spread(costs), ms(slices.Max(costs)))
	figure("measured", "%.1f MB at the peak", bot.peakMB())
	target(b, slices.Max(costs) < 50*time.Millisecond, "every tap takes under 50 ms of CPU")
	target(b, bot.peakMB() < 64, "under 64 MB")
}

func wantSolved(b *testing.B, m botsim.Message) {
	if !strings.Contains(m.Text, "со второй попытки") || m.PhotoID == "" {
		b.Fatalf("want a puzzle solved at the second try, with its picture, got %v", m)
	}
}

// cpuTime is how long all the threads of the emulator's child have run. It needs Linux.
func (f *function) cpuTime() time.Duration {
	threads, err := filepath.Glob("/proc/" + f.childID() + "/task/*/schedstat")
	check(f.t, err)
	var total time.Duration
	for _, thread := range threads {
		figures, err := os.ReadFile(thread)
		check(f.t, err)
		var ran time.Duration
		_, err = fmt.Sscan(string(figures), &ran)
		check(f.t, err)
		total += ran
	}
	return total
}
