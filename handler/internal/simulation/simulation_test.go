package simulation

import (
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/persistence"
	"finaltouch/persistence/dynamo/dynamotest"
)

const gamesPerWorld = 20

var (
	gamesFlag = flag.Int("simulation.games", usualGames(), "the least number of games to play")
	seedFlag  = flag.Uint64("simulation.seed", 1, "the first world's seed; the others' follow it")
	storeFlag = flag.String("simulation.store", "bolt", "bolt, or dynamodb for DynamoDB Local")
	traceFlag = flag.Bool("simulation.trace", false, "print every update, commit and call")
)

// usualGames is one world under the race detector, which makes it several times slower.
func usualGames() int {
	if racing() {
		return gamesPerWorld
	}
	return 200
}

func racing() bool {
	build, known := debug.ReadBuildInfo()
	return known && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func TestSimulation(t *testing.T) { simulate(t, *storeFlag, *gamesFlag) }

func TestSimulationOnDynamoDB(t *testing.T) { simulate(t, "dynamodb", gamesPerWorld) }

func TestSimulationCanBeTrusted(t *testing.T) {
	sound := playWorld(t, *seedFlag, openBolt(t))
	if sound.problem != "" {
		t.Fatal(sound.problem)
	}
	t.Run("it fails without the write condition", func(t *testing.T) {
		broken := playWorld(t, *seedFlag, unconditional{openBolt(t)})
		if broken.problem == "" {
			t.Fatalf("nothing was noticed: %v", broken.tally)
		}
		t.Log(broken.problem)
	})
	t.Run("a seed repeats its world", func(t *testing.T) {
		again := playWorld(t, *seedFlag, openBolt(t))
		if again.tally != sound.tally {
			t.Errorf("one seed gave two worlds:\n%v\n%v", sound.tally, again.tally)
		}
	})
}

// tally is what a run did, and what it found.
type tally struct {
	games, finals, byLink, moves       int
	puzzles, lessons                   int
	faults, lost, stuck, otherProblems int
}

func (a tally) plus(b tally) tally {
	a.games += b.games
	a.finals += b.finals
	a.byLink += b.byLink
	a.moves += b.moves
	a.puzzles += b.puzzles
	a.lessons += b.lessons
	a.faults += b.faults
	a.lost += b.lost
	a.stuck += b.stuck
	a.otherProblems += b.otherProblems
	return a
}

func (a tally) String() string {
	played := fmt.Sprintf("%d games (%d finals, %d by link), %d moves, %d puzzles solved, %d lessons finished",
		a.games, a.finals, a.byLink, a.moves, a.puzzles, a.lessons)
	return fmt.Sprintf("%s, %d faults injected, %d lost, %d stuck, %d other problems",
		played, a.faults, a.lost, a.stuck, a.otherProblems)
}

func simulate(t *testing.T, store string, games int) {
	open := openBolt
	workers := runtime.GOMAXPROCS(0)
	switch store {
	case "bolt":
	case "dynamodb":
		dynamotest.NewTable(t) // to skip here, and not world by world
		open = openDynamo
		workers = 1 // making a table sets the environment
	default:
		t.Fatalf("unknown store %q: choose bolt or dynamodb", store)
	}

	usualGCPercent := debug.SetGCPercent(1000) // the heap is tiny, and the garbage is not
	defer debug.SetGCPercent(usualGCPercent)
	tallies := make([]tally, (games+gamesPerWorld-1)/gamesPerWorld)
	var running sync.WaitGroup
	busy := make(chan struct{}, workers)
	for n := range tallies {
		seed := *seedFlag + uint64(n)
		busy <- struct{}{}
		running.Go(func() {
			defer func() { <-busy }()
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				w := playWorld(t, seed, open(t))
				tallies[n] = w.tally
				if w.problem != "" {
					t.Errorf("seed %d: %s\nTo see it again: go test ./handler/internal/simulation -run 'TestSimulation$' "+
						"-simulation.games=1 -simulation.seed=%[1]d -simulation.store=%[3]s -simulation.trace",
						seed, w.problem, store)
				}
			})
		})
	}
	running.Wait()

	var total tally
	for _, one := range tallies {
		total = total.plus(one)
	}
	fmt.Printf("simulation on %s: %v\n", store, total)
}

// Two goroutines that wake at one instant must meet the same faults, whichever of them runs first.
func TestDiceDependOnTheTimeAndNotOnWhoDrewBefore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(1, nil)
		draw := func() uint64 {
			w.Lock()
			defer w.Unlock()
			return w.dice.Uint64()
		}
		first := draw()
		second := draw()
		if first != second {
			t.Errorf("at one instant the dice gave %d and then %d", first, second)
		}
		time.Sleep(time.Nanosecond)
		if draw() == first {
			t.Error("the dice fall the same way at another time")
		}
	})
}

func playWorld(t *testing.T, seed uint64, store persistence.Store) (w *world) {
	if testing.Short() {
		t.Skip("a world takes seconds")
	}
	synctest.Test(t, func(*testing.T) {
		// DynamoDB drops expired items by the real clock, so the virtual one runs far ahead.
		time.Sleep(time.Until(time.Date(2100, time.March, 1, 12, 0, 0, 0, time.UTC)))
		w = newWorld(seed, store)
		w.live()
	})
	return w
}
