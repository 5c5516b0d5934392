package handler

import (
	"context"
	"errors"
	"slices"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
)

// A message that the group's pace holds back is the sweep's to deliver. But on Lambda the
// sweep comes only once a minute, so whatever else happens in that group delivers it too.

// findHeldBack returns the ids of the games that a request should look at afterwards: one that
// was tapped in its group and did not change, and those that are busy beside one that did.
func findHeldBack(ctx context.Context, tx *records.Tx, request input.Request) ([]string, error) {
	for _, r := range tx.LoadedLive() {
		g, isGame := r.(*records.Game)
		switch {
		case !isGame || g.Table.ID != request.GameID:
		case slices.Contains(tx.PutLive(), r):
			return books.BusyBeside(ctx, tx, g)
		case request.InGroup() && isDue(g.Due, tx.Now()):
			return []string{g.Table.ID}, nil
		}
	}
	return nil, nil
}

// catchUp delivers whatever these games owe, and may write now.
func (h *Handler) catchUp(ctx context.Context, ids []string) error {
	var steps []func() error
	for _, id := range ids {
		steps = append(steps, func() error { return h.deliverIfReady(ctx, id) })
	}
	return together(steps...)
}

func (h *Handler) deliverIfReady(ctx context.Context, id string) error {
	leased, err := h.commit(ctx, noUpdate, func(tx *records.Tx) error {
		g, err := tx.Game(ctx, id)
		if err != nil || !g.Exists() {
			return err
		}
		if g.Delivery.Ready(h.live(g).wanted(tx.Now()), tx.Now()) {
			tx.Put(g)
		}
		return nil
	})
	if errors.Is(err, records.ErrUnreadable) {
		return nil // the sweep reports it
	}
	return errors.Join(err, together(h.deliveries(ctx, leased, noUpdate)...))
}
