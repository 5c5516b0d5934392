package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func TestNoRematchFromOutsideTheGroup(t *testing.T) {
	m := newRig(t).game(2)
	m.win()
	zhenya := m.players[1]
	m.handle(zhenya.Leave(m.chat))
	m.wantNoWrite("«Реванш»", func() {
		m.WantText(chattest.PopUp(m.Press(zhenya, zhenya.Private, "Реванш")), "больше нет")
	})
}

// teamRematch has the first of three people ask for a rematch of their game with a computer.
func (r *rig) teamRematch() *match {
	r.t.Helper()
	m := r.gathering(3)
	r.Press(m.players[0], m.chat, "Компьютер")
	m.begin().stopBy(m.players[0], "Сдаться")
	r.Press(m.players[0], m.chat, "Реванш")
	_, join := r.Find(m.chat, "Присоединиться")
	return r.matchOf(join, m.chat, m.players...)
}

func TestStartingARematchWithoutSomeoneIsADeliberateStep(t *testing.T) {
	m := newRig(t).teamRematch()
	sasha, zhenya := m.players[0], m.players[1]
	m.WantText(sasha.Private.Last(), "Реванш!", "Ждём: Женя и Валя", "[Никого не ждать]", "![Начать]")
	m.WantText(m.chat.Last(), "Ждём: Женя и Валя", "!из 2", "!вдвоём")
	if _, start := m.Find(m.chat, "Начать"); start.Style != "" {
		t.Errorf("%v invites a tap", start)
	}
	m.wantPopUp(m.TapOn(sasha, m.chat, "Начать"), "Никого не ждать")
	m.Press(zhenya, m.chat, "Присоединиться")
	m.WantText(m.chat.Last(), "Ждём: Валя")
	m.wantPopUp(m.TapOn(m.watcher("Оля"), m.chat, "Никого не ждать"), "займите место")
	m.Press(zhenya, m.chat, "Никого не ждать")
	m.WantText(m.chat.Last(), "!Ждём")
	m.Press(zhenya, m.chat, "Начать")
	m.table()
	m.WantText(m.players[2].Private.Last(), "обычным набором")
}

func TestARematchInvitesItsPlayersInPrivate(t *testing.T) {
	m := newRig(t).teamRematch()
	m.WantNone(m.players[0].Private, "[Присоединиться]")
	for _, u := range m.players[1:] {
		m.ask(m.players[0], m.chat, "/table")
		invitation := m.Only(u.Private, "[Присоединиться]")
		m.WantText(invitation, "реванш", "«Настолки» №2")
		if invitation.Silent || invitation.ID != u.Private.Last().ID {
			t.Errorf("the invitation is silent, or not the last of %v", u.Private.BotMessages())
		}
		m.Press(u, u.Private, "Присоединиться")
		m.WantNone(u.Private, "[Присоединиться]")
	}
	m.WantText(m.table(), "№2")
}

func TestAClosedRematchTakesItsInvitationsBack(t *testing.T) {
	m := newRig(t).teamRematch()
	late := m.TapOn(m.players[1], m.players[1].Private, "Присоединиться")
	m.Press(m.players[0], m.chat, "Выйти")
	m.WantNone(m.players[1].Private, "[Присоединиться]")
	m.Deliver(late)
	if m.state().Open() {
		t.Error("an invitation reopened its lobby")
	}
}

func TestOneWhoQuitsARematchDoesNotCancelTheWaitForTheOthers(t *testing.T) {
	m := newRig(t).teamRematch()
	m.Press(m.players[1], m.chat, "Присоединиться")
	m.Press(m.players[1], m.chat, "Выйти")
	m.WantText(m.chat.Last(), "Ждём: Валя", "!вдвоём")
}

func TestARematchAndANewLobbyLeaveEachOtherAlone(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya, olya := m.players[0], m.players[1], m.watcher("Оля")
	m.win()
	m.Press(olya, m.chat, "Позвать")
	m.wantPopUp(m.TapOn(olya, m.chat, "Реванш"), "придержаны")
	m.Press(sasha, m.chat, "Реванш")
	m.wantPopUp(m.TapOn(olya, m.chat, "Присоединиться"), "придержаны")
	m.WantNone(olya.Private, "[Присоединиться]")

	m.WantText(m.ask(m.watcher("Петя"), m.chat, "/new"), "1 из 8")
	m.Only(olya.Private, "[Присоединиться]")
	m.Press(zhenya, zhenya.Private, "Присоединиться")
	m.WantText(m.table(), "№2")
}

func TestAnInvitedPlayerCanDecline(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	m.Press(sasha, m.chat, "Реванш")
	m.WantText(zhenya.Private.Last(), "Счёт серии: Саша — Женя 1:0")
	m.Press(zhenya, zhenya.Private, "Отказаться")
	m.WantNone(zhenya.Private, "[Присоединиться]")
	for _, chat := range []*botsim.Chat{m.chat, sasha.Private} {
		m.WantText(chat.Last(), "Реванша не будет: Женя отказывается")
	}
}

func TestTheSamePeopleGatherOneRematchFromWhicheverResult(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	older, again := m.Find(m.chat, "Реванш")
	m.pass(time.Minute)
	m.lobby(m.chat, m.players...).begin().win()
	m.Press(sasha, m.chat, "Реванш")
	m.Deliver(zhenya.Tap(older, again.Data))
	m.WantText(m.table(), "№3")
}

func TestThoseLeftInARematchAreToldWhoDeclined(t *testing.T) {
	m := newRig(t).game(3)
	sasha, zhenya, valya := m.players[0], m.players[1], m.players[2]
	m.stopBy(sasha, "Сдаться")
	m.Press(sasha, m.chat, "Реванш")
	m.Press(valya, valya.Private, "Отказаться")
	for _, chat := range []*botsim.Chat{m.chat, sasha.Private, zhenya.Private} {
		m.WantText(chat.Last(), "Валя отказывается", "счёт серии — с нуля")
	}
}
