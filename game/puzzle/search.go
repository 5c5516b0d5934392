package puzzle

import (
	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// node is a position as the search sees it. While the hand of the player who has just moved is
// short, the next step is a draw, and otherwise a move.
type node struct {
	hands   [2]packed.Cards
	lacks   packed.Cards
	smeared int8
	turn    int8 // the seat that moves next
}

func nodeOf(p Position, turn int) node {
	n := node{
		hands:   [2]packed.Cards{packed.Pack(p.Hands[Solver]), packed.Pack(p.Hands[Opponent])},
		lacks:   packed.Pack(p.Lacks),
		smeared: int8(p.Smeared),
		turn:    int8(turn),
	}
	return n.merged()
}

// nodeAfter returns the node that a seat's move leads to, before the seat draws.
func nodeAfter(p Position, seat int, move game.Move) node {
	return nodeOf(p.after(seat, move), 1-seat)
}

// spareColour returns one card of a colour that is not lacked. No painting lacks all five.
func (n node) spareColour() packed.Cards { return packed.OneOfEach.Outside(n.lacks).First() }

// merged gives one colour to all the cards that can only be smears. They are all alike, so this
// changes no result, and it leaves far fewer positions to search.
func (n node) merged() node {
	for seat, hand := range n.hands {
		spare := hand.Outside(n.lacks)
		recoloured := n.spareColour() * packed.Cards(spare.Count())
		n.hands[seat] = hand - spare + recoloured
	}
	return n
}

// winner returns who has taken the painting, if anyone has.
func (n node) winner() (seat int8, over bool) {
	switch {
	case n.lacks == 0:
		return 1 - n.turn, true
	case n.smeared == game.RuinousSmears:
		return n.turn, true
	default:
		return 0, false
	}
}

func (n node) after(move packed.Cards) node {
	n.hands[n.turn] -= move
	n.turn = 1 - n.turn
	if !n.lacks.Contains(move) {
		n.smeared++
		return n
	}
	n.lacks -= move
	return n.merged()
}

// mostTurns returns how many turns the round can still last.
func (n node) mostTurns() int {
	safeSmears := game.RuinousSmears - 1 - int(n.smeared)
	return n.lacks.Count() + safeSmears
}

// search answers questions about positions exactly, and remembers the answers.
// The opponent chooses every card that is drawn, for both players.
type search map[question]bool

type question struct {
	node
	seat, turns int8
}

// forces reports whether a seat can be sure to take the painting within so many turns, counting
// those of both players.
func (s search) forces(n node, seat int8, turns int) bool {
	if winner, over := n.winner(); over {
		return winner == seat
	}
	if turns == 0 {
		return false
	}
	turns = min(turns, n.mostTurns())
	q := question{n, seat, int8(turns)}
	if answer, known := s[q]; known {
		return answer
	}
	// With one turn left, the player who has just moved will never use what they draw.
	mustDraw := n.hands[1-n.turn].Count() < game.HandSize && turns > 1
	if mustDraw {
		s[q] = s.forcesByDraw(n, seat, turns)
	} else {
		s[q] = s.forcesByMove(n, seat, turns)
	}
	return s[q]
}

// forcesByMove is [search.forces] where the next step is a move. On the seat's own turn
// one winning move is enough. On the other's turn, the seat must win after every move.
func (s search) forcesByMove(n node, seat int8, turns int) bool {
	chooses := seat == n.turn
	mover := packed.Position{Hand: n.hands[n.turn], Lacks: n.lacks}
	for move := range mover.Moves {
		wins := s.forces(n.after(move), seat, turns-1)
		if chooses && wins {
			return true
		}
		if !chooses && !wins {
			return false
		}
	}
	return !chooses // the chooser has found nothing that suits them
}

// forcesByDraw is [search.forces] where the next step is a draw. The opponent chooses the
// card, so one winning card is enough for them, while the solver must win after every card.
func (s search) forcesByDraw(n node, seat int8, turns int) bool {
	chooses := seat == Opponent
	colours := n.lacks.Colours() + n.spareColour()
	for colours != 0 {
		card := colours.First()
		colours -= card
		next := n
		next.hands[1-n.turn] += card
		wins := s.forces(next, seat, turns)
		if chooses && wins {
			return true
		}
		if !chooses && !wins {
			return false
		}
	}
	return !chooses // the chooser has found nothing that suits them
}

func (s search) solverWins(n node) bool { return s.forces(n, Solver, n.mostTurns()) }

// outlook returns who takes the painting and after how many turns, if the winner hurries and the
// loser holds out.
func (s search) outlook(n node) (winner int8, turns int) {
	for turns = 0; ; turns++ {
		if s.forces(n, Solver, turns) {
			return Solver, turns
		}
		if s.forces(n, Opponent, turns) {
			return Opponent, turns
		}
	}
}

// danger ranks positions from the solver's quickest win up to their quickest loss.
func (s search) danger(n node) int {
	const lost = 100 // more than twice the longest round
	winner, turns := s.outlook(n)
	if winner == Solver {
		return turns
	}
	return lost - turns
}
