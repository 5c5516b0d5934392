package handler_test

import (
	"strings"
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

func TestAShortGameNeverSpeaksOfTheLongGoal(t *testing.T) {
	m := newWorld(t).shortGame(2)
	m.players[0].RestrictBot(m.chat, botsim.NoPhotos) // so that the table has the goal in its text
	m.sim.TakeCalls()
	m.move()
	m.wantText(m.table(), "$12")
	for m.state().Open() {
		if money := m.state().Game.Money; max(money[0], money[1]) >= 12 {
			t.Fatalf("the game goes on at %v", money)
		}
		m.move()
	}
	m.only(m.chat, "🏆")
	for _, call := range m.sim.TakeCalls() {
		if strings.Contains(call.Text, "$25") {
			t.Errorf("said %s", call.Text)
		}
	}
	for _, scene := range m.takeScenes() {
		if scene.Board.Goal() != 12 {
			t.Fatalf("drew a game to $%d", scene.Board.Goal())
		}
	}
	m.wantText(m.ask(m.players[0], m.chat, "/stats"), "1 победа в 1 партии")

	m.press(m.players[0], m.chat, "Реванш")
	m.wantText(m.chat.Last(), "До $12")
}

func TestTheLobbySaysHowLongItsGameWillTake(t *testing.T) {
	m := newWorld(t).gathering(2)
	m.wantPopUp(m.tapOn(m.watcher("Оля"), m.chat, "$12"), "займите место")
	short, again := m.tapOn(m.players[0], m.chat, "$12"), m.tapOn(m.players[1], m.chat, "$12")
	m.wantText(m.chat.Last(), "До $25", "недел")
	m.handle(short.Update, again.Update)
	m.wantText(m.chat.Last(), "До $12", "!недел", "$25]")
	m.press(m.players[0], m.chat, "темп")
	m.wantText(m.chat.Last(), "час на ход", "вечер")
	m.wantPopUp(m.players[0].Tap(m.chat.Last(), "goal:"+m.id+":1:"))

	long := m.tapOn(m.players[1], m.chat, "$25")
	m.begin().wantPopUp(long, "уже началась")
	m.wantShort()
}

func TestAGroupsGoalServesItsNewGames(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	group := w.group(botsim.Supergroup, "Настолки", users...)
	w.ask(users[0], group, "/settings")
	w.press(users[0], group, "$12")
	w.wantText(w.ask(users[0], group, "/start"), "$12", "!$25")
	w.lobby(group, users...).begin().wantShort()
}

func TestAShortGameAgainstTheComputer(t *testing.T) {
	w := newWorld(t)
	sasha := w.user("Саша")
	start := func(label string) *match {
		t.Helper()
		w.press(sasha, sasha.Private, label)
		w.pass(time.Second)
		return w.matchOf(w.only(sasha.Private, "Ваш ход").Buttons()[0], sasha.Private, sasha)
	}
	w.wantText(w.ask(sasha, sasha.Private, "/new"), "[✓ До $25]")
	w.press(sasha, sasha.Private, "$12")
	for _, label := range []string{"Начать: Подмастерье", "Реванш до $12", "Дальше: Копиист, до $12"} {
		m := start(label)
		m.wantShort()
		m.set("hands=rygbn/rrggn painting=ninth-wave lacks=ygb next=scream money=4/11 goal=12").press(sasha, m.chat, "Победить")
		w.wantText(m.chat.Last(), "🏆")
	}

	w.ask(sasha, sasha.Private, "/settings")
	w.press(sasha, sasha.Private, "$12")
	w.wantText(w.ask(sasha, sasha.Private, "/new"), "[✓ До $12]")
	m := start("Начать партию с компьютером") // this button was sent before the setting changed
	m.wantShort()
	m.playOut()
	w.wantText(w.ask(sasha, sasha.Private, "/start"), "$12", "!$25")
}
