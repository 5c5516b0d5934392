package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// moves draws the moves made on the current painting, each in its player's row,
// from left to right in the order that they were made. The move that ended
// the game, if one has, is framed in gold.
func (p *painter) moves(b *game.Board, fromX, toX float64) {
	const largestCard = 56
	moves := b.RoundMoves()
	starts, length := arrangeMoves(moves)
	size := min(largestCard, seatRow(b, 0).H-1, (toX-fromX)/length)
	for i, move := range moves {
		middle := seatRow(b, move.Seat).Centre().Y
		x := fromX + starts[i]*size
		cards := float64(move.Cards.Count())
		box := canvas.Rect(x, middle-size/2, cards*size, size)
		if move.EndedRound() {
			p.Draw(box.Grown(5).Rounded(size/4), inked(gold))
		}
		if move.Smear {
			p.smearMove(move, box)
		} else {
			p.strokeMove(move, box)
		}
	}
}

// arrangeMoves returns where each move starts and where the last one ends, in
// widths of a card. A move and the next are in different rows, so they can
// overlap a little and still show their order.
func arrangeMoves(moves []game.Event) (starts []float64, length float64) {
	const overlap = 0.42
	next := 0.0
	for _, move := range moves {
		starts = append(starts, next)
		length = next + float64(move.Cards.Count())
		next = length - overlap
	}
	return starts, length
}

// strokeMove draws the strokes of one move on one card.
func (p *painter) strokeMove(move game.Event, box canvas.Box) {
	p.Fill(box.Rounded(box.H/6), cream)
	for i, colour := range move.Cards.List() {
		x := box.X + box.H*(float64(i)+0.5)
		p.icon(colour.String(), pt(x, box.Centre().Y), box.H*0.92)
	}
}

// smearMove draws a smear's mark on a blot, where a stroke has a card.
func (p *painter) smearMove(move game.Event, box canvas.Box) {
	const lobes = 7
	var corners []canvas.Point
	for i := range lobes {
		angle := 10 + 360*float64(i)/lobes
		tip := canvas.Polar(box.H*0.72, angle)
		dent := canvas.Polar(box.H*0.36, angle+180/lobes)
		corners = append(corners, tip, dent)
	}
	blot := canvas.Style{Fill: coral.Mix(cream, 0.3), Stroke: ink, Width: 2}
	p.At(box.Centre().X, box.Centre().Y).Draw(canvas.Blob(corners...), blot)
	p.icon(move.Cards.List()[0].String(), box.Centre(), box.H*0.8)
}
