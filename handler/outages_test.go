package handler_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/table"
)

const blitzTurn = 2 * time.Minute

// outages each last for a while, and end with the first sweep after it.
var outages = map[string]func(*world, time.Duration){
	"Telegram": func(w *world, d time.Duration) {
		w.Failing(botsim.Fault{Refuse: botsim.BadGateway()}, anyCall)
		w.wait(d)
		w.Sim.SetHook(nil)
		w.wait(0)
	},
	"the bot": func(w *world, d time.Duration) {
		w.restart()
		w.sweepAfter(d)
	},
	"the store":          func(w *world, d time.Duration) { w.withoutStore(true, func() { w.wait(d) }).wait(0) },
	"the store's writes": func(w *world, d time.Duration) { w.withoutStore(false, func() { w.wait(d) }).wait(0) },
	"the webhook": func(w *world, d time.Duration) {
		w.Sim.SetBacklog(1)
		for range d / time.Minute {
			w.Sim.FailWebhook("Connection timed out")
			w.wait(time.Minute)
		}
		w.Sim.SetBacklog(0)
		w.wait(0)
	},
}

// withoutStore runs a step while the store refuses writes, and perhaps reads too.
func (w *world) withoutStore(readsToo bool, step func()) *world {
	w.errorsExpected = true
	w.store.around = func(write bool, call func() error) error {
		if write || readsToo {
			return errStore
		}
		return call()
	}
	step()
	w.store.around = nil
	return w
}

// wantTimeLeft checks that a turn is shown to last so much longer, and does.
func (m *match) wantTimeLeft(turn int, left time.Duration) {
	m.t.Helper()
	if m.turn() != turn {
		m.t.Fatalf("turn %d is gone: %v", turn, m.table())
	}
	deadline := fmt.Sprintf(`unix="%d"`, m.config.Now().Add(left).Unix())
	for _, message := range []botsim.Message{m.hand(m.onTurn()), m.table()} {
		if !strings.Contains(message.HTML, deadline) {
			m.t.Errorf("want %s in %s", deadline, message.HTML)
		}
	}
	if m.wait(left - time.Second); m.turn() != turn {
		m.t.Fatal("time ran out too soon")
	}
	m.wait(time.Second)
	m.WantText(m.table(), "Время вышло")
}

func TestAnOutageCostsNoTurn(t *testing.T) {
	skipIfShort(t)
	for name, outage := range outages {
		for pace, turn := range map[table.Pace]time.Duration{table.Blitz: blitzTurn, table.Hourly: time.Hour, table.Relaxed: day} {
			t.Run(fmt.Sprint(name, ", ", pace), func(t *testing.T) {
				m := newWorld(t).paced(pace).set(opening)
				m.wait(turn - time.Minute)
				before := m.hand(m.players[0])
				outage(m.world, 12*time.Minute)
				if hand := m.hand(m.players[0]); hand.ID == before.ID || hand.Silent {
					t.Errorf("the player was not called again: %v", hand)
				}
				m.WantText(m.Only(m.players[0].Private, "Ваш ход"), "заново")
				m.wantTimeLeft(10, turn)
			})
		}
	}
}

func TestAnOutageOfDaysCostsNoTurn(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.sweepAfter(40 * day)
	m.wantTimeLeft(10, day)
}

