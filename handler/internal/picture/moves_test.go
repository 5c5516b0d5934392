package picture

import (
	"testing"

	"finaltouch/game"
)

func TestThePictureShowsWhoMadeEachMove(t *testing.T) {
	const position = "painting=mona next=scream "
	nearlyWon := map[int]string{2: "24/24", 3: "24/24/24", 4: "24/24/24/24"}
	for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
		for name, c := range map[string]struct {
			position   string
			one, other []string
		}{
			"a stroke":        {position, []string{"y", "g"}, []string{"g", "y"}},
			"a smear":         {position, []string{"!r", "g"}, []string{"g", "!r"}},
			"the game's last": {position + "lacks=yg money=" + nearlyWon[players], []string{"y", "g"}, []string{"g", "y"}},
		} {
			one := mustDraw(t, Scene{Board: after(t, players, c.position, c.one...)})
			other := mustDraw(t, Scene{Board: after(t, players, c.position, c.other...)})
			if difference(t, one, other) <= tolerance {
				t.Errorf("%d players, %s: the picture is the same whoever made the move", players, name)
			}
		}
	}
}

// The dearest painting has 12 strokes, so a round has at most 14 cards.
func TestTheLongestRoundsKeepTheirCardsApartAndReadable(t *testing.T) {
	const narrowestRoom = moneyX - plateSignRoom - plateNameWidth - platePadding - 32
	for _, counts := range [][]uint8{{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, {5, 1, 5, 1, 1}} {
		var moves []game.Event
		for _, count := range counts {
			moves = append(moves, game.Event{Move: game.Move{Cards: game.Cards{count}}})
		}
		starts, length := arrangeMoves(moves)
		if size := narrowestRoom / length; size < 32 {
			t.Errorf("%v: a card is %.0f units wide", counts, size)
		}
		for i := 2; i < len(moves); i++ { // of two players, each makes every other move
			if starts[i] <= starts[i-2]+float64(counts[i-2]) {
				t.Errorf("%v: move %d covers its player's last", counts, i+1)
			}
		}
	}
}
