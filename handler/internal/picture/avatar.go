package picture

import "finaltouch/handler/internal/words"

// Avatar draws the bot's profile picture. Telegram shows the circle inside it, often very small.
func Avatar() ([]byte, error) {
	const side = 640
	return render(format{side, side, 1}, words.Default, func(p *painter) {
		p.icon("avatar", pt(side/2, side/2), side)
	})
}
