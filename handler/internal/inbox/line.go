package inbox

import (
	"sync"
	"time"

	"finaltouch/handler/internal/telegram"
)

// longestGap is the longest silence that is no break.
const longestGap = 5 * time.Second

// Line knows since when polling has worked. One of its methods must be called
// every second or so: a longer gap on its clock means that the machine has slept
// or the clock has jumped, and either is a break.
type Line struct {
	Now func() time.Time

	mutex     sync.Mutex
	since     time.Time
	looked    time.Time
	failedNow bool // the latest poll failed
}

// Fetched notes a poll that brought so many updates.
func (l *Line) Fetched(updates int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	now := l.look()
	if l.since.IsZero() && updates < telegram.FullBatch {
		l.since = now
	}
	l.failedNow = false
}

// Failed notes a poll that failed. A single quick failure is no break.
func (l *Line) Failed(err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.failedNow || telegram.KindOf(err) == telegram.TimedOut || telegram.RetryAfter(err) > longestGap {
		l.since = time.Time{}
	}
	l.failedNow = true
}

// Sound reports whether the line is open, and its latest poll worked.
func (l *Line) Sound() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return !l.since.IsZero() && !l.failedNow
}

// OpenSince is zero until all that waited at Telegram has been fetched, after a start or a break.
func (l *Line) OpenSince() time.Time {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.look()
	return l.since
}

func (l *Line) look() time.Time {
	now := l.Now().Round(0) // a monotonic reading would hide a jump
	if now.Sub(l.looked).Abs() > longestGap {
		l.since = time.Time{}
	}
	l.looked = now
	return now
}
