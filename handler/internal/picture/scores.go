package picture

import (
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// floorY is where the wall ends and the scores begin, and goalX where their tracks end.
const floorY, goalX = 488, 862

// goalBox is the corner that the scores leave for the goal.
var goalBox = canvas.Box{X: goalX, Y: floorY + 50, W: width - goalX, H: 48}

// scores draws a row for each side: its players, and its way to the goal. Gold
// and an arrow show whose turn it is; gold and a cup, who has won.
func (p *painter) scores(s *Scene) {
	const margin, gap, signRoom, padding = 10, 5, 46, 14
	b := &s.Board
	p.Flood(canvas.Rect(0, floorY, width, height-floorY), floor)
	mates := b.Players / b.Sides()
	plateWidth := min(460, 680/float64(mates))
	names := p.names(s, plateWidth-signRoom-padding)
	widest := 120.0
	for _, n := range names {
		widest = max(widest, n.width(42))
	}
	plateWidth = min(plateWidth, signRoom+widest+padding+8)
	pitch := min(52, (height-floorY-2)/float64(b.Sides()))
	top := floorY + (height-floorY-pitch*float64(b.Sides())+gap)/2
	row := func(side int, x, w float64) canvas.Box { return canvas.Rect(x, top+pitch*float64(side), w, pitch-gap) }

	trackStart := margin + plateWidth*float64(mates) + gap
	for side := range b.Sides() {
		team := row(side, margin, plateWidth*float64(mates)) // a shared plate shows a team
		p.Fill(team.Rounded(team.H/2), wall)
		p.track(row(side, trackStart, goalX-trackStart), b.Money[side], b.Goal(), sideColour(b, side))
	}
	for seat, n := range names {
		plate := row(b.Side(seat), margin+plateWidth*float64(seat/b.Sides()), plateWidth)
		colour := cream
		if b.Won[seat] || !b.Over() && seat == b.Seat {
			colour = ink
			p.highlight(plate, b.Over())
		}
		plate.X, plate.W = plate.X+signRoom, plate.W-signRoom-padding
		p.name(n, plate, min(42, plate.H), colour)
	}
	p.label(p.say("goal"), canvas.Rect(goalX, floorY+14, goalBox.W, 34), centred, smallest, mist)
}

func (p *painter) goal(b *game.Board) { p.label(dollars(b.Goal()), goalBox, centred, 48, cream) }

// sideColour is gold for the side on turn. At a game's end it is gold for the
// first winner, and tells the other sides apart too, as the key to the race.
func sideColour(b *game.Board, side int) canvas.Colour {
	switch {
	case b.Over():
		afterWinner := (side - slices.Index(b.Won[:], true) + b.Sides()) % b.Sides()
		return [...]canvas.Colour{gold, sky, coral}[afterWinner]
	case side == b.Side(b.Seat):
		return gold
	default:
		return mist
	}
}

func (p *painter) highlight(plate canvas.Box, winner bool) {
	x, y := plate.X+26, plate.Centre().Y
	p.Fill(plate.Rounded(plate.H/2), gold)
	if winner {
		p.silhouette("cup", pt(x, y), min(30, plate.H-6), ink)
		return
	}
	p.Draw(canvas.Polygon(pt(x-9, y-11), pt(x+11, y), pt(x-9, y+11)), inked(ink))
}

// track draws a side's money as a bar. The sum stands inside the bar's end, or
// after it while the bar is short.
func (p *painter) track(box canvas.Box, money, goal int, colour canvas.Colour) {
	const padding = 14
	size := max(smallest, min(42, box.H-2, box.W/4.6))
	shape := box.Rounded(box.H / 2)
	p.Fill(shape, slate)
	bar := box
	bar.W *= min(1, float64(money)/float64(goal))
	p.Clipped(bar).Fill(shape, colour)
	if sum := dollars(money); canvas.TextWidth(sum, size)+2*padding <= bar.W {
		p.label(sum, bar.Grown(-padding), right, size, ink)
	} else {
		p.label(sum, canvas.Rect(bar.Right()+padding, box.Y, box.W-bar.W-padding, box.H), left, size, colour)
	}
}
