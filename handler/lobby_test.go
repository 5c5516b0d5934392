package handler_test

import (
	"fmt"
	"testing"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/records"
)

func TestJoiningByDeepLink(t *testing.T) {
	w := newWorld(t)
	sasha, zhenya, outsider := w.sim.NewUser("Саша"), w.sim.NewUser("Женя"), w.sim.NewUser("Чужак")
	group := w.group(botsim.Supergroup, "Настолки", sasha, zhenya)
	w.say(sasha, group, "/new")
	w.wantText(group.Last(), "1 из 8", "У мольберта: Саша", "Саша, нажмите «Присоединиться»")

	link := w.press(zhenya, group, "Присоединиться").URL
	w.handle(outsider.Follow(link, nil)...)
	w.wantText(outsider.Private.Last(), "не на вас")
	w.wantText(group.Last(), "1 из 8")
	w.handle(zhenya.Follow(link, nil)...)
	w.wantText(group.Last(), "У мольберта: Саша и Женя")
	w.wantText(zhenya.Private.Last(), "Вы у мольберта · «Настолки» №1", "последний штрих", "[Выйти]")
	w.wantText(popUp(w.press(zhenya, group, "Начать")), "Не всем могу раздать")

	w.handle(sasha.Follow(w.press(sasha, group, "Начать").URL, nil)...)
	w.wantText(group.Last(), "2 из 8", "!нажмите", "[Начать]")
	second := w.tapOn(zhenya, group, "Начать")
	w.press(sasha, sasha.Private, "Начать")
	w.wantText(popUp(w.deliver(second)), "Уже сделано", "Ход: ")
	w.only(group, "Ход: ")
	w.wantNone(group, "Присоединиться")
}

func TestTheNewGameButtonLeadsAStrangerToThePrivateChat(t *testing.T) {
	w := newWorld(t)
	sasha := w.sim.NewUser("Саша")
	group := w.group(botsim.Group, "Настолки", sasha)
	w.handle(sasha.Follow(w.press(sasha, group, "Новая партия").URL, nil)...)
	w.only(sasha.Private, "Вы у мольберта")
	w.wantText(group.Last(), "У мольберта: Саша", "!нажмите")
}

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
