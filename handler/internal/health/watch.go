package health

import (
	"sync"
	"time"
)

// Watch keeps the latest incident of each kind. It is safe for concurrent use, and its zero value has seen nothing.
type Watch struct {
	mutex     sync.Mutex
	incidents []*incident
	// noUpdatesSince is when updates stopped coming in, or zero while they come.
	noUpdatesSince time.Time
}

// incident is a run of failures of one kind.
type incident struct {
	Trouble
	failing    bool      // nothing has worked since the last failure
	unreported bool      // Take has yet to return it
	retryAt    time.Time // Take must not return it sooner
}

// isOver reports whether a further failure would be a new incident.
func (i *incident) isOver(now time.Time) bool {
	quiet := now.Sub(i.Until)
	if i.Kind == Unreadable || i.Kind == Bug {
		return quiet > Rest // no success can show that these are mended
	}
	return !i.failing && quiet > sameFaultWithin
}

// wasHiccup reports whether the fault passed before it was worth a message.
func (i *incident) wasHiccup() bool {
	return !i.failing && i.unreported && i.Kind.gracePeriod() > 0
}

// latest returns a kind's latest incident, which is blank if it has had none.
func (w *Watch) latest(kind Kind) *incident {
	for _, i := range w.incidents {
		if i.Kind == kind {
			return i
		}
	}
	blank := &incident{Trouble: Trouble{Kind: kind}}
	w.incidents = append(w.incidents, blank)
	return blank
}

// Failed notes a failure.
func (w *Watch) Failed(kind Kind, now time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	i := w.latest(kind)
	// Starting afresh after a hiccup keeps many short ones from adding up to a long fault.
	if i.Since.IsZero() || i.isOver(now) || i.wasHiccup() {
		*i = incident{Trouble: Trouble{Kind: kind, Since: now}, unreported: true}
	}
	i.Until = now
	i.failing = true
}

// Worked notes that these kinds of fault are not standing now.
func (w *Watch) Worked(kinds ...Kind) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, kind := range kinds {
		w.latest(kind).failing = false
	}
}

// Receiving notes whether updates are coming in. A long gap is an outage.
func (w *Watch) Receiving(receiving bool, now time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	wasReceiving := w.noUpdatesSince.IsZero()
	switch {
	case wasReceiving && !receiving:
		w.noUpdatesSince = now
	case !wasReceiving && receiving:
		w.noteOutage(w.noUpdatesSince, now)
		w.noUpdatesSince = time.Time{}
	}
}

// Late notes that work which came due at some time is only now being done. A long delay is an outage.
func (w *Watch) Late(due, now time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.noteOutage(due, now)
}

func (w *Watch) noteOutage(since, until time.Time) {
	if until.Sub(since) < LongOutage {
		return
	}
	i := w.latest(Outage)
	// One outage can be seen several times before it is reported. It began at the earliest of them.
	if !i.unreported || since.Before(i.Since) {
		i.Since = since
	}
	i.Until = until
	i.unreported = true
}

// Standing returns the faults that have not been seen to pass.
func (w *Watch) Standing(now time.Time) []Trouble {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	var faults []Trouble
	for _, i := range w.incidents {
		if i.failing && !i.isOver(now) {
			faults = append(faults, i.Trouble)
		}
	}
	return faults
}

// Take returns each trouble once, when it has become worth a message.
func (w *Watch) Take(now time.Time) []Trouble {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	var news []Trouble
	for _, i := range w.incidents {
		lastedLongEnough := i.Until.Sub(i.Since) >= i.Kind.gracePeriod()
		if i.unreported && lastedLongEnough && !now.Before(i.retryAt) {
			i.unreported = false
			news = append(news, i.Trouble)
		}
	}
	return news
}

// PutBack has a trouble taken again later, since its message could not be sent.
func (w *Watch) PutBack(t Trouble, now time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	i := w.latest(t.Kind)
	i.Since = t.Since
	i.unreported = true
	i.retryAt = now.Add(retryWait)
}
