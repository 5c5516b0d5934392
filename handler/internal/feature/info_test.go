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
	host := r.User("Хозяин")
	group := r.Group(botsim.Supergroup, "Клуб", host)
	var guest *botsim.User
	for n := range 14 {
		r.pass(time.Minute)
		guest = r.User(fmt.Sprint("Гость ", n))
		r.lobby(group, host, guest).begin().win()
	}
	r.Say(guest, group, "/stats")
	r.WantText(group.Last(), "15 игроков", "1. Хозяин — 14 побед", "2. Гость 13")
	if rows := strings.Count(group.Last().Text, "Гость"); rows > 2*10 {
		t.Errorf("%d rows of guests, in the month and in all", rows)
	}
}

func TestErasingOnesRecord(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	other := m.Group(botsim.Group, "Дача", sasha, zhenya)
	m.lobby(other, sasha, zhenya).begin().win()
	running := m.lobby(other, sasha, zhenya).begin()

	m.Say(sasha, sasha.Private, "/settings")
	m.Press(sasha, sasha.Private, "Стереть мои данные")
	m.Say(sasha, sasha.Private, "/stats")
	m.WantText(sasha.Private.Last(), "2 победы")
	question, _ := m.Find(sasha.Private, "Да, стереть")
	m.Press(sasha, sasha.Private, "Да, стереть")
	question, _ = sasha.Private.Message(question.ID)
	m.WantText(question, "Досье уничтожено", "![")
	for _, group := range []*botsim.Chat{m.chat, other} {
		m.Say(zhenya, group, "/stats")
		m.WantText(group.Last(), "Женя", "!Саша")
	}
	m.Say(sasha, sasha.Private, "/stats")
	m.WantText(sasha.Private.Last(), "партий пока нет", "0 из 25")

	running.win()
	m.Say(sasha, sasha.Private, "/stats")
	m.WantText(sasha.Private.Last(), "1 победа в 1 партии")
}

func TestThisMonthStandsBesideAllTime(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	m.pass(30*24*time.Hour + 12*time.Hour) // it is April in Moscow, and still March in Greenwich
	m.WantText(m.ask(sasha, m.chat, "/stats"), "ещё не играли", "Саша — 1 победа")
	m.lobby(m.chat, zhenya, sasha).begin().win()
	m.WantText(m.ask(sasha, m.chat, "/stats"),
		"месяце\n1. Женя — 1 победа в 1 партии\n2. Саша — 1 партия, пока без побед", "Саша — 1 победа в 2 партиях")
	m.WantText(m.ask(sasha, sasha.Private, "/stats"), "время: 1 победа в 2 партиях", "месяце: 1 партия, пока без побед")
}

func TestAnOldAnswerErasesNothingThatWasEarnedSince(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	m.ask(sasha, sasha.Private, "/settings")
	m.Press(sasha, sasha.Private, "Стереть мои данные")
	question, yes := m.Find(sasha.Private, "Да, стереть")
	m.Deliver(sasha.Tap(question, yes.Data))

	m.win()
	m.wantPopUp(sasha.Tap(question, yes.Data))
	m.WantText(m.ask(sasha, sasha.Private, "/stats"), "1 победа в 1 партии")
}
