package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestNoRematchFromOutsideTheGroup(t *testing.T) {
	m := newRig(t).game(2)
	m.win()
	zhenya := m.players[1]
	m.handle(zhenya.Leave(m.chat))
	m.wantNoWrite("«Реванш»", func() { m.wantText(popUp(m.press(zhenya, zhenya.Private, "Реванш")), "больше нет") })
}

// teamRematch has the first of three people ask for a rematch of their game with a computer.
func (r *rig) teamRematch() *match {
	r.t.Helper()
	m := r.gathering(3)
	r.press(m.players[0], m.chat, "Компьютер")
	m.begin().stopBy(m.players[0], "Сдаться")
	r.press(m.players[0], m.chat, "Реванш")
	_, join := r.find(m.chat, "Присоединиться")
	return r.matchOf(join, m.chat, m.players...)
}

func TestStartingARematchWithoutSomeoneIsADeliberateStep(t *testing.T) {
	m := newRig(t).teamRematch()
	sasha, zhenya := m.players[0], m.players[1]
	m.wantText(sasha.Private.Last(), "Реванш!", "Ждём: Женя и Валя", "[Никого не ждать]", "![Начать]")
	m.wantText(m.chat.Last(), "Ждём: Женя и Валя", "!из 2", "!вдвоём")
	if _, start := m.find(m.chat, "Начать"); start.Style != "" {
		t.Errorf("%v invites a tap", start)
	}
	m.wantPopUp(m.tapOn(sasha, m.chat, "Начать"), "Никого не ждать")
	m.press(zhenya, m.chat, "Присоединиться")
	m.wantText(m.chat.Last(), "Ждём: Валя")
	m.wantPopUp(m.tapOn(m.watcher("Оля"), m.chat, "Никого не ждать"), "займите место")
	m.press(zhenya, m.chat, "Никого не ждать")
	m.wantText(m.chat.Last(), "!Ждём")
	m.press(zhenya, m.chat, "Начать")
	m.table()
	m.wantText(m.players[2].Private.Last(), "обычным набором")
}

func TestARematchInvitesItsPlayersInPrivate(t *testing.T) {
	m := newRig(t).teamRematch()
	m.wantNone(m.players[0].Private, "[Присоединиться]")
	for _, u := range m.players[1:] {
		m.ask(m.players[0], m.chat, "/table")
		invitation := m.only(u.Private, "[Присоединиться]")
		m.wantText(invitation, "реванш", "«Настолки» №2")
		if invitation.Silent || invitation.ID != u.Private.Last().ID {
			t.Errorf("the invitation is silent, or not the last of %v", u.Private.BotMessages())
		}
		m.press(u, u.Private, "Присоединиться")
		m.wantNone(u.Private, "[Присоединиться]")
	}
	m.wantText(m.table(), "№2")
}

func TestAClosedRematchTakesItsInvitationsBack(t *testing.T) {
	m := newRig(t).teamRematch()
	late := m.tapOn(m.players[1], m.players[1].Private, "Присоединиться")
	m.press(m.players[0], m.chat, "Выйти")
	m.wantNone(m.players[1].Private, "[Присоединиться]")
	m.deliver(late)
	if m.state().Open() {
		t.Error("an invitation reopened its lobby")
	}
}

func TestOneWhoQuitsARematchDoesNotCancelTheWaitForTheOthers(t *testing.T) {
	m := newRig(t).teamRematch()
	m.press(m.players[1], m.chat, "Присоединиться")
	m.press(m.players[1], m.chat, "Выйти")
	m.wantText(m.chat.Last(), "Ждём: Валя", "!вдвоём")
}

func TestARematchAndANewLobbyLeaveEachOtherAlone(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya, olya := m.players[0], m.players[1], m.watcher("Оля")
	m.win()
	m.press(olya, m.chat, "Позвать")
	m.wantPopUp(m.tapOn(olya, m.chat, "Реванш"), "придержаны")
	m.press(sasha, m.chat, "Реванш")
	m.wantPopUp(m.tapOn(olya, m.chat, "Присоединиться"), "придержаны")
	m.wantNone(olya.Private, "[Присоединиться]")

	m.wantText(m.ask(m.watcher("Петя"), m.chat, "/new"), "1 из 8")
	m.only(olya.Private, "[Присоединиться]")
	m.press(zhenya, zhenya.Private, "Присоединиться")
	m.wantText(m.table(), "№2")
}

func TestAnInvitedPlayerCanDecline(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	m.press(sasha, m.chat, "Реванш")
	m.wantText(zhenya.Private.Last(), "Счёт серии: Саша — Женя 1:0")
	m.press(zhenya, zhenya.Private, "Отказаться")
	m.wantNone(zhenya.Private, "[Присоединиться]")
	for _, chat := range []*botsim.Chat{m.chat, sasha.Private} {
		m.wantText(chat.Last(), "Реванша не будет: Женя отказывается")
	}
}

func TestTheSamePeopleGatherOneRematchFromWhicheverResult(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	older, again := m.find(m.chat, "Реванш")
	m.pass(time.Minute)
	m.lobby(m.chat, m.players...).begin().win()
	m.press(sasha, m.chat, "Реванш")
	m.deliver(zhenya.Tap(older, again.Data))
	m.wantText(m.table(), "№3")
}

func TestThoseLeftInARematchAreToldWhoDeclined(t *testing.T) {
	m := newRig(t).game(3)
	sasha, zhenya, valya := m.players[0], m.players[1], m.players[2]
	m.stopBy(sasha, "Сдаться")
	m.press(sasha, m.chat, "Реванш")
	m.press(valya, valya.Private, "Отказаться")
	for _, chat := range []*botsim.Chat{m.chat, sasha.Private, zhenya.Private} {
		m.wantText(chat.Last(), "Валя отказывается", "счёт серии — с нуля")
	}
}
