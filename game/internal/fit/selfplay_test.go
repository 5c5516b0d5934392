package main

import (
	"testing"

	"finaltouch/game/internal/chance"
	"finaltouch/game/internal/packed"
)

func fitted(t *testing.T, games int, seed uint64) *chance.Net {
	t.Helper()
	net, err := fit(2, games, seed)
	if err != nil {
		t.Fatal(err)
	}
	return net
}

func TestASeedGivesTheSameNet(t *testing.T) {
	if first := fitted(t, 20, 1); *first != *fitted(t, 20, 1) || *first == *fitted(t, 20, 2) {
		t.Error("the net does not follow the seed")
	}
}

func TestSelfPlayTeachesThatALeadWins(t *testing.T) {
	net := fitted(t, 2000, 1)
	ahead := packed.Position{Hand: 0x11111, Lacks: 0x00222, Price: 6, Players: 2, ToGo: [3]int8{3, 12}}
	behind := ahead
	behind.Pass(ahead.Hand)
	if high, low := net.Of(&ahead), net.Of(&behind); high < 0.65 || low > 0.35 {
		t.Errorf("the chance is %.2f when ahead and %.2f when behind", high, low)
	}
}
