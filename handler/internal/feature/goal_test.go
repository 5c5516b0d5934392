package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func (m *match) wantShort() {
	m.t.Helper()
	if goal := m.state().Game.Goal(); goal != 12 {
		m.t.Errorf("the game is to $%d", goal)
	}
}

func TestTheLobbySaysHowLongItsGameWillTake(t *testing.T) {
	m := newRig(t).gathering(2)
	m.wantPopUp(m.TapOn(m.watcher("Оля"), m.chat, "$12"), "займите место")
	short, again := m.TapOn(m.players[0], m.chat, "$12"), m.TapOn(m.players[1], m.chat, "$12")
	m.WantText(m.chat.Last(), "До $25", "недел")
	m.handle(short.Update, again.Update)
	m.WantText(m.chat.Last(), "До $12", "!недел", "$25]")
	m.Press(m.players[0], m.chat, "темп")
	m.WantText(m.chat.Last(), "час на ход", "несколько часов")
	m.wantPopUp(m.players[0].Tap(m.chat.Last(), "goal:"+m.id+":1:"))

	long := m.TapOn(m.players[1], m.chat, "$25")
	m.begin().wantPopUp(long, "уже началась")
	m.wantShort()
}

func TestAGroupsGoalServesItsNewGames(t *testing.T) {
	r := newRig(t)
	users := r.Users(2)
	group := r.Group(botsim.Supergroup, "Настолки", users...)
	r.ask(users[0], group, "/settings")
	r.Press(users[0], group, "$12")
	r.WantText(r.ask(users[0], group, "/start"), "$12", "!$25")
	r.lobby(group, users...).begin().wantShort()
}

func TestAShortGameAgainstTheComputer(t *testing.T) {
	r := newRig(t)
	sasha := r.User("Саша")
	start := func(label string) *match {
		t.Helper()
		r.Press(sasha, sasha.Private, label)
		r.pass(time.Second)
		return r.matchOf(r.Only(sasha.Private, "Ваш ход").Buttons()[0], sasha.Private, sasha)
	}
	r.WantText(r.ask(sasha, sasha.Private, "/new"), "[✓ До $25]")
	r.Press(sasha, sasha.Private, "$12")
	for _, label := range []string{"Начать: Подмастерье", "Реванш до $12", "Дальше: Копиист, до $12"} {
		m := start(label)
		m.wantShort()
		m.set("hands=rygbn/rrggn painting=ninth-wave lacks=ygb next=scream money=4/11 goal=12").Press(sasha, m.chat, "Победить")
		r.WantText(m.chat.Last(), "🏆")
	}

	r.ask(sasha, sasha.Private, "/settings")
	r.Press(sasha, sasha.Private, "$12")
	r.WantText(r.ask(sasha, sasha.Private, "/new"), "[✓ До $12]")
	m := start("Начать партию с компьютером") // this button was sent before the setting changed
	m.wantShort()
	m.playOut()
	r.WantText(r.ask(sasha, sasha.Private, "/start"), "$12", "!$25")
}
