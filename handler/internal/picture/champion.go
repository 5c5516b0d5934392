package picture

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// A champion's picture is square, and larger than a table, since it is made to be forwarded.
var championFormat = format{width, width, 1}

// Champion draws the winners of an evening's final, with paintings that they sold
// in it and its score. The scene is the final's end. The group's title is plain text,
// and the date is written as it is in its own time zone.
func Champion(final Scene, group string, date time.Time) ([]byte, error) {
	if !final.Board.Over() {
		return nil, errors.New("the final has no winner")
	}
	return render(championFormat, final.Language, func(p *painter) {
		cup := pt(width/2, 332)
		p.sunburst(canvas.Rect(0, 0, width, width), cup, wine, wine.Mix(coral, 0.16))
		p.confetti(canvas.Rect(0, 120, width, 440))

		heading := p.say("champion")
		if len(winningSeats(&final.Board)) > 1 {
			heading = p.say("champions")
		}
		p.label(heading, canvas.Rect(30, 20, width-60, 100), centred, 96, gold)
		p.dearestPaintings(winnersPaintings(&final.Board), pt(cup.X, cup.Y+50))
		p.icon("trophy", cup, 420)
		p.winners(&final, canvas.Rect(84, 536, width-168, 112))
		p.finalScore(&final, canvas.Rect(84, 672, width-168, 176))
		p.footer(group, date, canvas.Rect(0, 868, width, width-868))
	})
}

// dearestPaintings hangs the two dearest of some paintings, one on each side of a point.
// Money stands in for any that is missing.
func (p *painter) dearestPaintings(sold game.Collection, around canvas.Point) {
	const (
		size     = 230
		distance = 330
	)
	dearestFirst := listPaintings(sold)
	slices.Reverse(dearestFirst)
	for i, x := range []float64{around.X - distance, around.X + distance} {
		if i >= len(dearestFirst) {
			p.icon("money", pt(x, around.Y), size)
			continue
		}
		box := paintingBox(x-size/2, around.Y, size)
		box.Y -= box.H / 2
		p.framed(finished(dearestFirst[i]), box, 10)
	}
}

// finalScore draws a card with a row for each side, the winners first.
func (p *painter) finalScore(s *Scene, card canvas.Box) {
	const (
		headingWidth = 190
		sumWidth     = 120
		padding      = 20
	)
	b := &s.Board
	p.card(card)
	p.label(p.say("final"), canvas.Rect(card.X+padding, card.Y, headingWidth-2*padding, card.H), centred, 48, scarlet)
	p.Flood(canvas.Rect(card.X+headingWidth, card.Y+padding, 3, card.H-2*padding), faintPencil)

	teammates := b.Players / b.Sides()
	rows := canvas.Rect(card.X+headingWidth+padding, card.Y+10, card.W-headingWidth-2*padding, card.H-20)
	names := p.names(s, rows.W-sumWidth)
	for place, side := range sidesByResult(b) {
		row := rows
		row.H /= float64(b.Sides())
		row.Y += row.H * float64(place)
		colour := pencil
		if b.Won[side] {
			colour = ink
		}
		p.label(dollars(b.Money[side]), row, right, min(60, row.H), colour)

		line := canvas.Rect(row.X, row.Y, row.W-sumWidth, row.H/float64(teammates))
		for seat := side; seat < b.Players; seat += b.Sides() {
			p.name(names[seat], line, min(56, line.H), colour)
			line.Y += line.H
		}
	}
}

// sidesByResult lists the winning sides and then the others, the richer first. A
// winner need not be the richest, since the others may have resigned.
func sidesByResult(b *game.Board) []int {
	var winners, others []int
	for side := range b.Sides() {
		if b.Won[side] {
			winners = append(winners, side)
		} else {
			others = append(others, side)
		}
	}
	slices.SortStableFunc(others, func(x, y int) int { return cmp.Compare(b.Money[y], b.Money[x]) })
	return append(winners, others...)
}

// footer writes where and when the final was played. The game's own name stands
// in for a group's title that the font cannot draw.
func (p *painter) footer(group string, date time.Time, band canvas.Box) {
	const margin = 40
	when := " · " + date.Format(p.say("date-layout"))
	title := drawable(group)
	if !strings.ContainsFunc(title, unicode.IsLetter) {
		title = p.say("game-title")
	}
	line := band.Grown(-margin)
	quotesAndDate := canvas.TextWidth(p.say("group", "Title", "")+when, smallest)
	title = shorten(title, smallest, line.W-quotesAndDate-margin)
	p.Flood(band, floor)
	p.label(p.say("group", "Title", title)+when, line, centred, 44, cream)
}
