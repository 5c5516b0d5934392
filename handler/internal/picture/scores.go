package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// floorY is where the wall ends and the scores begin.
const floorY = 596

// scores draws a row for each side: its players, and its way to the goal. Gold
// and an arrow show whose turn it is; gold and a cup, who has won.
func (p *painter) scores(s *Scene) {
	const margin, gap, trackEnd, signRoom, padding = 12, 6, 850, 46, 14
	b := &s.Board
	p.Flood(canvas.Rect(0, floorY, width, height-floorY), floor)
	mates := b.Players / b.Sides()
	plateWidth := min(400, 620/float64(mates))
	names := p.names(s, plateWidth-signRoom-padding)
	widest := 120.0
	for _, n := range names {
		widest = max(widest, n.width(42))
	}
	plateWidth = min(plateWidth, signRoom+widest+padding+8)
	pitch := min(56, (height-floorY-gap)/float64(b.Sides()))
	top := floorY + (height-floorY-pitch*float64(b.Sides())+gap)/2
	row := func(side int, x, w float64) canvas.Box { return canvas.Rect(x, top+pitch*float64(side), w, pitch-gap) }

	for side := range b.Sides() { // a shared plate shows a team
		team := row(side, margin, plateWidth*float64(mates))
		p.Fill(team.Rounded(team.H/2), wall)
	}
	var lit [game.MaxPlayers]bool // by side
	for seat, n := range names {
		plate := row(b.Side(seat), margin+plateWidth*float64(seat/b.Sides()), plateWidth)
		colour := cream
		if b.Won[seat] || !b.Over() && seat == b.Seat {
			colour, lit[b.Side(seat)] = ink, true
			p.highlight(plate, b.Over())
		}
		plate.X, plate.W = plate.X+signRoom, plate.W-signRoom-padding
		p.name(n, plate, left, min(42, plate.H-2), colour)
	}
	trackStart := margin + plateWidth*float64(mates) + gap
	for side := range b.Sides() {
		p.track(row(side, trackStart, trackEnd-trackStart), b.Money[side], b.Goal(), lit[side])
	}
	p.label(p.say("goal"), canvas.Rect(trackEnd, floorY+20, width-trackEnd, 34), centred, smallest, mist)
	p.label(dollars(b.Goal()), canvas.Rect(trackEnd, floorY+56, width-trackEnd, 48), centred, 48, cream)
}

func (p *painter) highlight(plate canvas.Box, winner bool) {
	x, y := plate.X+26, plate.Centre().Y
	p.Fill(plate.Rounded(plate.H/2), gold)
	if winner {
		p.silhouette("cup", pt(x, y), 30, ink)
		return
	}
	p.Draw(canvas.Polygon(pt(x-9, y-11), pt(x+11, y), pt(x-9, y+11)), inked(ink))
}

// track draws a side's money as a bar. The sum stands inside the bar's end, or
// after it while the bar is short.
func (p *painter) track(box canvas.Box, money, goal int, lit bool) {
	const padding = 14
	colour, size := mist, max(smallest, min(42, box.H-2))
	if lit {
		colour = gold
	}
	shape := box.Rounded(box.H / 2)
	p.Fill(shape, slate)
	bar := box
	bar.W *= min(1, float64(money)/float64(goal))
	p.Clipped(bar).Fill(shape, colour)
	if sum := dollars(money); canvas.TextWidth(sum, size)+2*padding <= bar.W {
		p.label(sum, bar.Grown(-padding), right, size, ink)
	} else {
		p.label(sum, canvas.Rect(bar.Right()+padding, box.Y, box.W, box.H), left, size, cream)
	}
}
