package handler_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/persistence"
)

const greetingText = "Мастерская открыта"

func TestAnUpgradeBringsNoSecondGreeting(t *testing.T) {
	const inOldChat, inNewChat, companion = 0, 1, 2
	for _, order := range [][]int{
		{inOldChat, inNewChat, companion}, {inOldChat, companion, inNewChat}, {inNewChat, companion, inOldChat},
		{companion, inOldChat, inNewChat}, {companion, inNewChat, inOldChat}, {},
	} {
		t.Run(fmt.Sprint(order), func(t *testing.T) {
			w := newWorld(t)
			users := w.Users(2)
			m := w.lobby(w.Group(botsim.Group, "Настолки", users...), users...).begin()
			var signs [][]byte
			m.chat, signs = users[0].Upgrade(m.chat)
			signs = append(signs, users[0].UpgradeCompanion(m.chat))
			for _, n := range order {
				w.handle(signs[n])
			}
			if len(order) == 0 {
				w.handleAtOnce(signs...)
			}
			w.WantNone(m.chat, greetingText)
			m.table()

			w.handle(users[0].RemoveBot(m.chat)...)
			w.handle(users[0].AddBot(m.chat)...)
			w.Only(m.chat, greetingText)
		})
	}
}

func TestARematch(t *testing.T) {
	w := newWorld(t)
	users := w.Users(3)
	m := w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users...)
	for _, label := range []string{"Компьютер", "Подмастерье", "Художник", "темп", "напарник"} {
		w.Press(users[0], m.chat, label)
	}
	m.begin().set(lastMoveOfFour)
	w.Press(users[0], users[0].Private, "Победить")
	w.pass(time.Minute)

	w.handleAtOnce(w.TapOn(users[2], m.chat, "Реванш").Update, w.TapOn(users[2], m.chat, "Реванш").Update,
		w.TapOn(users[1], users[1].Private, "Реванш").Update)
	w.WantText(w.Only(m.chat, "Реванш!"), "!из 4", "🤖 Художник", "Ждём: Саша", "час на ход")
	w.Press(users[0], m.chat, "Присоединиться")
	w.WantText(m.table(), "№2", "Саша + Женя]", "🤖 + Валя]")
	_, peek := w.Find(m.chat, "Мои карты")
	w.matchOf(peek, m.chat).wantUntouched("a late «Реванш»", func() {
		w.WantText(chattest.PopUp(w.Press(users[0], m.chat, "Реванш")), "уже началась")
	})
}

// teamRematch has the first of three people ask for a rematch of their game with a computer.
func (w *world) teamRematch() *match {
	w.t.Helper()
	m := w.gathering(3)
	w.Press(m.players[0], m.chat, "Компьютер")
	m.begin().stopBy(m.players[0], "Сдаться")
	w.Press(m.players[0], m.chat, "Реванш")
	_, join := w.Find(m.chat, "Присоединиться")
	return w.matchOf(join, m.chat, m.players...)
}

