package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"finaltouch/game"
	"finaltouch/game/puzzle"
)

const (
	// A puzzle lacks few enough strokes to be worked out in the head.
	fewestLacked = 3
	mostLacked   = 8
	// fewestMoves is the fewest legal first moves. With fewer, the solution is too easy to guess.
	fewestMoves = 3
)

// kind is a puzzle's length and idea.
type kind struct {
	moves int
	idea  puzzle.Idea
}

// stock is the puzzles that no list has taken yet. No two of them are alike.
type stock map[kind][]puzzle.Puzzle

// find deals positions at random. It keeps the puzzles among them in which the natural move,
// laying every useful card, fails.
func find(random *rand.Rand, deals int) stock {
	found := stock{}
	seen := map[string]bool{}
	for range deals {
		position := deal(random)
		hand := position.Hands[puzzle.Solver]
		moves := game.LegalMoves(hand, position.Lacks)
		key := canonicalKey(position)
		if len(moves) < fewestMoves || seen[key] {
			continue
		}
		seen[key] = true
		p, isPuzzle := puzzle.Solve(position)
		if !isPuzzle || p.Solution == hand.Common(p.Lacks) {
			continue
		}
		idea, _ := p.Idea()
		k := kind{moves: p.Moves, idea: idea}
		found[k] = append(found[k], p)
	}
	return found
}

// deal returns a position that a game could reach.
func deal(random *rand.Rand) puzzle.Position {
	start, _ := game.New(2, random.Uint64()) // two players are always allowed
	p := puzzle.Position{Hands: [2]game.Cards{start.Hands[0], start.Hands[1]}, Painting: start.Painting}

	strokes := p.Painting.Needs().List()
	shuffle(random, strokes)
	most := min(len(strokes), mostLacked)
	lacked := fewestLacked + random.IntN(most-fewestLacked+1)
	for _, colour := range strokes[:lacked] {
		p.Lacks[colour]++
	}

	smears := random.IntN(game.RuinousSmears)
	for p.Smeared < smears {
		colour := game.Colour(random.IntN(int(game.Colours)))
		if p.Lacks[colour] == 0 {
			p.Smears[p.Smeared] = colour
			p.Smeared++
		}
	}
	return p
}

// canonicalKey is the same for positions that differ only in their paintings, in which colour is
// which, or in the colours of the cards that can only be smears.
func canonicalKey(p puzzle.Position) string {
	var colours []string
	for colour, lacked := range p.Lacks {
		if lacked > 0 {
			colours = append(colours, fmt.Sprint(lacked, p.Hands[puzzle.Solver][colour], p.Hands[puzzle.Opponent][colour]))
		}
	}
	slices.Sort(colours)
	return fmt.Sprint(colours, p.Smeared)
}
