package handler

import (
	"context"
	"slices"
	"time"

	"finaltouch/handler/internal/table"
)

// Inbox is the queue of a host that fetches updates itself. With it, no time runs out
// while a player's move may be waiting there.
type Inbox interface {
	// Waiting reports whether an update from a chat has been fetched, and not yet handled.
	Waiting(chat int64) bool
	// OpenSince returns since when updates have been coming in without a break, or zero while they do not.
	OpenSince() time.Time
}

// listenOnce returns a way to listen that asks Telegram only the first time. Callers
// wait on a channel, not a lock, so that a test's virtual clock can run meanwhile.
func (h *Handler) listenOnce(ctx context.Context) func() table.Hearing {
	heard := make(chan table.Hearing, 1)
	heard <- table.Hearing{}
	return func() table.Hearing {
		hearing := <-heard
		defer func() { heard <- hearing }()
		if hearing.At.IsZero() {
			hearing = h.listen(ctx)
		}
		return hearing
	}
}

// listen finds out whether people's taps reach the bot, and since when.
func (h *Handler) listen(ctx context.Context) table.Hearing {
	hearing, began := table.Hearing{At: h.now()}, time.Now()
	webhook, err := h.api.Webhook(ctx)
	if err != nil {
		h.logLine(ctx, "listen", began, err)
	}
	hearing.Deaf, hearing.Behind = err != nil, webhook.Waiting > 0

	outages := []time.Time{webhook.FailedAt, time.UnixMilli(h.lastFault.Load())}
	if h.inbox != nil {
		since := h.inbox.OpenSince()
		hearing.Behind, outages = hearing.Behind || since.IsZero(), append(outages, since)
	}
	for _, end := range outages {
		// One that ends well after now was seen by a clock that was wrong.
		if end.After(hearing.Since) && end.Before(hearing.At.Add(time.Minute)) {
			hearing.Since = end
		}
	}
	return hearing
}

func (h *Handler) inboxHolds(t *table.Table) bool {
	holds := func(s table.Seat) bool { return !s.Computer() && h.inbox.Waiting(s.ID) }
	return h.inbox != nil && (slices.ContainsFunc(t.Seats, holds) || t.InLobby() && h.inbox.Waiting(t.Chat))
}
