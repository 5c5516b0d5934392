// Package picture draws the game: the table, its story, the rules and a person's
// gallery. Every picture is a JPEG. The functions are safe for concurrent use,
// and load the font and each drawing only when a picture first needs them.
package picture

import (
	"cmp"
	"fmt"
	"math"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/words"
)

// Scene is all that the table's picture depends on: equal scenes give equal pictures.
type Scene struct {
	Board      game.Board
	Names      [game.MaxPlayers]string // plain text; a computer's begins with "🤖 "
	Language   words.Language
	RoundEnded bool // show the round that ended last beside the new one

	// The rounds that have ended, in order. A game's end shows them if none is missing.
	Rounds []game.Round
}

// format is the size of a layout in its own units, and the pixels that a unit takes.
type format struct{ width, height, scale float64 }

// A game's pictures are low, so that a turn fits on a small phone, and come out
// 800 pixels wide, which is about what a phone has across a message.
const (
	width     = 960
	height    = 600
	gameScale = 800.0 / width
)

var tableFormat = format{width, height, gameScale}

// Table draws a game: its end if it is over, a round's end if the scene asks
// for one and the board remembers one, and otherwise the round in play.
func Table(s Scene) ([]byte, error) {
	if s.Board.Over() {
		return render(tableFormat, s.Language, func(p *painter) { p.gameEnd(&s) })
	}
	last, remembered := s.Board.LastRound()
	if s.RoundEnded && remembered {
		return render(tableFormat, s.Language, func(p *painter) { p.roundEnd(&s, last) })
	}
	return render(tableFormat, s.Language, func(p *painter) {
		p.table(&s)
		p.goal(&s.Board)
	})
}

// painter draws one picture, and keeps the first failure for the end.
type painter struct {
	canvas.Canvas
	language words.Language
	err      error
}

// render turns a panic into an error too, so that a game can go on in text
// whatever is wrong with its picture.
func render(f format, l words.Language, draw func(*painter)) (jpeg []byte, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("drawing a picture: %v", r)
		}
	}()
	across := int(math.Round(f.width * f.scale))
	down := int(math.Round(f.height * f.scale))
	return canvas.JPEG(across, down, wall, func(c canvas.Canvas) error {
		p := painter{Canvas: c.Scaled(f.scale), language: l}
		draw(&p)
		return p.err
	})
}

func (p *painter) fail(err error) { p.err = cmp.Or(p.err, err) }

// tilted runs draw with the origin moved to a point and turned.
func (p *painter) tilted(origin canvas.Point, degrees float64, draw func()) {
	upright := p.Canvas
	p.Canvas = p.At(origin.X, origin.Y).Turned(degrees)
	draw()
	p.Canvas = upright
}

func (p *painter) say(id string, pairs ...any) string {
	return p.language.Say("picture."+id, pairs...)
}

func (p *painter) title(m game.Masterpiece) string { return p.language.Say("title." + m.String()) }

func pt(x, y float64) canvas.Point { return canvas.Point{X: x, Y: y} }

func dollars(amount int) string { return fmt.Sprintf("$%d", amount) }
