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
	m.say(sasha, sasha.Private, "/settings Asia/Omsk")
	next := m.lobby(m.chat, m.players...).begin()
	m.jumpAhead(3*time.Second, next.win)
	m.wait(time.Hour)

	m.say(sasha, m.chat, "/stats")
	m.wantText(m.chat.Last(), "2 победы")
	m.say(sasha, sasha.Private, "/settings")
	m.wantText(sasha.Private.Last(), "Омск")
	m.press(sasha, m.chat, "Реванш")
	m.only(m.chat, "[Присоединиться]")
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
	m.jumpAhead(3*time.Second, func() { m.deliver(m.smear()) })
	m.lay(m.players[1], "r")
	m.wantTimeLeft(12, blitzTurn)
}

func TestALobbyOpenedDuringAJumpAheadIsPlayed(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	group := w.group(botsim.Supergroup, "Настолки", users...)
	var m *match
	w.jumpAhead(3*time.Second, func() { m = w.lobby(group, users...) })
	m.at(table.Blitz).begin().wantTimeLeft(0, blitzTurn)
}

func TestAStepBackMutesNothing(t *testing.T) {
	for name, before := range map[string]func(*match){
		"a busy minute": func(m *match) {
			for n := range 6 {
				m.say(m.players[n%2], m.chat, "/table")
			}
		},
		"a 429": func(m *match) {
			m.failing(botsim.Fault{Refuse: botsim.TooManyRequests(5)}, to(m.chat))
			m.say(m.players[0], m.chat, "/table")
			m.sim.SetHook(nil)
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
			m.say(m.players[0], m.chat, "/table")
			if m.table().ID == old {
				t.Error("/table got nothing")
			}
			m.say(m.players[0], m.chat, "/help")
			m.wantText(m.chat.Last(), "/table@")
			m.deliver(m.smear())
			m.wantSmearShown()
		})
	}
}
