package search

import (
	"math"
	"slices"
	"testing"

	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// positions returns every position of games among simple players, of each size and goal in turn.
func positions(t *testing.T, games uint64) []game.State {
	t.Helper()
	var all []game.State
	for seed := range games {
		s, err := game.NewTo([]int{game.Goal, game.ShortGoal}[seed%2], 2+int(seed%3), seed)
		for err == nil && !s.Over() {
			all = append(all, s)
			view := s.View(s.Seat)
			choose := []func(*game.View, uint64) game.Move{Patient.Choose, AnyMove, Eager.Choose}[(int(seed/3)+s.Seat)%3]
			err = s.Play(choose(&view, s.Random))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func TestABluffRulesNoHandOut(t *testing.T) {
	for _, s := range positions(t, 9) {
		view, other := s.View(s.Seat), (s.Seat+1)%s.Players
		r := read(&view, other)
		if chance := r.chanceOfHolding(packed.Pack(s.Hands[other])); !(chance > 0 && chance <= 1) {
			t.Fatalf("seat %d's real hand has the chance %v in %s", other, chance, s)
		}
	}
}

func TestDealsHoldTheUnseenCards(t *testing.T) {
	for _, state := range positions(t, 9) {
		view := state.View(state.Seat)
		s := New(&view, state.Random)
		s.deal()
		var cards game.Cards
		for _, hand := range s.dealt.hands[:state.Players] {
			cards = cards.Plus(hand.Unpack())
		}
		for _, drawn := range s.dealt.pile[:state.Pile.Count()] {
			cards = cards.Plus(drawn.Unpack())
		}
		if cards != view.Unseen().Plus(view.Hand) || s.dealt.hands[view.Viewer] != packed.Pack(view.Hand) {
			t.Fatalf("dealt %s in %s", cards, state)
		}
	}
}

// A packed position repeats the rules for speed, so it must agree with them on every move.
func TestPackedPositionsKeepTheRules(t *testing.T) {
	for _, state := range positions(t, 30) {
		before := packed.PositionOf(&state.Board, state.Hands[state.Seat])
		legal := state.AppendMoves(nil)
		for cards := range before.Moves {
			move, p, after := before.Move(cards), before, state
			legal = slices.DeleteFunc(legal, func(m game.Move) bool { return m == move })
			if err := after.Play(move); err != nil {
				t.Fatalf("%v in %s: %v", move, state, err)
			}
			ended := p.Lay(cards)
			over, won := p.Result()
			want := packed.PositionOf(&after.Board, after.Hands[after.Seat])
			if want.Behind = 1; ended {
				want.Next = 0
			}
			if p.Pass(want.Hand); over != after.Over() || won != after.Won[state.Seat] || !over && p != want {
				t.Fatalf("%v in %s gave %+v, want %+v", move, state, p, want)
			}
		}
		if len(legal) > 0 {
			t.Fatalf("missed %v in %s", legal, state)
		}
	}
}

func TestForecastsTellWhoseRoundItIs(t *testing.T) {
	// No one else holds a blue card, or can draw one.
	const easel = " painting=scream next=mona smears=gn discards=bbbbbbbbbb"
	const two, four = "hands=rbggg/yyyyy", "hands=rbggg/yyyyy/yyyyy/nnnnn"
	red, green := game.Move{Cards: game.Card(game.Red)}, game.Move{Cards: game.Card(game.Green), Smear: true}
	for _, c := range []struct {
		position string
		move     game.Move
		want     Ending
	}{
		{two + " lacks=rb", game.Move{Cards: game.Cards{game.Red: 1, game.Blue: 1}}, OwnSale},
		{four + " lacks=rb", green, OwnRuin},
		{two + " lacks=rb", red, RivalRuin},
		{four + " lacks=rb", red, RivalRuin},
	} {
		s, err := game.Parse(c.position + easel)
		if err != nil {
			t.Fatal(err)
		}
		view := s.View(0)
		all := New(&view, 1).Forecasts(50)
		if f := all[slices.IndexFunc(all, func(f Forecast) bool { return f.Move == c.move })]; f.Share[c.want] != 1 || math.Abs(f.Worth[c.want]-f.Chance) > 1e-9 {
			t.Errorf("%v in %s ends %v, worth %v", c.move, c.position, f.Share, f.Worth)
		}
	}
}

func TestAStyleIsToldFromItsMoves(t *testing.T) {
	for style := range thoughtful {
		var belief [styles]float64
		for seed := range uint64(10) {
			s, err := game.New(2, seed)
			for err == nil && s.Turn < 16 {
				view := s.View(s.Seat)
				err = s.Play(style.Choose(&view, s.Random))
			}
			if err != nil {
				t.Fatal(err)
			}
			view := s.View(0)
			r := read(&view, 1)
			for _, g := range r.guesses {
				belief[g.style] += g.weight / r.total()
			}
		}
		if belief[style] != slices.Max(belief[:]) {
			t.Errorf("style %d is read as %.1f", style, belief)
		}
	}
}
