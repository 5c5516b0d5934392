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
// All the simulation's code holds the lock except while it waits, and the bot's
// code never does. Waits end at different nanoseconds, so the virtual clock puts
// everything in one order, and the dice fall the same way on every run.
type world struct {
	sync.Mutex
	seed    uint64
	dice    *rand.Rand
	running sync.WaitGroup

	store    persistence.Store
	telegram *botsim.Sim
	handlers []*handler.Handler
	people   []*player
	clubs    []*club

	weather
	referee
	watch

	pending int  // updates, sweeps and late calls that are not finished
	calm    bool // people make no more mischief, and only finish their games
	holiday bool // everyone was once silent for longer than a game waits
	over    bool

	tally
	problem string
}

func newWorld(seed uint64, store persistence.Store) *world {
	w := &world{seed: seed, dice: rand.New(rand.NewPCG(seed, 0)), store: store, referee: newReferee(), watch: newWatch()}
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

// live runs the world until its games are over, or a check fails.
func (w *world) live() {
	w.Lock()
	defer w.running.Wait()
	defer w.Unlock()
	w.populate()

	if !w.passTime(100*wholeDay, w.enoughGames) {
		w.fail(&w.stuck, "people could start only %d games", w.games)
	}
	if w.holiday = w.chance(0.1); w.holiday {
		w.passTime(w.upTo(2*time.Minute), never)
		for _, p := range w.people {
			p.silentUntil = time.Now().Add(32*wholeDay + w.upTo(time.Second)) // or the scheduler would decide who wakes first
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

func (w *world) settled() bool { return w.pending == 0 && len(w.watched)+len(w.repliesDue) == 0 }

// passTime runs the minutely sweep and checks until done, or for at most so long.
func (w *world) passTime(limit time.Duration, done func() bool) bool {
	for end := time.Now().Add(limit); !w.over && !done(); {
		if time.Now().After(end) {
			return false
		}
		w.sleep(time.Minute)
		w.inspect()
		// Most minutes have nothing due, and sweeping them all would take most of the run.
		if slices.ContainsFunc(w.watched, (*history).due) || len(w.repliesDue) > 0 {
			w.startSweep(time.Millisecond)
			if w.inject(0.1) {
				w.startSweep(oneOf(w, 20*time.Millisecond, 5*time.Second))
			}
		}
	}
	return true
}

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

func (w *world) random() uint64 {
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

func (w *world) wrong(format string, args ...any) { w.fail(&w.otherProblems, format, args...) }

func (w *world) trace(format string, args ...any) {
	if *traceFlag && !w.over {
		fmt.Println(stamp(), fmt.Sprintf(format, args...))
	}
}

func stamp() string { return time.Now().UTC().Format("01-02 15:04:05.000") }
