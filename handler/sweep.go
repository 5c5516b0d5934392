package handler

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
	"finaltouch/persistence"
)

const (
	// maxSweeping is how many records all of a handler's sweeps work on at once. It
	// bounds their memory, and leaves room for some games whose chats hang.
	maxSweeping = 16

	// asideTime is how long an unreadable record rests before a release may try it again.
	asideTime = time.Hour
)

// Sweep does what has come due, oldest first: time-outs, reminders, closing
// silent games, the morning's puzzles, and messages that are still owed. It stops in good time before
// the context's deadline, and leaves the rest to the next sweep. A game that
// fails is logged and passed over. Sweeps may overlap.
func (h *Handler) Sweep(ctx context.Context) error {
	h.owner.CheckHost()
	defer h.tellOwner(ctx)
	starting, cancel := whileThereIsTime(ctx)
	defer cancel()
	check := h.checkConnectionOnce(ctx)

	var running sync.WaitGroup
	defer running.Wait()
	for key, err := range h.store.Due(ctx, h.now()) {
		if err != nil {
			return err
		}
		if err := h.sweeping.Acquire(starting, 1); err != nil {
			break // there is no time for another
		}
		running.Go(func() {
			defer h.sweeping.Release(1)
			h.sweepRecord(ctx, key, check)
		})
	}
	return nil
}

// whileThereIsTime returns a context that ends when it is too late to start on another record.
func whileThereIsTime(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return context.WithCancel(ctx)
	}
	reserve := min(deliver.LeaseTime, time.Until(deadline)/2)
	return context.WithDeadline(ctx, deadline.Add(-reserve))
}

func isDue(due, now time.Time) bool {
	const year = 365 * 24 * time.Hour
	if now.Sub(due) > year {
		return false // the machine's clock is wrong, and would put the next look off by as much
	}
	return !due.IsZero() && !due.After(now)
}

// sweepRecord logs a line, unless there turned out to be nothing that it could do.
func (h *Handler) sweepRecord(ctx context.Context, key persistence.Key, check func() connection) {
	began := time.Now()
	acted := true
	faults := guarded(func() (err error) {
		if records.IsRetired(key) {
			return h.transact(ctx, func(tx *records.Tx) error { return tx.Drop(ctx, key) })
		}
		acted, err = h.sweepLive(ctx, key, check)
		return err
	})
	if errors.Is(faults, records.ErrUnreadable) {
		acted = false
		faults = h.setAside(ctx, key, faults)
	}
	if acted || faults != nil {
		h.logLine(ctx, "sweep", began, faults, slog.String("record", key.Partition))
	}
}

// setAside makes an unreadable record due again only after a while, and passes its fault on only the first time.
func (h *Handler) setAside(ctx context.Context, key persistence.Key, fault error) error {
	var first bool
	_, err := h.commit(ctx, noUpdate, func(tx *records.Tx) error {
		first = false
		item, note, err := tx.Aside(ctx, key)
		if err != nil || !isDue(item.Due, tx.Now()) {
			return err
		}
		first = !note.Exists()
		item.Due = tx.Now().Add(asideTime)
		tx.SetAside(item, note)
		return nil
	})
	if first || err != nil {
		return errors.Join(fault, err)
	}
	return nil
}

// sweepLive rings a record's alarms and delivers what it owes. It reports whether there was anything
// to do. A record that can only wait stays due at the cost of no write, and goes on with the first sweep that can.
func (h *Handler) sweepLive(ctx context.Context, key persistence.Key, check func() connection) (acted bool, _ error) {
	var dueSince time.Time
	leased, err := h.commit(ctx, noUpdate, func(tx *records.Tx) error {
		acted = false
		r, err := tx.LiveAt(ctx, key)
		if err != nil {
			return err
		}
		dueSince = r.DueAt()
		switch {
		case !isDue(r.DueAt(), tx.Now()):
			// The index lags, or another sweep was quicker.
		case isDue(h.live(r).nextAlarm(), tx.Now()):
			acted, err = h.live(r).ringAlarms(ctx, tx, check)
		case r.Ledger().Failing() && check().unanswered:
			// It only owes a message. To try that while Telegram is down would lengthen the wait for the next try.
		default:
			acted = true
			tx.Put(r)
		}
		return err
	})
	if err == nil && acted {
		h.owner.Late(dueSince, h.now())
	}
	return acted, errors.Join(err, together(h.deliveries(ctx, leased, noUpdate)...))
}
