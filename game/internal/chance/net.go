// Package chance estimates a side's chance to win, with a small neural network for
// each number of players.
//
// Every product that goes into a sum is rounded by a conversion first. Without that,
// arm64 would fuse the two steps, and might choose another move than amd64.
package chance

import (
	"finaltouch/game/internal/packed"
)

// width is the number of neurons in the one hidden layer.
const width = 32

type row [width]float32

// Net has a row of weights for each fact that may hold of a position, and a last one
// for the output. The rows of the facts that do hold add up to the hidden layer.
type Net [facts + 1]row

const output = facts

// Of returns the chance, from 0 to 1, of the player whose position it is: either the
// one who has just laid a move, or anyone if that move ended the round.
func (n *Net) Of(p *packed.Position) float32 {
	stakes := n.stakes(p)
	return n.given(&stakes, p)
}

// Best returns the move that leaves the player on turn the best chance, and that chance.
func (n *Net) Best(p *packed.Position) (best packed.Cards, highest float32) {
	highest = -1
	stakes := n.stakes(p)
	stakesFor := p.ToGo
	for move := range p.Moves {
		after := *p
		after.Lay(move)
		if after.ToGo != stakesFor { // most moves leave the stakes as they are
			stakes = n.stakes(&after)
			stakesFor = after.ToGo
		}
		chance := n.given(&stakes, &after)
		if chance > highest {
			best = move
			highest = chance
		}
	}
	return best, highest
}

// stakes sums the rows of the facts about money, which many positions share.
func (n *Net) stakes(p *packed.Position) (sum row) {
	for _, fact := range stakeFacts(make([]int, 0, sums), p) {
		sum.add(&n[fact])
	}
	return sum
}

// given finishes an estimate whose stakes are already summed.
func (n *Net) given(stakes *row, p *packed.Position) float32 {
	over, won := p.Result()
	if won {
		return 1
	}
	if over {
		return 0
	}
	f := colourFacts(p)
	a, b, c, d, e := &n[f[0]], &n[f[1]], &n[f[2]], &n[f[3]], &n[f[4]]
	var logOdds float32
	for i, weight := range &n[output] {
		logOdds += float32(weight * max(0, stakes[i]+a[i]+b[i]+c[i]+d[i]+e[i]))
	}
	return 1 / (1 + exp(-logOdds))
}

// exp is (1 + x/1024)^1024, since [math.Exp] differs between processors.
func exp(x float32) float32 {
	y := 1 + float32(x/1024)
	for range 10 {
		y = float32(y * y)
	}
	return y
}

func (r *row) add(other *row) {
	for i := range r {
		r[i] += other[i]
	}
}
