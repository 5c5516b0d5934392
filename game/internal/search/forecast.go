package search

import (
	"cmp"
	"slices"

	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// Forecast is what came of one move in many deals. Its figures go from 0 to 1.
type Forecast struct {
	Move   game.Move
	Chance float64          // to win the game
	Share  [Endings]float64 // of the deals in which the round ends so
	Worth  [Endings]float64 // the chance to win in those deals
	scores []int16
}

// Forecasts plays every legal move to the end of the round on the same deals, and returns the best first.
// Unlike [Search.Rank] it drops none, so any two can be compared.
func (s *Search) Forecasts(deals int) []Forecast {
	moves := s.moves()
	all := make([]Forecast, len(moves))
	for range deals {
		s.deal()
		for i, move := range moves {
			f := &all[i]
			score, ending := s.afterOneRound(packed.Pack(move.Cards))
			f.Move = move
			f.scores = append(f.scores, int16(score))
			f.Share[ending]++
			f.Worth[ending] += float64(score)
		}
	}
	for i := range all {
		all[i].average()
	}
	toSort := all
	if s.canSell() {
		toSort = all[1:] // the sale stays first
	}
	slices.SortStableFunc(toSort, func(a, b Forecast) int { return cmp.Compare(b.Chance, a.Chance) })
	return all
}

// average turns the counts and sums into shares and means.
func (f *Forecast) average() {
	deals := float64(len(f.scores))
	for ending, count := range f.Share {
		f.Chance += f.Worth[ending]
		f.Share[ending] = count / deals
		meanScore := f.Worth[ending] / max(count, 1)
		f.Worth[ending] = meanScore / certain
	}
	f.Chance /= deals * certain
}

// Noise returns the standard error of the gap in chance to another forecast of the same call.
func (f *Forecast) Noise(other *Forecast) float64 {
	return float64(noise(f.scores, other.scores)) / float64(len(f.scores)*certain)
}
