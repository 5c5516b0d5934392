package coach

import (
	"cmp"
	"fmt"
	"slices"

	"finaltouch/game"
)

const (
	mostMistakes = 3
	// leastCost is the fewest points of chance that a move must lose to be shown as a mistake.
	leastCost = 2
	// leastLead is the fewest points by which a move must lead the next best to be praised.
	leastLead = 5
)

// Report is a review of one player's game.
type Report struct {
	// Choices counts the player's own turns that had more than one legal move, and
	// Sound those of them where no other move was clearly better.
	Choices, Sound int
	// Best is the move that stood out most, if any did: one that took thought, and was well ahead of the next best.
	Best *Moment
	// Mistakes are up to three moves that cost most, the costliest first.
	Mistakes []Moment
}

// Accuracy returns the percentage of the choices that were sound.
func (r Report) Accuracy() int {
	half := r.Choices / 2 // to round to the nearest
	return (100*r.Sound + half) / max(r.Choices, 1)
}

// Moment is a turn as its player saw it. In a mistake they made the advice's Other,
// and in their best move its Move.
type Moment struct {
	View game.View
	Advice
}

func (m Moment) gap() int { return m.Chance.Move - m.Chance.Other }

// Review replays a game and judges a seat's moves, on the turns for which own reports
// that the player moved in person. The same game always gets the same report.
func Review(start game.State, moves []game.Move, seat int, own func(turn int) bool) (Report, error) {
	var r Report
	state := start
	for _, move := range moves {
		view := state.View(state.Seat)
		if err := state.Play(move); err != nil {
			return Report{}, fmt.Errorf("move %d: %w", view.Turn+1, err)
		}
		if view.Viewer == seat && own(view.Turn) && len(view.Moves()) > 1 {
			r.judge(view, move)
		}
	}
	slices.SortStableFunc(r.Mistakes, func(a, b Moment) int { return cmp.Compare(b.gap(), a.gap()) })
	r.Mistakes = r.Mistakes[:min(len(r.Mistakes), mostMistakes)]
	return r, nil
}

func (r *Report) judge(view game.View, move game.Move) {
	s := newStudy(&view, seedOf(&view))
	best := s.recommended()
	made := s.of(move)
	r.Choices++
	if surelyBetter(best, made) {
		mistake := Moment{view, s.compare(best, made)}
		if mistake.gap() >= leastCost {
			r.Mistakes = append(r.Mistakes, mistake)
		}
		return
	}
	r.Sound++
	nextBest := s.alternatives(made)[0]
	found := Moment{view, s.compare(made, nextBest)}
	if found.standsOut() && (r.Best == nil || found.gap() > r.Best.gap()) {
		r.Best = &found
	}
}

// standsOut reports whether a sound move deserves praise. One that anyone would make
// does not, nor one whose merit cannot be put in words.
func (m Moment) standsOut() bool {
	unremarkable := []Reason{Wins, Sells, Lost, MustRuin, OtherLoses, OtherRuins, Equal, Better}
	laysAll := m.Move.Cards == m.View.Hand.Common(m.View.Lacks)
	return m.gap() >= leastLead && !laysAll && !slices.Contains(unremarkable, m.Reason)
}
