// Package attempt is one person's work on puzzles: the moves of a try, which travel in its
// buttons, and the history of tries and solves, which is stored. It is pure.
package attempt

import (
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/game/puzzle"
)

const separator = "-"

// Attempt is one try at a puzzle, as far as it has got.
type Attempt struct {
	ID
	Try   int          // from 1
	Moves []game.Cards // the solver's own; the defence follows from them
}

// Parse reads a try's [Attempt.Line].
func Parse(line string, try int) (Attempt, error) {
	parts := strings.Split(line, separator)
	id, err := ParseID(parts[0])
	if err != nil {
		return Attempt{}, err
	}
	a := Attempt{ID: id, Try: try}
	for _, part := range parts[1:] {
		cards, err := game.ParseCards(part)
		if err != nil {
			return Attempt{}, err
		}
		a.Moves = append(a.Moves, cards)
	}
	return a, nil
}

// Line writes the puzzle and the moves, such as "d20813-y-gg".
func (a Attempt) Line() string {
	id := a.ID
	parts := []string{id.String()}
	for _, cards := range a.Moves {
		parts = append(parts, cards.String())
	}
	return strings.Join(parts, separator)
}

// With returns the attempt after one more move.
func (a Attempt) With(cards game.Cards) Attempt {
	a.Moves = append(slices.Clone(a.Moves), cards)
	return a
}

// Played is an attempt with the opponent's answers.
type Played struct {
	Attempt
	Turns   []puzzle.Turn
	Verdict puzzle.Verdict
}

// Play answers the attempt's moves. It fails if one of them cannot be made.
func (a Attempt) Play() (Played, error) {
	turns, verdict, err := a.Puzzle().Play(a.Moves)
	return Played{Attempt: a, Turns: turns, Verdict: verdict}, err
}

// SinceLastMove returns the solver's last move, and all the turns that followed it.
func (p Played) SinceLastMove() []puzzle.Turn {
	if len(p.Moves) == 0 {
		return nil
	}
	earlierMoves := len(p.Moves) - 1
	return p.Turns[2*earlierMoves:] // each of those has the opponent's answer
}

// Position returns where the attempt stands. For one that has failed, that is just before the mistake.
func (p Played) Position() puzzle.Position {
	turns := p.Turns
	if p.Verdict == puzzle.Failed {
		turns = turns[:len(turns)-len(p.SinceLastMove())]
	}
	if len(turns) == 0 {
		return p.Puzzle().Position
	}
	return turns[len(turns)-1].After
}
