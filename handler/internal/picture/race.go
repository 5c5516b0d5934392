package picture

import (
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// race draws each side's money as a line that climbs to the goal, above the
// paintings in the order that they left the easel.
func (p *painter) race(s *Scene, box canvas.Box) {
	b := &s.Board
	shelf := newShelf(len(s.Rounds), box.Bottom())
	top := box.Y + 22
	bottom := shelf.top - 22
	most := float64(max(b.Goal(), slices.Max(b.Money[:])))
	y := func(money int) float64 { return bottom - (bottom-top)*float64(money)/most }
	x := func(round int) float64 { return shelf.place(round).Centre().X }

	for i, round := range s.Rounds {
		place := shelf.place(i)
		p.Flood(canvas.Rect(x(i)-1.2, top, 2.4, place.Y-top), slate)
		p.thumbnail(b, round.Event, place)
	}
	// The line of $0, and the dashed line of the goal.
	p.Flood(canvas.Rect(box.X+12, bottom-1.2, box.W-24, 2.4), slate)
	p.label(dollars(b.Goal()), canvas.Rect(box.X+8, y(b.Goal())-20, axisWidth-12, 40), centred, 40, cream)
	for dash := box.X + axisWidth; dash < box.Right()-24; dash += 24 {
		p.Flood(canvas.Rect(dash, y(b.Goal())-2.4, 14.4, 4.8), cream)
	}

	// Each side's line is thinner than the one under it, so that equal sums do not hide each other.
	for side := range b.Sides() {
		points := []canvas.Point{pt(box.X+24, y(0))}
		for i, round := range s.Rounds {
			points = append(points, pt(x(i), y(round.Money[side])))
		}
		thickness := 3 + 4*float64(b.Sides()-side)
		p.Stroke(canvas.Line(points...), sideColour(b, side), thickness)
	}
	// A dot marks each payment.
	for i, round := range s.Rounds {
		for side := range b.Sides() {
			if paidFor(b, round.Event, side) {
				radius := min(15, shelf.pitch/4) - 2*float64(side)
				dot := canvas.Circle(pt(x(i), y(round.Money[side])), radius)
				p.Draw(dot, inked(sideColour(b, side)))
			}
		}
	}
}

// shelf is the room for the race's paintings: one row, or two staggered ones if that shows them much larger.
type shelf struct {
	top, pitch, width float64 // the width is a painting's
	rows              int
}

const (
	axisWidth      = 84 // the room for the goal, left of the first painting
	shelfGap       = 14
	thumbnailFrame = 5
)

func newShelf(rounds int, bottom float64) shelf {
	s := shelf{pitch: (width - axisWidth - 24) / float64(rounds), rows: 1}
	s.width = min(s.pitch-shelfGap, 180)
	staggered := min(2*s.pitch-shelfGap, 76)
	if staggered > s.width*1.4 {
		s.width = staggered
		s.rows = 2
	}
	rowHeight := paintingBox(0, 0, s.width).H + shelfGap
	s.top = bottom - float64(s.rows)*rowHeight
	return s
}

func (s shelf) place(round int) canvas.Box {
	middle := axisWidth + s.pitch*(float64(round)+0.5)
	box := paintingBox(middle-s.width/2, s.top, s.width)
	box.Y += float64(round%s.rows) * (box.H + shelfGap)
	return box
}

// thumbnail frames a sold painting in the colour of its side, and puts a blot on a ruined one.
func (p *painter) thumbnail(b *game.Board, last game.Event, box canvas.Box) {
	colour := sideColour(b, b.Side(last.Seat))
	if last.Ruined() {
		colour = slate
	}
	p.Flood(box.Grown(thumbnailFrame), colour)
	p.painting(finished(last.Painting), box)
	if last.Ruined() {
		smear := last.Cards.List()[0]
		blot{centre: box.Centre(), radius: box.H * 0.52, colour: smear, seed: uint64(last.Painting)}.draw(p.Canvas)
	}
	if box.W >= 100 {
		tag := canvas.Rect(box.Right()-61, box.Bottom()-31, 66, 36)
		p.Flood(tag, colour)
		look := lookOf(last.Painting, last.Ruined())
		p.label(dollars(look.price), tag, centred, smallest, look.lettering)
	}
}
