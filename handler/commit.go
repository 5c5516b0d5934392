package handler

import (
	"context"
	"errors"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/persistence"
)

const (
	maxConflicts   = 30 // each means that another writer got ahead
	maxStoreFaults = 2
)

// origin is what has caused a commit and the delivery after it.
type origin struct {
	// update is the id that stands on the leases that the commit takes.
	update int64
	// tappedIn is the chat in which a finger has just tapped, or 0.
	tappedIn int64
}

// noUpdate is the origin of what the bot does by itself.
var noUpdate = origin{update: -1}

func originOf(request input.Request) origin {
	from := origin{update: request.UpdateID}
	if request.Tap != "" {
		from.tappedIn = request.Chat
	}
	return from
}

// commit decides and writes, and starts over after a lost race or a fault. That
// is harmless even if the write did happen: no action counts twice. It returns
// the records whose leases it took, which the caller must deliver.
func (h *Handler) commit(ctx context.Context, from origin, decide func(*records.Tx) error) ([]records.Live, error) {
	conflicts := 0
	faults := 0
	for {
		var leased []records.Live
		err := guarded(func() (err error) {
			leased, err = h.tryCommit(ctx, from, decide)
			return err
		})
		switch {
		case err == nil:
			return leased, nil
		case errors.Is(err, persistence.ErrConflict):
			conflicts++
		default:
			faults++
		}
		if !worthRetrying(err) || conflicts > maxConflicts || faults > maxStoreFaults || ctx.Err() != nil {
			return nil, err
		}
		// Two of DynamoDB's transactions can cancel each other, so they must fall out of step.
		jitter := time.Duration(h.env.Random()%2000) * time.Microsecond
		earlierRetries := conflicts + faults - 1
		time.Sleep(jitter * time.Duration(earlierRetries))
	}
}

func (h *Handler) tryCommit(ctx context.Context, from origin, decide func(*records.Tx) error) ([]records.Live, error) {
	tx := records.Begin(h.store, h.now())
	if err := decide(tx); err != nil {
		return nil, err
	}
	var leased []records.Live
	for _, r := range tx.PutLive() {
		claimed, err := h.prepare(ctx, tx, r, from)
		if err != nil {
			return nil, err
		}
		if claimed {
			leased = append(leased, r)
		}
	}
	return leased, tx.Commit(ctx)
}

// transact is [Handler.commit] for work that writes no live record.
func (h *Handler) transact(ctx context.Context, decide func(*records.Tx) error) error {
	_, err := h.commit(ctx, noUpdate, decide)
	return err
}

// prepare is the last step before a live record is committed. It takes the lease if there is
// more to deliver, and sets when the sweep must look next.
func (h *Handler) prepare(ctx context.Context, tx *records.Tx, r records.Live, from origin) (leased bool, err error) {
	now := h.now() // deciding may have been slow, and a lease must have its whole time
	wanted, err := h.live(r).beforeCommit(ctx, tx, now)
	if err != nil {
		return false, err
	}
	leased, due := r.Ledger().Claim(wanted, from.update, now)
	r.SetDue(sooner(due, h.live(r).nextAlarm()))
	return leased, nil
}

// sooner returns the earlier of two times, where zero means never.
func sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
