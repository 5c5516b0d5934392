package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"finaltouch/game"
	"finaltouch/game/puzzle"
)

var ideas = []puzzle.Idea{puzzle.KeepBack, puzzle.SmearFirst, puzzle.Several, puzzle.UseUp}

// arrange takes a list out of the stock, with a puzzle of the given length in each place.
func arrange(random *rand.Rand, found stock, moves []int) ([]puzzle.Puzzle, error) {
	chosen := map[int][]puzzle.Puzzle{} // by length
	for place, length := range moves {
		nextIdea := len(chosen[length]) % len(ideas) // the ideas take turns
		p, ok := found.take(length, ideas[nextIdea:])
		if !ok {
			return nil, fmt.Errorf("no puzzle in %d is left for place %d", length, place)
		}
		chosen[length] = append(chosen[length], p)
	}
	// The scarce ideas ran out first, so shuffling spreads them over the whole list.
	for length := range slices.Max(moves) + 1 {
		shuffle(random, chosen[length])
	}

	var paintings []game.Masterpiece // the one that has not been shown for longest comes first
	for m := range game.Masterpieces {
		paintings = append(paintings, m)
	}
	var list []puzzle.Puzzle
	for _, length := range moves {
		p := repaint(random, chosen[length][0], paintings)
		chosen[length] = chosen[length][1:]
		shown := slices.Index(paintings, p.Painting)
		paintings = slices.Delete(paintings, shown, shown+1)
		paintings = append(paintings, p.Painting)
		list = append(list, p)
	}
	return list, nil
}

// take removes a puzzle with the first of the preferred ideas that is in stock, or else with any.
func (s stock) take(moves int, preferred []puzzle.Idea) (puzzle.Puzzle, bool) {
	for _, idea := range slices.Concat(preferred, ideas) {
		k := kind{moves: moves, idea: idea}
		left := s[k]
		if len(left) > 0 {
			s[k] = left[1:]
			return left[0], true
		}
	}
	return puzzle.Puzzle{}, false
}

// repaint moves a puzzle to the first painting that it fits with its colours swapped at random.
// At worst that is the painting that it was dealt on.
func repaint(random *rand.Rand, p puzzle.Puzzle, paintings []game.Masterpiece) puzzle.Puzzle {
	const tries = 1000 // there are 120 ways to swap five colours
	for _, painting := range paintings {
		for range tries {
			swap := random.Perm(int(game.Colours))
			if !painting.Needs().Contains(swapped(p.Lacks, swap)) {
				continue
			}
			p.Painting = painting
			p.Lacks = swapped(p.Lacks, swap)
			p.Solution = swapped(p.Solution, swap)
			for seat, hand := range p.Hands {
				p.Hands[seat] = swapped(hand, swap)
			}
			for n, colour := range p.Smears[:p.Smeared] {
				p.Smears[n] = game.Colour(swap[colour])
			}
			return p
		}
	}
	return p
}

func swapped(cards game.Cards, swap []int) game.Cards {
	var result game.Cards
	for colour, count := range cards {
		result[swap[colour]] = count
	}
	return result
}

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
