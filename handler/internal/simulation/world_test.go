package simulation

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/standin"
	"finaltouch/persistence"
)

const wholeDay = 24 * time.Hour

// world is one bot with its store, its Telegram and its people.
//
// All the simulation's code holds the lock except while it waits, and the bot's code never
// does. Waits have random lengths, so the virtual clock puts nearly everything in one order.
// See [world.Lock] for the rest.
type world struct {
	mutex   sync.Mutex
	seed    uint64
	source  *rand.PCG // of the dice
	dice    *rand.Rand
	running sync.WaitGroup

	store    persistence.Store
	telegram *botsim.Sim
	handlers []*handler.Handler
	people   []*player
	clubs    []*club

	faultState
	referee
	messageLog
	puzzleLog

	pending int  // updates, sweeps and late calls that are not finished
	calm    bool // people make no more mischief, and only finish their games
	holiday bool // everyone was once silent for longer than a game waits
	over    bool

	tally
	problem string
}

func newWorld(seed uint64, store persistence.Store) *world {
	w := &world{seed: seed, source: rand.NewPCG(seed, 0), store: store, referee: newReferee(), messageLog: newMessageLog()}
	w.puzzleLog = newPuzzleLog()
	w.dice = rand.New(w.source)
	w.severity = oneOf(w, 0.3, 1, 1, 3)
	w.telegram = botsim.New(botsim.Config{KeepCalls: true, LimitGroups: true})
	w.telegram.SetHook(func(c botsim.Call) botsim.Fault {
		w.arriving = c
		return w.nextFault
	})
	w.badChats = map[int64]badChat{}
	for range 3 {
		w.handlers = append(w.handlers, w.newHandler(time.Now))
	}
	return w
}

func (w *world) newHandler(now func() time.Time) *handler.Handler {
	return handler.New(handler.Config{
		Token: botsim.Token, APIURL: botsim.URL, Store: faultyStore{w}, Now: now,
		HTTPClient: &http.Client{Transport: faultyNetwork{w}}, Log: slog.New(logWatch{w: w}),
		StandIns: &standin.Parts{Draw: w.draw, Random: w.random},
	})
}

// Lock also seeds the dice from the clock, so that how they fall depends on the time alone.
//
// Two goroutines can wake at the same instant, as when two workers of a sweep make the same
// call together, and the scheduler decides which is first. If they drew from one running
// sequence, that order would decide which of them meets a fault. This way both meet the same.
func (w *world) Lock() {
	w.mutex.Lock()
	w.source.Seed(w.seed, uint64(time.Now().UnixNano()))
}

func (w *world) Unlock() { w.mutex.Unlock() }

// live runs the world until its games are over, or a check fails.
func (w *world) live() {
	w.Lock()
	defer w.running.Wait()
	defer w.Unlock()
	w.populate()

	if !w.passTime(100*wholeDay, w.enoughGames) {
		w.fail(&w.stuck, "people could start only %d games", w.games)
	}
	w.holiday = w.chance(0.1)
	if w.holiday {
		w.passTime(w.upTo(2*time.Minute), never)
		for _, p := range w.people {
			// Each wakes at a moment of their own, or the scheduler would decide who is first.
			p.silentUntil = time.Now().Add(32*wholeDay + w.upTo(time.Second))
		}
		w.passTime(32*wholeDay, w.settled)
	}
	w.passTime(wholeDay, w.settled)
	w.calm = true
	if !w.passTime(25*wholeDay, w.settled) {
		w.failUnsettled()
	}
	w.over = true
}

func never() bool { return false }

func (w *world) enoughGames() bool { return w.games >= gamesPerWorld }

func (w *world) settled() bool { return w.pending == 0 && len(w.watched) == 0 && w.boardsInspected() }

// passTime sweeps and inspects each minute until done. It reports false if the limit passes first.
func (w *world) passTime(limit time.Duration, done func() bool) bool {
	for end := time.Now().Add(limit); !w.over && !done(); {
		if time.Now().After(end) {
			return false
		}
		w.sleep(time.Minute)
		w.inspect()
		// Most minutes have nothing due, and sweeping them all would take most of the run.
		if slices.ContainsFunc(w.watched, (*history).due) || w.boardsDue() {
			w.startSweep(time.Millisecond)
			if w.inject(0.1) {
				w.startSweep(oneOf(w, 20*time.Millisecond, 5*time.Second))
			}
		}
	}
	return true
}

// sleep lets the rest of the world run meanwhile.
func (w *world) sleep(d time.Duration) {
	w.Unlock()
	defer w.Lock()
	time.Sleep(d)
}

// within does something at a random moment of the coming while.
func (w *world) within(limit time.Duration, do func()) {
	wait := w.upTo(limit)
	w.running.Go(func() {
		time.Sleep(wait)
		w.Lock()
		defer w.Unlock()
		if !w.over {
			do()
		}
	})
}

func (w *world) chance(p float64) bool { return w.dice.Float64() < p }

func (w *world) upTo(limit time.Duration) time.Duration {
	return 1 + time.Duration(w.dice.Int64N(int64(limit)))
}

func oneOf[T any](w *world, choices ...T) T { return choices[w.dice.IntN(len(choices))] }

// random is the bot's source of seeds. It lets a nanosecond pass, or two calls in a row would give the same number.
func (w *world) random() uint64 {
	time.Sleep(time.Nanosecond)
	w.Lock()
	defer w.Unlock()
	return w.dice.Uint64()
}

// fail counts a problem and ends the world, since later ones would only follow from it.
func (w *world) fail(count *int, format string, args ...any) {
	if !w.over {
		*count++
		w.over = true
		w.problem = stamp() + " " + fmt.Sprintf(format, args...)
	}
}

// wrong is fail for a problem that is neither a lost move nor a stuck game.
func (w *world) wrong(format string, args ...any) { w.fail(&w.otherProblems, format, args...) }

func (w *world) trace(format string, args ...any) {
	if *traceFlag && !w.over {
		fmt.Println(stamp(), fmt.Sprintf(format, args...))
	}
}

func stamp() string { return time.Now().UTC().Format("01-02 15:04:05.000") }
