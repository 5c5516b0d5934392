package handler

import (
	"context"
	"errors"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// deliveries returns a step for each leased game.
func (h *Handler) deliveries(ctx context.Context, leased []*records.Game, owner int64) (steps []func() error) {
	for _, g := range leased {
		steps = append(steps, func() error { return h.deliver(ctx, g, owner) })
	}
	return steps
}

// deliver brings a game's chats up to date under its lease, and goes round for as long
// as recording that finds more to do. If it fails to record, the sweep takes over when
// the lease runs out.
func (h *Handler) deliver(ctx context.Context, first *records.Game, owner int64) (faults error) {
	for leased := []*records.Game{first}; len(leased) > 0; {
		g, now := leased[0], h.now()
		report := h.courier.Run(ctx, &g.Delivery, h.wanted(g, now), screen.Epitaph(words.Language(g.Table.Language)), now)
		again, err := h.record(ctx, g, report, owner)
		leased, faults = append(leased[1:], again...), errors.Join(append(report.Errors(), faults, err)...)
	}
	return faults
}

// record commits what came of a delivery, which frees the lease.
func (h *Handler) record(ctx context.Context, delivered *records.Game, report deliver.Report, owner int64) ([]*records.Game, error) {
	attempts := 0
	return h.commit(ctx, owner, func(tx *records.Tx) (err error) {
		// Usually no one else has written the game, so it is read again only after a failed attempt.
		g := delivered
		if attempts++; attempts > 1 {
			if g, err = tx.Game(ctx, delivered.Table.ID); err != nil || !g.Exists() {
				return err
			}
		}
		g.Delivery.Record(report, tx.Now())
		tx.Put(g)
		if len(report.Errors()) == 0 {
			return nil
		}
		for _, finding := range g.Delivery.Findings(report, h.wanted(g, tx.Now()), tx.Now()) {
			if err := heed(ctx, tx, g, finding); err != nil {
				return err
			}
		}
		return nil
	})
}

// heed applies what a delivery found out about a chat.
func heed(ctx context.Context, tx *records.Tx, g *records.Game, finding deliver.Finding) error {
	var news table.Action
	switch finding.Kind {
	case telegram.Unreachable:
		news = table.Unreachable{Chat: finding.Chat}
	case telegram.Migrated:
		news = table.Migrated{To: finding.MigratedTo}
	case telegram.NoPhotos:
		news = table.NoPhotos{}
	case telegram.Flooded: // the chat's replies must wait too, if their record can be read
		_ = putReplies(ctx, tx, finding.Chat, func(r *records.Replies, _ *records.Tx) { r.Flooded(finding.RetryAfter, tx.Now()) })
		return nil
	default:
		return nil
	}
	next, _ := g.Table.Apply(table.Cause{Now: tx.Now()}, news) // old news leaves the table as it is
	return books.Enter(ctx, tx, g, next)
}
