package search

import (
	"math"

	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// lastSafeSmear is the number of smears after which one more ruins the painting.
const lastSafeSmear = game.RuinousSmears - 1

// bestMove returns the move with the highest [merit], and of equal ones the first.
func bestMove(p *packed.Position) packed.Cards {
	var best packed.Cards
	highest := math.MinInt
	for move := range p.Moves {
		worth := merit(p, move)
		if worth > highest {
			best = move
			highest = worth
		}
	}
	return best
}

// What a move is worth at a glance. The weights were fitted to the moves of
// Master and of a plain search; a move with meritToDouble more is made twice as often.
const (
	meritToDouble = 7

	finishing    = 60
	ruining      = -33
	dollarRuined = -4
	dollarRisked = -6 // for the price times the chance that a random hand can finish
	firstSmear   = 6
	secondSmear  = 27
	colourLacked = -23 // with fewer colours to lay, the opponent is stuck sooner
	strokeKept   = 9   // once a smear would ruin, each useful card is a turn survived
	keptForNext  = 9
	colourKept   = 3
	cardLaid     = -3
)

// percentHolding is about how many random hands in 100 hold a given set of cards,
// by the number of its cards and of its colours.
var percentHolding = [16][game.Colours + 1]int{
	1: {1: 67},
	2: {1: 26, 42},
	3: {1: 6, 14, 24},
	4: {1: 1, 3, 7, 12},
	5: {3: 1, 2},
}

// merit adds up the weights that apply to a move.
func merit(p *packed.Position, move packed.Cards) int {
	hand := p.Hand - move
	total := cardLaid * move.Count()
	total += colourKept * hand.Colours().Count()
	total += keptForNext * hand.Common(p.Next).Count()

	lacks := p.Lacks
	smeared := p.Smeared
	switch {
	case move == lacks:
		return total + finishing
	case lacks.Contains(move):
		lacks -= move
	case smeared == lastSafeSmear:
		return total + ruining + dollarRuined*int(p.Price)
	case smeared == 0:
		total += firstSmear
		smeared++
	default:
		total += secondSmear
		smeared++
	}
	if smeared == lastSafeSmear {
		total += strokeKept * hand.Common(lacks).Count()
	}
	colours := lacks.Colours().Count()
	total += colourLacked * colours
	percentFinishing := percentHolding[lacks.Count()][colours]
	total += dollarRisked * int(p.Price) * percentFinishing / 100
	return total
}
