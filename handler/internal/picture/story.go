package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/words"
)

var storyFormat = format{720, 450, 640.0 / 720}

// Story draws a painting that has been sold or ruined, under its stamp. It
// names no one, so one upload can serve every game.
func Story(l words.Language, m game.Masterpiece, ruined bool) ([]byte, error) {
	return render(storyFormat, l, func(p *painter) {
		look := lookOf(m, ruined)
		box := paintingBox(28, 28, 492)
		p.sunburst(canvas.Rect(0, 0, storyFormat.width, storyFormat.height), box.Centre(), look.ground, look.rays)
		p.framed(finished(m), box, 16)
		if ruined {
			p.spatter(m, box)
			p.icon("spilt", pt(626, 220), 190)
		} else {
			p.icon("money", pt(626, 220), 190)
		}
		p.tilted(pt(618, 66), 7, func() {
			tag := canvas.Rect(-76, -42, 152, 84)
			p.card(tag)
			p.label(dollars(look.price), tag, centred, 72, ink)
		})
		p.stamp(p.say(look.stamp), pt(576, 394), 0.8)
	})
}

// spatter throws the three blots where the drawing has places for them. They run over the frame.
func (p *painter) spatter(m game.Masterpiece, box canvas.Box) {
	view := p.At(box.X, box.Y).Scaled(box.W / paintingWidth)
	smears := atStage(m, Ruined).smears
	for i, place := range p.drawing(paintingPath(m)).Blots {
		seed := uint64(m)*game.RuinousSmears + uint64(i)
		blot{centre: place, radius: blotRadii[i], colour: smears[i], seed: seed}.draw(view)
	}
}
