package picture

import (
	"testing"

	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/words"
)

// A label that does not fit fails its picture, so this also checks the catalogues.
func TestAPuzzleOnEveryPaintingFitsItsLabelsAndTheSizeLimit(t *testing.T) {
	var drawn game.Collection
	for number := 0; drawn.Count() < int(game.Masterpieces/stride()); number++ {
		p := puzzle.Extra(number)
		if drawn.Has(p.Painting) {
			continue
		}
		drawn = drawn.With(p.Painting)
		line := p.MainLine()
		for _, l := range words.Languages() {
			for _, position := range []puzzle.Position{p.Position, line[len(line)-1].After} {
				if jpeg, err := Puzzle(l, position); err != nil || len(jpeg) > tableLimit {
					t.Errorf("%s in %s: %d bytes, error %v", p.Painting, l, len(jpeg), err)
				}
			}
		}
	}
}
