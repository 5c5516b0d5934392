package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/words"
)

// Story draws a painting that has been sold or ruined, under its stamp. It
// names no one, so one upload can serve every game.
func Story(l words.Language, m game.Masterpiece, ruined bool) ([]byte, error) {
	stage, stamp := Finished, "sold"
	if ruined {
		stage, stamp = Ruined, "ruined"
	}
	return render(format{640, 400, 0.8, 60}, l, func(p *painter) {
		p.framed(atStage(m, stage), paintingBox(100, 24, 440), 14)
		p.stamp(p.say(stamp), pt(450, 340))
	})
}
