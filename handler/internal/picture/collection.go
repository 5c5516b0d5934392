package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/words"
)

var collectionFormat = format{width, 824, gameScale}

// Collection draws a person's gallery: the masterpieces that they have ever
// finished, and an empty frame, with its price, for each of the others.
func Collection(l words.Language, done game.Collection) ([]byte, error) {
	return render(collectionFormat, l, func(p *painter) {
		heading := canvas.Rect(22, 8, width-44, 64)
		p.label(p.say("gallery"), heading, left, 54, cream)
		count := p.say("gallery-count", "Finished", done.Count(), "Total", int(game.Masterpieces))
		p.label(count, heading, right, 54, gold)
		for m := range game.Masterpieces {
			column, row := sheetCell(m)
			box := paintingBox(32+186*column, 88+146*row, 152)
			if done.Has(m) {
				p.framed(finished(m), box, 8)
				continue
			}
			p.frame(box, 8, gilt.Mix(wall, 0.6))
			p.Flood(box, floor)
			p.label(dollars(m.Price()), box, centred, 44, slate.Mix(mist, 0.4))
		}
	})
}
