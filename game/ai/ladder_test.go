package ai

import (
	"math"
	"testing"

	"finaltouch/game/match"
)

func winsAgainst(t *testing.T, level, other Level, games int) (wins int) {
	t.Helper()
	for played, err := range match.Games([]match.Player{level, other}, games, 1) {
		if err != nil {
			t.Fatal(err)
		}
		if played.End.Won[0] {
			wins++
		}
	}
	return wins
}

// Master's step takes too long to measure here: bench/run computers has it.
func TestEachStepUpToExpertWinsBetween55And73Percent(t *testing.T) {
	const games = 2000
	levels := Ladder()
	for n := 1; levels[n] != Master; n++ {
		percent := 100 * winsAgainst(t, levels[n], levels[n-1], games) / games
		if percent < 55 || percent > 73 {
			t.Errorf("%s beat %s in %d%% of games", levels[n], levels[n-1], percent)
		}
	}
}

func TestMasterBeatsPainter(t *testing.T) {
	const games = 12
	if wins := winsAgainst(t, Master, Painter, games); wins < games*2/3 {
		t.Errorf("Master won %d of %d", wins, games)
	}
}

// The bot tells players these shares, in each level's line of character.
func TestALevelBetweenApprenticeAndPainterMakesOnlyTheirMoves(t *testing.T) {
	const turns = 3000
	view := viewOf(t, "hands=rrygn/bbbbb"+easel)
	for level, want := range map[Level]float64{Copyist: 1.0 / 3, Decorator: 3.0 / 5, Restorer: 5.0 / 6} {
		asPainter := 0
		for seed := range uint64(turns) {
			switch move := level.Choose(view, seed); move {
			case Painter.Choose(view, seed):
				asPainter++
			case Apprentice.Choose(view, seed):
			default:
				t.Fatalf("%s made %s", level, spell(move))
			}
		}
		if got := float64(asPainter) / turns; math.Abs(got-want) > 0.04 {
			t.Errorf("%s made Painter's move on %.2f of its turns, want %.2f", level, got, want)
		}
	}
}

func TestEveryLevelOfTheLadderTakesASale(t *testing.T) {
	for _, s := range positions(t, 6) {
		view := s.View(s.Seat)
		if !view.Hand.Contains(view.Lacks) {
			continue
		}
		for _, level := range Ladder() {
			if move := level.Choose(view, s.Random); move.Cards != view.Lacks {
				t.Errorf("%s made %s in %s", level, spell(move), s)
			}
		}
	}
}

func TestExpertRuinsAPaintingThatWouldLoseItTheGame(t *testing.T) {
	view := viewOf(t, "hands=rgggn/yyyyy lacks=rb smears=gn money=20/19"+easel)
	if move := Expert.Choose(view, 1); !move.Smear {
		t.Errorf("made %s", spell(move))
	}
}
