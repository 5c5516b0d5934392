// Package coach explains the game to a player: it gives a hint with its reason, and
// reviews a game. It is pure, and judges a move only by what its player could see.
package coach

import (
	"math"
	"slices"

	"finaltouch/game"
	"finaltouch/game/internal/search"
)

const (
	// deals is how often each move is played out.
	deals = 2000
	// A move is worse than another only if the gap is over this many standard errors,
	doubt = 3
	// and over this part of the odds: one point of chance in an even game, and
	// less in a lopsided one, where no move can change much.
	trifle = 0.04
)

// Advice says why Move is better than Other, or that it is not.
type Advice struct {
	Move, Other game.Move
	Reason      Reason
	// Cards are those that the reason speaks of, if it speaks of any.
	Cards game.Cards
	// Figure is the percentage that the reason speaks of, if it has one.
	Figure Percents
	// Chance is the chance to win the game.
	Chance Percents
}

// Percents is one figure after each of two moves.
type Percents struct{ Move, Other int }

func percents(move, other float64) Percents {
	return Percents{int(math.Round(100 * move)), int(math.Round(100 * other))}
}

// Hint returns the best move of a viewer who is on turn, set against the next best.
// For any other viewer it returns the zero advice.
func Hint(view game.View) Advice {
	if len(view.Moves()) == 0 {
		return Advice{}
	}
	s := newStudy(&view, seedOf(&view))
	return s.compare(s.best(), s.nextBest(s.best()))
}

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
	return &study{view, s, s.Forecasts(deals)}
}

func (s *study) best() *search.Forecast { return &s.forecasts[0] }

func (s *study) of(move game.Move) *search.Forecast {
	return &s.forecasts[slices.IndexFunc(s.forecasts, func(f search.Forecast) bool { return f.Move == move })]
}

// nextBest returns the move to set a good one against. It passes over a smear that is
// as good as the good smear, since that teaches nothing, unless there is no other move.
func (s *study) nextBest(good *search.Forecast) *search.Forecast {
	twin := good
	for i := range s.forecasts {
		other := &s.forecasts[i]
		if other == good {
			continue
		}
		if !good.Move.Smear || !other.Move.Smear || outdoes(good, other) {
			return other
		}
		if twin == good {
			twin = other
		}
	}
	return twin
}

// outdoes reports whether a is better than b by more than noise, and by more than a trifle.
func outdoes(a, b *search.Forecast) bool {
	noise, trifling := margins(a, b)
	return a.Chance-b.Chance > max(noise, trifling)
}

// surelyOutdoes asks for both margins at once, since it finds fault with a player.
func surelyOutdoes(a, b *search.Forecast) bool {
	noise, trifling := margins(a, b)
	return a.Chance-b.Chance > noise+trifling
}

// The conversions keep arm64 from fusing a product with a sum.
func margins(a, b *search.Forecast) (noise, trifling float64) {
	middle := float64((a.Chance + b.Chance) / 2)
	return float64(doubt * a.Noise(b)), float64(trifle * middle * (1 - middle))
}

func wins(view *game.View, move game.Move) bool { return view.After(move).Won[view.Viewer] }
