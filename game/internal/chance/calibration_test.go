package chance_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"finaltouch/game"
	"finaltouch/game/internal/chance"
	"finaltouch/game/internal/packed"
	"finaltouch/game/match"
)

// tolerance is how many points a tenth of the predictions may be off.
const tolerance = 5

// unfitted is a seed that bench/fit does not use.
const unfitted = 2027

// netAlone plays as the net did while it learnt.
type netAlone struct{}

func (netAlone) Choose(view game.View, _ uint64) game.Move {
	p := packed.PositionOf(&view.Board, view.Hand)
	cards, _ := chance.For(view.Players).Best(&p)
	return p.Move(cards)
}

func byNet(view game.View) float64 {
	p := packed.PositionOf(&view.Board, view.Hand)
	_, estimate := chance.For(view.Players).Best(&p)
	return float64(estimate)
}

// tenths sums up the predictions from 0 to 10%, from 10 to 20%, and so on.
type tenths [10]struct{ turns, predicted, won float64 }

// add predicts the mover's result on every turn of games that the net plays against itself.
func (all *tenths) add(t testing.TB, seats, goal, games int) {
	t.Helper()
	for played, err := range match.GamesTo(goal, slices.Repeat([]match.Player{netAlone{}}, seats), games, unfitted) {
		state := played.Start
		for i := 0; err == nil && i < len(played.Moves); i++ {
			predicted := byNet(state.View(state.Seat))
			tenth := &all[min(int(10*predicted), 9)]
			tenth.turns++
			tenth.predicted += predicted
			if played.End.Won[state.Seat] {
				tenth.won++
			}
			err = state.Play(played.Moves[i])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// row gives each tenth's real share of wins less its mean prediction, in points.
func (all *tenths) row(t testing.TB, name string) string {
	t.Helper()
	row := "| " + name + " |"
	for i, tenth := range all {
		off := 100 * (tenth.won - tenth.predicted) / tenth.turns
		row += fmt.Sprintf(" %+.1f |", off)
		if !(math.Abs(off) <= tolerance) {
			t.Errorf("%s: the %.0f predictions from %d0%% are off by %.1f points", name, tenth.turns, i, off)
		}
	}
	return row
}

func eachKindOfGame(do func(seats, goal int)) {
	for seats := game.MinPlayers; seats <= game.MaxPlayers; seats++ {
		do(seats, game.Goal)
		do(seats, game.ShortGoal)
	}
}

func TestPredictionsComeTrue(t *testing.T) {
	var all tenths
	eachKindOfGame(func(seats, goal int) { all.add(t, seats, goal, 500) })
	t.Log(all.row(t, "all games"))
}

// BenchmarkCalibration prints the table of bench/run calibration.
func BenchmarkCalibration(b *testing.B) {
	for b.Loop() {
		fmt.Println("| predicted, % | 0–10 | 10–20 | 20–30 | 30–40 | 40–50 | 50–60 | 60–70 | 70–80 | 80–90 | 90–100 |")
		fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |")
		eachKindOfGame(func(seats, goal int) {
			var alone tenths
			alone.add(b, seats, goal, 20_000)
			fmt.Println(alone.row(b, fmt.Sprintf("%d seats, $%d", seats, goal)))
		})
	}
}
