package handler_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/table"
)

// fakeInbox stands in for the queue of a host that polls.
type fakeInbox struct {
	waiting int64
	since   time.Time
}

func (in *fakeInbox) Waiting(chat int64) bool { return chat == in.waiting }
func (in *fakeInbox) OpenSince() time.Time    { return in.since }

func (w *world) poll() *fakeInbox {
	inbox := &fakeInbox{since: noon.Add(-day)}
	w.config.Inbox = inbox
	w.restart()
	return inbox
}

func TestAMoveMadeInTimeIsNotReplaced(t *testing.T) {
	for name, hold := range map[string]func(*match){
		"at Telegram, for a webhook": func(m *match) { m.Sim.SetBacklog(1) },
		"at Telegram, for a poll":    func(m *match) { m.poll().since = time.Time{} },
		"in the inbox":               func(m *match) { m.poll().waiting = m.players[0].ID },
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).blitz().set(opening)
			m.wait(blitzTurn - time.Second)
			tap := m.smear()
			hold(m)
			m.wantNoWrite("a sweep that must wait", func() { m.wait(2 * time.Minute) })
			m.handle(tap.Update)
			m.wantSmearShown()
			m.WantText(m.table(), "!Время вышло")
		})
	}
}

func TestAJoinMadeInTimeFindsItsLobbyOpen(t *testing.T) {
	w := newWorld(t)
	users := w.Users(2)
	m := w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users[0])
	w.wait(day - time.Second)
	tap := w.TapOn(users[1], m.chat, "Присоединиться")
	w.poll().waiting = m.chat.ID
	w.wait(time.Minute)
	w.handle(tap.Update)
	w.WantText(w.Only(m.chat, "[Присоединиться]"), "Женя")
}

func TestWhatWaitedWasNoMove(t *testing.T) {
	m := newWorld(t).blitz().set(opening)
	m.Sim.SetBacklog(1)
	m.wait(blitzTurn)
	m.Sim.SetBacklog(0)
	m.sweepAfter(time.Second)
	m.WantText(m.table(), "Время вышло")
}

func TestUpdatesThatNeverStopComingPutOffATimeOutBy150Seconds(t *testing.T) {
	for name, hold := range map[string]func(*match){
		"a stranger's, at Telegram":      func(m *match) { m.Sim.SetBacklog(7) },
		"the player's own, in the inbox": func(m *match) { m.poll().waiting = m.players[0].ID },
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).blitz().set(opening)
			hold(m)
			m.wait(blitzTurn + 149*time.Second)
			m.WantText(m.table(), "!Время вышло")
			m.sweepAfter(time.Second)
			m.WantText(m.table(), "Время вышло")
		})
	}
}

func TestOnlyATimeLimitMakesTheSweepCheckTheConnection(t *testing.T) {
	m := newWorld(t).paced(table.Hourly).set(opening)
	checksDuring := func(while time.Duration) int {
		calls, _, _ := m.cost(func() { m.wait(while) })
		return len(slices.DeleteFunc(calls, func(call botsim.Call) bool { return call.Method != "getWebhookInfo" }))
	}
	tap := m.smear()
	m.Failing(botsim.Fault{Refuse: botsim.TooManyRequests(5)}, to(m.chat))
	m.handle(tap.Update)
	m.Sim.SetHook(nil)
	if checks := checksDuring(59 * time.Minute); checks != 0 {
		t.Errorf("an owed message and a reminder took %d checks", checks)
	}
	m.wantSmearShown()
	if checks := checksDuring(time.Minute); checks != 1 {
		t.Errorf("a time-out took %d checks", checks)
	}
}

func TestAnotherChatsQueueStopsNoClock(t *testing.T) {
	m := newWorld(t).blitz().set(opening)
	m.poll().waiting = m.User("Валя").ID
	m.wantTimeLeft(10, blitzTurn)
}

// The sweep is on time here, and nothing waits: Telegram has dropped the tap.
func TestATapThatWasLostInAShortOutage(t *testing.T) {
	for name, outage := range map[string]func(*match){
		"the webhook failed":   func(m *match) { m.Sim.FailWebhook("Wrong response from the webhook: 502 Bad Gateway") },
		"Telegram was cut off": func(m *match) { m.Sim.ReportCutOff() },
		"the poller restarted": func(m *match) { m.poll().since = m.config.Now() },
		"the store failed": func(m *match) {
			tap := m.smear()
			m.withoutStore(true, func() { _ = m.bot.Update(m.t.Context(), tap.Update) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).blitz().set(opening)
			m.pass(time.Minute)
			outage(m)
			m.wait(time.Minute)
			m.wantTimeLeft(10, blitzTurn)
		})
	}
}

func TestAnOutageEarlyInALongTurnAddsNoTime(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.wait(time.Hour)
	m.Sim.FailWebhook("Connection timed out")
	m.wantTimeLeft(10, day-time.Hour)
}

func TestTwelveHangingGroupsDoNotHoldUpTheSweep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newBubbleWorld(t)
		hanging := map[int64]bool{}
		for range 12 {
			m := w.blitz()
			hanging[m.chat.ID], hanging[m.players[0].ID], hanging[m.players[1].ID] = true, true, true
		}
		time.Sleep(time.Second)
		bystander := w.blitz()
		time.Sleep(blitzTurn)
		w.Failing(botsim.Fault{Hang: true}, func(call botsim.Call) bool { return hanging[call.Chat] })

		began := time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), 25*time.Second)
		defer cancel()
		w.must(w.bot.Sweep(ctx))
		w.must(ctx.Err())
		w.WantText(bystander.table(), "Время вышло")
		if waited := bystander.hand(bystander.onTurn()).Sent.Sub(began); waited >= time.Second {
			t.Errorf("the bystander waited %v", waited)
		}
	})
}
