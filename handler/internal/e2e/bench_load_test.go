package e2e

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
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
			f.handled, f.total = append(f.handled, handled), append(f.total, time.Since(began))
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
	for sweeps := time.Tick(time.Minute); ; {
		select {
		case <-sweeps:
			f.use(func(process *function) { process.sweep() })
		case took := <-ended:
			allIntact = reportPlay(name, matches, took)
			figure("", "processes: %d; a move: %s; with its wait for a process: %s", processes, spread(f.handled), spread(f.total))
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
		moves, unanswered = moves+m.state.Turn, unanswered+m.unanswered
	}
	figure(name, "groups: %d, games that ended with every move stored: %d, taps not answered in time: %d", len(matches), intact, unanswered)
	figure("", "%d moves in %.0f s, or %.1f a second", moves, took.Seconds(), float64(moves)/took.Seconds())
	return intact == len(matches)
}

func BenchmarkLoad(b *testing.B) {
	intact := playAtOnce(b, "measured", 200, 4)
	target(b, playAtOnce(b, "baseline", 1, 1) && intact, "every game ends, and no move is lost")
}

// BenchmarkBacklog is the end of an outage in which every turn ran out. Each player must be given their time anew.
func BenchmarkBacklog(b *testing.B) {
	const games, timeout = 1200, 30 * time.Second
	sim, env := newStack(b)
	store := storeOf(b, env)
	clock := time.Now().Add(-20 * time.Minute)
	past := handler.New(handler.Config{
		Token: botsim.Token, APIURL: botsim.URL, HTTPClient: sim.Client(), Store: store, Now: func() time.Time { return clock },
	})
	var waiting []*match
	for range games {
		clock = clock.Add(100 * time.Millisecond)
		m := newMatch(b, sim, store, 2, func(updates ...[]byte) {
			for _, update := range updates {
				check(b, past.Update(b.Context(), update))
			}
		})
		tx := records.Begin(store, clock)
		g, err := tx.Game(b.Context(), m.id)
		check(b, err)
		g.Table.Pace = table.Blitz // whose clock runs at any hour
		g.Table.TurnEndsAt = table.Blitz.TurnEnd(clock, time.UTC)
		g.Due = g.Table.NextAlarm()
		tx.Put(g)
		check(b, tx.Commit(b.Context()))
		waiting = append(waiting, m)
	}

	sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{Delay: callTime} })
	f := startFunction(b, env)
	var times []time.Duration
	var all time.Duration
	oldestFirst := true
	for len(waiting) > 0 {
		took := timed(func() { f.sweep() })
		left := slices.DeleteFunc(slices.Clone(waiting), func(m *match) bool {
			g := m.stored()
			return g.Table.Game.Turn == 0 && g.Table.Restarts > 0 && !g.Table.Handed.IsZero() // no turn was lost, and the new hand is shown
		})
		done := len(waiting) - len(left)
		times, all = append(times, took), all+took
		passedOver := slices.DeleteFunc(slices.Clone(waiting[:done]), func(m *match) bool { return !slices.Contains(left, m) })
		figure(fmt.Sprint("sweep ", len(times)), "%d games in %.1f s; older ones left unfinished: %d", done, took.Seconds(), len(passedOver))
		oldestFirst, waiting = oldestFirst && len(passedOver) == 0, left
		if done == 0 {
			b.Fatalf("a sweep did nothing for %d games", len(left))
		}
	}
	figure("baseline", "%.1f s for all %d, against a time-out of %.0f s", all.Seconds(), games, timeout.Seconds())
	target(b, len(times) > 1 && slices.Max(times) < timeout && oldestFirst, "it stops before the time-out, and later sweeps finish the rest, oldest first")
}
