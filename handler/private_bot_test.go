package handler_test

import (
	"fmt"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/records"
)

func TestAPrivateBot(t *testing.T) {
	w := newWorld(t)
	sasha, zhenya, stranger := w.sim.NewUser("Саша"), w.sim.NewUser("Женя"), w.sim.NewUser("Чужак")
	ours := w.sim.NewChat(botsim.Group, "Настолки", sasha, zhenya)
	w.config.AllowedGroups = []int64{ours.ID}
	w.restart()

	theirs := w.group(botsim.Supergroup, "Чужие", stranger)
	w.say(stranger, theirs, "/new")
	w.wantText(w.only(theirs, ""), "частная мастерская", fmt.Sprint(theirs.ID), "![")
	w.say(stranger, stranger.Private, "/start")
	w.wantText(stranger.Private.Last(), "частная мастерская")
	group, err := records.Begin(w.store.Store, noon).Group(t.Context(), theirs.ID)
	w.must(err)
	if group.Exists() || w.person(stranger).Exists() {
		t.Error("a stranger has a record")
	}

	w.handle(sasha.AddBot(ours)...)
	w.say(sasha, ours, "/new")
	for _, u := range []*botsim.User{sasha, zhenya} {
		w.handle(u.Follow(w.press(u, ours, "Присоединиться").URL, nil)...)
	}
	w.lobby(ours, sasha, zhenya).begin().win()
	supergroup, signs := sasha.Upgrade(ours)
	w.handle(signs...)
	w.say(zhenya, zhenya.Private, "/new")
	w.wantText(zhenya.Private.Last(), "С кем сразимся")
	w.say(zhenya, supergroup, "/new")
	w.wantText(supergroup.Last(), "Ищем сообщников", "№2")
}

func (w *world) allowOnly(group int64) {
	w.config.AllowedGroups = []int64{group}
	w.restart()
}

func TestAMemberWhoHasNeverSatDownIsToldWhatWorks(t *testing.T) {
	w := newWorld(t)
	sasha := w.sim.NewUser("Саша")
	ours := w.group(botsim.Supergroup, "Настолки", sasha)
	w.allowOnly(ours.ID)
	w.wantText(w.ask(sasha, sasha.Private, "/start"), "/new", "«Присоединиться»")

	w.ask(sasha, ours, "/new")
	w.handle(sasha.Follow(w.press(sasha, ours, "Присоединиться").URL, nil)...)
	w.press(sasha, sasha.Private, "Выйти")
	w.ask(sasha, sasha.Private, "/new")
	w.press(sasha, sasha.Private, "Начать")
	w.only(sasha.Private, "Ваш ход")
}

func TestAStrangersOldButtonsOpenNoGame(t *testing.T) {
	m := newWorld(t).game(2)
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
