//go:build unix

// Command computers measures how often the computers win and how long they think.
// It prints the targets, and fails if a share of wins falls under its floor.
package main

import (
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
	// The percentages of wins that are wished for, if any, and that are a regression.
	// A floor is about two standard errors under the figure reached.
	target, floor int
}

func pairings(master match.Player) []pairing {
	seats := func(players ...match.Player) []match.Player { return players }
	return []pairing{
		{"Master against Painter", seats(master, ai.Painter), game.Goal, 90, 85},
		{"Master against the plain search", seats(master, plainSearch{}), game.Goal, 60, 60},
		{"Master against the rule of thumb", seats(master, ruleOfThumb{}), game.Goal, 75, 73},
		{"Master against two Painters", seats(master, ai.Painter, ai.Painter), game.Goal, 70, 61},
		{"two Masters against two Painters", seats(master, ai.Painter, master, ai.Painter), game.Goal, 85, 79},
		{"Master against Apprentice", seats(master, ai.Apprentice), game.Goal, 99, 99},
		{"Painter against Apprentice", seats(ai.Painter, ai.Apprentice), game.Goal, 0, 98},
		{"Master against Painter", seats(master, ai.Painter), game.ShortGoal, 0, 72},
		{"Painter against Apprentice", seats(ai.Painter, ai.Apprentice), game.ShortGoal, 0, 94},
	}
}

func main() {
	games := flag.Int("games", 2000, "games in a match of two players; a larger match has half as many; the floors suit the default")
	seed := flag.Uint64("seed", 2028, "the first of the seeds")
	plain := flag.Bool("plain", false, "measure the plain search in Master's place")
	flag.Parse()
	if *games < 1 {
		log.Fatal("-games: want 1 or more")
	}
	master := match.Player(ai.Master)
	if *plain {
		master = plainSearch{}
		fmt.Println("The plain search plays in Master's place.")
	}

	fmt.Println("| match | to | games | wins | 95% interval | target | floor | CPU a decision |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- |")
	var failed []string
	for _, p := range pairings(master) {
		count, started := *games, cpuTime()
		if len(p.players) > game.MinPlayers {
			count = (count + 1) / 2 // these games are the slowest
		}
		wins, decisions := p.play(count, *seed)
		cost := (cpuTime() - started) / time.Duration(decisions)
		fmt.Println(p.row(wins, count, cost))
		if !*plain && (100*wins < p.floor*count || cost > slowest) {
			failed = append(failed, fmt.Sprintf("%s, to $%d", p.name, p.goal))
		}
	}
	if failed != nil {
		log.Fatalf("Under the floor, or over %v a decision: %s", slowest, strings.Join(failed, "; "))
	}
}

func (p pairing) row(wins, games int, cost time.Duration) string {
	var target string
	if p.target > 0 {
		target = fmt.Sprintf("%d%%", p.target)
	}
	if 100*wins < p.target*games {
		target += ", **missed**"
	}
	spent := fmt.Sprintf("%.1f ms", 1000*cost.Seconds())
	if p.players[1] == (plainSearch{}) {
		spent += " for one move of each"
	}
	low, high := match.Interval(wins, games)
	return fmt.Sprintf("| %s | $%d | %d | %.1f%% | %.1f to %.1f%% | %s | %d%% | %s |",
		p.name, p.goal, games, 100*float64(wins)/float64(games), 100*low, 100*high, target, p.floor, spent)
}

// play gives the contender an equal share of the games in each seat.
func (p pairing) play(games int, seed uint64) (wins, decisions int) {
	seats := len(p.players)
	for seat := range seats {
		players := slices.Concat(p.players[seats-seat:], p.players[:seats-seat])
		for played, err := range match.GamesTo(p.goal, players, (games+seat)/seats, seed+uint64(seat)) {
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

// cpuTime is the process's own, which a busy machine does not stretch as it does the clock's.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		log.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
