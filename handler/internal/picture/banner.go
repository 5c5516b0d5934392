package picture

import "finaltouch/handler/internal/words"

// Banner draws a low strip with no words and no state, for a message whose
// picture must never go stale.
func Banner() ([]byte, error) {
	return render(format{width: 800, height: 200, scale: 0.8}, words.Default, func(p *painter) {
		for _, shape := range p.drawing(iconPath("banner")).Shapes {
			p.Draw(shape.Path, shape.Style)
		}
	})
}
