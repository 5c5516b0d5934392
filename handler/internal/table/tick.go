package table

import "time"

const (
	// lastStretch is the end of a turn, in which an outage may have cost its player their move.
	lastStretch = 10 * time.Minute
	// lateSweep is a delay that only an outage of the bot explains. It allows for
	// the 150 seconds that updates are waited for, and for a sweep once a minute.
	lateSweep = 4 * time.Minute
	// maxLateRestarts lets a turn end on a host whose sweeps are always late.
	maxLateRestarts = 2
)

// Tick rings the alarms that are due. A time limit that has met an outage is
// started again instead. Tick is refused while all it can do is wait for updates.
type Tick struct {
	// HandledUntil is a time before which every tap has been handled, or dropped by
	// Telegram. A later time limit waits. It is zero during an outage.
	HandledUntil time.Time
	// LastOutage is the latest time at which taps may not have reached the bot.
	LastOutage time.Time
}

func (a Tick) apply(t *Table, c Cause) Refusal {
	rang := false
	for {
		notice := alarms{t}.nextNotice()
		if !notice.dueBy(c.Now) {
			break
		}
		notice.ring(c)
		rang = true
	}

	limit := alarms{t}.nextLimit()
	if !limit.dueBy(c.Now) {
		return Accepted
	}
	if !limit.dueBy(a.HandledUntil) {
		if rang {
			return Accepted
		}
		return Unchanged
	}
	if a.metOutage(t, limit.at, c.Now) {
		t.clock().restartAll(c)
	} else {
		limit.ring(c)
	}
	return Accepted
}

// metOutage reports whether the bot may have missed a tap that was made just before a time limit.
func (a Tick) metOutage(t *Table, limit, now time.Time) bool {
	if a.LastOutage.After(later(t.Turn.Began, limit.Add(-lastStretch))) {
		return true
	}
	if now.Sub(limit) <= lateSweep {
		return false
	}
	// A late sweep may also be a wrong clock, which must never close a table.
	closing := !now.Before(t.clock().closingTime())
	return closing || t.Turn.Restarts < maxLateRestarts
}
