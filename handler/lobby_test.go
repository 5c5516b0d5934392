package handler_test

import (
	"fmt"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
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

func TestTheLobbysButtons(t *testing.T) {
	w := newWorld(t)
	users := w.users(5)
	sasha, olya := users[0], users[4]
	group := w.group(botsim.Supergroup, "Настолки", users...)
	m := w.lobby(group, sasha)
	press := func(u *botsim.User, label string, want ...string) {
		t.Helper()
		w.pass(10 * time.Second)
		w.press(u, group, label)
		w.wantText(group.Last(), want...)
	}
	w.wantText(popUp(w.press(sasha, group, "Начать")), "В одиночку")
	for _, label := range []string{"Начать", "Компьютер", "темп", "Выйти"} {
		w.wantText(popUp(w.press(olya, group, label)), "Сначала займите место")
	}

	hire, again := w.tapOn(sasha, group, "Компьютер"), w.tapOn(sasha, group, "Компьютер")
	w.handle(hire.Update, again.Update)
	w.wantText(group.Last(), "2 из 8", "Саша и 🤖 Подмастерье")
	press(sasha, "Подмастерье", "[Знаток]")
	press(sasha, "Художник", "🤖 Художник")
	press(sasha, "Компьютер", "3 из 8")
	press(sasha, "Убрать", "2 из 8", "!Художник")
	press(sasha, "темп", "час на ход")
	press(sasha, "темп", "2 минуты")
	press(sasha, "темп", "без часов")
	press(sasha, "темп", "сутки")
	press(users[1], "Присоединиться", "3 из 8", "[Начать]")
	press(users[2], "Присоединиться", "Саша + Женя", "🤖 Подмастерье + Валя")
	press(users[3], "Присоединиться", "Слава + Валя", "!🤖")
	w.wantText(popUp(w.press(olya, group, "Присоединиться")), "5 из 8")
	press(olya, "Выйти", "!Оля")
	press(sasha, "напарник", "Саша + Слава")
	press(sasha, "напарник", "Саша + Валя")
	press(sasha, "напарник", "Саша + Женя")
	press(users[3], "Выйти", "3 из 8", "!Слава")
	w.wantNone(users[3].Private, "Вы у мольберта")

	w.say(users[2], users[2].Private, "/leave")
	w.wantText(users[2].Private.Last(), "вышли из набора")
	w.handle(users[1].Leave(group))
	w.press(sasha, sasha.Private, "Выйти")
	w.only(group, "Набор закрыт")
	if m.state().Open() {
		t.Error("a lobby that everyone has left is open")
	}
}

func TestOneLobbyAndThreeGames(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	group := w.group(botsim.Supergroup, "Настолки", users...)
	m := w.lobby(group, users...)
	first := group.Last()
	w.say(users[1], group, "/new")
	if w.only(group, "Ищем сообщников").ID == first.ID {
		t.Error("a second /new must bring the lobby down")
	}
	m.begin()
	w.lobby(group, users...).begin()
	w.lobby(group, users...).begin()
	w.say(users[0], group, "/new")
	w.wantText(group.Last(), "Все три мольберта заняты", "/stop@"+botsim.Username)

	m.win()
	w.say(users[0], group, "/new")
	w.wantText(group.Last(), "Ищем сообщников", "№4")
}

func TestFivePeopleJoinAtOnce(t *testing.T) {
	w := newWorld(t)
	users := w.users(5)
	group := w.group(botsim.Supergroup, "Настолки", users...)
	w.handle(users[0].Send(group, botsim.Draft{Text: "/new", As: group}))
	var taps []*botsim.Tap
	var updates [][]byte
	for _, u := range users {
		taps = append(taps, w.tapOn(u, group, "Присоединиться"))
		updates = append(updates, taps[len(taps)-1].Update)
	}
	w.handleAtOnce(updates...)

	for n, tap := range taps {
		w.wantText(popUp(w.answer(tap)), "Готово")
		w.only(users[n].Private, "Вы у мольберта")
	}
	w.only(group, "5 из 8")
}

func TestTwoLobbiesAtOnceAreOne(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	for n := range 10 {
		group := w.group(botsim.Supergroup, fmt.Sprint("Группа ", n), users...)
		w.handleAtOnce(users[0].Say(group, "/new"), users[1].Say(group, "/new"))
		w.wantText(w.only(group, "Ищем сообщников"), "№1")
	}
}

func TestALateRepeatOfNewOpensNothing(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	group := w.group(botsim.Supergroup, "Настолки", users...)
	update := users[0].Say(group, "/new")
	w.handle(update)
	m := w.lobby(group, users...).begin()
	for _, step := range []func(){m.move, m.win} {
		step()
		m.wantUntouched("a repeated /new", func() { w.handle(update) })
		w.wantNone(group, "Ищем сообщников")
	}
}

func TestAChatOpensALobbyButTakesNoSeat(t *testing.T) {
	w := newWorld(t)
	sasha := w.user("Саша")
	for _, channel := range []bool{false, true} {
		group := w.group(botsim.Supergroup, "Настолки", sasha)
		as := group
		if channel {
			as = w.sim.NewChat(botsim.Channel, "Новости", sasha)
		}
		w.handle(sasha.Send(group, botsim.Draft{Text: "/new", As: as}))
		w.wantText(group.Last(), "0 из 8", "пока никого")
		w.press(sasha, group, "Присоединиться")
		w.wantText(group.Last(), "1 из 8", "У мольберта: Саша")
	}
}
