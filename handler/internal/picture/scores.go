package picture

import (
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// The scores lie under floorY. From left to right come the players' names, their
// moves on this painting, each side's money, and the goal.
const (
	floorY = 456
	moneyX = 746
	goalX  = 866
)

// goalBox is the corner that the scores leave for the goal.
var goalBox = canvas.Box{X: goalX, Y: floorY + 66, W: width - goalX, H: 48}

// A name plate has room for an arrow or a cup, then the name, then some padding.
const (
	plateSignRoom  = 42
	plateNameWidth = 284
	platePadding   = 14
)

// scores draws a row for each player. Teammates' rows join, and share their money.
func (p *painter) scores(s *Scene) {
	const gap = 12
	b := &s.Board
	p.Flood(canvas.Rect(0, floorY, width, height-floorY), floor)
	for side := range b.Sides() {
		panel := sidePanel(b, side)
		p.Fill(panel.Rounded(12), wall)
		money := canvas.Rect(moneyX, panel.Y, panel.Right()-moneyX, panel.H)
		p.Fill(money.Rounded(12), sideColour(b, side))
		p.label(dollars(b.Money[side]), money, centred, min(56, money.H), ink)
	}

	names := p.names(s, plateNameWidth)
	size := min(42, seatRow(b, 0).H)
	widest := 0.0
	for _, n := range names {
		widest = max(widest, n.width(size))
	}
	plateWidth := plateSignRoom + min(widest, plateNameWidth) + platePadding
	for seat, n := range names {
		plate := seatRow(b, seat)
		plate.W = plateWidth
		guideLine := canvas.Rect(plate.Right(), plate.Centre().Y-1.2, moneyX-plate.Right(), 2.4)
		p.Flood(guideLine, slate)
		p.namePlate(b, seat, n, plate, size)
	}

	p.moves(b, seatRow(b, 0).X+plateWidth+gap, moneyX-gap)
	p.label(p.say("goal"), canvas.Rect(goalX, goalBox.Y-36, goalBox.W, 34), centred, smallest, mist)
}

func (p *painter) goal(b *game.Board) { p.label(dollars(b.Goal()), goalBox, centred, 48, cream) }

// sidePanel returns the place of a side's players, their moves and their money.
func sidePanel(b *game.Board, side int) canvas.Box {
	const (
		margin = 8
		gap    = 4
	)
	pitch := (height - floorY - gap) / float64(b.Sides())
	return canvas.Rect(margin, floorY+gap+pitch*float64(side), goalX-margin, pitch-gap)
}

// seatRow returns a player's part of their side's panel.
func seatRow(b *game.Board, seat int) canvas.Box {
	teammates := b.Players / b.Sides()
	row := sidePanel(b, b.Side(seat))
	row.H /= float64(teammates)
	row.Y += row.H * float64(seat/b.Sides())
	return row
}

// sideColour is gold for the side on turn. At a game's end it is gold for the
// first winner, and tells the other sides apart too, as the key to the race.
func sideColour(b *game.Board, side int) canvas.Colour {
	switch {
	case b.Over():
		firstWinner := slices.Index(b.Won[:], true)
		afterWinner := (side - firstWinner + b.Sides()) % b.Sides()
		return [...]canvas.Colour{gold, sky, coral}[afterWinner]
	case side == b.Side(b.Seat):
		return gold
	default:
		return mist
	}
}

// namePlate writes a player's name. Gold and an arrow show whose turn it is; gold and a cup, who has won.
func (p *painter) namePlate(b *game.Board, seat int, n name, plate canvas.Box, size float64) {
	onTurn := !b.Over() && seat == b.Seat
	lettering := cream
	if onTurn || b.Won[seat] {
		p.Fill(plate.Rounded(12), gold)
		lettering = ink
	}
	sign := pt(plate.X+23, plate.Centre().Y)
	if onTurn {
		arrow := canvas.Polygon(pt(-9, -10), pt(10, 0), pt(-9, 10))
		p.At(sign.X, sign.Y).Draw(arrow, inked(ink))
	}
	if b.Won[seat] {
		p.silhouette("cup", sign, 28, ink)
	}
	plate.X += plateSignRoom
	plate.W -= plateSignRoom + platePadding
	p.name(n, plate, size, lettering)
}
