package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func TestResigning(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.Say(sasha, m.chat, "/stop")
	m.wantNoWrite("someone else's answer", func() {
		m.WantText(chattest.PopUp(m.Press(zhenya, m.chat, "Сдаться")), "не вам")
		m.WantText(chattest.PopUp(m.Press(zhenya, m.chat, "Играем дальше")), "не вам")
	})
	m.Press(sasha, m.chat, "Играем дальше")
	m.WantNone(m.chat, "Сдаться")

	m.Say(sasha, sasha.Private, "/stop")
	m.Press(sasha, sasha.Private, "Сдаться")
	m.WantNone(sasha.Private, "[Сдаться]")
	m.WantText(m.Only(m.chat, "🏆"), "Побеждает Женя", "Саша бросает кисть")
}

func TestCallingOffNeedsAnOpponentsConsent(t *testing.T) {
	m := newRig(t).game(4)
	sasha, zhenya, teammate := m.players[0], m.players[1], m.players[2]
	offer := func() {
		m.Say(sasha, m.chat, "/stop")
		m.WantText(chattest.PopUp(m.Press(sasha, m.chat, "Отменить игру")), "Предложение сделано")
		m.WantText(m.table(), "Саша предлагает отменить")
	}
	offer()
	m.WantNone(teammate.Private, "предлагает")
	for _, u := range []*botsim.User{sasha, teammate} {
		m.WantText(chattest.PopUp(m.Press(u, m.chat, "Да, отменить")), "не вам")
	}
	late := m.TapOn(zhenya, zhenya.Private, "Да, отменить")
	m.Press(zhenya, zhenya.Private, "Играем дальше")
	m.wantNoWrite("consent to a withdrawn offer", func() { m.Deliver(late) })
	m.WantText(m.table(), "!предлагает")
	m.WantNone(zhenya.Private, "предлагает")

	offer()
	m.Press(zhenya, zhenya.Private, "Да, отменить")
	m.WantText(m.Only(m.chat, "Партия отменена"), "!🏆")
	m.Say(sasha, m.chat, "/stats")
	m.WantText(m.chat.Last(), "ни одной партии")
}

func TestOnlyAnAdminWhoIsNotPlayingCallsOffAlone(t *testing.T) {
	m := newRig(t).game(2)
	admin, member := m.Sim.NewUser("Оля"), m.Sim.NewUser("Петя")
	m.handle(admin.Join(m.chat), member.Join(m.chat))
	m.chat.Promote(admin)

	m.Say(m.players[0], m.chat, "/stop") // the group's creator
	m.Press(m.players[0], m.chat, "Отменить игру")
	m.Say(member, m.chat, "/stop")
	m.WantText(m.chat.Last(), "Вы здесь не играете")
	m.Say(admin, m.chat, "/stop")
	m.WantText(chattest.PopUp(m.Press(member, m.chat, "Отменить игру")), "не вам")
	m.table()
	m.Press(admin, m.chat, "Отменить игру")
	m.Only(m.chat, "Партия отменена")
}

func TestStoppingALobby(t *testing.T) {
	r := newRig(t)
	users := r.Users(2)
	m := r.lobby(r.Group(botsim.Group, "Настолки", users...), users...)
	r.Say(users[1], m.chat, "/stop")
	r.Press(users[1], m.chat, "Закрыть набор")
	r.Only(m.chat, "Набор закрыт")
	r.WantNone(users[0].Private, "Вы у мольберта")
}

func TestStoppingAGameAgainstComputers(t *testing.T) {
	r := newRig(t)
	sasha := r.User("Саша")
	m := r.lobby(r.Group(botsim.Group, "Настолки", sasha), sasha)
	r.Press(sasha, m.chat, "Компьютер")
	r.Say(sasha, m.chat, "/stop")
	m.begin()
	r.WantText(chattest.PopUp(r.Press(sasha, m.chat, "Закрыть набор")), "уже началась")
	r.Say(sasha, m.chat, "/leave")
	r.WantText(m.chat.Last(), "Партия закроется")
	r.Say(sasha, m.chat, "/stop")
	r.WantText(m.chat.Last(), "!соглас")
	r.Press(sasha, m.chat, "Отменить игру")
	r.Only(m.chat, "Партия отменена")
}

