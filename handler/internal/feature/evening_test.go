package feature_test

import (
	"slices"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/table"
)

// seatedAt returns a game as a match of whichever of some people sit there, in seat order.
func (r *rig) seatedAt(id string, chat *botsim.Chat, among []*botsim.User) *match {
	m := r.matchOf(botsim.Button{Data: ":" + id}, chat)
	for _, seat := range m.state().Seats {
		m.players = append(m.players, among[slices.IndexFunc(among, func(u *botsim.User) bool { return u.ID == seat.ID })])
	}
	return m
}

// evening deals two tables to so many friends.
func (r *rig) evening(friends int) (first, second *match) {
	r.t.Helper()
	lobby := r.gathering(friends)
	r.Press(lobby.players[0], lobby.chat, "$12")
	lobby.begin()
	return r.seatedAt(lobby.id, lobby.chat, lobby.players), r.seatedAt(lobby.state().Evening.Other, lobby.chat, lobby.players)
}

// winOfThree is a position in which the first of three seats wins by finishing.
const winOfThree = "hands=rygbn/rrggn/yyyyy painting=ninth-wave lacks=ygb next=scream money=8/3/2 goal=12"

func (m *match) winningTap() *botsim.Tap {
	m.t.Helper()
	m.set(winOfThree).pass(time.Minute)
	return m.TapOn(m.players[0], m.players[0].Private, "Победить")
}

func TestEveryoneWhoJoinsGetsTheShortRules(t *testing.T) {
	m := newRig(t).gathering(8)
	for _, u := range m.players {
		m.WantText(u.Private.Last(), "у мольберта", "последний штрих")
	}
	m.WantText(m.chat.Last(), "8 из 8", "два стола, 4 и 4", "!Компьютер")
	m.wantPopUp(m.TapOn(m.watcher("Зритель"), m.chat, "Присоединиться"), "места заняты")
}

func TestAWinnerIsToldWhenTheOtherTableIsCalledOff(t *testing.T) {
	first, second := newRig(t).evening(6)
	first.Deliver(first.winningTap())
	for _, u := range second.players {
		second.walkOut(u)
	}
	for _, chat := range []*botsim.Chat{first.chat, first.players[0].Private} {
		first.WantText(chat.Last(), "Финала не будет")
	}
}

func TestAFinalStopsWaitingForSomeoneWhoDoesNotCome(t *testing.T) {
	first, second := newRig(t).evening(6)
	first.Deliver(first.winningTap())
	first.Deliver(second.winningTap())
	first.Press(first.players[0], first.chat, "Финал")
	first.wait(25 * time.Hour)
	for _, chat := range []*botsim.Chat{first.chat, first.players[0].Private, second.players[0].Private} {
		first.WantText(chat.Last(), "Финал не состоялся", "![Финал]")
	}
}

func TestBothTablesCanGatherARematchBesideTheFinal(t *testing.T) {
	first, second := newRig(t).evening(6)
	first.Deliver(first.winningTap())
	first.Deliver(second.winningTap())
	for _, m := range []*match{first, second} {
		m.Press(m.players[1], m.players[1].Private, "Реванш")
	}
	first.WantCount(first.chat, "Реванш!", 2)
}

func TestANewLobbyHasTheTermsOfTheLastGameUntilAnAdminChooses(t *testing.T) {
	m := newRig(t).gathering(2)
	sasha := m.players[0]
	m.Press(sasha, m.chat, "$12")
	m.at(table.Blitz).begin().stopBy(sasha, "Сдаться")
	m.WantText(m.ask(sasha, m.chat, "/settings"), "[✓ 2 минуты]", "[✓ До $12]")
	m.Press(sasha, m.chat, "Час")
	m.WantText(m.ask(sasha, m.chat, "/new"), "До $12, час на ход")
	m.Press(m.players[1], m.chat, "Присоединиться")
	m.Press(sasha, m.chat, "темп")
	m.Press(sasha, m.chat, "Играть до $25")
	m.Press(sasha, m.chat, "Начать")
	m.WantText(m.ask(sasha, m.chat, "/new"), "До $25, час на ход")
}

func TestLastMonthsChampionIsNamedInStatsAndInTheFirstResult(t *testing.T) {
	m := newRig(t).game(2)
	m.win()
	m.wait(31 * 24 * time.Hour)
	const champion = "Чемпион прошлого месяца — Саша: 1 победа"
	m.WantText(m.ask(m.players[1], m.chat, "/stats"), champion)
	for _, want := range []string{champion, "!прошлого месяца"} {
		m.pass(time.Minute)
		m.lobby(m.chat, m.players...).begin().win()
		m.WantText(m.chat.Last(), "🏆", want)
	}
}

func TestAnAnsweredQuestionDoesNotLingerInTheGroup(t *testing.T) {
	for _, answer := range []string{"Играем дальше", "Сдаться", "Отменить"} {
		t.Run(answer, func(t *testing.T) {
			m := newRig(t).game(2)
			question := m.ask(m.players[0], m.chat, "/stop")
			told := m.Press(m.players[0], m.chat, answer)
			if _, lingers := m.chat.Message(question.ID); lingers || told.Text == "" {
				t.Errorf("the tap was told %q, and the group has %v", told.Text, m.chat.BotMessages())
			}
		})
	}
}

func TestTheButtonsOfAnEarlierReleasesFullLobbyDoWhatTheySaid(t *testing.T) {
	m := newRig(t).gathering(5)
	sasha, lobby := m.players[0], m.chat.Last()
	m.WantText(chattest.PopUp(m.Deliver(sasha.Tap(lobby, "start:"+m.id+":0:"))), "Условия")
	m.Deliver(sasha.Tap(lobby, "split:"+m.id+":0:"))
	m.WantCount(m.chat, "[Мои карты]", 2)
}