func TestAnOutageClosesNoTable(t *testing.T) {
	skipIfShort(t)
	tables := map[string]struct {
		open     func(*world) *match
		patience time.Duration
	}{
		"a lobby": {func(w *world) *match {
			sasha := w.User("Саша")
			return w.lobby(w.Group(botsim.Supergroup, "Настолки", sasha), sasha)
		}, day},
		"a game with no clock": {func(w *world) *match { return w.paced(table.Untimed) }, 30 * day},
		"a paused game": {func(w *world) *match {
			m := w.game(2)
			w.handle(m.players[0].Leave(m.chat), m.players[1].Leave(m.chat))
			w.WantText(m.table(), "Пауза")
			return m
		}, 30 * day},
	}
	for name, outage := range outages {
		for kind, c := range tables {
			t.Run(name+", "+kind, func(t *testing.T) {
				m := c.open(newWorld(t))
				m.wait(c.patience - time.Minute)
				outage(m.world, 12*time.Minute)
				m.wait(c.patience - 12*time.Minute) // its time starts again when the outage is found
				if !m.state().Open() {
					t.Fatal("it closed too soon")
				}
				m.wait(12 * time.Minute)
				if m.state().Open() {
					t.Error("it never closed")
				}
			})
		}
	}
}

func TestTheClockStartsWhenTheHandArrives(t *testing.T) {
	for name, refusal := range map[string]*botsim.Error{"a 502": botsim.BadGateway(), "a 429": botsim.TooManyRequests(299)} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).blitz().set(opening)
			zhenya := m.players[1]
			m.Failing(botsim.Fault{Refuse: refusal}, to(zhenya.Private))
			m.Deliver(m.smear())
			m.wait(290 * time.Second)
			m.WantNone(zhenya.Private, "Ваш ход")
			m.Sim.SetHook(nil)
			m.sweepAfter(10 * time.Second)
			m.wantTimeLeft(11, blitzTurn)
		})
	}
}

// A move needs its cards picked, and each pick is an edit of the hand.
func TestAPlayerWhoCannotPickKeepsTheTurn(t *testing.T) {
	for name, c := range map[string]struct {
		refusal *botsim.Error
		private bool
	}{
		"all calls fail":        {botsim.BadGateway(), false},
		"their chat fails":      {botsim.BadGateway(), true},
		"their chat is flooded": {botsim.TooManyRequests(105), true},
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).blitz().set(opening)
			sasha := m.players[0]
			m.wait(10 * time.Second)
			m.Failing(botsim.Fault{Refuse: c.refusal}, func(call botsim.Call) bool { return !c.private || call.Chat == sasha.ID })
			m.handle(m.TapOn(sasha, sasha.Private, "❤️").Update)
			m.wait(105 * time.Second)
			m.Sim.SetHook(nil)
			m.wait(time.Minute)
			if m.turn() != 10 {
				t.Fatal("time ran out five seconds after the hand began to work")
			}
			m.wait(blitzTurn)
			m.WantText(m.table(), "Время вышло")
		})
	}
}

func TestTheGameIsBackWhenTelegramIs(t *testing.T) {
	skipIfShort(t)
	for name, first := range map[string]func(*match){
		"a sweep":          func(m *match) { m.wait(0) },
		"/table":           func(m *match) { m.Say(m.players[0], m.chat, "/table") },
		"/hand":            func(m *match) { m.Say(m.players[1], m.players[1].Private, "/hand") },
		"/hand in a group": func(m *match) { m.Say(m.players[1], m.chat, "/hand") },
	} {
		for _, lasting := range []time.Duration{12 * time.Minute, 3 * time.Hour} {
			t.Run(fmt.Sprint(name, " after ", lasting), func(t *testing.T) {
				m := newWorld(t).game(2).set(opening)
				tap := m.smear()
				m.Failing(botsim.Fault{Refuse: botsim.BadGateway()}, anyCall)
				m.handle(tap.Update)
				m.wait(lasting)
				m.Sim.SetHook(nil)
				first(m)
				m.wantSmearShown()
			})
		}
	}
}

func TestDeletingTheHandUnderAPickRestartsATurnOnce(t *testing.T) {
	m := newWorld(t).blitz().set(opening)
	sasha := m.players[0]
	for range 2 {
		m.wait(time.Minute)
		tap := m.TapOn(sasha, sasha.Private, "❤️")
		sasha.Private.DeleteMessage(m.hand(sasha).ID)
		m.handle(tap.Update)
	}
	m.wantTimeLeft(10, time.Minute)
}
