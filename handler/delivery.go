package handler

import (
	"context"
	"errors"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// deliveries returns a step for each leased game.
func (h *Handler) deliveries(ctx context.Context, leased []*records.Game, from origin) (steps []func() error) {
	for _, g := range leased {
		steps = append(steps, func() error { return h.deliver(ctx, g, from) })
	}
	return steps
}

// deliver brings a game's chats up to date under its lease, and goes round for as long
// as recording that finds more to do. If it fails to record, the sweep takes over when
// the lease runs out.
func (h *Handler) deliver(ctx context.Context, first *records.Game, from origin) (faults error) {
	queue := []*records.Game{first}
	for len(queue) > 0 {
		g := queue[0]
		report := h.writeChats(ctx, g, from)
		leased, err := h.record(ctx, g, report, from)
		queue = append(queue[1:], leased...)
		faults = errors.Join(faults, errors.Join(report.Errors()...), err)
	}
	return faults
}

// writeChats makes the calls that a game owes now.
func (h *Handler) writeChats(ctx context.Context, g *records.Game, from origin) deliver.Report {
	now := h.now()
	wanted := h.wanted(g, now)
	for n, slot := range wanted {
		if slot.To.Chat == from.tappedIn {
			wanted[n].Content = feature.Stamp(slot.Content, now)
		}
	}
	outdated := screen.Epitaph(words.Language(g.Table.Language))
	return h.courier.Run(ctx, &g.Delivery, wanted, outdated, now)
}

// record commits what came of a delivery, which frees the lease.
func (h *Handler) record(ctx context.Context, delivered *records.Game, report deliver.Report, from origin) ([]*records.Game, error) {
	attempts := 0
	return h.commit(ctx, from, func(tx *records.Tx) (err error) {
		// Usually no one else has written the game, so it is read again only after a failed attempt.
		g := delivered
		attempts++
		if attempts > 1 {
			g, err = tx.Game(ctx, delivered.Table.ID)
			if err != nil || !g.Exists() {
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
	default:
		return nil
	}
	next, _ := g.Table.Apply(table.Cause{Now: tx.Now()}, news) // old news leaves the table as it is
	return books.Enter(ctx, tx, g, next)
}
