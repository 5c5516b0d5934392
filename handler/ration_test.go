package handler_test

import (
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/table"
)

const (
	helpText   = "— правила"
	noticeText = "Слишком много"
)

func TestOnePersonsRation(t *testing.T) {
	for name, ration := range map[string]int{"in a group": 6, "in private": 20} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			chat, users := w.crowd()
			pest, other, otherChat := users[0], users[1], chat
			if name == "in private" {
				chat, otherChat = pest.Private, other.Private
			}
			w.wantNoWrite("asking for help", func() {
				for range ration + 1 {
					w.Say(pest, chat, "/help")
				}
			})
			w.WantCount(chat, helpText, ration)
			w.WantText(chat.Last(), noticeText)

			calls, reads, writes := w.cost(func() {
				for _, command := range []string{"/help", "/rules", "/stats", "/new", "/table", "/settings", "/start"} {
					w.Say(pest, chat, command)
				}
			})
			if chattest.WritesTo(chat, calls) > 0 || reads+writes > 0 {
				t.Errorf("over the ration: %d reads, %d writes, and %v", reads, writes, calls)
			}
			w.Say(other, otherChat, "/help")
			w.WantText(otherChat.Last(), helpText)
			w.wait(time.Minute)
			w.Say(pest, chat, "/help")
			w.WantText(chat.Last(), helpText)
		})
	}
}

func TestAHundredTapsCostNoMoreThanTheRation(t *testing.T) {
	for name, taps := range map[string][]string{
		"switching the language": {"set-language::0:en", "set-language::0:ru"},
		"the welcome's language": {"welcome::0:en", "welcome::0:ru"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			pest := w.User("Саша")
			var last botsim.Answer
			_, _, writes := w.cost(func() {
				for n := range 100 {
					last = w.Deliver(pest.Tap(pest.Private.Last(), taps[n%2]))
				}
			})
			if writes > 20 || last.Text == "" {
				t.Errorf("%d writes, and the last tap was told %q", writes, last.Text)
			}
		})
	}
}

func TestSoloGamesAreRationed(t *testing.T) {
	w := newWorld(t)
	pest := w.User("Саша")
	welcome := pest.Private.Last()
	for range 50 {
		w.Deliver(pest.Tap(welcome, "solo::12:apprentice"))
		for _, id := range w.person(pest).Games {
			w.Deliver(pest.Tap(welcome, "resign:"+id+":0:"))
		}
	}
	if games := w.person(pest).Career.Games; games == 0 || games > 10 {
		t.Errorf("%d games", games)
	}
}

func TestCommandsToAnotherBotUseUpNoRation(t *testing.T) {
	w := newWorld(t)
	group, users := w.crowd()
	for range 30 {
		w.Say(users[0], group, "/help@another_bot")
	}
	w.Say(users[0], group, "/help")
	w.WantCount(group, helpText, 1)
}

func TestTheLastRequestOfARationReachesEveryGame(t *testing.T) {
	w := newWorld(t)
	users := w.Users(2)
	var games []*match
	for range 10 {
		games = append(games, w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users...).begin())
	}
	sasha := users[0]
	for range 18 {
		w.Say(sasha, sasha.Private, "/help")
	}
	w.Say(sasha, sasha.Private, "/settings Берлин")
	w.Say(sasha, sasha.Private, "/help")
	w.WantText(sasha.Private.Last(), noticeText)
	for _, m := range games {
		if zone := m.state().Seats.Of(sasha.ID).Zone; zone != "Europe/Berlin" {
			t.Errorf("a game has the zone %q", zone)
		}
	}
}

func TestARequestThatIsRepeatedThroughAnOutageIsNotRationedAway(t *testing.T) {
	m := newWorld(t).game(2)
	sasha := m.players[0]
	update := sasha.Say(sasha.Private, "/settings Берлин")
	m.withoutStore(true, func() {
		for range 30 {
			if m.bot.Update(t.Context(), update) == nil {
				t.Fatal("the update was given up")
			}
		}
	})
	m.handle(update)
	m.WantText(sasha.Private.Last(), "Берлин")
}

func TestMovesAndPicksAreNeverRationed(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.pass(time.Minute)
	sasha := m.players[0]
	for range 21 {
		m.Say(sasha, sasha.Private, "/help")
	}
	m.Only(sasha.Private, noticeText)
	for range 22 {
		if answer := m.Press(sasha, sasha.Private, "⭐"); answer.Text != "" {
			t.Fatalf("a pick got %q", answer.Text)
		}
	}
	tap := m.smear()
	if _, reads, writes := m.cost(func() { m.Deliver(tap) }); reads != 1 || writes != 2 {
		t.Errorf("the move made %d reads and %d writes", reads, writes)
	}
	m.WantText(m.table(), "Ход: Женя")
}

func TestTwentyHelpsHoldUpNoLobby(t *testing.T) {
	w := newLimitedWorld(t)
	group, users := w.crowd()
	m := w.lobby(group, users[0])
	for n := range 20 {
		w.Say(users[2+n%4], group, "/help")
	}
	for _, u := range users[1:4] {
		w.Press(u, group, "Присоединиться")
		w.WantText(w.Only(group, "[Присоединиться]"), u.Profile().FirstName)
	}
	m.at(table.Blitz).begin().table()
	w.wantNo429()
}

func TestOpeningLobbyAfterLobbyHoldsUpNoGame(t *testing.T) {
	w := newLimitedWorld(t)
	group, users := w.crowd()
	m, pest := w.lobby(group, users[:2]...).begin().set(opening), users[2]
	w.pass(2 * time.Minute)
	for range 12 {
		w.Press(pest, group, "Новая партия")
		if len(chattest.Showing(group, "[Выйти]")) > 0 {
			w.Press(pest, group, "Выйти")
		}
	}
	m.Deliver(m.smear())
	w.wantNo429()
	m.wantSmearShown()
}

func TestAnswersNeedNoWriteToTheStore(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha, newcomer := m.players[0], m.Sim.NewUser("Валя")
	m.withoutStore(false, func() {
		for command, want := range map[string]string{"/help": helpText, "/rules": "Пропускать ход", "/stats": "парти", "/stop": "[Сдаться]"} {
			for _, chat := range []*botsim.Chat{m.chat, sasha.Private} {
				m.Say(sasha, chat, command)
				m.WantText(chat.Last(), want)
			}
		}
		m.WantText(chattest.PopUp(m.Press(sasha, m.chat, "Мои карты")), "В руке")
		for _, chat := range []*botsim.Chat{m.chat, newcomer.Private} {
			m.Say(newcomer, chat, "/help")
			m.WantText(chat.Last(), helpText)
		}
	})
	if !strings.Contains(m.log.String(), errStore.Error()) {
		t.Error("the owner is not told of the store")
	}
}
