package picture

import (
	"slices"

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
	top := box.Y - rise
	bottom := box.Bottom() - rise
	for _, outwards := range []float64{-1, 1} {
		edge := box.Centre().X + outwards*box.W/2
		inner := edge - outwards*40
		notch := edge + outwards*46
		tip := edge + outwards*72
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
		column, row := i%columns, i/columns
		x := float64(column) + random.between(0.2, 0.8)
		y := float64(row) + random.between(0.2, 0.8)
		at := pt(box.X+x*box.W/columns, box.Y+y*box.H/rows)
		tilt := random.between(-40, 40)
		size := random.between(18, 34)
		// Each row is shifted, so that a colour does not fill a column.
		colour := game.Colour(i+2*row) % game.Colours
		p.tilted(at, tilt, func() {
			p.silhouette(colour.String(), pt(0, 0), size, paints[colour].Mix(cream, 0.15))
		})
	}
}

// exhibition hangs paintings with their prices, in the rows that show them largest.
func (p *painter) exhibition(c game.Collection, box canvas.Box) {
	const gap = 40
	paintings := listPaintings(c)
	columns, size := bestGrid(len(paintings), box, gap)
	rows := slices.Collect(slices.Chunk(paintings, columns))
	cell := paintingBox(0, 0, size).Grown(gap / 2)
	y := box.Centre().Y - cell.H*float64(len(rows))/2 + gap/2
	for _, row := range rows {
		x := box.Centre().X - cell.W*float64(len(row))/2 + gap/2
		for _, m := range row {
			place := paintingBox(x, y, size)
			p.framed(finished(m), place, min(14, 4+size/30))
			p.priceTag(m.Price(), canvas.Rect(place.Right()-62, place.Bottom()-26, 76, 44))
			x += cell.W
		}
		y += cell.H
	}
}

// bestGrid returns the number of columns with which some paintings are widest in a box, and that width.
func bestGrid(count int, box canvas.Box, gap float64) (columns int, size float64) {
	for rows := 1; rows <= count; rows++ {
		across := (count + rows - 1) / rows
		byWidth := box.W/float64(across) - gap
		byHeight := (box.H/float64(rows) - gap) * paintingWidth / paintingHeight
		fits := min(byWidth, byHeight)
		if fits > size {
			size = fits
			columns = across
		}
	}
	return columns, size
}

// listPaintings lists a collection in the order of the deck, which is cheapest first.
func listPaintings(c game.Collection) []game.Masterpiece {
	var list []game.Masterpiece
	for m := range game.Masterpieces {
		if c.Has(m) {
			list = append(list, m)
		}
	}
	return list
}
