package search

import (
	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// mostLaid is the most cards that two rounds can take: 12 strokes and 2 smears each.
const mostLaid = 28

// playout is a game with all its cards dealt, which can go on until both known paintings are sold.
type playout struct {
	packed.Position // of the seat on turn
	seat            int
	hands           [game.MaxPlayers]packed.Cards
	styles          [game.MaxPlayers]Style
	pile            []packed.Cards
	random          dice

	thoughtfulMoves *memo[packed.Cards]
}

// playRound makes a move and plays on to the end of the round. It reports whether the painting was sold.
func (p *playout) playRound(move packed.Cards) (sold bool) {
	for {
		sold = move == p.Lacks
		ended := p.Lay(move)
		if ended {
			return sold
		}
		move = p.nextMove()
	}
}

// nextMove refills the mover's hand, and returns the move of the next player.
func (p *playout) nextMove() packed.Cards {
	for p.Hand.Count() < game.HandSize {
		p.Hand += p.pile[0]
		p.pile = p.pile[1:]
	}
	p.hands[p.seat] = p.Hand
	p.pass()
	return p.choose()
}

func (p *playout) turnTo(seat int) {
	for p.seat != seat {
		p.pass()
	}
}

func (p *playout) pass() {
	p.seat++
	if p.seat == int(p.Players) {
		p.seat = 0
	}
	p.Pass(p.hands[p.seat])
}

func (p *playout) choose() packed.Cards {
	style := p.styles[p.seat]
	if style != thoughtful {
		return style.choose(&p.Position, &p.random)
	}
	const (
		cardsBits  = 20
		smearsBits = 2
	)
	key := uint64(p.Hand)
	key = key<<cardsBits | uint64(p.Lacks)
	key = key<<cardsBits | uint64(p.Next)
	key = key<<smearsBits | uint64(p.Smeared)
	return p.thoughtfulMoves.get(key, func() packed.Cards { return bestMove(&p.Position) })
}

const memoBits = 12

// memo remembers the last answer for the keys of each hash, since the playouts of one
// search meet the same positions again and again.
type memo[T any] [1 << memoBits]struct {
	keyPlusOne uint64 // zero in an empty slot
	answer     T
}

func (m *memo[T]) get(key uint64, work func() T) T {
	// Fibonacci hashing: the top bits of the product choose the slot.
	hash := key * 0x9E3779B97F4A7C15
	slot := &m[hash>>(64-memoBits)]
	if slot.keyPlusOne != key+1 {
		slot.answer = work()
		slot.keyPlusOne = key + 1
	}
	return slot.answer
}
