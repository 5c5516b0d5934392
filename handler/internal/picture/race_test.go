package picture

import (
	"bytes"
	"testing"

	"finaltouch/game"
)

func TestTheRaceIsDrawnOnlyFromAFullRecord(t *testing.T) {
	for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
		for goal, vandals := range map[int]bool{game.ShortGoal: false, game.Goal: true} {
			s := played(t, goal, players, 7, vandals)
			race := mustDraw(t, s)
			s.Rounds = s.Rounds[1:]
			partial := mustDraw(t, s)
			s.Rounds = nil
			if plain := mustDraw(t, s); bytes.Equal(race, plain) || !bytes.Equal(partial, plain) || len(race) > tableLimit {
				t.Errorf("%d players to $%d: race %d bytes, partial %d, plain %d", players, goal, len(race), len(partial), len(plain))
			}
		}
	}
}

func TestTheRacesPaintingsKeepApartAndInside(t *testing.T) {
	for rounds := 1; rounds <= int(game.Masterpieces); rounds++ {
		s := newShelf(rounds, floorY)
		for round := range rounds {
			box := s.place(round).Grown(thumbnailFrame)
			if box.X < 0 || box.Right() > width || box.Bottom() > floorY || box.W < 50 {
				t.Errorf("painting %d of %d is at %v", round+1, rounds, box)
			}
			for earlier := range round {
				other := s.place(earlier).Grown(thumbnailFrame)
				if box.X < other.Right() && box.Y < other.Bottom() && other.Y < box.Bottom() {
					t.Errorf("paintings %d and %d of %d overlap", earlier+1, round+1, rounds)
				}
			}
		}
	}
}
