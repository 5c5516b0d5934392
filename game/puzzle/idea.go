package puzzle

import "finaltouch/game"

// Idea is the point of a puzzle's first move.
type Idea string

// The ideas. A move that fits several has the first of them.
const (
	// SmearFirst waits with a smear, although there are strokes to lay.
	SmearFirst Idea = "smear"
	// UseUp lays the last strokes of a colour that the opponent holds.
	UseUp Idea = "use-up"
	// Several lays more than one card at once.
	Several Idea = "several"
	// KeepBack lays one card, and keeps the other useful ones.
	KeepBack Idea = "keep-back"
)

// Idea returns the point of the solution, and the cards that it is about: the smear, the
// opponent's cards that become useless, the cards laid together, or those that are kept back.
func (p Puzzle) Idea() (Idea, game.Cards) {
	if !p.Lacks.Contains(p.Solution) {
		return SmearFirst, p.Solution
	}
	stillLacks := p.Lacks.Minus(p.Solution)
	var spoilt game.Cards
	for colour := range game.Colours {
		if p.Solution[colour] > 0 && stillLacks[colour] == 0 {
			spoilt[colour] = p.Hands[Opponent][colour]
		}
	}
	switch {
	case spoilt.Count() > 0:
		return UseUp, spoilt
	case p.Solution.Count() > 1:
		return Several, p.Solution
	default:
		return KeepBack, p.Hands[Solver].Minus(p.Solution).Common(stillLacks)
	}
}
