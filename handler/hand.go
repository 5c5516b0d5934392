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
	if err != nil || g.Table.Seats.Of(request.From.ID) == nil {
		return err
	}
	if isLeftoverHand(g, request) {
		d.Reply.Remove = request.Tapped()
	}
	switch {
	case d.Picked != nil:
		h.showPick(tx, g, request, d)
	case isStalePick(g, request):
		h.restoreHand(tx, g, request, d)
	}
	return nil
}

func shownHand(g *records.Game, request input.Request) deliver.Shown {
	return g.Delivery.Shown[screen.HandSlot(request.From.ID)]
}

func (h *Handler) wantedHand(g *records.Game, request input.Request) (deliver.Slot, bool) {
	return deliver.Find(h.live(g).wanted(h.now()), screen.HandSlot(request.From.ID))
}

// isLeftoverHand reports whether the tapped message is a past turn's duplicate, which a send
// of unknown outcome can leave. A message that is newer than the recorded one is no such
// thing: a quick player taps before its id is recorded.
func isLeftoverHand(g *records.Game, request input.Request) bool {
	turnIsOver := request.Move().Turn < g.Table.Game.Turn || !g.Table.Open()
	isOlder := request.Message < shownHand(g, request).ID
	return turnIsOver && isOlder && !slices.Contains(g.Delivery.PendingDeletes, request.Tapped())
}

// isStalePick reports whether a pick on the live hand is for a turn that is over. It may be the
// repeat of one that overwrote a later state, and whose handler died before mending that.
func isStalePick(g *records.Game, request input.Request) bool {
	isLive := shownHand(g, request).Ref == request.Tapped()
	turnIsOver := g.Table.ToMove(request.From, request.Move().Turn) != table.Accepted
	return request.Verb == input.Pick && isLive && turnIsOver
}

// showPick has the hand repainted with its cards ticked, unless Telegram has asked for a wait.
func (h *Handler) showPick(tx *records.Tx, g *records.Game, request input.Request, d *decision) {
	slot, wanted := h.wantedHand(g, request)
	if !wanted {
		return
	}
	if !g.Delivery.Flooded(request.Chat, tx.Now()) {
		d.repaint = &repaint{content: *d.Picked, isPhoto: tappedAPhoto(g, request), over: slot}
		return
	}
	d.Refusal = screen.SlowDown
	d.Reply = screen.Refuse(d.reader, screen.SlowDown)
	restarted := stopClock(g, request, tx.Now())
	if restarted {
		g.Delivery.Stray(slot, nil, tx.Now())
		tx.Put(g)
	}
}

// restoreHand has the hand repainted as it should be: now or, if Telegram has asked for a wait, after that.
func (h *Handler) restoreHand(tx *records.Tx, g *records.Game, request input.Request, d *decision) {
	slot, wanted := h.wantedHand(g, request)
	if !wanted || slot.Generation != shownHand(g, request).Generation {
		return // a new message is on its way
	}
	if !g.Delivery.Flooded(request.Chat, tx.Now()) {
		d.repaint = &repaint{content: slot.Content, isPhoto: tappedAPhoto(g, request), over: slot}
		return
	}
	stopClock(g, request, tx.Now())
	g.Delivery.Stray(slot, nil, tx.Now())
	tx.Put(g)
}

// tappedAPhoto asks the ledger too, since a tap on an inaccessible message does not say.
func tappedAPhoto(g *records.Game, request input.Request) bool {
	shown := shownHand(g, request)
	return request.IsPhoto || shown.Ref == request.Tapped() && shown.IsPhoto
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
		slot, _ := h.wantedHand(g, request)
		movedOn := deliver.Digest(slot.Content) != deliver.Digest(d.repaint.over.Content)
		if editErr == nil && !movedOn {
			return nil
		}
		// A lease in this update's name was left by an earlier try, unless this one is delivering under it.
		if len(d.leased) == 0 {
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
