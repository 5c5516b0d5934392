package inbox

import (
	"sync"
	"time"

	"finaltouch/handler/internal/telegram"
)

// longestGap is the longest pause that does not count as a break in polling.
const longestGap = 5 * time.Second

// Line knows since when polling has worked. One of its methods must be called
// every second or so: a longer gap on its clock means that the machine has slept
// or the clock has jumped, and either is a break.
type Line struct {
	Now func() time.Time

	mutex          sync.Mutex
	since          time.Time // zero during a break
	lastRead       time.Time // the clock's latest reading
	lastPollFailed bool
}

// Fetched notes a poll that brought so many updates.
func (l *Line) Fetched(updates int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	now := l.readClock()
	if l.since.IsZero() && updates < telegram.FullBatch {
		l.since = now
	}
	l.lastPollFailed = false
}

// Failed notes a poll that failed. A single quick failure is no break.
func (l *Line) Failed(err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	tookLong := telegram.KindOf(err) == telegram.TimedOut
	mustWaitLong := telegram.RetryAfter(err) > longestGap
	if l.lastPollFailed || tookLong || mustWaitLong {
		l.since = time.Time{}
	}
	l.lastPollFailed = true
}

// IsWorking reports whether the line is open, and its latest poll worked.
func (l *Line) IsWorking() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return !l.since.IsZero() && !l.lastPollFailed
}

// OpenSince is zero until all that waited at Telegram has been fetched, after a start or a break.
func (l *Line) OpenSince() time.Time {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.readClock()
	return l.since
}

// readClock returns the time, and notes a break if it is far from the reading before.
func (l *Line) readClock() time.Time {
	now := l.Now().Round(0) // a monotonic reading would hide a jump
	if now.Sub(l.lastRead).Abs() > longestGap {
		l.since = time.Time{}
	}
	l.lastRead = now
	return now
}
