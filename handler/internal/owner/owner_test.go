package owner

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/health"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

// rig is an owner, with the Telegram, the store and the host that their monitors share.
type rig struct {
	persistence.Store
	t     *testing.T
	sim   *botsim.Sim
	owner *botsim.User
	seen  int // how many messages the owner has read
	now   time.Time

	readFault, writeFault error
	beforeWrite           func()
	openSince             time.Time
	backupsFail           bool
}

func newRig(t *testing.T) *rig {
	store, err := bolt.OpenTemp()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	r := &rig{Store: store, t: t, now: time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)}
	r.openSince = r.now
	r.sim = botsim.New(botsim.Config{Now: r.clock, KeepCalls: true})
	r.owner = r.sim.NewUser("Хозяйка")
	r.owner.Say(r.owner.Private, "/start")
	return r
}

func (r *rig) clock() time.Time          { return r.now }
func (r *rig) pass(d time.Duration)      { r.now = r.now.Add(d) }
func (r *rig) OpenSince() time.Time      { return r.openSince }
func (r *rig) Latest() (time.Time, bool) { return r.now, r.backupsFail }

func (r *rig) Get(ctx context.Context, key persistence.Key) (persistence.Item, error) {
	if r.readFault != nil {
		return persistence.Item{}, r.readFault
	}
	return r.Store.Get(ctx, key)
}

func (r *rig) Commit(ctx context.Context, items ...persistence.Item) error {
	if r.beforeWrite != nil {
		r.beforeWrite()
	}
	if r.writeFault != nil {
		return r.writeFault
	}
	return r.Store.Commit(ctx, items...)
}

// newProcess returns a monitor that remembers nothing.
func (r *rig) newProcess() *Monitor {
	api := telegram.New(botsim.Token, botsim.URL, r.sim.Client())
	return NewMonitor(Config{ID: r.owner.ID, Store: r, API: api, Clock: r.clock, Inbox: r, Backups: r})
}

// wantAlerts has a monitor send its alerts, and wants one new message with each text, and no other.
func (r *rig) wantAlerts(m *Monitor, texts ...string) {
	r.t.Helper()
	if err := m.SendAlerts(r.t.Context()); err != nil {
		r.t.Fatal(err)
	}
	news := r.owner.Private.BotMessages()[r.seen:]
	r.seen += len(news)
	if len(news) != len(texts) {
		r.t.Fatalf("the owner got %v, want %q", news, texts)
	}
	for n, text := range texts {
		if !strings.Contains(news[n].Text, text) {
			r.t.Errorf("the owner got %q, want %q", news[n].Text, text)
		}
	}
}

const bugAlert = "случился сбой"

func TestAFaultIsReportedOnceADayByAllProcessesTogether(t *testing.T) {
	r := newRig(t)
	meetBug := func() *Monitor {
		m := r.newProcess()
		m.NoteBug()
		return m
	}
	r.wantAlerts(meetBug(), bugAlert)
	r.pass(health.Rest - time.Minute)
	r.wantAlerts(meetBug())
	r.pass(time.Minute)
	r.wantAlerts(meetBug(), bugAlert)
}

func TestOfTwoProcessesThatRaceOnlyOneSends(t *testing.T) {
	r := newRig(t)
	slow := r.newProcess()
	quick := r.newProcess()
	slow.NoteBug()
	quick.NoteBug()
	r.beforeWrite = func() {
		r.beforeWrite = nil
		r.wantAlerts(quick, bugAlert)
	}
	r.wantAlerts(slow)
}

func TestAFailingStoreIsReportedOnceThoughItCannotRecordThat(t *testing.T) {
	denied := errors.New("access denied")
	for _, c := range []struct {
		readFault, writeFault error
		alert                 string
	}{
		{writeFault: fmt.Errorf("write: %w", syscall.ENOSPC), alert: "кончилось место"},
		{writeFault: denied, alert: "не удаётся писать"},
		{readFault: denied, writeFault: denied, alert: "не читается"},
	} {
		r := newRig(t)
		r.readFault = c.readFault
		r.writeFault = c.writeFault
		m := r.newProcess()
		useStore := func() {
			key := persistence.Key{Partition: "any", Name: "any"}
			_, _ = m.Store().Get(t.Context(), key)
			_ = m.Store().Commit(t.Context(), persistence.Item{Key: key, Data: []byte("{}")})
		}
		useStore()
		r.pass(10 * time.Minute)
		useStore()
		r.wantAlerts(m, c.alert)
		r.pass(72 * time.Hour)
		useStore()
		r.wantAlerts(m)
		if len(m.Report().Faults) == 0 {
			t.Errorf("%s: the report has no fault", c.alert)
		}

		r.readFault = nil
		r.writeFault = nil
		useStore()
		if faults := m.Report().Faults; len(faults) > 0 {
			t.Errorf("%s: the store works again, but the report has %v", c.alert, faults)
		}
	}
}

func TestLostRacesAreNoFaultOfTheStore(t *testing.T) {
	r := newRig(t)
	m := r.newProcess()
	r.writeFault = persistence.ErrConflict
	_ = m.Store().Commit(t.Context())
	if faults := m.Report().Faults; len(faults) > 0 {
		t.Errorf("the report has %v", faults)
	}
}

func TestAnAlertThatFailsIsSentAMinuteLater(t *testing.T) {
	r := newRig(t)
	m := r.newProcess()
	m.NoteBug()
	r.sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{Refuse: botsim.BadGateway()} })
	if m.SendAlerts(t.Context()) == nil {
		t.Error("the failure was not returned")
	}
	r.sim.SetHook(nil)
	r.wantAlerts(m)
	r.pass(time.Minute)
	r.wantAlerts(m, bugAlert)
}

func TestAnOwnerWhoBlockedTheBotIsNotTriedAgain(t *testing.T) {
	r := newRig(t)
	m := r.newProcess()
	m.NoteBug()
	r.owner.Block()
	_ = m.SendAlerts(t.Context())
	r.pass(time.Hour)
	_ = m.SendAlerts(t.Context())
	if calls := r.sim.TakeCalls(); len(calls) != 1 {
		t.Errorf("made %d calls, want 1", len(calls))
	}
}

func TestTheHostsFaultsAreReported(t *testing.T) {
	r := newRig(t)
	m := r.newProcess()
	r.openSince = time.Time{}
	m.CheckHost()
	r.pass(health.LongOutage)
	m.CheckHost()
	r.wantAlerts(m)
	r.openSince = r.now
	m.CheckHost()
	r.wantAlerts(m, "Мастерская снова открыта")

	r.backupsFail = true
	m.CheckHost()
	r.wantAlerts(m, "копи")
}
