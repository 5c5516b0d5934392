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
)

// Report is a review of one player's game.
type Report struct {
	// Choices counts the player's own turns that had more than one legal move, and
	// Sound those of them where no other move was clearly better.
	Choices, Sound int
	// Best is the sound move that gained most over the next best, if any gained at all.
	Best *Moment
	// Mistakes are up to three moves that cost most, the costliest first.
	Mistakes []Moment
}

// Accuracy returns the percentage of the choices that were sound.
func (r Report) Accuracy() int { return (100*r.Sound + r.Choices/2) / max(r.Choices, 1) }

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
	best, made := s.best(), s.of(move)
	r.Choices++
	if surelyOutdoes(best, made) {
		if mistake := (Moment{view, s.compare(best, made)}); mistake.gap() >= leastCost {
			r.Mistakes = append(r.Mistakes, mistake)
		}
		return
	}
	r.Sound++
	if other := s.nextBest(made); outdoes(made, other) {
		if found := (Moment{view, s.compare(made, other)}); found.gap() > 0 && (r.Best == nil || finer(found, *r.Best)) {
			r.Best = &found
		}
	}
}

// finer puts a move that took thought above any that is plain to see.
func finer(a, b Moment) bool {
	plain := func(m Moment) bool { return slices.Contains([]Reason{Wins, Sells, OtherLoses, OtherRuins}, m.Reason) }
	if plain(a) != plain(b) {
		return plain(b)
	}
	return a.gap() > b.gap()
}
