package handler_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestResigning(t *testing.T) {
	m := newWorld(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.say(sasha, m.chat, "/stop")
	m.wantNoWrite("someone else's answer", func() {
		m.wantText(popUp(m.press(zhenya, m.chat, "Сдаться")), "не вам")
		m.wantText(popUp(m.press(zhenya, m.chat, "Играем дальше")), "не вам")
	})
	m.press(sasha, m.chat, "Играем дальше")
	m.wantNone(m.chat, "Сдаться")

	m.say(sasha, sasha.Private, "/stop")
	m.press(sasha, sasha.Private, "Сдаться")
	m.wantNone(sasha.Private, "[Сдаться]")
	m.wantText(m.only(m.chat, "🏆"), "Побеждает Женя", "Саша бросает кисть")
}

func TestCallingOffNeedsAnOpponentsConsent(t *testing.T) {
	m := newWorld(t).game(4)
	sasha, zhenya, teammate := m.players[0], m.players[1], m.players[2]
	offer := func() {
		m.say(sasha, m.chat, "/stop")
		m.press(sasha, m.chat, "Отменить партию")
		m.wantText(m.chat.Last(), "Предложение сделано", "![")
		m.wantText(m.table(), "Саша предлагает отменить")
	}
	offer()
	m.wantNone(teammate.Private, "предлагает")
	for _, u := range []*botsim.User{sasha, teammate} {
		m.wantText(popUp(m.press(u, m.chat, "Да, отменить")), "не вам")
	}
	late := m.tapOn(zhenya, zhenya.Private, "Да, отменить")
	m.press(zhenya, zhenya.Private, "Играем дальше")
	m.wantNoWrite("consent to a withdrawn offer", func() { m.deliver(late) })
	m.wantText(m.table(), "!предлагает")
	m.wantNone(zhenya.Private, "предлагает")

	offer()
	m.press(zhenya, zhenya.Private, "Да, отменить")
	m.wantText(m.only(m.chat, "Партия отменена"), "!🏆")
	m.say(sasha, m.chat, "/stats")
	m.wantText(m.chat.Last(), "ни одной партии")
}

func TestAnOpponentsMoveDeclinesTheOffer(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.say(m.players[0], m.chat, "/stop")
	m.press(m.players[0], m.chat, "Отменить партию")
	m.move()
	m.wantText(m.table(), "предлагает")
	m.move()
	m.wantText(m.table(), "!предлагает")
}

func TestOnlyAnAdminWhoIsNotPlayingCallsOffAlone(t *testing.T) {
	m := newWorld(t).game(2)
	admin, member := m.sim.NewUser("Оля"), m.sim.NewUser("Петя")
	m.handle(admin.Join(m.chat), member.Join(m.chat))
	m.chat.Promote(admin)

	m.say(m.players[0], m.chat, "/stop") // the group's creator
	m.press(m.players[0], m.chat, "Отменить партию")
	m.say(member, m.chat, "/stop")
	m.wantText(m.chat.Last(), "Вы здесь не играете")
	m.say(admin, m.chat, "/stop")
	m.wantText(popUp(m.press(member, m.chat, "Отменить партию")), "не вам")
	m.table()
	m.press(admin, m.chat, "Отменить партию")
	m.only(m.chat, "Партия отменена")
}

func TestStoppingALobby(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	m := w.lobby(w.group(botsim.Group, "Настолки", users...), users...)
	w.say(users[1], m.chat, "/stop")
	w.press(users[1], m.chat, "Закрыть набор")
	w.only(m.chat, "Набор закрыт")
	w.wantNone(users[0].Private, "Вы у мольберта")
}

func TestLeaving(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	leave := func(u *botsim.User) {
		m.pass(time.Minute)
		m.say(u, m.chat, "/leave")
		if !m.state().Plays(u.ID) {
			t.Error("/leave did not wait to be confirmed")
		}
		m.press(u, m.chat, "Да, выйти")
	}
	leave(sasha)
	m.wantText(m.table(), "Саша — пока играет компьютер", "Компьютер замазывает", "Ход: Женя")
	m.press(sasha, sasha.Private, "Вернуться в партию")
	m.wantText(m.table(), "!играет компьютер")

	leave(sasha)
	leave(zhenya)
	m.only(m.chat, "все разошлись")
	m.say(sasha, m.chat, "/stats")
	m.wantText(m.chat.Last(), "Саша — 0 побед в 1 партии", "Женя — 0 побед в 1 партии")
}

func TestAnAdminWhoHasLeftIsNotPlaying(t *testing.T) {
	m := newWorld(t).game(3)
	admin := m.players[0]
	m.say(admin, m.chat, "/leave")
	m.press(admin, m.chat, "Да, выйти")
	m.say(admin, m.chat, "/stop")
	m.press(admin, m.chat, "Отменить партию")
	m.only(m.chat, "Партия отменена")
}

func TestStoppingAGameAgainstComputers(t *testing.T) {
	w := newWorld(t)
	sasha := w.user("Саша")
	m := w.lobby(w.group(botsim.Group, "Настолки", sasha), sasha)
	w.press(sasha, m.chat, "Компьютер")
	w.say(sasha, m.chat, "/stop")
	m.begin()
	w.wantText(popUp(w.press(sasha, m.chat, "Закрыть набор")), "уже началась")
	w.say(sasha, m.chat, "/leave")
	w.wantText(m.chat.Last(), "Партия закроется")
	w.say(sasha, m.chat, "/stop")
	w.wantText(m.chat.Last(), "!соглас")
	w.press(sasha, m.chat, "Отменить партию")
	w.only(m.chat, "Партия отменена")
}
