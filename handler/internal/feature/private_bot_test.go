package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func TestAMemberWhoHasNeverSatDownIsToldWhatWorks(t *testing.T) {
	r := newRig(t)
	sasha := r.Sim.NewUser("Саша")
	ours := r.Group(botsim.Supergroup, "Настолки", sasha)
	r.allowOnly(ours.ID)
	r.WantText(r.ask(sasha, sasha.Private, "/start"), "/new", "«Присоединиться»")

	r.ask(sasha, ours, "/new")
	r.handle(sasha.Follow(r.Press(sasha, ours, "Присоединиться").URL, nil)...)
	r.Press(sasha, sasha.Private, "Выйти")
	r.ask(sasha, sasha.Private, "/new")
	r.Press(sasha, sasha.Private, "Начать")
	r.Only(sasha.Private, "Ваш ход")
}

func TestAStrangersOldButtonsOpenNoGame(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	m.win()
	ofGroup, _ := m.Find(sasha.Private, "Реванш")
	m.Press(sasha, sasha.Private, "Начать партию с компьютером")
	_, hint := m.Find(sasha.Private, "Подсказка")
	solo := m.matchOf(hint, sasha.Private, sasha)
	m.pass(time.Second)
	m.allowOnly(-1)
	solo.win() // a game under way can be played out

	for _, tap := range []*botsim.Tap{
		m.TapOn(sasha, sasha.Private, "Реванш"),
		m.TapOn(sasha, sasha.Private, "Дальше"),
		m.TapOn(sasha, sasha.Private, "Начать партию с компьютером"),
		m.TapOn(sasha, m.chat, "Реванш"),
		m.TapOn(sasha, m.chat, "Новая партия"),
		m.TapOn(sasha, m.chat, "Позвать"),
		sasha.Tap(ofGroup, "rematch:"+m.id+":0:"),
	} {
		m.WantText(chattest.PopUp(m.Deliver(tap)), "частная мастерская")
	}
	if games := m.person(sasha).Games; len(games) > 0 {
		t.Errorf("a stranger has opened %v", games)
	}
}
