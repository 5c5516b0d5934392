package table

import "time"

const (
	missesAllowed = 3
	// warnAfter, in waking hours, leaves a lobby's people four of them to start.
	warnAfter = wakingDay - 4*time.Hour

	// lastStretch is the end of a turn, in which an outage may have cost its player their move.
	lastStretch = 10 * time.Minute
	// lateSweep is a delay that only an outage of the bot explains. It allows for
	// the 150 seconds that updates are waited for, and for a sweep once a minute.
	lateSweep = 4 * time.Minute
	// maxLateRestarts lets a turn end on a host whose sweeps are always late.
	maxLateRestarts = 2
)

// An alarm is something that a table does on its own at a time. A zero time is never.
type alarm struct {
	at   time.Time
	ring func(Cause)
}

func (a alarm) dueBy(now time.Time) bool { return !a.at.IsZero() && !a.at.After(now) }

// earliest returns the first of the alarms that are set.
func earliest(alarms ...alarm) alarm {
	var first alarm
	for _, a := range alarms {
		if first.at.IsZero() || a.dueBy(first.at) {
			first = a
		}
	}
	return first
}

// NextAlarm returns when [Tick] has something to do, or zero for never.
func (t *Table) NextAlarm() time.Time { return earliest(nextNotice(t), nextLimit(t)).at }

// TimeIsUp reports whether a turn or the table has reached its time limit.
// Only then does [Tick] need to know of outages and waiting updates.
func (t *Table) TimeIsUp(now time.Time) bool { return nextLimit(t).dueBy(now) }

// nextNotice returns the first of the alarms that cost no one anything, and so may ring at any time.
func nextNotice(t *Table) alarm {
	if !t.Open() {
		return alarm{}
	}
	notices := []alarm{{t.Place.Retry.At, t.repost}, {t.Offer.EndsAt, t.dropLapsedOffer}}
	if t.InLobby() && t.Lobby.WarnedIn == 0 && t.CouldStart() {
		at := afterWaking(t.Touched, warnAfter, t.Settings.Location(Preferences{}))
		notices = append(notices, alarm{at, t.warn})
	}
	if t.clockRuns() && !t.Turn.Reminded {
		at := t.Settings.Pace.reminder(t.Turn.Handed, t.Settings.Location(t.OnTurn().Preferences))
		notices = append(notices, alarm{at, t.remind})
	}
	for n := range t.Seats {
		if seat := &t.Seats[n]; !seat.RingAt.IsZero() {
			notices = append(notices, alarm{seat.RingAt, func(c Cause) { t.ringAgain(seat, c) }})
		}
	}
	return earliest(notices...)
}

// nextLimit returns the first of the alarms that take a turn or the table away.
func nextLimit(t *Table) alarm {
	return earliest(alarm{t.closingTime(), t.expire}, turnLimit(t))
}

func turnLimit(t *Table) alarm {
	if !t.clockRuns() {
		return alarm{}
	}
	// The moment that the hand took to arrive is not shown, but the player gets it too.
	at := t.Turn.EndsAt.Add(max(0, t.Turn.Handed.Sub(t.Turn.Began)))
	switch {
	case t.Settings.Pace != Untimed:
		return alarm{at, t.timeOut}
	case !t.Turn.Stalled && t.Seats.Accompanied(t.OnTurn().ID):
		return alarm{at, t.stall}
	default:
		return alarm{}
	}
}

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
	for notice := nextNotice(t); notice.dueBy(c.Now); notice = nextNotice(t) {
		notice.ring(c)
		rang = true
	}

	limit := nextLimit(t)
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
		t.restartClocks(c)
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
	closing := !now.Before(t.closingTime())
	return closing || t.Turn.Restarts < maxLateRestarts
}

func (t *Table) expire(c Cause) {
	if t.InLobby() && t.Evening.Final {
		t.playFinalOrClose(c)
	} else {
		t.end(Expired, c)
	}
}

func (t *Table) warn(c Cause) {
	t.repost(c)
	t.Lobby.WarnedIn = t.Posts
	if host := t.Seats.Of(t.Host()); host != nil {
		host.Posts++
	}
}

func (t *Table) remind(Cause) { t.Turn.Reminded = true }

func (t *Table) stall(Cause) { t.Turn.Stalled = true }

func (t *Table) timeOut(c Cause) {
	seat := t.OnTurn()
	t.playForSeat()
	t.Late |= 1
	seat.Misses++
	if seat.Misses >= missesAllowed {
		t.takeSeat(seat, Idle, c)
	}
}

// takeSeat gives a seat to the computer, and calls its person back with a new message.
func (t *Table) takeSeat(seat *Seat, why Absence, c Cause) {
	seat.Away = why
	seat.Posts++
	t.ringLaterIfAsleep(seat, c)
}
