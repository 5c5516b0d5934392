package ai

import (
	"slices"

	"finaltouch/game"
)

// mostLaid is the most cards that two rounds can take: 12 strokes and 2 smears each.
const mostLaid = 28

// certain is the score of a game that is won. Scores are whole numbers so that
// every processor ranks the moves alike.
const certain = 10_000

// playout is a game with all its cards dealt, which goes on until the two known
// paintings are sold. It repeats the rules without their checks and history, which
// makes it several times as fast as a [game.State].
type playout struct {
	players, sides int
	goal           int
	hands          [game.MaxPlayers]packed
	styles         [game.MaxPlayers]style
	money          [game.MaxPlayers]int // by side
	pile           []packed
	luck           dice
	known          *craftyMoves

	seat     int
	position // the hand in it is set for each move
}

// run makes a move, plays on, and scores the end for the mover's side.
func (p playout) run(move packed) int {
	side := p.seat % p.sides
	for p.play(move); !p.ended(); p.play(move) {
		move = p.choose()
	}
	return p.score(side)
}

// craftyMoves remembers the crafty style's last move in positions of each hash, since
// the playouts of one search meet the same ones again and again.
type craftyMoves [1 << 12]struct {
	key  uint64
	move packed
}

func (p *playout) choose() packed {
	p.hand = p.hands[p.seat]
	if style := p.styles[p.seat]; style != crafty {
		return style.choose(&p.position, &p.luck)
	}
	key := uint64(p.hand)<<42 | uint64(p.lacks)<<22 | uint64(p.next)<<2 | uint64(p.smeared)
	known := &p.known[key*0x9E3779B97F4A7C15>>52]
	if known.key != key {
		known.key, known.move = key, p.bestMove()
	}
	return known.move
}

func (p *playout) ended() bool { return p.lacks == 0 }

func (p *playout) play(move packed) {
	p.hands[p.seat] -= move
	for _, drawn := range p.pile[:move.count()] {
		p.hands[p.seat] += drawn
	}
	p.pile = p.pile[move.count():]
	if p.lacks.contains(move) {
		p.lacks -= move
	} else {
		p.smeared++
	}
	if p.lacks == 0 || p.smeared == game.RuinousSmears {
		p.sell()
	}
	if p.seat++; p.seat == p.players {
		p.seat = 0
	}
}

// sell pays for the painting and puts up the next, if there is one to play.
func (p *playout) sell() {
	toOwn, toOthers := p.price, 0
	if p.lacks != 0 {
		toOwn, toOthers = 0, p.price/2
	}
	for side := range p.sides {
		p.money[side] += toOthers
	}
	p.money[p.seat%p.sides] += toOwn - toOthers
	if slices.Max(p.money[:]) >= p.goal {
		p.next = 0
	}
	p.position = position{lacks: p.next, price: p.next.count()}
}

// score estimates a side's chance to win from the money alone, by a curve fitted to
// Master's games against Painter. The odds go by the inverse cube of the distance to
// the goal, padded because even the last dollar takes a whole painting to earn. A
// rival's dollars come half as fast, so when level Master prefers the safer move.
func (p *playout) score(side int) int {
	const padding, rivalsEffort, scale = 12, 2, 1 << 27
	if richest := slices.Max(p.money[:]); richest >= p.goal {
		if p.money[side] == richest {
			return certain
		}
		return 0
	}
	odds := func(distance int) int {
		distance += padding
		return scale / (distance * distance * distance)
	}
	own, rivals := odds(p.goal-p.money[side]), 0
	for other, money := range p.money[:p.sides] {
		if other != side {
			rivals += odds(rivalsEffort * (p.goal - money))
		}
	}
	return certain * own / (own + rivals)
}
