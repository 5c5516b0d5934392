package handler

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/telegram"
)

// logLine writes the one log line of an update or a swept game.
func (h *Handler) logLine(ctx context.Context, what string, began time.Time, faults error, attrs ...slog.Attr) {
	attrs = append(attrs, slog.Int64("ms", time.Since(began).Milliseconds()))
	if faults != nil {
		attrs = append(attrs, slog.String("error", faults.Error()))
	}
	if errors.Is(faults, errPanic) {
		h.owner.NoteBug()
	}
	if errors.Is(faults, records.ErrUnreadable) {
		h.owner.NoteUnreadable()
	}
	h.log.LogAttrs(ctx, severity(faults), what, attrs...)
}

// tellOwner sends the alerts that are due, and logs a line if one fails.
func (h *Handler) tellOwner(ctx context.Context) {
	began := time.Now()
	err := guarded(func() error { return h.owner.SendAlerts(ctx) })
	if err != nil {
		h.logLine(ctx, "tell the owner", began, err)
	}
}

// severity keeps the level ERROR, which raises the alarm, for what needs the
// owner. Telegram's hiccups and people's blocks mend themselves.
func severity(faults error) slog.Level {
	if faults == nil {
		return slog.LevelInfo
	}
	if joined, ok := faults.(interface{ Unwrap() []error }); ok {
		worst := slog.LevelInfo
		for _, fault := range joined.Unwrap() {
			worst = max(worst, severity(fault))
		}
		return worst
	}
	if failure, ok := errors.AsType[*telegram.Error](faults); ok && !failure.NeedsAPerson() {
		return slog.LevelWarn
	}
	return slog.LevelError
}
