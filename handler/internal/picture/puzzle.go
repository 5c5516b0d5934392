package picture

import (
	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/words"
)

// Puzzle draws a position with both hands face up. Once the round is over, the painting is stamped.
func Puzzle(l words.Language, position puzzle.Position) ([]byte, error) {
	const column, columnWidth = 470, 478
	b := &game.Board{Painting: position.Painting, Lacks: position.Lacks, Smeared: position.Smeared, Smears: position.Smears}
	return render(tableFormat, l, func(p *painter) {
		p.paragraph(p.title(b.Painting), canvas.Rect(8, 6, 446, 76), 46, cream)
		painting := paintingBox(24, 102, 414)
		p.easel(b, painting, 12)
		p.smears(b, canvas.Rect(24, 462, 414, 124))

		p.openHand(p.say("rival"), position.Hands[puzzle.Opponent], canvas.Rect(column, 12, columnWidth, 172), mist)
		p.openHand(p.say("you"), position.Hands[puzzle.Solver], canvas.Rect(column, 416, columnWidth, 172), gold)

		middle := canvas.Rect(column, 222, columnWidth, 156)
		switch {
		case b.Lacks.Count() == 0:
			p.stamp(p.say("sold"), middle.Centre(), 1.2)
		case b.Smeared == game.RuinousSmears:
			p.stamp(p.say("ruined"), middle.Centre(), 1.2)
		default:
			p.lackedStrokes(b.Lacks, middle)
		}
	})
}

// openHand draws five cards under their holder's name.
func (p *painter) openHand(holder string, hand game.Cards, box canvas.Box, colour canvas.Colour) {
	const (
		heading = 48
		padding = 12
		gap     = 8
	)
	p.Fill(box.Rounded(16), floor)
	p.label(holder, canvas.Rect(box.X, box.Y+2, box.W, heading), centred, 40, colour)
	pitch := (box.W - 2*padding + gap) / game.HandSize
	cardHeight := box.H - heading - 4 - padding
	for place, stroke := range hand.List() {
		x := box.X + padding + pitch*float64(place)
		card := canvas.Rect(x, box.Y+heading+4, pitch-gap, cardHeight)
		p.card(card)
		p.icon(stroke.String(), card.Centre(), card.W*0.74)
	}
}

// lackedStrokes draws a mark for each stroke, as the hands have, so that they are easy to compare.
func (p *painter) lackedStrokes(lacks game.Cards, box canvas.Box) {
	const (
		heading     = 52
		padding     = 10
		widestPitch = 76
	)
	p.card(box)
	p.label(p.say("needs"), canvas.Rect(box.X, box.Y+4, box.W, heading), centred, 40, ink)
	pitch := min(widestPitch, (box.W-2*padding)/float64(lacks.Count()))
	first := box.Centre().X - pitch*float64(lacks.Count()-1)/2
	y := box.Y + (heading+box.H)/2
	for n, stroke := range lacks.List() {
		x := first + pitch*float64(n)
		p.icon(stroke.String(), pt(x, y), pitch*0.88)
	}
}
