package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// roundEnd draws the painting that has left the easel, and beside it the new
// round, with all that the table shows.
func (p *painter) roundEnd(s *Scene, last game.Event) {
	const (
		middle, middleWidth = 368, 348 // the new painting
		column, columnWidth = 726, 224 // on the right
	)
	b := &s.Board
	p.sale(s, last, canvas.Rect(0, 0, 358, floorY))

	p.paragraph(p.title(b.Painting), canvas.Rect(middle, 4, middleWidth, 72), 46, cream)
	p.easel(b, paintingBox(middle+20, 90, middleWidth-40), 10)
	p.needs(b.Lacks, canvas.Rect(middle, 352, middleWidth, 98))

	p.priceTag(b.Painting.Price(), canvas.Rect(column+56, 8, 116, 56))
	p.label(p.ruinedPrice(b.Painting), canvas.Rect(column, 66, columnWidth, 38), centred, smallest, mist)
	p.smears(b, canvas.Rect(column, 110, columnWidth, 104))

	card := canvas.Rect(column, 224, columnWidth, 226)
	p.card(card)
	p.label(p.say("next"), canvas.Rect(card.X+8, card.Y+4, card.W-16, 40), centred, smallest, ink)
	p.preview(b.Next, paintingBox(card.X+16, card.Y+48, 155))
	p.priceTag(b.Next.Price(), canvas.Rect(card.Right()-86, card.Y+130, 80, 46))
	p.counts(b.Next.Needs(), canvas.Rect(card.X+4, card.Bottom()-46, card.W-8, 44), 40)
	p.scores(s)
	p.goal(b)
}

// resultLook is how a sold or a ruined painting is shown.
type resultLook struct {
	stamp                   string
	price                   int
	ground, rays, lettering canvas.Colour
}

func lookOf(m game.Masterpiece, ruined bool) resultLook {
	if ruined {
		return resultLook{
			stamp:     "ruined",
			price:     m.RuinedPrice(),
			ground:    wine,
			rays:      wine.Mix(coral, 0.12),
			lettering: cream,
		}
	}
	return resultLook{
		stamp:     "sold",
		price:     m.Price(),
		ground:    gold.Mix(amber, 0.5),
		rays:      gold.Mix(cream, 0.3),
		lettering: ink,
	}
}

// sale draws the old painting under its stamp, and who was paid for it.
func (p *painter) sale(s *Scene, last game.Event, panel canvas.Box) {
	look := lookOf(last.Painting, last.Ruined())
	old := finished(last.Painting)
	if last.Ruined() {
		old = ruined(&s.Board, last)
	}
	box := paintingBox(panel.X+30, 90, panel.W-62)
	p.sunburst(panel, box.Centre(), look.ground, look.rays)
	p.Flood(canvas.Rect(panel.Right()-2, panel.Y, 4, panel.H), ink)
	p.paragraph(p.title(last.Painting), canvas.Rect(panel.X+4, 4, panel.W-10, 72), 46, look.lettering)
	p.framed(old, box, 10)
	p.stamp(p.say(look.stamp), pt(box.Centre().X, box.Bottom()-6), 0.8)

	var paid []int
	for seat := range s.Board.Players {
		if paidFor(&s.Board, last, seat) {
			paid = append(paid, seat)
		}
	}
	p.receipt(s, paid, look.price, canvas.Rect(panel.X+6, 366, panel.W-14, 84))
}

// paidFor reports whether a seat earned by the move that ended a round.
func paidFor(b *game.Board, last game.Event, seat int) bool {
	onMoversSide := b.Side(seat) == b.Side(last.Seat)
	if last.Ruined() {
		return !onMoversSide
	}
	return onMoversSide
}

// ruined returns a painting as its third smear left it. A smear too old for the
// history takes the colour of the third.
func ruined(b *game.Board, last game.Event) paintingState {
	third := last.Cards.List()[0]
	smears := []game.Colour{third, third, third}
	for _, event := range b.History() {
		if event.Smear && event.Painting == last.Painting {
			smears[event.Smeared] = event.Cards.List()[0]
		}
	}
	return paintingState{Masterpiece: last.Painting, lacks: last.Lacks, smears: smears}
}

const receiptNameWidth = 244

// receipt names those who were paid: a team shares one sum, rivals get one each.
func (p *painter) receipt(s *Scene, seats []int, price int, card canvas.Box) {
	const padding = 10
	p.card(card)
	sumWidth := card.W - 2*padding - receiptNameWidth
	names := p.names(s, receiptNameWidth)
	sum := "+" + dollars(price)
	pitch := (card.H - 8) / float64(len(seats))
	rivals := s.Board.Side(seats[0]) != s.Board.Side(seats[len(seats)-1])
	for i, seat := range seats {
		row := canvas.Rect(card.X+padding, card.Y+4+pitch*float64(i), receiptNameWidth, pitch)
		p.name(names[seat], row, min(44, pitch-2), ink)
		if rivals {
			p.label(sum, canvas.Rect(row.Right(), row.Y, sumWidth, row.H), right, 38, ink)
		}
	}
	if !rivals {
		p.label(sum, canvas.Rect(card.Right()-padding-sumWidth+2, card.Y, sumWidth-2, card.H), right, 50, ink)
	}
}

func (p *painter) stamp(text string, centre canvas.Point, scale float64) {
	box := canvas.Rect(-172, -42, 344, 84)
	p.tilted(centre, -6, func() {
		p.Canvas = p.Scaled(scale)
		p.Draw(box.Rounded(14), inked(cream))
		p.Stroke(box.Grown(-9).Rounded(7), scarlet, 5)
		p.label(text, box.Grown(-22), centred, 64, scarlet)
	})
}

// sunburst fills a box with rays from a point.
func (p *painter) sunburst(box canvas.Box, from canvas.Point, ground, colour canvas.Colour) {
	const step = 24 // degrees
	var rays canvas.Path
	for angle := 0.0; angle < 360; angle += step {
		ray := canvas.Polygon(pt(0, 0), canvas.Polar(width, angle), canvas.Polar(width, angle+step/2))
		rays = append(rays, ray...)
	}
	p.Flood(box, ground)
	p.Clipped(box).At(from.X, from.Y).Fill(rays, colour)
}
