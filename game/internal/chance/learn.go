package chance

import (
	"math/rand/v2"

	"finaltouch/game/internal/packed"
)

// Untrained returns a net of small random weights, half of whose neurons speak for a
// win and half against.
func Untrained(random *rand.Rand) *Net {
	n := new(Net)
	for i := range width {
		for fact := range facts {
			thousandths := random.IntN(201) - 100
			n[fact][i] = float32(thousandths) / 1000
		}
		n[output][i] = float32(i%2) - 0.5
	}
	return n
}

// Learn moves the estimate of a position towards a target, by one step of gradient descent.
func (n *Net) Learn(p *packed.Position, target, rate float32) {
	// The output row takes part in every step, and would swing at the full rate.
	const outputDamping = 16
	hidden := n.sumMoney(p)
	colours := colourFacts(p)
	estimate := n.estimate(&hidden, p)
	step := rate * (target - estimate)
	for _, fact := range colours {
		hidden.add(&n[fact])
	}
	var nudge row
	for i, activity := range hidden {
		if activity > 0 {
			nudge[i] = float32(step * n[output][i])
			n[output][i] += float32(step * activity / outputDamping)
		}
	}
	for _, fact := range moneyFacts(make([]int, 0, sums), p) {
		n[fact].add(&nudge)
	}
	for _, fact := range colours {
		n[fact].add(&nudge)
	}
}
