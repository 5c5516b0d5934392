//go:build unix

// Command computers measures how often the computers win and how long they think.
// It fails if a share of wins is outside its bounds.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
	"syscall"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/game/match"
)

// slowest is the most CPU time that a decision may take on average.
const slowest = 20 * time.Millisecond

// pairing is a match of a contender, who sits in seat 0.
type pairing struct {
	name    string
	players []match.Player
	goal    int
	games   int
	// floor and ceiling bound the percentage of wins. With no ceiling, it is zero.
	floor, ceiling int
}

// ladder sets each level against the one below it. In a game to $25 the higher level must
// win clearly more often, but not nearly always. A short game leaves more to luck, so there
// it need only win half.
func ladder() []pairing {
	var steps []pairing
	levels := ai.Ladder()
	for _, goal := range []int{game.Goal, game.ShortGoal} {
		for n := 1; n < len(levels); n++ {
			step := pairing{
				name:    title(levels[n]) + " against " + title(levels[n-1]),
				players: []match.Player{levels[n], levels[n-1]},
				goal:    goal,
				games:   20_000,
				floor:   55,
				ceiling: 73,
			}
			if levels[n] == ai.Master {
				step.games = 4000 // a search takes a thousand times as long as a rule of thumb
			}
			if goal == game.ShortGoal {
				step.floor = 50
			}
			steps = append(steps, step)
		}
	}
	return steps
}

func title(level ai.Level) string {
	name := level.String()
	return strings.ToUpper(name[:1]) + name[1:]
}

// yardsticks set Master against other kinds of player. Each floor is about two standard
// errors under the figure reached, so a fall below it is a regression.
func yardsticks(master match.Player) []pairing {
	against := func(name string, goal, games, floor int, others ...match.Player) pairing {
		players := append([]match.Player{master}, others...)
		return pairing{name: name, players: players, goal: goal, games: games, floor: floor}
	}
	return []pairing{
		against("Master against Painter", game.Goal, 8000, 84, ai.Painter),
		against("Master against Painter", game.ShortGoal, 2000, 72, ai.Painter),
		against("Master against the plain search", game.Goal, 2000, 60, plainSearch{}),
		against("Master against the rule of thumb", game.Goal, 2000, 73, ruleOfThumb{}),
		against("Master against Apprentice", game.Goal, 2000, 99, ai.Apprentice),
		against("Master against two Painters", game.Goal, 1000, 61, ai.Painter, ai.Painter),
		against("two Masters against two Painters", game.Goal, 1000, 79, ai.Painter, master, ai.Painter),
	}
}

func main() {
	games := flag.Int("games", 0, "games in every match, in place of its own number, which its bounds suit")
	seed := flag.Uint64("seed", 2028, "the first of the seeds")
	only := flag.String("only", "", "play only the matches whose names hold this text")
	plain := flag.Bool("plain", false, "measure the plain search in Master's place, and leave out the ladder")
	flag.Parse()
	if *games < 0 {
		log.Fatal("-games: want 1 or more")
	}
	pairings := append(ladder(), yardsticks(ai.Master)...)
	if *plain {
		pairings = yardsticks(plainSearch{})
		fmt.Println("The plain search plays in Master's place.")
	}
	pairings = slices.DeleteFunc(pairings, func(p pairing) bool { return !strings.Contains(p.name, *only) })
	if len(pairings) == 0 {
		log.Fatalf("-only: no match has %q in its name", *only)
	}

	fmt.Println("| match | to | games | wins | 95% interval | bounds | CPU a decision |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- |")
	var failed []string
	for _, p := range pairings {
		count := cmp.Or(*games, p.games)
		started := cpuTime()
		wins, decisions := p.play(count, *seed)
		cost := (cpuTime() - started) / time.Duration(decisions)
		fmt.Println(p.row(wins, count, cost))
		passed := p.allows(wins, count) && cost <= slowest
		if !passed && !*plain {
			failed = append(failed, fmt.Sprintf("%s, to $%d", p.name, p.goal))
		}
	}
	if failed != nil {
		log.Fatalf("Out of bounds, or over %v a decision: %s", slowest, strings.Join(failed, "; "))
	}
}

// allows reports whether a share of wins is within the bounds.
func (p pairing) allows(wins, games int) bool {
	ceiling := cmp.Or(p.ceiling, 100)
	return 100*wins >= p.floor*games && 100*wins <= ceiling*games
}

func (p pairing) row(wins, games int, cost time.Duration) string {
	bounds := fmt.Sprintf("from %d%%", p.floor)
	if p.ceiling > 0 {
		bounds = fmt.Sprintf("%d to %d%%", p.floor, p.ceiling)
	}
	if !p.allows(wins, games) {
		bounds += ", **missed**"
	}
	spent := fmt.Sprintf("%.1f ms", 1000*cost.Seconds())
	if p.players[1] == (plainSearch{}) {
		spent += " for one move of each"
	}
	percent := 100 * float64(wins) / float64(games)
	low, high := match.Interval(wins, games)
	return fmt.Sprintf("| %s | $%d | %d | %.1f%% | %.1f to %.1f%% | %s | %s |",
		p.name, p.goal, games, percent, 100*low, 100*high, bounds, spent)
}

// play gives the contender an equal share of the games in each seat.
func (p pairing) play(games int, seed uint64) (wins, decisions int) {
	seats := len(p.players)
	for seat := range seats {
		// Rotate the players so that the contender is in this seat.
		players := slices.Concat(p.players[seats-seat:], p.players[:seats-seat])
		share := (games + seat) / seats // the last seats take the remainder
		for played, err := range match.GamesTo(p.goal, players, share, seed+uint64(seat)) {
			if err != nil {
				log.Fatal(err)
			}
			if played.End.Won[seat] {
				wins++
			}
			for turn := range played.Moves {
				if played.End.Side(played.Start.Seat+turn) == played.End.Side(seat) {
					decisions++
				}
			}
		}
	}
	return wins, decisions
}

// cpuTime returns the CPU time that the process has used. Unlike the clock, it does not depend on the machine's load.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		log.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
