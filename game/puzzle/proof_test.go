package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"finaltouch/game"
)

// naive is a second search, which shares nothing with the solver. It plays a real [game.State],
// tries every move and every draw, and takes no two colours for alike.
type naive map[naiveQuestion]bool

type naiveQuestion struct {
	hands                [game.MaxPlayers]game.Cards
	lacks                game.Cards
	smeared, seat, moves int
}

// unlimited is more moves than a round can have.
const unlimited = 100

func stateOf(p Position, seat int) game.State {
	var s game.State
	s.Players, s.Seat = 2, seat
	s.Painting, s.Lacks = p.Painting, p.Lacks
	s.Smeared, s.Smears = p.Smeared, p.Smears
	copy(s.Hands[:], p.Hands[:])
	return s
}

// wins reports whether the solver is sure to be paid, with so many more moves of their own.
func (n naive) wins(s game.State, moves int) bool {
	if s.Money != [game.MaxPlayers]int{} {
		return s.Money[Solver] > 0
	}
	q := naiveQuestion{s.Hands, s.Lacks, s.Smeared, s.Seat, moves}
	if answer, known := n[q]; known {
		return answer
	}
	good := func(move game.Move) bool { return n.winsAfter(s, move, moves) }
	bad := func(move game.Move) bool { return !good(move) }
	if s.Seat == Solver {
		n[q] = moves > 0 && slices.ContainsFunc(s.AppendMoves(nil), good)
	} else {
		n[q] = !slices.ContainsFunc(s.AppendMoves(nil), bad)
	}
	return n[q]
}

// winsAfter tries every draw after a move, by leaving only those cards in the pile.
func (n naive) winsAfter(s game.State, move game.Move, moves int) bool {
	if s.Seat == Solver && moves != unlimited {
		moves--
	}
	for _, drawn := range everySet[move.Cards.Count()] {
		next := s
		next.Pile = drawn
		if err := next.Play(move); err != nil {
			panic(err)
		}
		if !n.wins(next, moves) {
			return false
		}
	}
	return true
}

// everySet lists the sets of each size that can be drawn.
var everySet = func() [][]game.Cards {
	sets := [][]game.Cards{{{}}}
	for size := range game.HandSize {
		var larger []game.Cards
		for _, set := range sets[size] {
			for colour := range game.Colours {
				if next := set.Plus(game.Card(colour)); !slices.Contains(larger, next) {
					larger = append(larger, next)
				}
			}
		}
		sets = append(sets, larger)
	}
	return sets
}()

func prove(tb testing.TB, p Puzzle) {
	tb.Helper()
	n, start := naive{}, stateOf(p.Position, Solver)
	if !n.wins(start, p.Moves) || n.wins(start, p.Moves-1) {
		tb.Errorf("%v does not take exactly %d moves", p.Position, p.Moves)
	}
	for _, move := range start.AppendMoves(nil) {
		if wins := n.winsAfter(start, move, unlimited); wins != (move.Cards == p.Solution) {
			tb.Errorf("%v has the solution %s, but whether %s wins is %t", p.Position, p.Solution, move.Cards, wins)
		}
	}
}

func everyPuzzle() []Puzzle {
	var all []Puzzle
	for day := range dailyLines() {
		all = append(all, Daily(firstMonday.AddDate(0, 0, day)))
	}
	for number := range extraLines() {
		all = append(all, Extra(number))
	}
	return all
}

func sample() []Puzzle {
	all := everyPuzzle()
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	if testing.Short() {
		return all[:4]
	}
	return all[:30]
}

func TestASampleIsProvedThroughTheRealRules(t *testing.T) {
	for _, p := range sample() {
		prove(t, p)
	}
}

func BenchmarkProveEveryPuzzle(b *testing.B) {
	all := everyPuzzle()
	for b.Loop() {
		for _, p := range all {
			prove(b, p)
		}
	}
	fmt.Printf("  measured   %d puzzles in %.0f s\n", len(all), b.Elapsed().Seconds())
}

// walk calls visit for every line of moves that a solver can make.
func walk(tb testing.TB, p Puzzle, line []game.Cards, visit func([]game.Cards, []Turn, Verdict)) {
	turns, verdict, err := p.Play(line)
	if err != nil {
		tb.Fatalf("%v after %v: %v", p.Position, line, err)
	}
	position := p.Position
	if len(turns) > 0 {
		visit(line, turns, verdict)
		position = turns[len(turns)-1].After
	}
	if verdict != Open {
		return
	}
	for _, move := range position.legalMoves(Solver) {
		walk(tb, p, append(slices.Clone(line), move.Cards), visit)
	}
}

// replay plays turns through the real rules, and returns the state before the solver's last move too.
func replay(t *testing.T, p Puzzle, turns []Turn, moves int) (beforeLast, end game.State) {
	t.Helper()
	end = stateOf(p.Position, Solver)
	for n, turn := range turns {
		if n == 2*(moves-1) {
			beforeLast = end
		}
		end.Pile = turn.Drawn
		if turn.After.over() {
			end.Pile = turn.Cards // any will do
		}
		if err := end.Play(turn.Move); err != nil {
			t.Fatalf("%v, turn %d: %v", p.Position, n, err)
		}
		if !turn.After.over() && [2]game.Cards(end.Hands[:]) != turn.After.Hands {
			t.Fatalf("%v, turn %d: the hands are %v, not %v", p.Position, n, turn.After.Hands, end.Hands)
		}
	}
	return beforeLast, end
}

func TestEveryLineIsJudgedAsTheRealRulesJudgeIt(t *testing.T) {
	for _, p := range append(sample(), Lesson(0), Lesson(1), Lesson(2), Lesson(3)) {
		n := naive{}
		walk(t, p, nil, func(line []game.Cards, turns []Turn, verdict Verdict) {
			before, end := replay(t, p, turns, len(line))
			keepsWin := n.winsAfter(before, turns[2*(len(line)-1)].Move, unlimited)
			if keepsWin != (verdict != Failed) {
				t.Errorf("%v after %v: verdict %d, but whether the win is kept is %t", p.Position, line, verdict, keepsWin)
			}
			if (end.Money[Solver] > 0) != (verdict == Solved) || (end.Money[Opponent] > 0) != (verdict == Failed) {
				t.Errorf("%v after %v: verdict %d with the money %v", p.Position, line, verdict, end.Money)
			}
		})
	}
}
