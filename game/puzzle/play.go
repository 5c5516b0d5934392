package puzzle

import (
	"cmp"
	"slices"

	"finaltouch/game"
)

// Turn is one player's move, and what they drew after it.
type Turn struct {
	game.Move
	Seat  int
	Drawn game.Cards // none after the move that ends the round
	After Position
}

// Verdict says where the solver's moves have led.
type Verdict int

// The verdicts.
const (
	Open   Verdict = iota // the win is still there, and it is the solver's turn
	Solved                // the painting is taken
	Failed                // the solver's last move lost the win
)

// Play answers each of the solver's moves with the most stubborn defence and the worst draws.
// Any move that keeps the forced win is right. After a wrong one the turns go on to the end of
// the round, as its refutation. The error is [game.ErrIllegal] for a move that cannot be made.
//
// Buttons that have been sent hold only the solver's moves, so the answers must never change.
func (p Puzzle) Play(moves []game.Cards) ([]Turn, Verdict, error) {
	r := round{search: search{}, Position: p.Position}
	verdict := Open
	for _, cards := range moves {
		move := game.NewMove(cards, r.Lacks)
		if verdict != Open || !slices.Contains(r.legalMoves(Solver), move) {
			return nil, Open, game.ErrIllegal
		}
		verdict = r.answer(move)
	}
	return r.turns, verdict, nil
}

// MainLine returns the turns of the solution, against the most stubborn defence.
func (p Puzzle) MainLine() []Turn {
	r := round{search: search{}, Position: p.Position}
	r.play(game.NewMove(p.Solution, p.Lacks))
	r.playOut()
	return r.turns
}

// round is a puzzle as far as it has been played.
type round struct {
	Position
	search search
	turns  []Turn
}

func (r *round) onTurn() int { return len(r.turns) % 2 }

// answer makes the solver's move, and the opponent's reply.
func (r *round) answer(move game.Move) Verdict {
	winner, _ := r.search.outlook(nodeAfter(r.Position, Solver, move))
	r.play(move)
	if winner == Opponent {
		r.playOut()
		return Failed
	}
	if !r.over() {
		r.play(r.bestMove())
	}
	if r.over() {
		return Solved
	}
	return Open
}

func (r *round) playOut() {
	for !r.over() {
		r.play(r.bestMove())
	}
}

func (r *round) play(move game.Move) {
	seat := r.onTurn()
	r.Position = r.after(seat, move)
	var drawn game.Cards
	for !r.over() && r.Hands[seat].Count() < game.HandSize {
		card := r.worstCard(seat)
		drawn = drawn.Plus(card)
		r.Hands[seat] = r.Hands[seat].Plus(card)
	}
	r.turns = append(r.turns, Turn{Move: move, Seat: seat, Drawn: drawn, After: r.Position})
}

// bestMove returns the best move of the player on turn, and of equal ones the first.
func (r *round) bestMove() game.Move {
	seat := r.onTurn()
	danger := func(move game.Move) int { return r.search.danger(nodeAfter(r.Position, seat, move)) }
	byDanger := func(a, b game.Move) int { return cmp.Compare(danger(a), danger(b)) }
	if seat == Solver {
		return slices.MinFunc(r.legalMoves(seat), byDanger)
	}
	return slices.MaxFunc(r.legalMoves(seat), byDanger)
}

// worstCard returns the card, for a seat that has just moved, that is worst for the solver.
func (r *round) worstCard(seat int) game.Cards {
	danger := func(colour game.Colour) int {
		next := r.Position
		next.Hands[seat][colour]++
		return r.search.danger(nodeOf(next, 1-seat))
	}
	// Among equals, a card should look bad too: useless to the solver, or useful to the opponent.
	looksBad := func(colour game.Colour) int {
		useful := r.Lacks[colour] > r.Hands[seat][colour]
		if (seat == Solver && !useful) || (seat == Opponent && useful) {
			return 1
		}
		return 0
	}
	// And then of the colour that there is least of, as a real pile would tend to give.
	held := r.Hands[Solver].Plus(r.Hands[Opponent])
	colours := []game.Colour{game.Red, game.Yellow, game.Green, game.Blue, game.Brown}
	worst := slices.MaxFunc(colours, func(a, b game.Colour) int {
		return cmp.Or(
			cmp.Compare(danger(a), danger(b)),
			cmp.Compare(looksBad(a), looksBad(b)),
			cmp.Compare(held[b], held[a]),
		)
	})
	return game.Card(worst)
}
