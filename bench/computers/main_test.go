//go:build unix

package main

import (
	"testing"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/game/match"
)

func TestThePlainSearchTakesAPrice(t *testing.T) {
	s, err := game.Parse("hands=rrygn/bbbbb/nnnnn painting=scream lacks=rry next=mona")
	if err != nil {
		t.Fatal(err)
	}
	if move := (plainSearch{}).Choose(s.View(0), 1); move.Cards != s.Lacks {
		t.Errorf("laid %s", move.Cards)
	}
}

func TestWinsFollowTheContenderFromSeatToSeat(t *testing.T) {
	const games = 101
	strong, weak := ai.Painter, ai.Apprentice
	for _, players := range [][]match.Player{{strong, weak}, {strong, weak, strong, weak}} {
		if wins, _ := (pairing{players: players, goal: game.Goal}).play(games, 1); wins < games*8/10 || wins > games {
			t.Errorf("%v won %d of %d", players, wins, games)
		}
	}
}

func TestTheRuleOfThumb(t *testing.T) {
	for position, want := range map[string]string{
		"hands=rrygn/bbbbb lacks=rry":           "rry",
		"hands=rrggn/bbbbb smears=g":            "n",
		"hands=rrygn/bbbbb smears=gg":           "y",
		"hands=rrbgn/bbbbb lacks=rbb smears=gg": "r",
		"hands=ggggg/bbbbb smears=gg":           "g",
	} {
		s, err := game.Parse(position + " painting=scream next=alyonushka")
		if err != nil {
			t.Fatal(err)
		}
		if move := (ruleOfThumb{}).Choose(s.View(0), 1); move.Cards.String() != want || s.Play(move) != nil {
			t.Errorf("%s: got %v, want %s", position, move, want)
		}
	}
}

func TestAStepOfTheLadderIsNeitherFlatNorAWall(t *testing.T) {
	step := ladder()[0]
	for wins, want := range map[int]bool{54: false, 55: true, 73: true, 74: false} {
		if got := step.allows(wins, 100); got != want {
			t.Errorf("%d wins in 100 are allowed: %v", wins, got)
		}
	}
}
