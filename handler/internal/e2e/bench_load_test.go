package e2e

import (
	"sync"
	"testing"
	"time"

	"finaltouch/handler/internal/input"
)

// fleet is Lambda processes that share a table. Each takes one event at a time, as in AWS.
type fleet struct {
	idle chan *function

	mutex          sync.Mutex
	handled, total []time.Duration // of each move; the total includes the wait for a process
}

func newFleet(b *testing.B, env []string, processes int) *fleet {
	f := &fleet{idle: make(chan *function, processes)}
	for range processes {
		f.idle <- startFunction(b, env)
	}
	return f
}

// use runs a step on the next idle process, and returns how long the step took.
func (f *fleet) use(step func(*function)) time.Duration {
	process := <-f.idle
	defer func() { f.idle <- process }()
	return timed(func() { step(process) })
}

func (f *fleet) deliver(updates ...[]byte) {
	for _, update := range updates {
		began := time.Now()
		handled := f.use(func(process *function) { process.deliver(update) })
		if verbOf(update) == input.Move {
			f.mutex.Lock()
			f.handled = append(f.handled, handled)
			f.total = append(f.total, time.Since(began))
			f.mutex.Unlock()
		}
	}
}

// playAtOnce has groups of two to four play a game each, with no pause for thought.
func playAtOnce(b *testing.B, name string, groups, processes int) (allIntact bool) {
	sim, env := newStack(b)
	store := storeOf(b, env)
	f := newFleet(b, env, processes)
	var matches []*match
	for n := range groups {
		matches = append(matches, newMatch(b, sim, store, 2+n%3, f.deliver))
	}
	ended := make(chan time.Duration)
	go func() { ended <- timed(func() { playTogether(matches) }) }()
	sweeps := time.Tick(time.Minute)
	for {
		select {
		case <-sweeps:
			f.use((*function).sweep)
		case took := <-ended:
			allIntact = reportPlay(name, matches, took)
			figure("", "processes: %d; a move: %s; with its wait for a process: %s",
				processes, spread(f.handled), spread(f.total))
			return allIntact
		}
	}
}

func playTogether(matches []*match) {
	var playing sync.WaitGroup
	for _, m := range matches {
		playing.Go(m.playOut)
	}
	playing.Wait()
}

func reportPlay(name string, matches []*match, took time.Duration) (allIntact bool) {
	var intact, moves, unanswered int
	for _, m := range matches {
		if m.intact() {
			intact++
		}
		moves += m.state.Turn
		unanswered += m.unanswered
	}
	figure(name, "groups: %d, games that ended with every move stored: %d, taps not answered in time: %d",
		len(matches), intact, unanswered)
	figure("", "%d moves in %.0f s, or %.1f a second", moves, took.Seconds(), float64(moves)/took.Seconds())
	return intact == len(matches)
}

func BenchmarkLoad(b *testing.B) {
	manyIntact := playAtOnce(b, "measured", 200, 4)
	oneIntact := playAtOnce(b, "baseline", 1, 1)
	target(b, manyIntact && oneIntact, "every game ends, and no move is lost")
}
