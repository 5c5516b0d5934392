package handler

import (
	"context"
	"slices"
	"time"

	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// Inbox is the queue of a host that fetches updates itself. With it, no time runs out
// while a player's move may be waiting there.
type Inbox interface {
	// Waiting reports whether an update from a chat has been fetched, and not yet handled.
	Waiting(chat int64) bool
	// OpenSince returns since when updates have been coming in without a break, or zero while they do not.
	OpenSince() time.Time
}

// connection is what a sweep has found out about whether people's taps reach the bot.
type connection struct {
	checkedAt  time.Time
	unanswered bool // Telegram did not answer the check
	backlog    bool // updates wait at Telegram
	broken     bool // Telegram answers, but its updates do not get through
	lastOutage time.Time
}

// checkConnectionOnce returns a check that asks Telegram only the first time. Callers wait
// on a channel, not in a sync.Once, so that a test's virtual clock can run meanwhile.
func (h *Handler) checkConnectionOnce(ctx context.Context) func() connection {
	result := make(chan connection, 1)
	result <- connection{}
	return func() connection {
		found := <-result
		defer func() { result <- found }()
		if found.checkedAt.IsZero() {
			found = h.checkConnection(ctx)
		}
		return found
	}
}

func (h *Handler) checkConnection(ctx context.Context) connection {
	began := time.Now()
	found := connection{checkedAt: h.now()}
	webhook, err := h.api.Webhook(ctx)
	if err != nil {
		h.logLine(ctx, "listen", began, err)
		found.unanswered = true
		found.lastOutage = found.checkedAt
		return found
	}

	found.backlog = webhook.Waiting > 0
	found.broken = found.backlog && found.checkedAt.Sub(webhook.FailedAt).Abs() < telegram.TapLife
	found.noteOutage(webhook.FailedAt)
	found.noteOutage(webhook.CutOffAt)
	found.noteOutage(time.UnixMilli(h.lastFault.Load()))
	if h.inbox != nil {
		openSince := h.inbox.OpenSince()
		found.broken = openSince.IsZero()
		found.noteOutage(openSince)
	}
	return found
}

func (c *connection) noteOutage(end time.Time) {
	if end.Sub(c.checkedAt) > time.Minute {
		return // it was seen by a clock that was wrong
	}
	if end.After(c.lastOutage) {
		c.lastOutage = end
	}
}

// tick tells a table whose time is up how far the bot has got with people's taps.
func (c connection) tick(inboxHolds bool) table.Tick {
	tick := table.Tick{HandledUntil: c.checkedAt, LastOutage: c.lastOutage}
	switch {
	case c.broken:
		tick.HandledUntil = time.Time{}
	case c.backlog || inboxHolds:
		// Whatever waits, an older tap is not among it.
		tick.HandledUntil = c.checkedAt.Add(-telegram.TapLife)
	}
	return tick
}

// inboxHolds reports whether the host's own queue may hold a tap for a table.
func (h *Handler) inboxHolds(t *table.Table) bool {
	if h.inbox == nil {
		return false
	}
	if t.InLobby() && h.inbox.Waiting(t.Place.Chat) {
		return true
	}
	return slices.ContainsFunc(t.Seats, func(s table.Seat) bool { return !s.Computer() && h.inbox.Waiting(s.ID) })
}
