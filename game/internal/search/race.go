package search

import (
	"cmp"
	"math"
	"slices"

	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

const (
	// budget is the number of playouts after which a search starts no new batch of deals.
	// It is a count and not a time, so that games replay.
	budget = 10_000
	// batchDeals is the number of deals between two chances to drop a move.
	batchDeals = 100
	// A move is dropped when this many standard errors would not put it ahead of
	// the leader by more than leastGap.
	standardErrors = 2
	leastGap       = certain / 1000
)

// candidate is a move with its score in each deal so far.
type candidate struct {
	move   game.Move
	scores []int16
	total  int
}

// Rank returns the legal moves, the best first. They race: all are played out on the same
// deals, and those that fall behind leave the budget to the rest.
func (s *Search) Rank() []game.Move {
	moves := s.moves()
	all := make([]candidate, len(moves))
	for i, move := range moves {
		all[i].move = move
	}
	racing := all
	if s.canSell() {
		racing = all[1:] // the sale stays first
	}
	spent := 0
	for len(racing) > 1 && spent < budget {
		s.playBatch(racing)
		spent += batchDeals * len(racing)
		racing = dropLosers(racing)
	}
	for i := range all {
		moves[i] = all[i].move
	}
	return moves
}

// playBatch plays each candidate out on the same new deals.
func (s *Search) playBatch(racing []candidate) {
	for range batchDeals {
		s.deal()
		for i := range racing {
			c := &racing[i]
			score := s.afterTwoRounds(packed.Pack(c.move.Cards))
			c.scores = append(c.scores, int16(score))
			c.total += score
		}
	}
}

// dropLosers sorts the candidates, and cuts off the last while they are out of the race.
func dropLosers(racing []candidate) []candidate {
	slices.SortStableFunc(racing, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
	leader := &racing[0]
	for len(racing) > 1 {
		last := &racing[len(racing)-1]
		if last.mayOvertake(leader) {
			break
		}
		racing = racing[:len(racing)-1]
	}
	return racing
}

func (c *candidate) mayOvertake(leader *candidate) bool {
	atBest := c.total + standardErrors*noise(c.scores, leader.scores)
	return atBest > leader.total+leastGap*len(c.scores)
}

// noise is about the standard error of the difference between two totals of scores on the same deals.
func noise(a, b []int16) int {
	var squares int64
	for deal := range a {
		gap := int64(a[deal] - b[deal])
		squares += gap * gap
	}
	return int(math.Sqrt(float64(squares)))
}
