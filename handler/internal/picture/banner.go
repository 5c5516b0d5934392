package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/words"
)

// Banner draws a low strip with no words and no state, for a message whose
// picture must never go stale.
func Banner() ([]byte, error) {
	return render(format{640, 160, 1, 70}, words.Default, func(p *painter) {
		for colour := range game.Colours {
			p.icon(colour.String(), pt(100+110*float64(colour), 80), 80)
		}
	})
}
