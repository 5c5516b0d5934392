package handler

import (
	"context"
	"errors"
	"slices"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/persistence"
)

const (
	maxConflicts   = 30 // each means that another writer got ahead
	maxStoreFaults = 2

	// noUpdate stands on a lease where an update's id would, for a commit that no update has caused.
	noUpdate = -1
)

// commit decides and writes, and starts over after a lost race or a fault. That
// is harmless even if the write did happen: no action counts twice. It returns
// the games whose leases it took for their owner, who must deliver them.
func (h *Handler) commit(ctx context.Context, owner int64, decide func(*records.Tx) error) (leased []*records.Game, err error) {
	for conflicts, faults := 0, 0; ; {
		tx := records.Begin(h.store, h.now())
		err = guarded(func() error {
			if err := decide(tx); err != nil {
				return err
			}
			now := h.now() // deciding may have been slow, and a lease must have its whole time
			leased = slices.DeleteFunc(tx.PutGames(), func(g *records.Game) bool { return !h.prepare(g, owner, now) })
			return tx.Commit(ctx)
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
		time.Sleep(time.Duration(h.env.Random()%2000) * time.Microsecond * time.Duration(conflicts+faults-1))
	}
}

func (h *Handler) wanted(g *records.Game, now time.Time) []deliver.Slot {
	return screen.Wanted(&g.Table, now, h.draw)
}

// prepare is the last step before a game is committed. It tells the table which of its
// messages are shown, takes the lease if there is more to deliver, and sets when the
// sweep must look next.
func (h *Handler) prepare(g *records.Game, owner int64, now time.Time) (leased bool) {
	wanted := h.wanted(g, now)
	if receipts := screen.Receipts(&g.Table, wanted, &g.Delivery); len(receipts) > 0 {
		g.Table, _ = g.Table.Apply(table.Cause{Now: now}, receipts...) // each is news, so none is refused
		wanted = h.wanted(g, now)
	}
	leased, due := g.Delivery.Claim(wanted, owner, now)
	if alarm := g.Table.NextAlarm(); due.IsZero() || !alarm.IsZero() && alarm.Before(due) {
		due = alarm
	}
	g.Due = due
	return leased
}
