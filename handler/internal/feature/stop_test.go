package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestResigning(t *testing.T) {
	m := newRig(t).game(2)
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
	m := newRig(t).game(4)
	sasha, zhenya, teammate := m.players[0], m.players[1], m.players[2]
	offer := func() {
		m.say(sasha, m.chat, "/stop")
		m.wantText(popUp(m.press(sasha, m.chat, "Отменить игру")), "Предложение сделано")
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

func TestOnlyAnAdminWhoIsNotPlayingCallsOffAlone(t *testing.T) {
	m := newRig(t).game(2)
	admin, member := m.sim.NewUser("Оля"), m.sim.NewUser("Петя")
	m.handle(admin.Join(m.chat), member.Join(m.chat))
	m.chat.Promote(admin)

	m.say(m.players[0], m.chat, "/stop") // the group's creator
	m.press(m.players[0], m.chat, "Отменить игру")
	m.say(member, m.chat, "/stop")
	m.wantText(m.chat.Last(), "Вы здесь не играете")
	m.say(admin, m.chat, "/stop")
	m.wantText(popUp(m.press(member, m.chat, "Отменить игру")), "не вам")
	m.table()
	m.press(admin, m.chat, "Отменить игру")
	m.only(m.chat, "Партия отменена")
}

func TestStoppingALobby(t *testing.T) {
	r := newRig(t)
	users := r.users(2)
	m := r.lobby(r.group(botsim.Group, "Настолки", users...), users...)
	r.say(users[1], m.chat, "/stop")
	r.press(users[1], m.chat, "Закрыть набор")
	r.only(m.chat, "Набор закрыт")
	r.wantNone(users[0].Private, "Вы у мольберта")
}

func TestStoppingAGameAgainstComputers(t *testing.T) {
	r := newRig(t)
	sasha := r.user("Саша")
	m := r.lobby(r.group(botsim.Group, "Настолки", sasha), sasha)
	r.press(sasha, m.chat, "Компьютер")
	r.say(sasha, m.chat, "/stop")
	m.begin()
	r.wantText(popUp(r.press(sasha, m.chat, "Закрыть набор")), "уже началась")
	r.say(sasha, m.chat, "/leave")
	r.wantText(m.chat.Last(), "Партия закроется")
	r.say(sasha, m.chat, "/stop")
	r.wantText(m.chat.Last(), "!соглас")
	r.press(sasha, m.chat, "Отменить игру")
	r.only(m.chat, "Партия отменена")
}

func TestTwoLosersCannotEraseTheLeadersGame(t *testing.T) {
	m := newRig(t).game(3).set(openingOfThree)
	sasha, zhenya, leader := m.players[0], m.players[1], m.players[2]
	m.stopBy(sasha, "Отменить игру")
	m.wantText(popUp(m.press(zhenya, zhenya.Private, "Да, отменить")), "остальных")
	m.wantPopUp(m.tapOn(zhenya, m.chat, "Да, отменить"), "не вам")
	m.stopBy(zhenya, "Отменить игру")
	m.stopBy(sasha, "Отменить игру")
	m.wantText(m.table(), "предлагает отменить")

	m.press(leader, leader.Private, "Играем дальше")
	m.wantText(sasha.Private.Last(), "Валя не хочет")
	if sasha.Private.Last().Silent {
		t.Error("the refusal came without a sound")
	}

	m.stopBy(sasha, "Отменить игру")
	m.press(leader, leader.Private, "Да, отменить")
	m.wantText(m.table(), "предлагает отменить") // consent to the first offer is none to the second
	m.press(zhenya, m.chat, "Да, отменить")
	m.only(m.chat, "Партия отменена")
}

func TestASideThatHasLeftIsNotAsked(t *testing.T) {
	m := newRig(t).game(3).set(openingOfThree)
	m.walkOut(m.players[2])
	m.stopBy(m.players[0], "Отменить игру")
	m.wantNone(m.players[2].Private, "предлагает")
	m.press(m.players[1], m.chat, "Да, отменить")
	m.only(m.chat, "Партия отменена")
}

func TestAnOfferWhoseLastAddresseeLeavesIsNotLeftHanging(t *testing.T) {
	m := newRig(t).game(3).set(openingOfThree)
	m.stopBy(m.players[0], "Отменить игру")
	m.press(m.players[1], m.chat, "Да, отменить")
	m.walkOut(m.players[2])
	for _, chat := range []*botsim.Chat{m.chat, m.players[1].Private, m.players[2].Private} {
		m.wantNone(chat, "[Да, отменить]")
	}
}

func TestOnlyItsAddresseeAnswersAQuestion(t *testing.T) {
	m := newRig(t).game(2)
	sasha, others := m.players[0], []*botsim.User{m.players[1], m.watcher("Оля")}
	m.chat.Promote(others[1])
	m.lobby(m.chat, m.players...)
	for _, command := range []string{"/stop 1", "/leave 1", "/stop 2", "/stop", "/leave", "/table", "/hand"} {
		question := m.ask(sasha, m.chat, command)
		if len(question.Buttons()) < 2 {
			t.Fatalf("%s asks nothing: %v", command, question)
		}
		for _, button := range question.Buttons() {
			m.wait(time.Minute)
			for _, u := range others {
				m.wantPopUp(u.Tap(question, button.Data), "не вам")
			}
		}
	}
}

func TestResigningInATeamSaysThatThePartnerLoses(t *testing.T) {
	m := newRig(t).game(4)
	m.wantText(m.ask(m.players[1], m.chat, "/stop"), "напарник", "Слава")
	m.press(m.players[1], m.chat, "Сдаться")
	m.wantText(m.chat.Last(), "🏆", "Саша и Валя")
	m.wantText(m.ask(m.players[0], m.chat, "/stats"), "Слава — 1 партия, пока без побед", "Валя — 1 победа")
}

func TestAHintedGamesQuestionsThreatenNoLoss(t *testing.T) {
	m := newRig(t).solo()
	sasha := m.players[0]
	for _, command := range []string{"/stop", "/leave"} {
		m.wantText(m.ask(sasha, m.chat, command), "поражени")
	}
	m.press(sasha, m.chat, "Подсказка")
	for _, command := range []string{"/stop", "/leave"} {
		m.wantText(m.ask(sasha, m.chat, command), "!поражени", "зачёт")
	}
	m.press(sasha, m.chat, "Да, выйти")
	m.wantText(m.chat.Last(), "!поражени")
	m.wantText(m.ask(sasha, m.chat, "/stats"), "партий пока нет", "!в 1 партии")
}

func TestAnOldQuestionEndsNoOtherGame(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	m.ask(sasha, m.chat, "/stop")
	late := m.tapOn(sasha, m.chat, "Сдаться")
	m.win()
	next := m.lobby(m.chat, m.players...).begin()
	m.wantText(popUp(m.deliver(late)), "закончилась")
	m.wantNone(m.chat, "[Сдаться]")
	if !next.state().Open() {
		t.Error("the next game was resigned")
	}
}
