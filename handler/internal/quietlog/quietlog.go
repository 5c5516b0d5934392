// Package quietlog keeps a standing fault from filling the log.
package quietlog

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

const (
	firstPause = 10 * time.Second
	// longestPause still gives the stack's alarm its three errors in an hour.
	longestPause = 15 * time.Minute
)

// New returns a log that writes a repeated warning or error ever more rarely,
// with a count of those that it left out. Lines are alike if their messages are.
func New(log *slog.Logger) *slog.Logger {
	return slog.New(handler{Handler: log.Handler(), faults: &faults{byMessage: map[string]*fault{}}})
}

type handler struct {
	slog.Handler
	faults *faults
}

func (h handler) Handle(ctx context.Context, record slog.Record) error {
	if record.Level >= slog.LevelWarn {
		leftOut, write := h.faults.note(record.Message, record.Time)
		if !write {
			return nil
		}
		if leftOut > 0 {
			record = record.Clone()
			record.AddAttrs(slog.Int("left_out", leftOut))
		}
	}
	return h.Handler.Handle(ctx, record)
}

func (h handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return handler{h.Handler.WithAttrs(attrs), h.faults}
}

func (h handler) WithGroup(name string) slog.Handler {
	return handler{h.Handler.WithGroup(name), h.faults}
}

type faults struct {
	mutex     sync.Mutex
	byMessage map[string]*fault
}

type fault struct {
	seen, written time.Time
	pause         time.Duration
	leftOut       int
}

func (f *faults) note(message string, now time.Time) (leftOut int, write bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	last := f.byMessage[message]
	switch {
	case last == nil || now.Sub(last.seen) > longestPause:
		f.byMessage[message] = &fault{seen: now, written: now, pause: firstPause}
		return 0, true
	case now.Sub(last.written) < last.pause:
		last.seen = now
		last.leftOut++
		return 0, false
	default:
		f.byMessage[message] = &fault{seen: now, written: now, pause: min(2*last.pause, longestPause)}
		return last.leftOut, true
	}
}
