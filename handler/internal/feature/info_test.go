package feature_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestALongLeaderboardStaysShort(t *testing.T) {
	r := newRig(t)
	host := r.user("Хозяин")
	group := r.group(botsim.Supergroup, "Клуб", host)
	var guest *botsim.User
	for n := range 14 {
		r.pass(time.Minute)
		guest = r.user(fmt.Sprint("Гость ", n))
		r.lobby(group, host, guest).begin().win()
	}
	r.say(guest, group, "/stats")
	r.wantText(group.Last(), "15 игроков", "1. Хозяин — 14 побед", "2. Гость 13")
	if rows := strings.Count(group.Last().Text, "Гость"); rows > 2*10 {
		t.Errorf("%d rows of guests, in the month and in all", rows)
	}
}

func TestErasingOnesRecord(t *testing.T) {
	m := newRig(t).game(2)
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

func TestThisMonthStandsBesideAllTime(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	m.pass(30*24*time.Hour + 12*time.Hour) // it is April in Moscow, and still March in Greenwich
	m.wantText(m.ask(sasha, m.chat, "/stats"), "ещё не играли", "Саша — 1 победа")
	m.lobby(m.chat, zhenya, sasha).begin().win()
	m.wantText(m.ask(sasha, m.chat, "/stats"),
		"месяце\n1. Женя — 1 победа в 1 партии\n2. Саша — 1 партия, пока без побед", "Саша — 1 победа в 2 партиях")
	m.wantText(m.ask(sasha, sasha.Private, "/stats"), "время: 1 победа в 2 партиях", "месяце: 1 партия, пока без побед")
}

func TestAnOldAnswerErasesNothingThatWasEarnedSince(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	m.ask(sasha, sasha.Private, "/settings")
	m.press(sasha, sasha.Private, "Стереть мои данные")
	question, yes := m.find(sasha.Private, "Да, стереть")
	m.deliver(sasha.Tap(question, yes.Data))

	m.win()
	m.wantPopUp(sasha.Tap(question, yes.Data))
	m.wantText(m.ask(sasha, sasha.Private, "/stats"), "1 победа в 1 партии")
}
