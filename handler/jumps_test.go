package handler_test

import (
	"fmt"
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

var jumps = []time.Duration{3 * time.Second, 3 * time.Minute}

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

func TestAJumpAheadNeitherEndsATurnNorStopsItsClock(t *testing.T) {
	for _, while := range jumps {
		t.Run(while.String(), func(t *testing.T) {
			m := newWorld(t).paced(table.Hourly).set(opening)
			lobby := m.lobby(m.chat, m.players[0])
			m.jumpAhead(while, func() {})
			m.wantTimeLeft(10, time.Hour-while)
			if !lobby.state().Open() {
				t.Error("the lobby has closed")
			}
			if m.wait(day); lobby.state().Open() {
				t.Error("the lobby no longer closes")
			}
		})
	}
}

func TestAMoveDuringAJumpAhead(t *testing.T) {
	for _, while := range jumps {
		t.Run(while.String(), func(t *testing.T) {
			m := newWorld(t).paced(table.Hourly).set(opening)
			m.jumpAhead(while, func() { m.deliver(m.smear()) })
			m.wantSmearShown()
			m.wait(30*time.Minute - while) // when the game was due anyway
			m.wantTimeLeft(11, time.Hour)
		})
	}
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
			for n := range 14 {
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

func TestAMoveDuringAStepBackCostsTheNextPlayerNoTurn(t *testing.T) {
	for pace, turn := range map[table.Pace]time.Duration{table.Blitz: blitzTurn, table.Hourly: time.Hour} {
		t.Run(fmt.Sprint(pace), func(t *testing.T) {
			m := newWorld(t).paced(pace).set(opening)
			m.pass(-time.Hour)
			m.deliver(m.smear())
			m.sweepAfter(3 * time.Second)
			m.sweepAfter(time.Hour)
			m.wantTimeLeft(11, turn)
		})
	}
}

func TestAJumpAheadDoesNotSetAnUnreadableGameAsideForYears(t *testing.T) {
	for _, while := range jumps {
		t.Run(while.String(), func(t *testing.T) {
			m := newWorld(t).blitz().set(opening)
			m.errorsExpected = true
			readable := m.item()
			m.fromANewerRelease(readable.Key)
			m.wait(blitzTurn)
			due := m.item().Due
			if m.jumpAhead(while, func() {}); !m.item().Due.Equal(due) {
				t.Fatalf("it was due at %v, and is now at %v", due, m.item().Due)
			}
			m.overwrite(readable.Key, readable.Data)
			m.wait(due.Sub(m.config.Now()))
			m.wantTimeLeft(10, blitzTurn)
		})
	}
}
