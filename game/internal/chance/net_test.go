package chance

import (
	"bytes"
	"math"
	"testing"

	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

func onTurn(t *testing.T, position string) float32 {
	t.Helper()
	s, err := game.Parse(position)
	if err != nil {
		t.Fatal(err)
	}
	p := packed.PositionOf(&s.Board, s.Hands[s.Seat])
	_, chance := For(s.Players).Best(&p)
	return chance
}

func TestTheChanceSeesMoreThanMoney(t *testing.T) {
	const easel = " painting=bogatyrs next=mona"
	for sees, c := range map[string]struct{ better, worse string }{
		"the money":    {"hands=rrggy/bbbbb money=15/5", "hands=rrggy/bbbbb money=5/15"},
		"the hand":     {"hands=rrggy/bbbbb lacks=rrgg", "hands=yyyyy/bbbbb lacks=rrgg"},
		"the painting": {"hands=rrrrr/bbbbb lacks=rrr smears=yy", "hands=rrrrr/bbbbb lacks=ggg smears=yy"},
		"the smears":   {"hands=yyyyy/bbbbb lacks=gggnn money=20/20", "hands=yyyyy/bbbbb lacks=gggnn money=20/20 smears=yy"},
		"the goal":     {"hands=rrggy/bbbbb lacks=rr goal=12", "hands=rrggy/bbbbb lacks=rr"},
		"a third side": {"hands=rrggy/bbbbb/nnnnn money=10/10/0", "hands=rrggy/bbbbb/nnnnn money=10/10/22"},
		"its own team": {"hands=rrggy/bbbbb/nnnnn/yyyyy seat=3 money=5/15/5/15", "hands=rrggy/bbbbb/nnnnn/yyyyy seat=2 money=5/15/5/15"},
	} {
		if better, worse := onTurn(t, c.better+easel), onTurn(t, c.worse+easel); better < worse+0.05 {
			t.Errorf("%s: got %.2f for the better position and %.2f for the worse", sees, better, worse)
		}
	}
}

func TestTheNetsAreStoredWithoutLoss(t *testing.T) {
	if stored := For(4).Append(For(3).Append(For(2).Append(nil))); !bytes.Equal(stored, weights) {
		t.Errorf("stored %d bytes that differ from the %d embedded", len(stored), len(weights))
	}
}

func TestExp(t *testing.T) {
	for x := -4.0; x <= 4; x++ {
		if got := float64(exp(float32(x))); math.Abs(got/math.Exp(x)-1) > 0.01 {
			t.Errorf("exp(%v) = %v", x, got)
		}
	}
}
