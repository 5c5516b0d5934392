// Package coach explains the game to a player: it gives a hint with its reason, reviews
// a game, and finds a moment worth revealing once the game is over. It is pure. A hint and
// a review judge a move only by what its player could see.
package coach

import (
	"math"
	"slices"

	"finaltouch/game"
	"finaltouch/game/internal/search"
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

// Hint returns the best move of a viewer who is on turn, set against a worse move that
// shows why. For any other viewer it returns the zero advice.
func Hint(view game.View) Advice {
	if len(view.Moves()) == 0 {
		return Advice{}
	}
	s := newStudy(&view, seedOf(&view))
	return s.advise(s.recommended())
}

// advise explains a move by the first of its alternatives that is worse for a reason that can be named.
func (s *study) advise(good *search.Forecast) Advice {
	alternatives := s.alternatives(good)
	if len(alternatives) == 0 {
		return s.compare(good, good)
	}
	advice := s.compare(good, alternatives[0])
	for _, other := range alternatives[1:] {
		if advice.Reason != Equal && advice.Reason != Better {
			break
		}
		next := s.compare(good, other)
		if next.Reason != Equal && next.Reason != advice.Reason {
			advice = next
		}
	}
	return advice
}

// alternatives returns the other moves in the order in which a player would ask about them:
// the best of the others, then the tempting move of laying every useful card, then the rest.
// If the good move is a smear, the other smears go last: the player will want to know
// why they should not lay a stroke.
func (s *study) alternatives(good *search.Forecast) []*search.Forecast {
	var first, later []*search.Forecast
	for i := range s.forecasts {
		other := &s.forecasts[i]
		if other == good {
			continue
		}
		laysAllUseful := other.Move.Cards == s.view.Hand.Common(s.view.Lacks)
		switch {
		case good.Move.Smear && other.Move.Smear:
			later = append(later, other)
		case laysAllUseful && len(first) > 0:
			first = slices.Insert(first, 1, other)
		default:
			first = append(first, other)
		}
	}
	return append(first, later...)
}
