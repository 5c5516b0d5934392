package input

import (
	"testing"

	"finaltouch/game"
)

func TestEverySelectionComesBackFromItsButton(t *testing.T) {
	hand, _ := game.ParseCards("rybbb")
	for s := range Selection(32) {
		value := s.Value(hand)
		if again := ParseSelection(value, hand); again != s {
			t.Errorf("%05b came back from %q as %05b", s, value, again)
		}
		if cards := (Intent{Value: value}).Move().Cards; cards != s.Cards(hand) {
			t.Errorf("%q lays %s", value, cards)
		}
	}
}

func TestCardsWithNoPlacesOrWrongOnesAreTheLeftmost(t *testing.T) {
	hand, _ := game.ParseCards("rybbb")
	for _, value := range []string{"yb", "yb.1", "yb.x", "yb.999"} {
		if got := ParseSelection(value, hand); got != 0b00110 {
			t.Errorf("%q ticks %05b", value, got)
		}
	}
}
