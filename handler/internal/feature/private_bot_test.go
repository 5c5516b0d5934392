package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestAMemberWhoHasNeverSatDownIsToldWhatWorks(t *testing.T) {
	r := newRig(t)
	sasha := r.sim.NewUser("Саша")
	ours := r.group(botsim.Supergroup, "Настолки", sasha)
	r.allowOnly(ours.ID)
	r.wantText(r.ask(sasha, sasha.Private, "/start"), "/new", "«Присоединиться»")

	r.ask(sasha, ours, "/new")
	r.handle(sasha.Follow(r.press(sasha, ours, "Присоединиться").URL, nil)...)
	r.press(sasha, sasha.Private, "Выйти")
	r.ask(sasha, sasha.Private, "/new")
	r.press(sasha, sasha.Private, "Начать")
	r.only(sasha.Private, "Ваш ход")
}

func TestAStrangersOldButtonsOpenNoGame(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	m.win()
	ofGroup, _ := m.find(sasha.Private, "Реванш")
	m.press(sasha, sasha.Private, "Начать партию с компьютером")
	_, hint := m.find(sasha.Private, "Подсказка")
	solo := m.matchOf(hint, sasha.Private, sasha)
	m.pass(time.Second)
	m.allowOnly(-1)
	solo.win() // a game under way can be played out

	for _, tap := range []*botsim.Tap{
		m.tapOn(sasha, sasha.Private, "Реванш"),
		m.tapOn(sasha, sasha.Private, "Дальше"),
		m.tapOn(sasha, sasha.Private, "Начать партию с компьютером"),
		m.tapOn(sasha, m.chat, "Реванш"),
		m.tapOn(sasha, m.chat, "Новая партия"),
		m.tapOn(sasha, m.chat, "Позвать"),
		sasha.Tap(ofGroup, "rematch:"+m.id+":0:"),
	} {
		m.wantText(popUp(m.deliver(tap)), "частная мастерская")
	}
	if games := m.person(sasha).Games; len(games) > 0 {
		t.Errorf("a stranger has opened %v", games)
	}
}
