package handler_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/table"
)

func TestDeletedMessagesComeBack(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	tap := m.smear()
	m.chat.DeleteMessage(m.table().ID)
	for _, u := range m.players {
		u.Private.DeleteMessage(m.Only(u.Private, "№1").ID)
	}
	m.Deliver(tap)
	m.wantSmearShown()

	zhenya := m.players[1]
	for _, ask := range [][]byte{zhenya.Say(zhenya.Private, "/hand"), zhenya.Say(m.chat, "/hand"), zhenya.Say(zhenya.Private, "/start")} {
		zhenya.Private.DeleteMessage(m.hand(zhenya).ID)
		m.handle(ask)
		m.Only(zhenya.Private, "Ваш ход")
	}
}

func TestAnOldTableLosesItsButtons(t *testing.T) {
	m := newWorld(t).paced(table.Untimed).set(opening)
	old := m.table()
	m.wait(49 * time.Hour)
	m.Deliver(m.smear())
	if kept, found := m.chat.Message(old.ID); !found || len(kept.Buttons()) > 0 {
		t.Errorf("the old table is now %v", kept)
	}
	m.WantText(m.table(), "Ход: Женя")
}

func TestAPlayerVanishes(t *testing.T) {
	for name, c := range map[string]struct{ vanish, comeBack func(*match, *botsim.User) }{
		"blocks the bot": {
			func(m *match, u *botsim.User) { m.handle(u.Block()...) },
			func(m *match, u *botsim.User) { m.handle(u.Unblock()...) },
		},
		"blocks it unreported": {
			func(_ *match, u *botsim.User) { u.Block() },
			func(m *match, u *botsim.User) {
				m.handle(u.Follow(m.Press(u, m.chat, "Вернуться в партию").URL, nil)...)
			},
		},
		"leaves the group": {
			func(m *match, u *botsim.User) { m.handle(u.Leave(m.chat)) },
			func(m *match, u *botsim.User) {
				m.WantText(chattest.PopUp(m.Press(u, u.Private, "Вернуться в партию")), "больше нет")
				m.handle(u.Join(m.chat))
				m.Press(u, u.Private, "Вернуться в партию")
			},
		},
		"deletes the account": {func(_ *match, u *botsim.User) { u.DeleteAccount() }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			zhenya := m.players[1]
			c.vanish(m, zhenya)
			m.Deliver(m.smear())
			m.WantText(m.table(), "Женя, за вас играет компьютер", "Компьютер (Женя) ставит кляксу", "Ход: Саша")
			m.hand(m.players[0])
			if c.comeBack != nil {
				c.comeBack(m, zhenya)
				m.WantText(m.table(), "!играет компьютер")
				m.move()
				m.hand(zhenya)
			}
		})
	}
}

func TestTheGroupBecomesASupergroup(t *testing.T) {
	for name, order := range map[string][]int{"old chat first": {0, 1}, "new chat first": {1, 0}, "a failed send first": {}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			users := w.Users(2)
			group := w.Group(botsim.Group, "Настолки", users...)
			w.config.AllowedGroups = []int64{group.ID}
			w.restart()
			w.lobby(group, users...).begin().win()
			m := w.lobby(group, users...).begin().set(opening)
			w.pass(time.Minute)

			var signs [][]byte
			m.chat, signs = users[0].Upgrade(group)
			for _, n := range order {
				w.handle(signs[n])
				m.table()
			}
			w.pass(time.Hour)
			m.Deliver(m.smear())
			m.wantSmearShown()
			w.Say(users[1], m.chat, "/table")
			w.wantNoWrite("late signs", func() { w.handle(signs...) })
			m.win()
			w.Say(users[1], m.chat, "/stats")
			w.WantText(m.chat.Last(), "в 2 партиях")
		})
	}
}

// inTopic starts a game in one of a forum's topics.
func (w *world) inTopic(forum *botsim.Chat, topic int, players []*botsim.User) *match {
	w.handle(players[0].Send(forum, botsim.Draft{Text: "/new", Topic: topic}))
	w.Press(players[1], forum, "Присоединиться")
	_, join := w.Find(forum, "Присоединиться")
	return w.matchOf(join, forum, players...).begin()
}

