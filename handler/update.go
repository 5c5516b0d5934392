package handler

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/ration"
	"finaltouch/handler/internal/screen"
)

// Update handles one update, given as Telegram's JSON, and logs one line. It
// returns an error only if the update should be tried again.
func (h *Handler) Update(ctx context.Context, body []byte) error {
	request, err := input.Parse(body)
	return h.handle(ctx, feature.Recognize(request), slog.Bool("readable", err == nil))
}

// Request is [Handler.Update] for this module's own host, whose inbox has read and recognized the update already.
func (h *Handler) Request(ctx context.Context, request input.Request) error {
	return h.handle(ctx, request, slog.Attr{})
}

// handle adds a note, unless it is empty, to the update's line in the log.
func (h *Handler) handle(ctx context.Context, request input.Request, note slog.Attr) error {
	defer h.tellOwner(ctx)
	began := time.Now()
	d, faults, err := h.serve(ctx, request)

	h.logLine(ctx, "update", began, errors.Join(err, faults),
		slog.Int64("update", request.UpdateID),
		slog.String("verb", string(request.Verb)),
		slog.Int64("chat", request.Chat),
		slog.String("game", request.GameID),
		slog.String("refusal", string(d.Refusal)),
		note)
	if !worthRetrying(err) {
		return nil
	}
	h.lastFault.Store(h.now().UnixMilli())
	return err
}

// serve takes a request through the pipeline. The last error is what kept it from being
// committed. The faults are those of the calls afterwards, which no repeat would mend.
func (h *Handler) serve(ctx context.Context, request input.Request) (d decision, faults, err error) {
	inquiry, err := h.env.Inquire(ctx, request, h.now())
	if err != nil {
		return d, h.apologise(ctx, request, d.reader, err), err
	}

	verdict, refund := h.ration.Take(request.Chat, request.From.ID, feature.CostOf(inquiry.Request), h.now())
	if verdict != ration.Answer {
		d = h.overRation(ctx, inquiry, verdict)
		return d, h.carryOut(ctx, request, d), nil
	}

	d, err = h.settle(ctx, inquiry)
	if err == nil {
		faults = errors.Join(d.unsaved, h.carryOut(ctx, request, d))
	} else {
		faults = h.apologise(ctx, request, d.reader, err)
	}
	// News for very many games takes several commits. The reply has gone with the first.
	for rest := d; rest.unfinished && err == nil; {
		rest, err = h.settle(ctx, inquiry)
		rest.Reply = screen.Reply{}
		faults = errors.Join(faults, h.carryOut(ctx, request, rest))
	}
	if worthRetrying(err) {
		refund()
	}
	return d, faults, err
}

// carryOut answers the update and delivers its games' messages, all at once unless their order matters.
func (h *Handler) carryOut(ctx context.Context, request input.Request, d decision) error {
	replies := h.replier.Steps(ctx, request, d.reader, d.Reply)
	if d.repaint != nil {
		replies = append(replies, func() error { return h.repaintHand(ctx, request, d) })
	}
	deliveries := h.deliveries(ctx, d.leased, originOf(request))

	var faults error
	if d.InOrder {
		faults = together(replies...)
		for _, delivery := range deliveries {
			faults = errors.Join(faults, guarded(delivery))
		}
	} else {
		faults = together(append(replies, deliveries...)...)
	}
	return errors.Join(faults, h.catchUp(ctx, d.heldBack))
}

// apologise tells whoever asked that their request has failed. A command that will be tried again needs no word yet.
func (h *Handler) apologise(ctx context.Context, request input.Request, reader screen.Reader, err error) error {
	why := screen.Broken
	if worthRetrying(err) {
		why = screen.TryAgain
	}
	if why == screen.TryAgain && request.Tap == "" {
		return nil
	}
	return together(h.replier.Steps(ctx, request, reader, screen.Refuse(reader, why))...)
}
