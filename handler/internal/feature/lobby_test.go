package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestTheLobbysButtons(t *testing.T) {
	r := newRig(t)
	users := r.users(5)
	sasha, olya := users[0], users[4]
	group := r.group(botsim.Supergroup, "Настолки", users...)
	m := r.lobby(group, sasha)
	press := func(u *botsim.User, label string, want ...string) {
		t.Helper()
		r.pass(10 * time.Second)
		r.press(u, group, label)
		r.wantText(group.Last(), want...)
	}
	r.wantText(popUp(r.press(sasha, group, "Начать")), "В одиночку")
	for _, label := range []string{"Начать", "Компьютер", "темп", "Выйти"} {
		r.wantText(popUp(r.press(olya, group, label)), "Сначала займите место")
	}

	hire, again := r.tapOn(sasha, group, "Компьютер"), r.tapOn(sasha, group, "Компьютер")
	r.handle(hire.Update, again.Update)
	r.wantText(group.Last(), "2 из 8", "Саша и 🤖 Подмастерье")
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
	r.wantText(popUp(r.press(olya, group, "Присоединиться")), "5 из 8")
	press(olya, "Выйти", "!Оля")
	press(sasha, "напарник", "Саша + Слава")
	press(sasha, "напарник", "Саша + Валя")
	press(sasha, "напарник", "Саша + Женя")
	press(users[3], "Выйти", "3 из 8", "!Слава")
	r.wantNone(users[3].Private, "Вы у мольберта")

	r.say(users[2], users[2].Private, "/leave")
	r.wantText(users[2].Private.Last(), "вышли из набора")
	r.handle(users[1].Leave(group))
	r.press(sasha, sasha.Private, "Выйти")
	r.only(group, "Набор закрыт")
	if m.state().Open() {
		t.Error("a lobby that everyone has left is open")
	}
}

func TestOneLobbyAndThreeGames(t *testing.T) {
	r := newRig(t)
	users := r.users(2)
	group := r.group(botsim.Supergroup, "Настолки", users...)
	m := r.lobby(group, users...)
	first := group.Last()
	r.say(users[1], group, "/new")
	if r.only(group, "Ищем сообщников").ID == first.ID {
		t.Error("a second /new must bring the lobby down")
	}
	m.begin()
	r.lobby(group, users...).begin()
	r.lobby(group, users...).begin()
	r.say(users[0], group, "/new")
	r.wantText(group.Last(), "Все три мольберта заняты", "/stop@"+botsim.Username)

	m.win()
	r.say(users[0], group, "/new")
	r.wantText(group.Last(), "Ищем сообщников", "№4")
}

func TestAChatOpensALobbyButTakesNoSeat(t *testing.T) {
	r := newRig(t)
	sasha := r.user("Саша")
	for _, channel := range []bool{false, true} {
		group := r.group(botsim.Supergroup, "Настолки", sasha)
		as := group
		if channel {
			as = r.sim.NewChat(botsim.Channel, "Новости", sasha)
		}
		r.handle(sasha.Send(group, botsim.Draft{Text: "/new", As: as}))
		r.wantText(group.Last(), "0 из 8", "пока никого")
		r.press(sasha, group, "Присоединиться")
		r.wantText(group.Last(), "1 из 8", "У мольберта: Саша")
	}
}
