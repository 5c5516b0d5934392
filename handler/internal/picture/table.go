package picture

import (
	"strconv"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// table draws a round in play, all but the goal.
func (p *painter) table(s *Scene) {
	const column, columnWidth = 490, 460 // on the right
	b := &s.Board
	p.label(p.title(b.Painting), canvas.Rect(14, 2, 610, 62), left, 52, cream)
	p.label(p.ruinedPrice(b.Painting), canvas.Rect(636, 6, 182, 58), right, smallest, mist)
	p.priceTag(b.Painting.Price(), canvas.Rect(834, 6, 116, 58))

	p.easel(b, paintingBox(22, 82, 445), 12)
	p.needs(b.Lacks, canvas.Rect(column, 72, columnWidth, 116))
	p.smears(b, canvas.Rect(column, 194, columnWidth, 116))

	card := canvas.Rect(column, 320, columnWidth, 128)
	p.card(card)
	p.preview(b.Next, paintingBox(card.X+14, card.Y+14, 125))
	p.label(p.say("next"), canvas.Rect(card.X+154, card.Y+12, 192, 48), centred, smallest, ink)
	p.priceTag(b.Next.Price(), canvas.Rect(card.Right()-104, card.Y+12, 92, 48))
	p.counts(b.Next.Needs(), canvas.Rect(card.X+148, card.Y+68, card.W-154, 50), 44)
	p.scores(s)
}

func (p *painter) ruinedPrice(m game.Masterpiece) string {
	return p.say("ruined-price", "Price", dollars(m.RuinedPrice()))
}

func (p *painter) card(box canvas.Box) { p.Draw(box.Rounded(12), inked(cream)) }

func (p *painter) priceTag(price int, box canvas.Box) {
	p.Draw(box.Rounded(box.H/5), inked(gold))
	p.label(dollars(price), box.Grown(-4), centred, box.H*0.86, ink)
}

// easel draws the current painting in its clamp.
func (p *painter) easel(b *game.Board, box canvas.Box, moulding float64) {
	p.framed(onEasel(b), box, moulding)
	p.Draw(canvas.Rect(box.Centre().X-40, box.Y-moulding-5, 80, moulding+3).Rounded(5), inked(wood))
}

// needs draws the card that says what the painting lacks.
func (p *painter) needs(lacks game.Cards, box canvas.Box) {
	const heading = 42
	p.card(box)
	p.label(p.say("needs"), canvas.Rect(box.X+8, box.Y+4, box.W-16, heading), centred, smallest, ink)
	p.counts(lacks, canvas.Rect(box.X+6, box.Y+heading, box.W-12, box.H-heading-4), 56)
}

// colours lists the colours that some cards have.
func colours(cards game.Cards) []game.Colour {
	var list []game.Colour
	for colour := range game.Colours {
		if cards[colour] > 0 {
			list = append(list, colour)
		}
	}
	return list
}

// counts draws a row of marks, each with its number, in the middle of a box. They
// shrink from their size if there are many.
func (p *painter) counts(cards game.Cards, box canvas.Box, size float64) {
	const widestPitch = 2.13 // for a mark and its number, as a multiple of their size
	list := colours(cards)
	pitch := min(box.W/float64(len(list)), widestPitch*size)
	size = min(size, pitch*0.64)
	mark := min(size*0.92, pitch*0.54)
	digit := size * 0.6
	y := box.Centre().Y
	for i, colour := range list {
		fromCentre := float64(i) - float64(len(list)-1)/2
		middle := box.Centre().X + pitch*fromCentre
		start := middle - (mark+digit)/2
		p.icon(colour.String(), pt(start+mark/2, y), mark)
		p.At(start+mark+size*0.06, y).Text(strconv.Itoa(int(cards[colour])), size, ink)
	}
}

// smears draws the count of the smears above a row of their cards.
func (p *painter) smears(b *game.Board, box canvas.Box) {
	const (
		heading = 40
		gap     = 8
	)
	count := p.say("smeared-count", "Smears", b.Smeared, "Limit", game.RuinousSmears)
	p.label(count, canvas.Rect(box.X, box.Y, box.W, heading-2), centred, smallest, mist)
	pitch := (box.W + gap) / game.RuinousSmears
	for i := range game.RuinousSmears {
		x := box.X + pitch*float64(i)
		p.smearSlot(b, i, canvas.Rect(x, box.Y+heading, pitch-gap, box.H-heading))
	}
}

// smearSlot draws the card of a smear, or the place for it. The last place warns.
func (p *painter) smearSlot(b *game.Board, index int, box canvas.Box) {
	slot := canvas.Style{Fill: floor, Stroke: mist, Width: 4}
	switch {
	case index < b.Smeared:
		p.card(box)
		colour := b.Smears[index]
		size := min(box.W, box.H)
		inside := p.Clipped(box.Grown(-2))
		stain := inside.At(box.Centre().X, box.Centre().Y).Scaled(size * 0.68 / splashRadius)
		stain.Fill(splash(uint64(index)), cream.Mix(paints[colour], 0.45))
		p.icon(colour.String(), box.Centre(), size*0.56)
	case index == game.RuinousSmears-1:
		slot.Stroke = coral
		p.Draw(box.Grown(-1).Rounded(11), slot)
		p.label("!", box, centred, 60, coral)
	default:
		p.Draw(box.Grown(-1).Rounded(11), slot)
	}
}

// preview draws a painting that has not reached the easel: small, and bare.
func (p *painter) preview(m game.Masterpiece, box canvas.Box) {
	p.Flood(box.Grown(3), ink)
	p.painting(paintingState{Masterpiece: m, lacks: m.Needs()}, box)
}
