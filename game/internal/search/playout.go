package search

import (
	"finaltouch/game"
	"finaltouch/game/internal/chance"
	"finaltouch/game/internal/packed"
)

// mostLaid is the most cards that a round can take: 12 strokes and 2 smears.
const mostLaid = 14

// certain is the score of a game that is won. Scores are whole numbers so that
// every processor ranks the moves alike.
const certain = 10_000

// Ending is how a round ends, as the viewer's side sees it.
type Ending uint8

// The endings, and their number.
const (
	OwnSale Ending = iota
	RivalSale
	OwnRuin
	RivalRuin
	Endings
)

// playout is a game with all its cards dealt, which goes on to the end of the round.
type playout struct {
	packed.Position // of the seat on turn
	seat            int
	hands           [game.MaxPlayers]packed.Cards
	styles          [game.MaxPlayers]Style
	pile            []packed.Cards
	luck            dice

	craftyMoves *memo[packed.Cards]
	scores      *memo[int]
}

// run makes a move and plays the round out. The score is the mover's chance to win from there.
func (p playout) run(move packed.Cards) (score int, ending Ending) {
	viewer, sold := p.seat, move == p.Lacks
	for !p.Lay(move) {
		p.draw(move.Count())
		p.pass()
		move = p.choose()
		sold = move == p.Lacks
	}
	for p.seat != viewer {
		p.pass()
	}
	switch own := int(p.Behind)%p.Sides() == 0; {
	case sold && own:
		ending = OwnSale
	case sold:
		ending = RivalSale
	case own:
		ending = OwnRuin
	default:
		ending = RivalRuin
	}
	key := uint64(p.Hand)<<4 | uint64(p.Behind)<<2 | uint64(ending)
	return p.scores.get(key, func() int { return int(certain * chance.For(int(p.Players)).Of(&p.Position)) }), ending
}

func (p *playout) draw(cards int) {
	for _, card := range p.pile[:cards] {
		p.Hand += card
	}
	p.hands[p.seat], p.pile = p.Hand, p.pile[cards:]
}

func (p *playout) pass() {
	if p.seat++; p.seat == int(p.Players) {
		p.seat = 0
	}
	p.Pass(p.hands[p.seat])
}

func (p *playout) choose() packed.Cards {
	if style := p.styles[p.seat]; style != crafty {
		return style.choose(&p.Position, &p.luck)
	}
	key := uint64(p.Hand)<<22 | uint64(p.Lacks)<<2 | uint64(p.Smeared)
	return p.craftyMoves.get(key, func() packed.Cards { return bestMove(&p.Position) })
}

// memo remembers the last answer for the keys of each hash, since the playouts of one
// search meet the same positions again and again.
type memo[T any] [1 << 10]struct {
	keyPlusOne uint64 // zero in an empty slot
	answer     T
}

func (m *memo[T]) get(key uint64, work func() T) T {
	slot := &m[key*0x9E3779B97F4A7C15>>54]
	if slot.keyPlusOne != key+1 {
		slot.keyPlusOne, slot.answer = key+1, work()
	}
	return slot.answer
}
