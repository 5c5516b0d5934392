// Package puzzle has the puzzles: their exact solver, their calendar and the lesson.
//
// A puzzle is a position for two with both hands face up. The solver is on turn and must take the
// painting, by selling it or by making the opponent ruin it. That must succeed against every
// defence, whatever colours either player draws.
package puzzle

import "finaltouch/game"

// The two seats.
const (
	Solver   = 0
	Opponent = 1
)

// longest is the most moves of their own that the solver of a puzzle may need.
const longest = 4

// Position is a painting on the easel, and both hands.
type Position struct {
	Hands    [2]game.Cards // by seat
	Painting game.Masterpiece
	Lacks    game.Cards
	Smeared  int                             // the number of smears
	Smears   [game.RuinousSmears]game.Colour // their colours, in the order laid
}

// Puzzle is a position in which the solver is on turn, and can take the painting by force.
type Puzzle struct {
	Position
	// Moves is the most moves of their own that the solver needs.
	Moves int
	// Solution is the first move's cards. Outside the lesson, no other first move works.
	Solution game.Cards
}

// Solve reports whether a position is a puzzle: the solver needs at most four moves, and only
// one first move works at all, however long the others might take.
func Solve(p Position) (Puzzle, bool) {
	s := search{}
	start := nodeOf(p, Solver)
	if !s.forces(start, Solver, 2*longest) {
		return Puzzle{}, false
	}
	var winning []game.Cards
	for _, move := range p.legalMoves(Solver) {
		if s.solverWins(nodeAfter(p, Solver, move)) {
			winning = append(winning, move.Cards)
		}
	}
	if len(winning) != 1 {
		return Puzzle{}, false
	}
	_, turns := s.outlook(start)
	ownMoves := (turns + 1) / 2 // the solver has the first turn, and every second one
	return Puzzle{Position: p, Moves: ownMoves, Solution: winning[0]}, true
}

// over reports whether the painting is sold or ruined.
func (p Position) over() bool {
	return p.Lacks.Count() == 0 || p.Smeared == game.RuinousSmears
}

func (p Position) legalMoves(seat int) []game.Move {
	return game.LegalMoves(p.Hands[seat], p.Lacks)
}

// after returns the position after a legal move, before its player draws.
func (p Position) after(seat int, move game.Move) Position {
	p.Hands[seat] = p.Hands[seat].Minus(move.Cards)
	if move.Smear {
		p.Smears[p.Smeared] = move.Cards.List()[0]
		p.Smeared++
	} else {
		p.Lacks = p.Lacks.Minus(move.Cards)
	}
	return p
}