func TestStatistics(t *testing.T) {
	m := newWorld(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	winning := m.set(lastMove).TapOn(sasha, sasha.Private, "Победить")
	m.handleAtOnce(winning.Update, winning.Update)
	m.wait(time.Minute)
	m.handle(winning.Update)
	m.lobby(m.chat, sasha, zhenya).begin()
	m.Say(zhenya, m.chat, "/stop")
	m.Press(zhenya, m.chat, "Сдаться")

	m.Say(zhenya, m.chat, "/stats")
	m.WantText(m.chat.Last(), "1. Саша — 2 победы в 2 партиях\n$28 · 💰 2 · 💥 0", "2. Женя — 2 партии, пока без побед\n$15 · 💰 0 · 💥 1")

	m.Press(sasha, sasha.Private, "Начать партию с компьютером")
	_, hint := m.Find(sasha.Private, "Подсказка")
	m.pass(time.Second)
	m.matchOf(hint, sasha.Private, sasha).win()
	m.Say(sasha, sasha.Private, "/stats")
	record := sasha.Private.Last()
	m.WantText(record, "3 победы в 3 партиях", "Заработано: $56", "Подмастерье: 1 победа в 1 партии", "В галерее: 2 из 25")
	if record.PhotoID == "" {
		t.Error("no gallery")
	}
}

func TestALateRepeatOfErasingKeepsWhatWasEarnedSince(t *testing.T) {
	m := newWorld(t).game(2)
	sasha := m.players[0]
	m.win()
	m.ask(sasha, sasha.Private, "/settings")
	m.Press(sasha, sasha.Private, "Стереть мои данные")
	first, second := m.TapOn(sasha, sasha.Private, "Да, стереть"), m.TapOn(sasha, sasha.Private, "Да, стереть")
	m.Deliver(first)

	m.pass(time.Minute)
	m.lobby(m.chat, m.players...).begin().win()
	m.handle(first.Update)
	m.ask(sasha, sasha.Private, "/settings")
	m.Press(sasha, sasha.Private, "Стереть мои данные") // a new question does not revive the old answer
	m.handle(first.Update, second.Update)
	m.WantText(m.ask(sasha, sasha.Private, "/stats"), "1 победа в 1 партии")
	m.WantText(m.ask(sasha, m.chat, "/stats"), "Саша — 1 победа")

	m.Press(sasha, sasha.Private, "Да, стереть")
	m.WantText(m.ask(sasha, m.chat, "/stats"), "!Саша")
}

func TestQuestionsToTelegramAreAskedAtOnceAndOnlyOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newBubbleWorld(t)
		users := w.Users(6)
		group := w.Group(botsim.Supergroup, "Настолки", users...)
		w.Say(users[0], group, "/help")
		for _, u := range users[1:] {
			w.Press(u, group, "Позвать меня")
		}
		w.Failing(botsim.Fault{Hang: true}, func(c botsim.Call) bool { return c.Method == "getChatMember" })
		lostRaces := 2
		w.store.around = func(write bool, call func() error) error {
			if write && lostRaces > 0 {
				lostRaces--
				return persistence.ErrConflict
			}
			return call()
		}
		began := time.Now()
		w.Say(users[0], group, "/new")
		if took := time.Since(began); took > 5*time.Second { // of the bubble's virtual time
			t.Errorf("/new took %v", took)
		}
		w.Only(users[5].Private, "[Присоединиться]")
	})
}

func TestFivePeopleJoinAtOnce(t *testing.T) {
	w := newWorld(t)
	users := w.Users(5)
	group := w.Group(botsim.Supergroup, "Настолки", users...)
	w.handle(users[0].Send(group, botsim.Draft{Text: "/new", As: group}))
	var taps []*botsim.Tap
	var updates [][]byte
	for _, u := range users {
		taps = append(taps, w.TapOn(u, group, "Присоединиться"))
		updates = append(updates, taps[len(taps)-1].Update)
	}
	w.handleAtOnce(updates...)

	for n, tap := range taps {
		w.WantText(chattest.PopUp(w.Answer(tap)), "Готово")
		w.Only(users[n].Private, "Вы у мольберта")
	}
	w.Only(group, "5 из 8")
}

func TestTwoLobbiesAtOnceAreOne(t *testing.T) {
	w := newWorld(t)
	users := w.Users(2)
	for n := range 10 {
		group := w.Group(botsim.Supergroup, fmt.Sprint("Группа ", n), users...)
		w.handleAtOnce(users[0].Say(group, "/new"), users[1].Say(group, "/new"))
		w.WantText(w.Only(group, "Ищем сообщников"), "№1")
	}
}

func TestALateRepeatOfNewOpensNothing(t *testing.T) {
	w := newWorld(t)
	users := w.Users(2)
	group := w.Group(botsim.Supergroup, "Настолки", users...)
	update := users[0].Say(group, "/new")
	w.handle(update)
	m := w.lobby(group, users...).begin()
	for _, step := range []func(){m.move, m.win} {
		step()
		m.wantUntouched("a repeated /new", func() { w.handle(update) })
		w.WantNone(group, "Ищем сообщников")
	}
}
