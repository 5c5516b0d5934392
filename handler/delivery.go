package handler

import (
	"context"
	"errors"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
)

// deliveries returns the steps that deliver some leased records, which may run at the same time.
// A game that another's change has opened comes after that one, as a final does after a result.
func (h *Handler) deliveries(ctx context.Context, leased []records.Live, from origin) []func() error {
	var shown, opened []func() error
	for _, r := range leased {
		step := func() error { return h.deliver(ctx, r, from) }
		if len(r.Ledger().Shown) > 0 {
			shown = append(shown, step)
		} else {
			opened = append(opened, step)
		}
	}
	if len(opened) == 0 {
		return shown
	}
	inTurn := func() error { return errors.Join(together(shown...), together(opened...)) }
	return []func() error{inTurn}
}

// deliver brings a record's chats up to date under its lease, and goes round for as long
// as recording that finds more to do. If it fails to record, the sweep takes over when
// the lease runs out.
func (h *Handler) deliver(ctx context.Context, first records.Live, from origin) (faults error) {
	queue := []records.Live{first}
	for len(queue) > 0 {
		r := queue[0]
		report := h.writeChats(ctx, r, from)
		leased, err := h.record(ctx, r, report, from)
		queue = append(queue[1:], leased...)
		faults = errors.Join(faults, errors.Join(report.Errors()...), err)
	}
	return faults
}

// writeChats makes the calls that a record owes now.
func (h *Handler) writeChats(ctx context.Context, r records.Live, from origin) deliver.Report {
	now := h.now()
	wanted := h.live(r).wanted(now)
	for n, slot := range wanted {
		if slot.To.Chat == from.tappedIn {
			wanted[n].Content = feature.Stamp(slot.Content, now)
		}
	}
	outdated := screen.OutdatedNote(h.live(r).language())
	return h.courier.Run(ctx, r.Ledger(), wanted, outdated, now)
}

// record commits what came of a delivery, which frees the lease.
func (h *Handler) record(ctx context.Context, delivered records.Live, report deliver.Report, from origin) ([]records.Live, error) {
	attempts := 0
	return h.commit(ctx, from, func(tx *records.Tx) (err error) {
		// Usually no one else has written the record, so it is read again only after a failed attempt.
		r := delivered
		attempts++
		if attempts > 1 {
			r, err = tx.LiveAt(ctx, delivered.Key())
			if err != nil || !r.Exists() {
				return err
			}
		}
		r.Ledger().Record(report, tx.Now())
		tx.Put(r)
		if len(report.Errors()) == 0 {
			return nil
		}
		for _, finding := range r.Ledger().Findings(report, h.live(r).wanted(tx.Now()), tx.Now()) {
			if err := h.live(r).heed(ctx, tx, finding); err != nil {
				return err
			}
		}
		return nil
	})
}
