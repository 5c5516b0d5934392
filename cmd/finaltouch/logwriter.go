package main

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"
)

const (
	waitingLines = 1000
	flushTime    = time.Second
)

// logWriter never makes the bot wait for its log. A console can stop taking text,
// as Windows' does while some is selected. Lines then wait, and past a limit are dropped.
type logWriter struct {
	lines   chan string
	dropped atomic.Int64
	closing chan struct{}
	flushed chan struct{}
}

func newLogWriter(out io.Writer) *logWriter {
	w := &logWriter{
		lines:   make(chan string, waitingLines),
		closing: make(chan struct{}),
		flushed: make(chan struct{}),
	}
	go w.copyTo(out)
	return w
}

func (w *logWriter) Write(line []byte) (int, error) {
	select {
	case w.lines <- string(line):
	default:
		w.dropped.Add(1)
	}
	return len(line), nil
}

func (w *logWriter) copyTo(out io.Writer) {
	defer close(w.flushed)
	for {
		select {
		case line := <-w.lines:
			w.copyLine(out, line)
		case <-w.closing:
			for len(w.lines) > 0 {
				w.copyLine(out, <-w.lines)
			}
			return
		}
	}
}

func (w *logWriter) copyLine(out io.Writer, line string) {
	_, _ = io.WriteString(out, line) // there is nowhere to report a failure
	if len(w.lines) == 0 && w.dropped.Load() > 0 {
		dropped := w.dropped.Swap(0)
		_, _ = fmt.Fprintf(out, "%d lines of the log were dropped while its output was held up\n", dropped)
	}
}

// close gives the waiting lines a moment to be written. Later ones are lost.
func (w *logWriter) close() {
	close(w.closing)
	select {
	case <-w.flushed:
	case <-time.After(flushTime):
	}
}
