package coach

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/game/match"
)

func always(int) bool { return true }

func review(t testing.TB, start game.State, moves []game.Move, own func(int) bool) Report {
	t.Helper()
	r, err := Review(start, moves, 0, own)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestABeginnerIsShownTheCostliestMoves(t *testing.T) {
	played := games(t, game.Goal, 1, ai.Apprentice, ai.Painter)[0]
	r := review(t, played.Start, played.Moves, always)
	if len(r.Mistakes) != mostMistakes || r.Accuracy() > 60 || !slices.IsSortedFunc(r.Mistakes, func(a, b Moment) int { return b.gap() - a.gap() }) {
		t.Fatalf("got %+v", r)
	}
	for _, m := range r.Mistakes {
		if m.View.Viewer != 0 || m.Other != played.Moves[m.View.Turn] || m.gap() < leastCost || !holds(m.View, m.Advice) {
			t.Errorf("turn %d: got %+v", m.View.Turn, m.Advice)
		}
	}
	if again := review(t, played.Start, played.Moves, always); !reflect.DeepEqual(again, r) {
		t.Error("a second review differs")
	}
}

// pupil makes the move that the coach would advise after other deals than its own.
type pupil struct{}

func (pupil) Choose(view game.View, seed uint64) game.Move {
	return newStudy(&view, seed).recommended().Move
}

func TestNoiseIsNeverCalledAMistake(t *testing.T) {
	for _, players := range [][]match.Player{{pupil{}, ai.Painter}, {pupil{}, ai.Painter, ai.Painter}} {
		for _, played := range games(t, game.Goal, 2, players...) {
			r := review(t, played.Start, played.Moves, always)
			if r.Accuracy() != 100 || r.Mistakes != nil {
				t.Fatalf("got %+v", r)
			}
		}
	}
}

func TestOnlyAMoveThatStoodOutIsPraised(t *testing.T) {
	for _, c := range []struct {
		idea, position string
		praised        bool
	}{
		{"a second smear", "rggbn painting=mona smears=r next=alyonushka", true},
		{"one stroke of two", "rrbbn painting=great-wave lacks=bbb smears=yy next=peaches", true},
		{"a sale", "rggbn painting=red-horse lacks=rb next=knight", false},
		{"a forced ruin", "rrrgg painting=great-wave smears=yy next=black-square", false},
		{"the one stroke that avoids a ruin", "bbnnn painting=sunflowers smears=rr next=starry-night", false},
		{"one of two equal moves", "yyybb painting=pushkin next=venus", false},
		{"a slight gain", "rryyg painting=unknown-woman next=venus", false},
	} {
		s := position(t, c.position)
		move := Hint(s.View(0)).Move
		best := review(t, s, []game.Move{move}, always).Best
		if (best != nil) != c.praised || c.praised && (best.Move != move || !holds(best.View, best.Advice)) {
			t.Errorf("%s: got %+v", c.idea, best)
		}
	}
}

func TestAMoveIsJudgedByWhatItsPlayerCouldSee(t *testing.T) {
	var reports []Report
	// The first opponent punishes the green that is left, and the second cannot.
	for _, opponent := range []string{"ggggg", "bbbbb"} {
		s, err := game.Parse("hands=yynnn/" + opponent + " painting=gothic lacks=gnn smears=yy next=great-wave money=23/24")
		if err != nil {
			t.Fatal(err)
		}
		reports = append(reports, review(t, s, []game.Move{{Cards: game.Cards{game.Brown: 2}}}, always))
	}
	if len(reports[0].Mistakes) != 1 || !reflect.DeepEqual(reports[0], reports[1]) {
		t.Errorf("got %+v", reports)
	}
}

func TestOnlyOwnChoicesAreJudged(t *testing.T) {
	ruin := []game.Move{{Cards: game.Card(game.Green), Smear: true}}
	const easel = " painting=scream lacks=r smears=nn next=mona"
	free, forced := position(t, "rgggg"+easel), position(t, "ggggg"+easel)
	if r := review(t, free, ruin, always); r.Choices != 1 || r.Accuracy() != 0 || len(r.Mistakes) != 1 || r.Mistakes[0].Reason != Sells {
		t.Errorf("a missed sale got %+v", r)
	}
	if r := review(t, free, ruin, func(int) bool { return false }); r.Choices != 0 || r.Mistakes != nil {
		t.Errorf("a move made for the player got %+v", r)
	}
	if r := review(t, forced, ruin, always); r.Choices != 0 {
		t.Errorf("a forced move got %+v", r)
	}
}

func TestABrokenRecordIsRefused(t *testing.T) {
	s := position(t, "rgggg painting=scream next=mona")
	if _, err := Review(s, []game.Move{{Cards: game.Card(game.Blue)}}, 0, always); !errors.Is(err, game.ErrIllegal) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkReview takes the longest of 200 games of each size.
func BenchmarkReview(b *testing.B) {
	players := []match.Player{ai.Painter, ai.Painter, ai.Painter, ai.Painter}
	for i, name := range []string{"two", "three", "four"} {
		longest := slices.MaxFunc(games(b, game.Goal, 200, players[:2+i]...), func(a, b match.Game) int { return len(a.Moves) - len(b.Moves) })
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				review(b, longest.Start, longest.Moves, always)
			}
			b.ReportMetric(float64(len(longest.Moves)), "moves")
		})
	}
}
