package ai

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"finaltouch/game"
	"finaltouch/game/match"
)

func TestMasterSeesTheRightMove(t *testing.T) {
	// With these discards, no one else holds a blue card, or can draw one.
	const lastBlues = " discards=bbbbbbbbbbb"
	for _, c := range []struct{ idea, position, want string }{
		{"win at once", "hands=rrygn/ggggg lacks=rry money=19/0", "rry"},
		{"win for the team", "hands=rrygn/ggggg/nnnnn/yyyyy lacks=rry money=19/0/19/0", "rry"},
		{"ruin a painting that would win the opponent the game", "hands=rgggn/yyyyy lacks=rb smears=gn money=20/19", "-"},
		{"do not ruin it when that loses", "hands=rgggn/yyyyy lacks=rrb smears=gn money=20/22", "r"},
		{"take a sale, though it spends a card that the next painting needs", "hands=yygbn/rrrrr lacks=y smears=gg money=15/20", "y"},
		{"do not ruin it when that loses a short game", "hands=rgggn/yyyyy lacks=rb smears=gn money=7/9 goal=12", "r"},
		{"ruin a painting that would win the opponent a short game", "hands=rgggn/yyyyy lacks=rb smears=gn money=7/6 goal=12", "-"},
		{"count cards, and leave a colour that is out", "hands=rrggn/yyyyy lacks=rrb smears=gn money=22/22" + lastBlues, "rr"},
	} {
		for seed := range uint64(3) {
			got := spell(Master.Choose(viewOf(t, c.position+easel), seed))
			if got != c.want && (c.want != "-" || got[0] != '-') {
				t.Errorf("%s: got %s, want %s", c.idea, got, c.want)
			}
		}
	}
}

func riskOf(t *testing.T, position, move string) float64 {
	t.Helper()
	for _, advice := range Advise(viewOf(t, position), 1) {
		if spell(advice.Move) == move {
			return advice.Risk
		}
	}
	t.Fatalf("no advice on %s in %s", move, position)
	return 0
}

func TestRiskWithNothingToReadIsTheOddsOfTheDeal(t *testing.T) {
	// chanceOfNone is the chance that five cards from those unseen miss all the wanted ones.
	chanceOfNone := func(wanted, unseen float64) float64 {
		chance := 1.0
		for drawn := range game.HandSize {
			chance *= 1 - wanted/(unseen-float64(drawn))
		}
		return chance
	}
	const position = "hands=rgggn/yyyyy lacks=rb" + easel
	if got, want := riskOf(t, position, "r"), 1-chanceOfNone(11, 51); math.Abs(got-want) > 1e-9 {
		t.Errorf("the risk of leaving one blue is %v, want %v", got, want)
	}
}

func TestRiskAfterARoundIsThatOfTheNextPainting(t *testing.T) {
	const position = "hands=rgggn/yyyyy painting=scream lacks=r smears=gn "
	for _, move := range []string{"r", "-g"} {
		if got := riskOf(t, position+"next=ermine", move); got < 0.01 || got > 0.1 {
			t.Errorf("%s: the risk on a painting of four strokes is %v", move, got)
		}
		if got := riskOf(t, position+"next=mona", move); got != 0 {
			t.Errorf("%s: the risk on a painting of nine strokes is %v", move, got)
		}
		if got := riskOf(t, position+"next=ermine money=24/24", move); got != 0 {
			t.Errorf("%s: the risk after the game is %v", move, got)
		}
	}
}

func TestAMoveGivesAHandAway(t *testing.T) {
	const position = "hands=ggggn/yyyyy lacks=b smears=n" + easel
	unread := riskOf(t, position, "-g")
	if read := riskOf(t, position+"history=1:scream:b:0:n", "-g"); read > unread/2 {
		t.Errorf("a player who did not finish holds blue with the chance %v, and any player with %v", read, unread)
	}
}

func TestAdviceListsEveryMoveOnceWithMastersFirst(t *testing.T) {
	for i, s := range positions(t, 3) {
		if i%5 != 0 {
			continue
		}
		view := s.View(s.Seat)
		advice, moves := Advise(view, s.Random), view.Moves()
		for _, a := range advice {
			moves = slices.DeleteFunc(moves, func(m game.Move) bool { return m == a.Move })
		}
		if len(moves) > 0 || len(advice) != len(view.Moves()) || advice[0].Move != Master.Choose(view, s.Random) {
			t.Fatalf("got %v in %s", advice, s)
		}
	}
}

// Games must replay on any processor. Pin the sum anew, and measure Master's strength
// again, when its play is changed on purpose.
func TestMastersGamesArePinned(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, players := range [][]match.Player{{Master, Painter}, {Master, Apprentice, Random, Painter}} {
		for played, err := range match.Games(players, 1, 1) {
			if err != nil {
				t.Fatal(err)
			}
			sum.Write(fmt.Append(nil, played.Moves))
		}
	}
	if got, want := sum.Sum32(), uint32(0xa7aa1444); got != want {
		t.Errorf("the checksum is %#x, want %#x", got, want)
	}
}
