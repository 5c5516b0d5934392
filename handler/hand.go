package handler

import (
	"context"
	"errors"
	"slices"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// repaint is an edit of the tapped hand that is made outside the lease, so that
// picking cards costs no write.
type repaint struct {
	content telegram.Content
	isPhoto bool
	over    deliver.Slot // what was wanted there when the edit was decided on
}

// mindHand looks after the message on which one of a turn's buttons was tapped.
func (h *Handler) mindHand(ctx context.Context, tx *records.Tx, request input.Request, d *decision) error {
	if !request.InHand() || request.Chat != request.From.ID {
		return nil
	}
	g, err := tx.Game(ctx, request.GameID)
	if err != nil || g.Table.Seat(request.From.ID) == nil {
		return err
	}
	shown, turn := g.Delivery.Shown[screen.HandSlot(request.From.ID)], request.Move().Turn

	// A send of unknown outcome can leave a duplicate. A newer message than the
	// recorded one is no such thing: a quick player taps before its id is recorded.
	turnOver := turn < g.Table.Game.Turn || !g.Table.Open()
	if turnOver && request.Message < shown.ID && !slices.Contains(g.Delivery.Litter, request.Tapped()) {
		d.Reply.Remove = request.Tapped()
	}

	// A pick whose turn is over may be the repeat of one that overwrote a later state, and died before mending it.
	isLive := shown.Ref == request.Tapped()
	mend := request.Verb == input.Pick && isLive && g.Table.ToMove(request.From, turn) != table.Accepted
	if d.Picked == nil && !mend {
		return nil
	}
	slot, wanted := h.handSlot(g, request)
	switch flooded := g.Delivery.Flooded(request.Chat, tx.Now()); {
	case !wanted, mend && slot.Generation != shown.Generation: // a new message is on its way
	case flooded:
		if !mend {
			d.Refusal, d.Reply = screen.SlowDown, screen.Refuse(d.reader, screen.SlowDown)
		}
		if stopClock(g, request, tx.Now()) || mend {
			g.Delivery.Stray(slot, nil, tx.Now())
			tx.Put(g)
		}
	default:
		// An inaccessible message does not say whether it is a photo.
		d.repaint = &repaint{content: slot.Content, isPhoto: request.IsPhoto || isLive && shown.IsPhoto, over: slot}
		if d.Picked != nil {
			d.repaint.content = *d.Picked
		}
	}
	return nil
}

// repaintHand makes the edit. If that fails, or the game has moved on
// meanwhile, the hand may be wrong and is delivered again.
func (h *Handler) repaintHand(ctx context.Context, request input.Request, d decision) error {
	editErr := h.api.Edit(ctx, request.Tapped(), d.repaint.isPhoto, d.repaint.content)
	leased, err := h.commit(ctx, originOf(request), func(tx *records.Tx) error {
		g, err := tx.Game(ctx, request.GameID)
		if err != nil || !g.Exists() {
			return err
		}
		if slot, _ := h.handSlot(g, request); editErr == nil && deliver.Digest(slot.Content) == deliver.Digest(d.repaint.over.Content) {
			return nil
		}
		if len(d.leased) == 0 { // or the lease in this update's name is that of a delivery under way
			g.Delivery.Resume(request.UpdateID, tx.Now())
		}
		if editErr != nil {
			stopClock(g, request, tx.Now())
		}
		g.Delivery.Stray(d.repaint.over, editErr, tx.Now())
		tx.Put(g)
		return nil
	})
	return errors.Join(editErr, err, together(h.deliveries(ctx, leased, originOf(request))...))
}

// stopClock follows a pick that cannot be shown. It reports whether that changed anything.
func stopClock(g *records.Game, request input.Request, now time.Time) bool {
	var refusal table.Refusal
	g.Table, refusal = g.Table.Apply(table.Cause{Now: now}, table.HandFailed{Person: request.From.ID})
	return refusal == table.Accepted
}

func (h *Handler) handSlot(g *records.Game, request input.Request) (deliver.Slot, bool) {
	return deliver.Find(h.live(g).wanted(h.now()), screen.HandSlot(request.From.ID))
}
