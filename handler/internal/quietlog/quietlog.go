// Package quietlog keeps a standing fault from filling the log.
package quietlog

import (
	"context"
	"log/slog"
	"maps"
	"regexp"
	"sync"
	"time"
)

const (
	// The first freeLines lines of a fault are all written, so that a brief fault is logged in full.
	freeLines  = 5
	firstPause = 10 * time.Second
	// longestPause still gives the stack's alarm its three errors in an hour.
	longestPause = 15 * time.Minute
	// mostFaults bounds the memory, and the log, if a fault's words are never the same twice.
	mostFaults = 100
)

// New returns a log that writes a repeated warning or error ever more rarely,
// with a count of those that it left out. A line is a repeat if it has the same
// message and, apart from numbers and ids, the same "error" attribute.
func New(log *slog.Logger) *slog.Logger {
	return slog.New(handler{Handler: log.Handler(), faults: &faults{byKind: map[string]*fault{}}})
}

type handler struct {
	slog.Handler
	faults *faults
}

func (h handler) Handle(ctx context.Context, record slog.Record) error {
	if record.Level >= slog.LevelWarn {
		leftOut, write := h.faults.note(record.Message, errorWords(record), record.Time)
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
	mutex  sync.Mutex
	byKind map[string]*fault
}

type fault struct {
	seen    time.Time
	written time.Time
	lines   int // written so far
	leftOut int // since the last that was written
}

func (f *fault) pause() time.Duration {
	if f.lines < freeLines {
		return 0
	}
	doublings := min(f.lines-freeLines, 10) // more would pass the longest pause anyway
	return min(firstPause<<doublings, longestPause)
}

var withDigit = regexp.MustCompile(`\w*\d\w*`)

// errorWords returns a record's "error" attribute without its numbers and ids.
func errorWords(record slog.Record) (words string) {
	record.Attrs(func(attr slog.Attr) bool {
		if attr.Key == "error" {
			words = withDigit.ReplaceAllString(attr.Value.String(), "")
		}
		return words == ""
	})
	return words
}

// note counts a line. It returns whether to write it and, if so, how many were left out before it.
func (f *faults) note(message, words string, now time.Time) (leftOut int, write bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	maps.DeleteFunc(f.byKind, func(_ string, old *fault) bool { return now.Sub(old.seen) > longestPause })
	kind := message + "\n" + words
	if f.byKind[kind] == nil && len(f.byKind) >= mostFaults {
		kind = message // too many kinds: the new ones share one count for each message
	}
	if f.byKind[kind] == nil {
		f.byKind[kind] = &fault{}
	}
	repeated := f.byKind[kind]
	repeated.seen = now
	if now.Sub(repeated.written).Abs() < repeated.pause() {
		repeated.leftOut++
		return 0, false
	}
	leftOut = repeated.leftOut
	repeated.written = now
	repeated.lines++
	repeated.leftOut = 0
	return leftOut, true
}