func TestTwoLosersCannotEraseTheLeadersGame(t *testing.T) {
	m := newRig(t).game(3).set(openingOfThree)
	sasha, zhenya, leader := m.players[0], m.players[1], m.players[2]
	m.stopBy(sasha, "Отменить игру")
	m.WantText(chattest.PopUp(m.Press(zhenya, zhenya.Private, "Да, отменить")), "остальных")
	m.wantPopUp(m.TapOn(zhenya, m.chat, "Да, отменить"), "не вам")
	m.stopBy(zhenya, "Отменить игру")
	m.stopBy(sasha, "Отменить игру")
	m.WantText(m.table(), "предлагает отменить")

	m.Press(leader, leader.Private, "Играем дальше")
	m.WantText(sasha.Private.Last(), "Валя не хочет")
	if sasha.Private.Last().Silent {
		t.Error("the refusal came without a sound")
	}

	m.stopBy(sasha, "Отменить игру")
	m.Press(leader, leader.Private, "Да, отменить")
	m.WantText(m.table(), "предлагает отменить") // consent to the first offer is none to the second
	m.Press(zhenya, m.chat, "Да, отменить")
	m.Only(m.chat, "Партия отменена")
}

func TestASideThatHasLeftIsNotAsked(t *testing.T) {
	m := newRig(t).game(3).set(openingOfThree)
	m.walkOut(m.players[2])
	m.stopBy(m.players[0], "Отменить игру")
	m.WantNone(m.players[2].Private, "предлагает")
	m.Press(m.players[1], m.chat, "Да, отменить")
	m.Only(m.chat, "Партия отменена")
}

func TestAnOfferWhoseLastAddresseeLeavesIsNotLeftHanging(t *testing.T) {
	m := newRig(t).game(3).set(openingOfThree)
	m.stopBy(m.players[0], "Отменить игру")
	m.Press(m.players[1], m.chat, "Да, отменить")
	m.walkOut(m.players[2])
	for _, chat := range []*botsim.Chat{m.chat, m.players[1].Private, m.players[2].Private} {
		m.WantNone(chat, "[Да, отменить]")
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
	m.WantText(m.ask(m.players[1], m.chat, "/stop"), "напарник", "Слава")
	m.Press(m.players[1], m.chat, "Сдаться")
	m.WantText(m.chat.Last(), "🏆", "Саша и Валя")
	m.WantText(m.ask(m.players[0], m.chat, "/stats"), "Слава — 1 партия, пока без побед", "Валя — 1 победа")
}

func TestAHintedGamesQuestionsThreatenNoLoss(t *testing.T) {
	m := newRig(t).solo()
	sasha := m.players[0]
	for _, command := range []string{"/stop", "/leave"} {
		m.WantText(m.ask(sasha, m.chat, command), "поражени")
	}
	m.Press(sasha, m.chat, "Подсказка")
	for _, command := range []string{"/stop", "/leave"} {
		m.WantText(m.ask(sasha, m.chat, command), "!поражени", "зачёт")
	}
	m.Press(sasha, m.chat, "Да, выйти")
	m.WantText(m.chat.Last(), "!поражени")
	m.WantText(m.ask(sasha, m.chat, "/stats"), "партий пока нет", "!в 1 партии")
}

func TestAnOldQuestionEndsNoOtherGame(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	m.ask(sasha, m.chat, "/stop")
	late := m.TapOn(sasha, m.chat, "Сдаться")
	m.win()
	next := m.lobby(m.chat, m.players...).begin()
	m.WantText(chattest.PopUp(m.Deliver(late)), "закончилась")
	m.WantNone(m.chat, "[Сдаться]")
	if !next.state().Open() {
		t.Error("the next game was resigned")
	}
}
