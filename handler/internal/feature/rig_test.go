package feature_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

const day = 24 * time.Hour

// noon is a Monday's, in Moscow.
var noon = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

// rig takes one request at a time through its feature, and commits the outcome to a real store.
// It has no ration, lease, retry, pacing or failed call: a test that needs those belongs in package handler.
type rig struct {
	chattest.People
	t       *testing.T
	now     time.Time
	env     *feature.Env
	store   persistence.Store
	commits int // those that had something to write

	courier *deliver.Courier
	shown   map[persistence.Key]*deliver.Ledger
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{t: t, now: noon, shown: map[persistence.Key]*deliver.Ledger{}}
	store, err := bolt.OpenTemp()
	r.must(err)
	t.Cleanup(func() { r.must(store.Close()) })
	r.store = store

	sim := botsim.New(botsim.Config{Now: r.clock, KeepCalls: true})
	r.People = chattest.People{T: t, Sim: sim, Handle: r.handle}
	api := telegram.New(botsim.Token, botsim.URL, r.Sim.Client())
	r.courier = &deliver.Courier{API: api, Now: r.clock}
	var seed uint64
	r.env = &feature.Env{
		API:    api,
		Name:   &telegram.Name{Client: api},
		Signer: input.Signer(botsim.Token),
		Random: func() uint64 {
			seed++
			return seed
		},
	}
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) clock() time.Time { return r.now }

// pass moves the clock. No alarm rings.
func (r *rig) pass(d time.Duration) { r.now = r.now.Add(d) }

func (r *rig) newTx() *records.Tx { return records.Begin(r.store, r.now) }

// transact gives some work a transaction of its own.
func (r *rig) transact(ctx context.Context, work func(*records.Tx) error) error {
	tx := r.newTx()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit(ctx)
}

// handle decides and commits each update, and puts the result in the chats.
func (r *rig) handle(updates ...[]byte) {
	r.t.Helper()
	for _, update := range updates {
		request, err := input.Parse(update)
		r.must(err)
		request = feature.Recognize(request)

		tx, visit, outcome := r.decide(request)
		r.commit(tx, outcome)
		r.showReply(request, visit.Reader, outcome)
		r.showRecords(tx.PutLive(), request)
	}
}

// decide runs a request's feature, with whatever answers it needs from Telegram.
func (r *rig) decide(request input.Request) (*records.Tx, *feature.Visit, feature.Outcome) {
	r.t.Helper()
	ctx := r.t.Context()
	inquiry, err := r.env.Inquire(ctx, request, r.now)
	r.must(err)
	for {
		tx := r.newTx()
		visit, err := feature.Admit(ctx, r.env, tx, inquiry)
		r.must(err)
		outcome, err := visit.Decide(ctx)
		if !errors.Is(err, feature.ErrMustAsk) {
			r.must(err)
			return tx, visit, outcome
		}
		inquiry.Ask(ctx)
	}
}

func (r *rig) commit(tx *records.Tx, outcome feature.Outcome) {
	r.t.Helper()
	ctx := r.t.Context()
	for _, changed := range slices.Concat(outcome.Changed, outcome.Opened) {
		g, err := tx.Game(ctx, changed.ID)
		r.must(err)
		r.must(books.Enter(ctx, tx, g, changed))
	}
	for _, entry := range outcome.Entries {
		r.must(entry(ctx, tx))
	}
	r.must(tx.Commit(ctx))
	r.commits += min(1, len(outcome.Changed)+len(outcome.Opened)+len(outcome.Entries))
}

// wait lets time pass, and rings the games' alarms as they come due.
func (r *rig) wait(d time.Duration) {
	r.t.Helper()
	end := r.now.Add(d)
	for g := r.nextToRing(end); g != nil; g = r.nextToRing(end) {
		r.pass(max(0, g.Table.NextAlarm().Sub(r.now)))
		next, refusal := g.Table.Apply(table.Cause{Now: r.now}, table.Tick{HandledUntil: r.now})
		if refusal != table.Accepted {
			r.t.Fatalf("an alarm was refused: %s", refusal)
		}
		r.put(next)
	}
	r.now = end
}

// nextToRing returns the game whose alarm is the first before some time, or nil.
func (r *rig) nextToRing(before time.Time) (first *records.Game) {
	for key := range r.shown {
		record, err := r.newTx().LiveAt(r.t.Context(), key)
		r.must(err)
		g, isGame := record.(*records.Game)
		if !isGame {
			continue
		}
		if alarm := g.Table.NextAlarm(); !alarm.IsZero() && !alarm.After(before) {
			first = g
			before = alarm
		}
	}
	return first
}

// put stores a table that no request has made, and shows it.
func (r *rig) put(t table.Table) {
	r.t.Helper()
	tx := r.newTx()
	r.commit(tx, feature.Outcome{Changed: []table.Table{t}})
	r.showRecords(tx.PutLive(), input.Request{})
}

// wantNoWrite runs a step that must leave the state as it is.
func (r *rig) wantNoWrite(what string, step func()) {
	r.t.Helper()
	before := r.commits
	step()
	if r.commits > before {
		r.t.Errorf("%s made %d writes", what, r.commits-before)
	}
}

// allowOnly makes the bot a private one.
func (r *rig) allowOnly(group int64) { r.env.Allowed = []int64{group} }
