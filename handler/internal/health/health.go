// Package health keeps track of the faults that one process has met, and decides
// which of them the owner must hear of. It calls nothing.
package health

import (
	"sync"
	"time"
)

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
	// Outage is the one that has ended by the time it is told.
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

// patience is how long a fault may last in the hope that it passes.
func (k Kind) patience() time.Duration {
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
	// relapse is how soon a fault that comes back is still the same one.
	relapse = 15 * time.Minute
	// tryAgain is the wait after a message that could not be sent.
	tryAgain = time.Minute
)

// Trouble is a fault, and when it was first and last seen.
type Trouble struct {
	Kind         Kind
	Since, Until time.Time
}

// IsNews reports whether the owner should hear of it, if they were last told of its topic at a given time.
func (t Trouble) IsNews(told time.Time) bool {
	if t.Kind == Outage {
		return told.Before(t.Since) || told.Sub(t.Until) > Rest // the latter was told by a wrong clock
	}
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

// Watch is safe for concurrent use. Its zero value has seen nothing.
type Watch struct {
	mutex  sync.Mutex
	spells []*spell
	deaf   time.Time // since when the bot has not heard Telegram
}

// spell is a run of failures of one kind.
type spell struct {
	Trouble
	mended   bool // it has worked since the last failure
	taken    bool // to be told
	notUntil time.Time
}

func (s *spell) isOver(now time.Time) bool {
	quiet := now.Sub(s.Until)
	if s.Kind == Unreadable || s.Kind == Bug {
		return quiet > Rest
	}
	return s.mended && quiet > relapse
}

// spellOf returns a kind's latest spell, which is blank if it has had none.
func (w *Watch) spellOf(kind Kind) *spell {
	for _, s := range w.spells {
		if s.Kind == kind {
			return s
		}
	}
	w.spells = append(w.spells, &spell{Trouble: Trouble{Kind: kind}, mended: true, taken: true})
	return w.spells[len(w.spells)-1]
}

// Failed notes a failure.
func (w *Watch) Failed(kind Kind, now time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	s := w.spellOf(kind)
	// Hiccups with successes between them never add up to a fault that needs a person.
	if s.Since.IsZero() || s.isOver(now) || s.mended && !s.taken && kind.patience() > 0 {
		*s = spell{Trouble: Trouble{Kind: kind, Since: now}}
	}
	s.Until, s.mended = now, false
}

// Worked notes that these kinds of fault are not standing now.
func (w *Watch) Worked(kinds ...Kind) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, kind := range kinds {
		w.spellOf(kind).mended = true
	}
}

// Heard notes whether updates are coming in.
func (w *Watch) Heard(heard bool, now time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	switch {
	case heard && !w.deaf.IsZero():
		w.stalled(w.deaf, now)
		w.deaf = time.Time{}
	case !heard && w.deaf.IsZero():
		w.deaf = now
	}
}

// Late notes that work which came due at some time is only now being done.
func (w *Watch) Late(due, now time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.stalled(due, now)
}

func (w *Watch) stalled(since, now time.Time) {
	if now.Sub(since) < LongOutage {
		return
	}
	s := w.spellOf(Outage)
	if !s.taken && s.Since.Before(since) {
		since = s.Since
	}
	s.Since, s.Until, s.taken = since, now, false
}

// Standing returns the faults that have not been seen to pass.
func (w *Watch) Standing(now time.Time) (faults []Trouble) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, s := range w.spells {
		if !s.mended && !s.isOver(now) {
			faults = append(faults, s.Trouble)
		}
	}
	return faults
}

// Take returns each trouble once, when it has become worth a message.
func (w *Watch) Take(now time.Time) (news []Trouble) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, s := range w.spells {
		if !s.taken && s.Until.Sub(s.Since) >= s.Kind.patience() && !now.Before(s.notUntil) {
			s.taken, news = true, append(news, s.Trouble)
		}
	}
	return news
}

// PutBack has a trouble taken again later, since its message could not be sent.
func (w *Watch) PutBack(t Trouble, now time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	s := w.spellOf(t.Kind)
	s.Since, s.taken, s.notUntil = t.Since, false, now.Add(tryAgain)
}
