package handler_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestStatistics(t *testing.T) {
	m := newWorld(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	winning := m.set(lastMove).tapOn(sasha, sasha.Private, "Победить")
	m.handleAtOnce(winning.Update, winning.Update)
	m.wait(time.Minute)
	m.handle(winning.Update)
	m.lobby(m.chat, sasha, zhenya).begin()
	m.say(zhenya, m.chat, "/stop")
	m.press(zhenya, m.chat, "Сдаться")

	m.say(zhenya, m.chat, "/stats")
	m.wantText(m.chat.Last(), "1. Саша — 2 победы в 2 партиях\n$28 · 💰 2 · 💥 0", "2. Женя — 2 партии, пока без побед\n$15 · 💰 0 · 💥 1")

	m.press(sasha, sasha.Private, "Начать партию с компьютером")
	_, hint := m.find(sasha.Private, "Подсказка")
	m.pass(time.Second)
	m.matchOf(hint, sasha.Private, sasha).win()
	m.say(sasha, sasha.Private, "/stats")
	record := sasha.Private.Last()
	m.wantText(record, "3 победы в 3 партиях", "Заработано: $56", "Подмастерье: 1 победа в 1 партии", "В галерее: 2 из 25")
	if record.PhotoID == "" {
		t.Error("no gallery")
	}
}

func TestALongLeaderboardStaysShort(t *testing.T) {
	w := newWorld(t)
	host := w.user("Хозяин")
	group := w.group(botsim.Supergroup, "Клуб", host)
	var guest *botsim.User
	for n := range 14 {
		w.pass(time.Minute)
		guest = w.user(fmt.Sprint("Гость ", n))
		w.lobby(group, host, guest).begin().win()
	}
	w.say(guest, group, "/stats")
	w.wantText(group.Last(), "15 игроков", "1. Хозяин — 14 побед", "2. Гость 13")
	if rows := strings.Count(group.Last().Text, "Гость"); rows > 2*10 {
		t.Errorf("%d rows of guests, in the month and in all", rows)
	}
}

func TestErasingOnesRecord(t *testing.T) {
	m := newWorld(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	other := m.group(botsim.Group, "Дача", sasha, zhenya)
	m.lobby(other, sasha, zhenya).begin().win()
	running := m.lobby(other, sasha, zhenya).begin()

	m.say(sasha, sasha.Private, "/settings")
	m.press(sasha, sasha.Private, "Стереть мои данные")
	m.say(sasha, sasha.Private, "/stats")
	m.wantText(sasha.Private.Last(), "2 победы")
	question, _ := m.find(sasha.Private, "Да, стереть")
	m.press(sasha, sasha.Private, "Да, стереть")
	question, _ = sasha.Private.Message(question.ID)
	m.wantText(question, "Досье уничтожено", "![")
	for _, group := range []*botsim.Chat{m.chat, other} {
		m.say(zhenya, group, "/stats")
		m.wantText(group.Last(), "Женя", "!Саша")
	}
	m.say(sasha, sasha.Private, "/stats")
	m.wantText(sasha.Private.Last(), "партий пока нет", "0 из 25")

	running.win()
	m.say(sasha, sasha.Private, "/stats")
	m.wantText(sasha.Private.Last(), "1 победа в 1 партии")
}

func TestALateRepeatOfErasingKeepsWhatWasEarnedSince(t *testing.T) {
	m := newWorld(t).game(2)
	sasha := m.players[0]
	m.win()
	m.ask(sasha, sasha.Private, "/settings")
	m.press(sasha, sasha.Private, "Стереть мои данные")
	first, second := m.tapOn(sasha, sasha.Private, "Да, стереть"), m.tapOn(sasha, sasha.Private, "Да, стереть")
	m.deliver(first)

	m.pass(time.Minute)
	m.lobby(m.chat, m.players...).begin().win()
	m.handle(first.Update)
	m.ask(sasha, sasha.Private, "/settings")
	m.press(sasha, sasha.Private, "Стереть мои данные") // a new question does not revive the old answer
	m.handle(first.Update, second.Update)
	m.wantText(m.ask(sasha, sasha.Private, "/stats"), "1 победа в 1 партии")
	m.wantText(m.ask(sasha, m.chat, "/stats"), "Саша — 1 победа")

	m.press(sasha, sasha.Private, "Да, стереть")
	m.wantText(m.ask(sasha, m.chat, "/stats"), "!Саша")
}

func TestThisMonthStandsBesideAllTime(t *testing.T) {
	m := newWorld(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	m.pass(30*24*time.Hour + 12*time.Hour) // it is April in Moscow, and still March in Greenwich
	m.wantText(m.ask(sasha, m.chat, "/stats"), "ещё не играли", "Саша — 1 победа")
	m.lobby(m.chat, zhenya, sasha).begin().win()
	m.wantText(m.ask(sasha, m.chat, "/stats"), "месяце\n1. Женя — 1 победа в 1 партии\n2. Саша — 1 партия, пока без побед", "Саша — 1 победа в 2 партиях")
	m.wantText(m.ask(sasha, sasha.Private, "/stats"), "время: 1 победа в 2 партиях", "месяце: 1 партия, пока без побед")
}