func TestAGameThatCannotBeShownGoesOnInPrivate(t *testing.T) {
	skipIfShort(t)
	type change func(w *world, admin *botsim.User, forum *botsim.Chat, topic int)
	askTable := func(w *world, admin *botsim.User, forum *botsim.Chat, topic int) {
		w.handle(admin.Send(forum, botsim.Draft{Text: "/table", Topic: topic}))
	}
	for name, c := range map[string]struct{ shut, open change }{
		"closed topic": {
			func(w *world, u *botsim.User, f *botsim.Chat, topic int) { w.handle(u.CloseTopic(f, topic)) },
			func(w *world, u *botsim.User, f *botsim.Chat, topic int) {
				w.handle(u.ReopenTopic(f, topic))
				askTable(w, u, f, topic)
			},
		},
		"deleted topic": {func(_ *world, _ *botsim.User, f *botsim.Chat, topic int) { f.DeleteTopic(topic) }, nil},
		"deleted group": {func(_ *world, _ *botsim.User, f *botsim.Chat, _ int) { f.Delete() }, nil},
		"removed": {
			func(w *world, u *botsim.User, f *botsim.Chat, _ int) { w.handle(u.RemoveBot(f)...) },
			func(w *world, u *botsim.User, f *botsim.Chat, _ int) { w.handle(u.AddBot(f)...) },
		},
		"muted unreported": {
			func(_ *world, u *botsim.User, f *botsim.Chat, _ int) { u.RestrictBot(f, botsim.Muted) },
			func(w *world, u *botsim.User, f *botsim.Chat, _ int) {
				w.handle(u.RestrictBot(f, botsim.Unrestricted)...)
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			users := w.Users(2)
			forum := w.Group(botsim.Forum, "Клуб", users...)
			topic := forum.NewTopic()
			m := w.inTopic(forum, topic, users).set(opening)
			c.shut(w, users[0], forum, topic)
			w.pass(time.Hour)
			m.move()
			for _, u := range users {
				w.Only(u.Private, "не могу писать в группу")
			}
			calls, _, _ := w.cost(func() {
				m.move()
				w.wait(time.Hour)
			})
			if tries := chattest.WritesTo(forum, calls); tries > 12 { // a photo and a text, after waits that double from a minute
				t.Errorf("%d tries in an hour", tries)
			}
			if c.open != nil {
				c.open(w, users[0], forum, topic)
				back, _ := w.Find(forum, "Мои карты")
				w.WantText(back, "Ход: Саша", "!клякс 0")
				w.WantNone(users[0].Private, "не могу писать")
			}
			m.win()
			w.Only(users[1].Private, "🏆")
		})
	}
}

// threeGames seats two people in №1, where it is the first one's turn, and in №2 and №3, where it is not.
func (w *world) threeGames() (games []*match) {
	w.t.Helper()
	users := w.Users(2)
	group := w.Group(botsim.Supergroup, "Настолки", users...)
	for _, seat := range []string{" seat=0", " seat=1", " seat=1"} {
		w.pass(2 * time.Minute)
		games = append(games, w.lobby(group, users...).begin().set(opening+seat))
	}
	return games
}

func TestNothingStopsAtTenGames(t *testing.T) {
	skipIfShort(t)
	w := newWorld(t)
	users := w.Users(2)
	sasha := users[0]
	var games []*match
	for n := range 12 { // only the oldest waits for Саша
		group := w.Group(botsim.Supergroup, fmt.Sprint("Клуб ", n), users...)
		games = append(games, w.lobby(group, users...).begin().set(fmt.Sprint(opening, " seat=", min(n, 1))))
	}

	before := sasha.Private.Last().ID
	w.WantText(w.ask(sasha, sasha.Private, "/hand"), "Ваш ход", "«Клуб 0»")
	rest := w.Only(sasha.Private, "[«Клуб")
	for _, button := range rest.Buttons() {
		w.Deliver(sasha.Tap(rest, button.Data))
		w.WantText(sasha.Private.Last(), button.Text, "В руке")
	}
	for _, hand := range chattest.Showing(sasha.Private, "В руке") {
		if hand.ID < before {
			t.Errorf("neither sent nor offered: %v", hand)
		}
	}
	for _, command := range []string{"/stop", "/leave", "/stop 1"} {
		if question := w.ask(sasha, sasha.Private, command); strings.Count(question.String(), "[«Клуб") != len(games) {
			t.Errorf("%s offers %v", command, question)
		}
	}

	w.ask(sasha, sasha.Private, "/settings")
	w.Press(sasha, sasha.Private, "English")
	w.WantNone(sasha.Private, "В руке")
	w.handle(sasha.Block()...)
	for n, m := range games {
		if m.state().Seats.Of(sasha.ID).Present() {
			t.Errorf("game %d has not heard that Саша is gone", n)
		}
	}
}

func (w *world) followLinkToGroup(waiting *botsim.User) botsim.Message {
	w.t.Helper()
	_, button := w.Find(waiting.Private, "В группу")
	shown, found := w.Sim.LinkedMessage(button.URL)
	if !found {
		w.t.Fatalf("%s leads to no message", button.URL)
	}
	return shown
}

func TestTheWayBackToTheGroupAlwaysLeadsToAMessageAndKeepsUpWithTheGame(t *testing.T) {
	skipIfShort(t)
	m := newWorld(t).game(3)
	reached := map[int]bool{}
	for range 30 {
		m.pass(time.Minute)
		m.Deliver(m.moveTap())
		for _, player := range m.players {
			if _, waits := player.Private.Last().Button("В группу"); waits {
				reached[m.followLinkToGroup(player).ID] = true
			}
		}
	}
	if len(reached) < 3 {
		t.Errorf("the links led only to %v", reached)
	}
}

func TestAGroupsGameSendsEachHandToTheTopicWhereItWasAskedFor(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	zhenya := m.players[1]
	topic := zhenya.Private.NewTopic()
	m.handle(zhenya.Send(zhenya.Private, botsim.Draft{Text: "/hand", Topic: topic}))
	m.Deliver(m.smear())
	if got := m.hand(zhenya).Topic; got != topic {
		t.Errorf("the next hand is in topic %d, not %d", got, topic)
	}

	zhenya.Private.DeleteTopic(topic)
	m.Say(zhenya, m.chat, "/hand")
	if got := m.hand(zhenya).Topic; got != 0 {
		t.Errorf("the hand is in topic %d", got)
	}
}
