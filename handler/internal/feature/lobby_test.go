package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func TestTheLobbysButtons(t *testing.T) {
	r := newRig(t)
	users := r.Users(5)
	sasha, olya := users[0], users[4]
	group := r.Group(botsim.Supergroup, "Настолки", users...)
	m := r.lobby(group, sasha)
	press := func(u *botsim.User, label string, want ...string) {
		t.Helper()
		r.pass(10 * time.Second)
		r.Press(u, group, label)
		r.WantText(group.Last(), want...)
	}
	r.WantText(chattest.PopUp(r.Press(sasha, group, "Начать")), "В одиночку")
	for _, label := range []string{"Начать", "Компьютер", "темп", "Выйти"} {
		r.WantText(chattest.PopUp(r.Press(olya, group, label)), "Сначала займите место")
	}

	hire, again := r.TapOn(sasha, group, "Компьютер"), r.TapOn(sasha, group, "Компьютер")
	r.handle(hire.Update, again.Update)
	r.WantText(group.Last(), "2 из 8", "Саша и 🤖 Подмастерье")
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
	r.WantText(chattest.PopUp(r.Press(olya, group, "Присоединиться")), "5 из 8")
	press(olya, "Выйти", "!Оля")
	press(sasha, "напарник", "Саша + Слава")
	press(sasha, "напарник", "Саша + Валя")
	press(sasha, "напарник", "Саша + Женя")
	press(users[3], "Выйти", "3 из 8", "!Слава")
	r.WantNone(users[3].Private, "Вы у мольберта")

	r.Say(users[2], users[2].Private, "/leave")
	r.WantText(users[2].Private.Last(), "вышли из набора")
	r.handle(users[1].Leave(group))
	r.Press(sasha, sasha.Private, "Выйти")
	r.Only(group, "Набор закрыт")
	if m.state().Open() {
		t.Error("a lobby that everyone has left is open")
	}
}

func TestOneLobbyAndThreeGames(t *testing.T) {
	r := newRig(t)
	users := r.Users(2)
	group := r.Group(botsim.Supergroup, "Настолки", users...)
	m := r.lobby(group, users...)
	first := group.Last()
	r.Say(users[1], group, "/new")
	if r.Only(group, "Ищем сообщников").ID == first.ID {
		t.Error("a second /new must bring the lobby down")
	}
	m.begin()
	r.lobby(group, users...).begin()
	r.lobby(group, users...).begin()
	r.Say(users[0], group, "/new")
	r.WantText(group.Last(), "Все три мольберта заняты", "/stop@"+botsim.Username)

	m.win()
	r.Say(users[0], group, "/new")
	r.WantText(group.Last(), "Ищем сообщников", "№4")
}

func TestAChatOpensALobbyButTakesNoSeat(t *testing.T) {
	r := newRig(t)
	sasha := r.User("Саша")
	for _, channel := range []bool{false, true} {
		group := r.Group(botsim.Supergroup, "Настолки", sasha)
		as := group
		if channel {
			as = r.Sim.NewChat(botsim.Channel, "Новости", sasha)
		}
		r.handle(sasha.Send(group, botsim.Draft{Text: "/new", As: as}))
		r.WantText(group.Last(), "0 из 8", "пока никого")
		r.Press(sasha, group, "Присоединиться")
		r.WantText(group.Last(), "1 из 8", "У мольберта: Саша")
	}
}
