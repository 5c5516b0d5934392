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
		if wins, _ := (pairing{players: players}).play(games, 1); wins < games*8/10 || wins > games {
			t.Errorf("%v won %d of %d", players, wins, games)
		}
	}
}
