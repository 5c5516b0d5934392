package handler_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/table"
)

func TestDeletedMessagesComeBack(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	tap := m.smear()
	m.chat.DeleteMessage(m.table().ID)
	for _, u := range m.players {
		u.Private.DeleteMessage(m.only(u.Private, "№1").ID)
	}
	m.deliver(tap)
	m.wantSmearShown()

	zhenya := m.players[1]
	for _, ask := range [][]byte{zhenya.Say(zhenya.Private, "/hand"), zhenya.Say(m.chat, "/hand"), zhenya.Say(zhenya.Private, "/start")} {
		zhenya.Private.DeleteMessage(m.hand(zhenya).ID)
		m.handle(ask)
		m.only(zhenya.Private, "Ваш ход")
	}
}

func TestAnOldTableLosesItsButtons(t *testing.T) {
	m := newWorld(t).paced(table.Untimed).set(opening)
	old := m.table()
	m.wait(49 * time.Hour)
	m.deliver(m.smear())
	if kept, found := m.chat.Message(old.ID); !found || len(kept.Buttons()) > 0 {
		t.Errorf("the old table is now %v", kept)
	}
	m.wantText(m.table(), "Ход: Женя")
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
				m.handle(u.Follow(m.press(u, m.chat, "Вернуться в партию").URL, nil)...)
			},
		},
		"leaves the group": {
			func(m *match, u *botsim.User) { m.handle(u.Leave(m.chat)) },
			func(m *match, u *botsim.User) {
				m.wantText(popUp(m.press(u, u.Private, "Вернуться в партию")), "больше нет")
				m.handle(u.Join(m.chat))
				m.press(u, u.Private, "Вернуться в партию")
			},
		},
		"deletes the account": {func(_ *match, u *botsim.User) { u.DeleteAccount() }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			zhenya := m.players[1]
			c.vanish(m, zhenya)
			m.deliver(m.smear())
			m.wantText(m.table(), "Женя, за вас играет компьютер", "Компьютер (Женя) ставит кляксу", "Ход: Саша")
			m.hand(m.players[0])
			if c.comeBack != nil {
				c.comeBack(m, zhenya)
				m.wantText(m.table(), "!играет компьютер")
				m.move()
				m.hand(zhenya)
			}
		})
	}
}

func TestThrowingOutThePlayerOnTurnRingsTheNext(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	m.handle(fmt.Appendf(nil, `{"update_id":1,"message":{"chat":{"id":%d},"from":{"id":%d},"left_chat_member":{"id":%d}}}`,
		m.chat.ID, zhenya.ID, sasha.ID))
	if !m.hand(zhenya).Edited.IsZero() {
		t.Error("the turn came as an edit")
	}
}

func TestTheGroupBecomesASupergroup(t *testing.T) {
	for name, order := range map[string][]int{"old chat first": {0, 1}, "new chat first": {1, 0}, "a failed send first": {}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			users := w.users(2)
			group := w.group(botsim.Group, "Настолки", users...)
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
			m.deliver(m.smear())
			m.wantSmearShown()
			w.say(users[1], m.chat, "/table")
			w.wantNoWrite("late signs", func() { w.handle(signs...) })
			m.win()
			w.say(users[1], m.chat, "/stats")
			w.wantText(m.chat.Last(), "в 2 партиях")
		})
	}
}

// inTopic starts a game in one of a forum's topics.
func (w *world) inTopic(forum *botsim.Chat, topic int, players []*botsim.User) *match {
	w.handle(players[0].Send(forum, botsim.Draft{Text: "/new", Topic: topic}))
	w.press(players[1], forum, "Присоединиться")
	_, join := w.find(forum, "Присоединиться")
	return w.matchOf(join, forum, players...).begin()
}

func TestEachTopicHasItsOwnGames(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	forum := w.group(botsim.Forum, "Клуб", users...)
	topics := []int{0, forum.NewTopic(), forum.NewTopic(), forum.NewTopic()}
	for _, topic := range topics {
		w.inTopic(forum, topic, users)
	}
	w.pass(2 * time.Minute)
	for n, topic := range topics {
		w.handle(users[0].Send(forum, botsim.Draft{Text: "/table", Topic: topic}))
		if last := forum.Last(); last.Topic != topic || !strings.Contains(last.Text, fmt.Sprint("№", n+1)) {
			t.Errorf("topic %d got, in topic %d, %v", topic, last.Topic, last)
		}
	}
}

func TestAReplyThreadIsNoTopic(t *testing.T) {
	m := newWorld(t).game(2)
	m.handle(m.players[0].Send(m.chat, botsim.Draft{Text: "/table", ReplyTo: m.chat.Messages()[0].ID}))
	if m.table().ID != m.chat.Last().ID {
		t.Errorf("got %v", m.chat.Last())
	}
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
			users := w.users(2)
			forum := w.group(botsim.Forum, "Клуб", users...)
			topic := forum.NewTopic()
			m := w.inTopic(forum, topic, users).set(opening)
			c.shut(w, users[0], forum, topic)
			w.pass(time.Hour)
			m.move()
			for _, u := range users {
				w.only(u.Private, "не могу писать в группу")
			}
			calls, _, _ := w.cost(func() {
				m.move()
				w.wait(time.Hour)
			})
			if tries := writesTo(forum, calls); tries > 12 { // a photo and a text, after waits that double from a minute
				t.Errorf("%d tries in an hour", tries)
			}
			if c.open != nil {
				c.open(w, users[0], forum, topic)
				back, _ := w.find(forum, "Мои карты")
				w.wantText(back, "Ход: Саша", "!клякс 0")
				w.wantNone(users[0].Private, "не могу писать")
			}
			m.win()
			w.only(users[1].Private, "🏆")
		})
	}
}

func TestTwoGamesOfTheSameFriendsCannotBeConfused(t *testing.T) {
	slow := newWorld(t).game(2).set(opening)
	slow.pass(2 * time.Minute)
	blitz := slow.lobby(slow.chat, slow.players...).at(table.Blitz).begin().set(opening)
	sasha := slow.players[0]
	slow.wantText(slow.hand(sasha), "«Настолки» №1")
	slow.wantText(blitz.hand(sasha), "«Настолки» №2")

	slow.move()
	slow.wantText(slow.only(slow.chat, "№1"), "Ход: Женя")
	slow.wantText(slow.only(slow.chat, "№2"), "Ход: Саша")
	slow.say(sasha, slow.chat, "/stop")
	slow.wantText(slow.chat.Last(), "№1", "№2")
}

func TestOnePersonInThreeGroups(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	sasha, titles := users[0], []string{"Дом", "Работа", "Дача"}
	var matches []*match
	for _, title := range titles {
		matches = append(matches, w.lobby(w.group(botsim.Supergroup, title, users...), users...).begin().set(opening))
	}
	matches[1].move()
	if matches[0].turn() != 10 || matches[1].turn() != 11 || matches[2].turn() != 10 {
		t.Error("a hand acted on another game")
	}
	w.say(sasha, sasha.Private, "/hand")
	messages := sasha.Private.Messages()
	asked := messages[len(messages)-4]
	for _, title := range titles {
		if asked.Text != "/hand" || w.only(sasha.Private, title).ID < asked.ID {
			t.Errorf("/hand did not bring back «%s»", title)
		}
	}
}
