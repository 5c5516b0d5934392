package handler_test

import (
	"fmt"
	"testing"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/records"
)

func TestJoiningByDeepLink(t *testing.T) {
	w := newWorld(t)
	sasha, zhenya, outsider := w.Sim.NewUser("Саша"), w.Sim.NewUser("Женя"), w.Sim.NewUser("Чужак")
	group := w.Group(botsim.Supergroup, "Настолки", sasha, zhenya)
	w.Say(sasha, group, "/new")
	w.WantText(group.Last(), "1 из 8", "У мольберта: Саша", "Саша, нажмите «Присоединиться»")

	link := w.Press(zhenya, group, "Присоединиться").URL
	w.handle(outsider.Follow(link, nil)...)
	w.WantText(outsider.Private.Last(), "не на вас")
	w.WantText(group.Last(), "1 из 8")
	w.handle(zhenya.Follow(link, nil)...)
	w.WantText(group.Last(), "У мольберта: Саша и Женя")
	w.WantText(zhenya.Private.Last(), "Вы у мольберта · «Настолки» №1", "последний штрих", "[Выйти]")
	w.WantText(chattest.PopUp(w.Press(zhenya, group, "Начать")), "Не всем могу раздать")

	w.handle(sasha.Follow(w.Press(sasha, group, "Начать").URL, nil)...)
	w.WantText(group.Last(), "2 из 8", "!нажмите", "[Начать]")
	second := w.TapOn(zhenya, group, "Начать")
	w.Press(sasha, sasha.Private, "Начать")
	w.WantText(chattest.PopUp(w.Deliver(second)), "Уже сделано", "Ход: ")
	w.Only(group, "Ход: ")
	w.WantNone(group, "Присоединиться")
}

func TestTheNewGameButtonLeadsAStrangerToThePrivateChat(t *testing.T) {
	w := newWorld(t)
	sasha := w.Sim.NewUser("Саша")
	group := w.Group(botsim.Group, "Настолки", sasha)
	w.handle(sasha.Follow(w.Press(sasha, group, "Новая партия").URL, nil)...)
	w.Only(sasha.Private, "Вы у мольберта")
	w.WantText(group.Last(), "У мольберта: Саша", "!нажмите")
}

func TestAPrivateBot(t *testing.T) {
	w := newWorld(t)
	sasha, zhenya, stranger := w.Sim.NewUser("Саша"), w.Sim.NewUser("Женя"), w.Sim.NewUser("Чужак")
	ours := w.Sim.NewChat(botsim.Group, "Настолки", sasha, zhenya)
	w.config.AllowedGroups = []int64{ours.ID}
	w.restart()

	theirs := w.Group(botsim.Supergroup, "Чужие", stranger)
	w.Say(stranger, theirs, "/new")
	w.WantText(w.Only(theirs, ""), "частная мастерская", fmt.Sprint(theirs.ID), "![")
	w.Say(stranger, stranger.Private, "/start")
	w.WantText(stranger.Private.Last(), "частная мастерская")
	group, err := records.Begin(w.store.Store, noon).Group(t.Context(), theirs.ID)
	w.must(err)
	if group.Exists() || w.person(stranger).Exists() {
		t.Error("a stranger has a record")
	}

	w.handle(sasha.AddBot(ours)...)
	w.Say(sasha, ours, "/new")
	for _, u := range []*botsim.User{sasha, zhenya} {
		w.handle(u.Follow(w.Press(u, ours, "Присоединиться").URL, nil)...)
	}
	w.lobby(ours, sasha, zhenya).begin().win()
	supergroup, signs := sasha.Upgrade(ours)
	w.handle(signs...)
	w.Say(zhenya, zhenya.Private, "/new")
	w.WantText(zhenya.Private.Last(), "С кем сразимся")
	w.Say(zhenya, supergroup, "/new")
	w.WantText(supergroup.Last(), "Ищем сообщников", "№2")
}
