package table

import (
	"slices"
	"time"
)

const (
	missesAllowed = 3
	// warnAfter, in waking hours, leaves a lobby's people four of them to start.
	warnAfter = wakingDay - 4*time.Hour

	// tapLife is how long Telegram keeps a tap for a bot that does not take it. A
	// sweep that comes later than this follows an outage that may have lost one.
	tapLife = 150 * time.Second
	// lastStretch is how long the bot must have been hearing before someone's time runs out.
	lastStretch = 10 * time.Minute
	// maxExcuses lets time run out in the end for a host who always sweeps late.
	maxExcuses = 2
)

// alarm is something that a table does on its own at a time.
type alarm struct {
	at   time.Time
	ring func(*Table, Cause)
	kind alarmKind
	from time.Time // of a final one: when its time began to run
}

type alarmKind int

const (
	// An errand can be run at any time, and costs no one anything.
	errand alarmKind = iota
	// A checkpoint is on the way to a final alarm. If it finds an outage, the clocks start again.
	checkpoint
	// A final alarm takes a turn or a table away.
	final
)

// alarms returns those that are set, the first first.
func (t *Table) alarms() []alarm {
	if !t.Open() {
		return nil
	}
	all := t.finalAlarm(t.Touched, t.closingTime(), (*Table).expire)
	all = append(all, alarm{at: t.Retry.At, ring: (*Table).repost})
	if t.InLobby() && t.WarnedIn == 0 && t.CouldStart() {
		all = append(all, alarm{at: afterWaking(t.Touched, warnAfter, t.Location(Preferences{})), ring: (*Table).warn, kind: checkpoint})
	}
	if !t.Paused() && !t.Handed.IsZero() {
		all = append(all, t.turnAlarms()...)
	}
	all = slices.DeleteFunc(all, func(a alarm) bool { return a.at.IsZero() })
	slices.SortStableFunc(all, func(a, b alarm) int { return a.at.Compare(b.at) })
	return all
}

func (t *Table) turnAlarms() []alarm {
	reminder, deadline := t.timing(t.Handed)
	all := t.finalAlarm(t.Handed, deadline, (*Table).timeOut)
	if t.Unrung {
		all = append(all, alarm{at: daytime(t.Handed, t.Location(t.OnTurn().Preferences)), ring: (*Table).ringInTheMorning})
	}
	if !t.Reminded {
		all = append(all, alarm{at: reminder, ring: func(t *Table, _ Cause) { t.Reminded = true }, kind: checkpoint})
	}
	if t.Pace == Untimed && !t.Stalled && t.Accompanied(t.OnTurn().ID) {
		all = append(all, alarm{at: t.Handed.Add(stallAfter), ring: func(t *Table, _ Cause) { t.Stalled = true }, kind: checkpoint})
	}
	return all
}

// finalAlarm comes with a checkpoint at the start of its last stretch.
func (t *Table) finalAlarm(from, at time.Time, ring func(*Table, Cause)) []alarm {
	all := []alarm{{at: at, ring: ring, kind: final, from: from}}
	if listen := at.Add(-lastStretch); listen.After(from) && listen.After(t.Listened) {
		all = append(all, alarm{at: listen, ring: func(t *Table, c Cause) { t.Listened = c.Now }, kind: checkpoint})
	}
	return all
}

// NextAlarm returns when [Tick] has something to do, or zero for never.
func (t *Table) NextAlarm() time.Time {
	if all := t.alarms(); len(all) > 0 {
		return all[0].at
	}
	return time.Time{}
}

// Hearing is what the bot found when it checked that people's taps reach it.
type Hearing struct {
	At time.Time
	// Deaf is set if Telegram does not answer, and Behind if updates still wait to be handled.
	Deaf, Behind bool
	// Since is the end of the latest outage that is known of.
	Since time.Time
}

// Tick rings the alarms that were due when the bot last listened. No time runs
// out unless it could hear; after an outage the clocks start again. It is
// refused while it can only wait.
type Tick struct{ Hearing }

func (a Tick) apply(t *Table, c Cause) Refusal {
	for rung := 0; ; rung++ {
		all := t.alarms()
		if len(all) == 0 || all[0].at.After(a.At) || all[0].at.After(c.Now) {
			return Accepted
		}
		due := all[0]
		if due.kind != errand {
			switch fair, changed := a.makeFair(t, due, c); {
			case !fair && !changed && rung == 0:
				return Unchanged
			case !fair:
				return Accepted
			}
		}
		if due.ring(t, c); due.kind == final {
			return Accepted
		}
	}
}

// makeFair reports whether an alarm may ring. If not, it may change the table
// instead: note an outage, or make up for one.
func (h Hearing) makeFair(t *Table, due alarm, c Cause) (fair, changed bool) {
	late := c.Now.Sub(due.at) > tapLife
	recentOutage := due.kind == final && h.Since.After(due.from) && h.Since.After(due.at.Add(-lastStretch))
	switch {
	case !t.Deaf && (h.Deaf || h.Behind && late):
		t.Deaf = true
	case h.Deaf || h.Behind:
		return false, false
	case t.Deaf || recentOutage:
		t.restartClocks(c)
	case late && t.Excuses < maxExcuses:
		t.Excuses++
		t.restartClocks(c)
	default:
		return true, false
	}
	return false, true
}

func (t *Table) expire(c Cause) { t.end(Expired, c) }

func (t *Table) warn(c Cause) {
	t.repost(c)
	t.WarnedIn = t.Posts
}

func (t *Table) ringInTheMorning(Cause) {
	t.Unrung = false
	t.OnTurn().Posts++
}

func (t *Table) timeOut(Cause) {
	seat := t.OnTurn()
	t.playForSeat()
	t.Late |= 1
	if seat.Misses++; seat.Misses >= missesAllowed {
		seat.Away = Idle
		seat.Posts++ // an edit would not call them back
	}
}
