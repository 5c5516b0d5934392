package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"finaltouch/game/puzzle"
)

func compose(seed uint64, moves []int) ([]puzzle.Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	return arrange(random, find(random, 1500), moves)
}

func TestASeedGivesOneListOfSoundPuzzles(t *testing.T) {
	moves := []int{2, 3, 3, 4, 4}
	list, err := compose(7, moves)
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := compose(7, moves); !slices.Equal(list, again) {
		t.Error("the same seed gave another list")
	}
	for place, p := range list {
		solved, ok := puzzle.Solve(p.Position)
		if !ok || solved != p || p.Moves != moves[place] || !p.Painting.Needs().Contains(p.Lacks) {
			t.Errorf("place %d has %s", place, line(p))
		}
	}
}

func TestAListThatCannotBeFilledIsAnError(t *testing.T) {
	if _, err := compose(7, slices.Repeat([]int{2}, 500)); err == nil {
		t.Error("500 puzzles in two came out of 1,500 deals")
	}
}
