// Command compose makes the lists of package puzzle. The same seed gives the same lists.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/game/puzzle"
)

// deals is enough to find nearly every puzzle in two, which are the scarcest.
const deals = 3_000_000

// The length of each puzzle in the two lists. The calendar is three years of weeks from Monday,
// so no two of any 1,000 days are alike.
var (
	dailyMoves = slices.Repeat([]int{2, 2, 3, 3, 3, 4, 4}, 156)
	extraMoves = slices.Repeat([]int{2, 3, 3, 4, 3, 3, 4, 3, 3, 4}, 60)
)

func main() {
	seed := flag.Uint64("seed", 1, "the seed; the published lists have 1")
	out := flag.String("out", ".", "the folder for daily.txt and extra.txt")
	flag.Parse()

	random := rand.New(rand.NewPCG(*seed, 0))
	found := find(random, deals)
	dailyErr := write(filepath.Join(*out, "daily.txt"), random, found, dailyMoves)
	extraErr := write(filepath.Join(*out, "extra.txt"), random, found, extraMoves)
	if err := errors.Join(dailyErr, extraErr); err != nil {
		log.Fatal(err)
	}
}

func write(path string, random *rand.Rand, found stock, moves []int) error {
	list, err := arrange(random, found, moves)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	var text strings.Builder
	for _, p := range list {
		fmt.Fprintln(&text, line(p))
	}
	return os.WriteFile(path, []byte(text.String()), 0o644)
}

// line writes a puzzle as package puzzle reads it.
func line(p puzzle.Puzzle) string {
	var smears strings.Builder
	for _, colour := range p.Smears[:p.Smeared] {
		smears.WriteString(game.Card(colour).String())
	}
	return fmt.Sprintf("%d %s hands=%s/%s painting=%s lacks=%s smears=%s",
		p.Moves, p.Solution, p.Hands[puzzle.Solver], p.Hands[puzzle.Opponent], p.Painting, p.Lacks, &smears)
}
