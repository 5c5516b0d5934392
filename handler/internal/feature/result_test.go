package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func TestTheResultRecallsEarlierGames(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya, olya := m.players[0], m.players[1], m.watcher("Оля")
	play := func(winner, loser *botsim.User, want ...string) {
		t.Helper()
		m.pass(2 * time.Minute)
		m.lobby(m.chat, winner, loser).begin().win()
		m.WantText(m.chat.Last(), want...)
	}
	m.win()
	m.WantText(m.chat.Last(), "!встреч", "!👑", "«Мона Лиза» (Саша)")
	m.WantText(sasha.Private.Last(), "галерее: «Мона Лиза»")
	m.WantText(zhenya.Private.Last(), "!галерее")

	play(sasha, zhenya, "встреч: Саша — Женя 2:0", "!👑", "!галерее")
	play(zhenya, olya, "!встреч", "!👑", "(Женя)")
	play(zhenya, olya, "встреч: Женя — Оля 2:0")
	play(zhenya, sasha, "встреч: Саша — Женя 2:1")
	if leaders := chattest.Showing(m.chat, "👑"); len(leaders) != 1 {
		t.Errorf("the top changed once, and is told in %v", leaders)
	}
	m.WantText(m.ask(sasha, m.chat, "/stats"), "время\n1. Женя")
}

func TestTheGalleryIsOneTapFromAPrivateResult(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	m.win()
	m.Press(sasha, sasha.Private, "Галерея")
	m.WantText(sasha.Private.Last(), "(photo)", "2 из 25")
}
