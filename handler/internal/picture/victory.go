package picture

import (
	"math"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// gameEnd draws the winners above the race. With no full record of the rounds,
// it shows the paintings that they finished instead.
func (p *painter) gameEnd(s *Scene) {
	b := &s.Board
	trophies := winnersPaintings(b)
	stage := canvas.Rect(0, 100, width, floorY-100)
	switch {
	case len(s.Rounds) > 0 && len(s.Rounds) == b.Played().Count():
		p.race(s, stage)
	case trophies != 0:
		p.celebration(stage)
		p.exhibition(trophies, stage.Grown(-4))
	default:
		p.celebration(stage)
		p.icon("cup", pt(width/2, 240), 256)
		plaque := canvas.Rect(120, 380, width-240, 64)
		p.card(plaque)
		p.label(p.say("no-paintings"), plaque.Grown(-16), centred, 42, ink)
	}
	p.winners(s, canvas.Rect(84, 22, width-168, 72))
	p.scores(s)
	p.goal(b)
}

func (p *painter) celebration(stage canvas.Box) {
	p.sunburst(canvas.Rect(0, 0, width, floorY), stage.Centre(), wall, wall.Mix(slate, 0.55))
	p.confetti(stage)
}

func winningSeats(b *game.Board) []int {
	var seats []int
	for seat := range b.Players {
		if b.Won[seat] {
			seats = append(seats, seat)
		}
	}
	return seats
}

// winnersPaintings returns the paintings that the winners finished.
func winnersPaintings(b *game.Board) game.Collection {
	var finished game.Collection
	for _, seat := range winningSeats(b) {
		finished |= b.Finished[seat]
	}
	return finished
}

// winners names the winners on a ribbon, after a cup.
func (p *painter) winners(s *Scene, ribbon canvas.Box) {
	const (
		cupRoom = 76
		gap     = 64 // between two names, for the word that joins them
	)
	seats := winningSeats(&s.Board)
	p.ribbon(ribbon)
	extras := cupRoom + gap*float64(len(seats)-1)
	room := ribbon.W - 32 - extras
	names := p.names(s, room/float64(len(seats)))
	total := 0.0
	for _, seat := range seats {
		names[seat].computer = false // its icon would crowd the cup
		total += names[seat].width(1)
	}
	size := min(ribbon.H*5/6, room/total)
	x := ribbon.Centre().X - (total*size+extras)/2
	p.silhouette("cup", pt(x+28, ribbon.Centre().Y), 54, ink)
	x += cupRoom
	for i, seat := range seats {
		if i > 0 {
			p.label(p.say("and"), canvas.Rect(x-gap, ribbon.Y, gap, ribbon.H), centred, min(size, 60), ink)
		}
		w := names[seat].width(size)
		p.name(names[seat], canvas.Rect(x, ribbon.Y, w, ribbon.H), size, ink)
		x += w + gap
	}
}

// ribbon draws a band whose forked tails fold behind it.
func (p *painter) ribbon(box canvas.Box) {
	const rise = 14
	for _, side := range []float64{-1, 1} {
		edge, top, bottom := box.Centre().X+side*box.W/2, box.Y-rise, box.Bottom()-rise
		inner, notch, tip := edge-side*40, edge+side*46, edge+side*72
		tail := canvas.Polygon(pt(inner, top), pt(tip, top), pt(notch, (top+bottom)/2), pt(tip, bottom), pt(inner, bottom))
		p.Draw(tail, inked(amber))
		p.Draw(canvas.Polygon(pt(inner, top), pt(edge, box.Y), pt(inner, box.Y)), inked(paints[game.Brown]))
	}
	p.Draw(box.Rounded(2), inked(gold))
}

// confetti scatters the colours' marks over a box, one to each cell of a grid.
func (p *painter) confetti(box canvas.Box) {
	const columns, rows = 10, 4
	random := newDice(1)
	for i := range columns * rows {
		x, y := float64(i%columns)+random.between(0.2, 0.8), float64(i/columns)+random.between(0.2, 0.8)
		colour := game.Colour(i+i/columns*2) % game.Colours
		p.tilted(pt(box.X+x*box.W/columns, box.Y+y*box.H/rows), random.between(-40, 40), func() {
			p.silhouette(colour.String(), pt(0, 0), random.between(18, 34), paints[colour].Mix(cream, 0.15))
		})
	}
}

// exhibition hangs paintings with their prices, in the rows that show them largest.
func (p *painter) exhibition(c game.Collection, box canvas.Box) {
	const gap = 40
	count, columns, size := float64(c.Count()), 1.0, 0.0
	for rows := 1.0; rows <= count; rows++ {
		across := math.Ceil(count / rows)
		if w := min(box.W/across-gap, (box.H/rows-gap)*paintingWidth/paintingHeight); w > size {
			columns, size = across, w
		}
	}
	cell := paintingBox(0, 0, size).Grown(gap / 2)
	rows, hung := math.Ceil(count/columns), 0.0
	for m := range game.Masterpieces {
		if !c.Has(m) {
			continue
		}
		row, column := math.Floor(hung/columns), math.Mod(hung, columns)
		inRow := min(columns, count-row*columns)
		place := paintingBox(box.Centre().X+(column-inRow/2)*cell.W+gap/2, box.Centre().Y+(row-rows/2)*cell.H+gap/2, size)
		p.framed(finished(m), place, min(14, 4+size/30))
		p.priceTag(m.Price(), canvas.Rect(place.Right()-62, place.Bottom()-26, 76, 44))
		hung++
	}
}
