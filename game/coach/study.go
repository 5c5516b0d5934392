package coach

import (
	"slices"

	"finaltouch/game"
	"finaltouch/game/internal/search"
)

const (
	// deals is how often each move is played out.
	deals = 2000
	// A move is worse than another only if the gap is over this many standard errors,
	standardErrors = 3
	// and over this part of the odds: one point of chance in an even game, and
	// less in a lopsided one, where no move can change much.
	leastGap = 0.04
)

// study holds the forecasts of all the moves in a position, the best first.
type study struct {
	view      *game.View
	search    *search.Search
	forecasts []search.Forecast
}

// seedOf gives a hint and the review of its turn the same deals, so that they always agree.
func seedOf(view *game.View) uint64 { return uint64(view.Turn) }

func newStudy(view *game.View, seed uint64) *study {
	s := search.New(view, seed)
	return &study{view: view, search: s, forecasts: s.Forecasts(deals)}
}

// recommended returns the best move. A ruin costs money at once, so it gives way to an
// improvement that is about as good.
func (s *study) recommended() *search.Forecast {
	best := &s.forecasts[0]
	if !s.ruins(best.Move) || wins(s.view, best.Move) {
		return best
	}
	for i := range s.forecasts {
		other := &s.forecasts[i]
		if !other.Move.Smear && !clearlyBetter(best, other) {
			return other
		}
	}
	return best
}

func (s *study) of(move game.Move) *search.Forecast {
	i := slices.IndexFunc(s.forecasts, func(f search.Forecast) bool { return f.Move == move })
	return &s.forecasts[i]
}

func (s *study) ruins(move game.Move) bool {
	return game.Event{Move: move, Smeared: s.view.Smeared}.Ruined()
}

// loses reports whether a move ends the game at once with a loss.
func (s *study) loses(move game.Move) bool {
	after := s.view.After(move)
	return after.Over() && !after.Won[s.view.Viewer]
}

func wins(view *game.View, move game.Move) bool { return view.After(move).Won[view.Viewer] }

// clearlyBetter reports whether a is better than b by more than noise, and by enough
// to matter and to show in whole points.
func clearlyBetter(a, b *search.Forecast) bool {
	noise, least := margins(a, b)
	shown := percents(a.Chance, b.Chance)
	return a.Chance-b.Chance > max(noise, least) && shown.Move > shown.Other
}

// surelyBetter is stricter than [clearlyBetter]: the gap must exceed the sum of both
// margins. It is the test for telling a player that their move was a mistake.
func surelyBetter(a, b *search.Forecast) bool {
	noise, least := margins(a, b)
	return a.Chance-b.Chance > noise+least && clearlyBetter(a, b)
}

// margins returns the gap between two chances that the luck of the deals could explain,
// and the least gap that matters.
//
// The conversions keep arm64 from fusing a product with a sum.
func margins(a, b *search.Forecast) (noise, least float64) {
	middle := float64((a.Chance + b.Chance) / 2)
	noise = float64(standardErrors * a.Noise(b))
	least = float64(leastGap * middle * (1 - middle))
	return noise, least
}
