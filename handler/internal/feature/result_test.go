package feature_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/words"
)

func TestTheResultShowsTheRaceAndItsTurningPoint(t *testing.T) {
	m := newRig(t).game(2)
	ahead := func(r game.Round) bool { return r.Money[0] > r.Money[1] }
	rounds := m.reach(func(after *game.State, r []game.Round) bool {
		n := len(r)
		return after.Won[0] && n > 3 && r[n-3].Money[0] < r[n-3].Money[1] && ahead(r[n-2])
	})
	behind, turn, last := rounds[len(rounds)-3], rounds[len(rounds)-2], rounds[len(rounds)-1]
	for _, chat := range []*botsim.Chat{m.chat, m.players[0].Private, m.players[1].Private} {
		m.wantText(chat.Last(), "🏆", fmt.Sprintf("$%d против $%d", last.Money[0], last.Money[1]),
			words.Language("ru").Say("title."+turn.Painting.String()), fmt.Sprintf("отстаёт на $%d", behind.Money[1]-behind.Money[0]))
	}
	if drawn := m.scene().Rounds; !slices.Equal(drawn, rounds) {
		t.Errorf("the picture has the rounds %v of %v", drawn, rounds)
	}
}

func TestAWinnerWhoWasNeverBehindHasNoTurningPoint(t *testing.T) {
	for want, lost := range map[string]bool{"Всухую": false, "!Всухую": true} {
		t.Run(want, func(t *testing.T) {
			m := newRig(t).game(2)
			m.reach(func(after *game.State, rounds []game.Round) bool {
				return after.Won[0] && after.Money[1] > 0 == lost && !slices.ContainsFunc(rounds, func(r game.Round) bool { return r.Money[0] < r.Money[1] })
			})
			m.wantText(m.chat.Last(), "🏆", want, "!Перелом")
		})
	}
}

func TestTheResultRecallsEarlierGames(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya, olya := m.players[0], m.players[1], m.watcher("Оля")
	play := func(winner, loser *botsim.User, want ...string) {
		t.Helper()
		m.pass(2 * time.Minute)
		m.lobby(m.chat, winner, loser).begin().win()
		m.wantText(m.chat.Last(), want...)
	}
	m.win()
	m.wantText(m.chat.Last(), "!встреч", "!👑", "«Мона Лиза» (Саша)")
	m.wantText(sasha.Private.Last(), "галерее: «Мона Лиза»")
	m.wantText(zhenya.Private.Last(), "!галерее")

	play(sasha, zhenya, "встреч: Саша — Женя 2:0", "!👑", "!галерее")
	play(zhenya, olya, "!встреч", "!👑", "(Женя)")
	play(zhenya, olya, "встреч: Женя — Оля 2:0")
	play(zhenya, sasha, "встреч: Саша — Женя 2:1")
	if leaders := showing(m.chat, "👑"); len(leaders) != 1 {
		t.Errorf("the top changed once, and is told in %v", leaders)
	}
	m.wantText(m.ask(sasha, m.chat, "/stats"), "время\n1. Женя")
}

func TestTheGalleryIsOneTapFromAPrivateResult(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	m.win()
	m.press(sasha, sasha.Private, "Галерея")
	m.wantText(sasha.Private.Last(), "(photo)", "2 из 25")
}
