// Package health keeps track of the faults that one process has met, and decides
// which of them the owner must hear of. It calls nothing.
package health

import "time"

// Kind is a kind of trouble. Its text names a message in the catalogues.
type Kind string

// The troubles.
const (
	DiskFull   Kind = "disk_full"
	Writing    Kind = "writing" // to the store
	Reading    Kind = "reading"
	Backup     Kind = "backup"
	Unreadable Kind = "unreadable" // a record
	Bug        Kind = "bug"
	// Outage is a time for which the bot could not work. Unlike the others, it is reported when it has ended.
	Outage Kind = "outage"
)

// Topic is shared by the kinds that may have one cause, and so get one message.
func (k Kind) Topic() string {
	switch k {
	case DiskFull, Writing, Reading, Backup:
		return "storage"
	default:
		return string(k)
	}
}

// gracePeriod is how long a fault must last before it is reported.
func (k Kind) gracePeriod() time.Duration {
	if k == Writing || k == Reading {
		return 5 * time.Minute
	}
	return 0
}

const (
	// LongOutage is the shortest that the owner hears of.
	LongOutage = 10 * time.Minute
	// Rest is the least time between two messages on a topic, outages aside. A fault
	// that nothing can show to be mended, such as a bug, stands for as long.
	Rest = 24 * time.Hour
	// sameFaultWithin is how soon a fault must come back to count as the same one.
	sameFaultWithin = 15 * time.Minute
	// retryWait is the wait after a message that could not be sent.
	retryWait = time.Minute
)

// Trouble is a fault, and when it was first and last seen.
type Trouble struct {
	Kind         Kind
	Since, Until time.Time
}

// IsNews reports whether the owner should hear of it, if they were last told of its topic at a given time.
func (t Trouble) IsNews(told time.Time) bool {
	if t.Kind == Outage {
		toldByWrongClock := told.Sub(t.Until) > Rest
		return told.Before(t.Since) || toldByWrongClock
	}
	// Abs keeps a time that a wrong clock stored, far in the future, from muting the topic.
	return t.Until.Sub(told).Abs() >= Rest
}

// Report is what the owner can ask about, besides the games.
type Report struct {
	Version string
	// KeepsBackups is false for a host that leaves them to its store. Backup is the latest's time.
	KeepsBackups bool
	Backup       time.Time
	Faults       []Trouble
}
