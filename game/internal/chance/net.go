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
	money := n.sumMoney(p)
	return n.estimate(&money, p)
}

// Best returns the move that leaves the player on turn the best chance, and that chance.
func (n *Net) Best(p *packed.Position) (best packed.Cards, highest float32) {
	highest = -1
	money := n.sumMoney(p)
	summedFor := p.ToGo
	for move := range p.Moves {
		after := *p
		after.Lay(move)
		if after.ToGo != summedFor { // most moves leave the money as they are
			money = n.sumMoney(&after)
			summedFor = after.ToGo
		}
		chance := n.estimate(&money, &after)
		if chance > highest {
			best = move
			highest = chance
		}
	}
	return best, highest
}

// sumMoney sums the rows of the facts about money, which many positions share.
func (n *Net) sumMoney(p *packed.Position) (sum row) {
	for _, fact := range moneyFacts(make([]int, 0, sums), p) {
		sum.add(&n[fact])
	}
	return sum
}

// estimate returns the chance in a position, given its [Net.sumMoney].
func (n *Net) estimate(money *row, p *packed.Position) float32 {
	over, won := p.Result()
	if won {
		return 1
	}
	if over {
		return 0
	}
	f := colourFacts(p)
	// The five rows are added in the loop below, in one pass, since a search spends much of its time here.
	a, b, c, d, e := &n[f[0]], &n[f[1]], &n[f[2]], &n[f[3]], &n[f[4]]
	var logOdds float32
	for i, weight := range &n[output] {
		input := money[i] + a[i] + b[i] + c[i] + d[i] + e[i]
		activity := max(0, input)
		logOdds += float32(weight * activity)
	}
	return 1 / (1 + exp(-logOdds))
}

// exp approximates e^x as (1 + x/1024)^1024, by squaring ten times, since [math.Exp] differs between processors.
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
