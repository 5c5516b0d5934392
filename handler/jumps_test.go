package handler_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/table"
)

// jumpAhead has the clock three years ahead for a while, with a step first and then sweeps.
func (w *world) jumpAhead(while time.Duration, step func()) {
	const years = 3 * 365 * day
	w.pass(years)
	step()
	for range 3 {
		w.sweepAfter(while / 3)
	}
	w.pass(-years)
}

func TestAJumpAheadErasesNothing(t *testing.T) {
	m := newWorld(t).game(2)
	sasha := m.players[0]
	m.win()
	m.Say(sasha, sasha.Private, "/settings Asia/Omsk")
	next := m.lobby(m.chat, m.players...).begin()
	m.jumpAhead(3*time.Second, next.win)
	m.wait(time.Hour)

	m.Say(sasha, m.chat, "/stats")
	m.WantText(m.chat.Last(), "2 победы")
	m.Say(sasha, sasha.Private, "/settings")
	m.WantText(sasha.Private.Last(), "Омск")
	m.Press(sasha, m.chat, "Реванш")
	m.Only(m.chat, "[Присоединиться]")
}

func TestAJumpAheadEndsNoTurnAndClosesNoLobby(t *testing.T) {
	m := newWorld(t).paced(table.Hourly).set(opening)
	lobby := m.lobby(m.chat, m.players[0])
	m.jumpAhead(3*time.Minute, func() {})
	if !lobby.state().Open() {
		t.Error("the lobby has closed")
	}
	m.wantTimeLeft(10, 57*time.Minute)
}

func TestAGameIsPlayedOnRightAfterAJumpAhead(t *testing.T) {
	m := newWorld(t).blitz().set(opening)
	m.jumpAhead(3*time.Second, func() { m.Deliver(m.smear()) })
	m.lay(m.players[1], "r")
	m.wantTimeLeft(12, blitzTurn)
}

func TestALobbyOpenedDuringAJumpAheadIsPlayed(t *testing.T) {
	w := newWorld(t)
	users := w.Users(2)
	group := w.Group(botsim.Supergroup, "Настолки", users...)
	var m *match
	w.jumpAhead(3*time.Second, func() { m = w.lobby(group, users...) })
	m.at(table.Blitz).begin().wantTimeLeft(0, blitzTurn)
}

func TestAStepBackMutesNothing(t *testing.T) {
	for name, before := range map[string]func(*match){
		"a busy minute": func(m *match) {
			for n := range 6 {
				m.Say(m.players[n%2], m.chat, "/table")
			}
		},
		"a 429": func(m *match) {
			m.Failing(botsim.Fault{Refuse: botsim.TooManyRequests(5)}, to(m.chat))
			m.Say(m.players[0], m.chat, "/table")
			m.Sim.SetHook(nil)
		},
		"a process that died with the lease": func(m *match) {
			died := m.dieAt(1, false)
			m.store.around = func(write bool, call func() error) error {
				if write && m.record().Delivery.Lease.Owner != 0 {
					return errStore
				}
				return call()
			}
			_ = m.bot.Update(m.t.Context(), m.players[0].Say(m.chat, "/table"))
			died()
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			before(m)
			m.pass(-time.Hour)
			old := m.table().ID
			m.Say(m.players[0], m.chat, "/table")
			if m.table().ID == old {
				t.Error("/table got nothing")
			}
			m.Say(m.players[0], m.chat, "/help")
			m.WantText(m.chat.Last(), "/table@")
			m.Deliver(m.smear())
			m.wantSmearShown()
		})
	}
}
