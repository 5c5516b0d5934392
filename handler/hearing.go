package handler

import (
	"context"
	"slices"
	"time"

	"finaltouch/handler/internal/records"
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

// A game that is long overdue has met either an outage or a clock that has jumped. It
// keeps its old due time until the new time has lasted, so that after a jump it comes
// due as it would have.
const longOverdue = time.Hour

// clockSettles returns how long that is: half a minute after a night's outage, and a day after a jump of years.
func clockSettles(overdue time.Duration) time.Duration { return max(30*time.Second, overdue/1000) }

func isLongOverdue(due, now time.Time) bool { return !due.IsZero() && now.Sub(due) >= longOverdue }

// doubtsClock reports whether the game has already noted this time as a doubtful one.
func doubtsClock(g *records.Game, now time.Time) bool {
	return !g.Overdue.IsZero() && !g.Overdue.After(now)
}

func trustsClock(g *records.Game, now time.Time) bool {
	return !isLongOverdue(g.Due, now) || doubtsClock(g, now) && now.Sub(g.Overdue) >= clockSettles(now.Sub(g.Due))
}

// schedule sets when the sweep must look at a game next.
func schedule(g *records.Game, due, now time.Time) {
	switch {
	case trustsClock(g, now) && isLongOverdue(due, now):
		g.Due = due
	case trustsClock(g, now):
		g.Due, g.Overdue = due, time.Time{}
	case !doubtsClock(g, now):
		g.Overdue = now
	}
}
