package handler

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
	"finaltouch/persistence"
)

const (
	// A sweep works on a few records at once, which spares the store and Telegram. One that
	// takes longer than it should, as with a hanging chat, stops counting, up to a limit.
	sweepWorkers, slowAfter, maxSweeping = 4, 150 * time.Millisecond, 64

	// asideTime is how long an unreadable record rests before a release may try it again.
	asideTime = time.Hour
)

// Sweep does what has come due, oldest first: time-outs, reminders, closing
// silent games, and messages that are still owed. It stops in good time before
// the context's deadline, and leaves the rest to the next sweep. A game that
// fails is logged and passed over. Sweeps may overlap.
func (h *Handler) Sweep(ctx context.Context) error {
	h.owner.CheckHost()
	defer h.tellOwner(ctx)
	lastStart := ctx
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		lastStart, cancel = context.WithDeadline(ctx, deadline.Add(-min(deliver.LeaseTime, time.Until(deadline)/2)))
		defer cancel()
	}
	listen := h.listenOnce(ctx)

	var running sync.WaitGroup
	defer running.Wait()
	working, sweeping := make(chan struct{}, sweepWorkers), make(chan struct{}, maxSweeping)
	for key, err := range h.store.Due(ctx, h.now()) {
		if err != nil {
			return err
		}
		sweeping <- struct{}{}
		if working <- struct{}{}; lastStart.Err() != nil {
			break
		}
		running.Go(func() {
			stepAside := sync.OnceFunc(func() { <-working })
			timer := time.AfterFunc(slowAfter, stepAside)
			h.sweepRecord(ctx, key, listen)
			timer.Stop()
			stepAside()
			<-sweeping
		})
	}
	return nil
}

// sweepRecord logs a line, unless there turned out to be nothing that it could do.
func (h *Handler) sweepRecord(ctx context.Context, key persistence.Key, listen func() table.Hearing) {
	began, acted := time.Now(), true
	faults := guarded(func() (err error) {
		if chat, isReplies := records.RepliesOf(key); isReplies {
			_, err = h.post(ctx, chat, nil, func(*records.Replies, *records.Tx) {})
		} else {
			acted, err = h.sweepGame(ctx, key, listen)
		}
		return err
	})
	if errors.Is(faults, records.ErrUnreadable) {
		acted, faults = false, h.setAside(ctx, key, faults)
	}
	if acted || faults != nil {
		h.logLine(ctx, "sweep", began, faults, slog.String("record", key.Partition))
	}
}

// setAside makes an unreadable record due again only after a while, and passes its fault on only the first time.
func (h *Handler) setAside(ctx context.Context, key persistence.Key, fault error) error {
	first := false
	_, err := h.commit(ctx, noUpdate, func(tx *records.Tx) error {
		first = false
		item, note, err := tx.Aside(ctx, key)
		if err != nil || !isDue(item.Due, tx.Now()) {
			return err
		}
		first = !note.Exists()
		if booked := (appointment{item.Due, note.Overdue}); !booked.awaitsClock(tx.Now()) {
			item.Due, note.Overdue = booked.move(tx.Now().Add(asideTime), tx.Now())
			tx.SetAside(item, note)
		}
		return nil
	})
	if first || err != nil {
		return errors.Join(fault, err)
	}
	return nil
}

func (h *Handler) sweepGame(ctx context.Context, key persistence.Key, listen func() table.Hearing) (acted bool, _ error) {
	var waited time.Time // since when, on a clock that is trusted
	leased, err := h.commit(ctx, noUpdate, func(tx *records.Tx) error {
		g, err := tx.GameAt(ctx, key)
		if err != nil || !isDue(g.Due, tx.Now()) {
			return err // the index lags, or another sweep was quicker
		}
		var next table.Table
		if next, acted = h.tick(ctx, g, listen, tx.Now()); !acted {
			return nil
		}
		if (appointment{g.Due, g.Overdue}).trustsClock(tx.Now()) {
			waited = g.Due
		}
		if err := books.Enter(ctx, tx, g, next); err != nil || len(g.Delivery.Writes) == 0 {
			return err
		}
		// It may be due because its share of the group's writes ran out, which only a sweep has time to look into.
		return books.ShareWrites(ctx, tx, g.Table.Group)
	})
	if err == nil && !waited.IsZero() {
		h.owner.Late(waited, h.now())
	}
	return acted, errors.Join(err, together(h.deliveries(ctx, leased, noUpdate)...))
}

// tick returns a due game's table after its alarms. It reports false if the game can only
// wait: it then stays due, and so goes on with the first sweep after an outage.
func (h *Handler) tick(ctx context.Context, g *records.Game, listen func() table.Hearing, now time.Time) (next table.Table, act bool) {
	if booked := (appointment{g.Due, g.Overdue}); !booked.trustsClock(now) {
		return g.Table, !booked.awaitsClock(now)
	}
	alarmDue, hearing := isDue(g.Table.NextAlarm(), now), table.Hearing{At: now}
	if alarmDue || g.Delivery.Failing() {
		hearing = listen()
		hearing.Behind = hearing.Behind || h.inboxHolds(&g.Table)
	}
	cause := table.Cause{Now: now}
	if alarmDue && !hearing.Deaf {
		cause.Bot, _ = h.env.Name.Current(ctx, now) // without it, the links keep the name that they have
	}
	next, refusal := g.Table.Apply(cause, table.Tick{Hearing: hearing})
	switch {
	case alarmDue && refusal == table.Accepted:
		return next, true
	case hearing.Deaf && g.Delivery.Failing():
		return next, false
	default:
		return next, !alarmDue || g.Delivery.Ready(h.wanted(g, now), now)
	}
}
