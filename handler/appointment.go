package handler

import "time"

// A record that is long overdue has met either an outage or a clock that has jumped. It
// keeps its old due time until the new time has lasted, so that after a jump it comes
// due as it would have.
const longOverdue = time.Hour

// clockSettles returns how long that is: half a minute after a night's outage, and a day after a jump of years.
func clockSettles(overdue time.Duration) time.Duration { return max(30*time.Second, overdue/1000) }

func isDue(due, now time.Time) bool { return !due.IsZero() && !due.After(now) }

func isLongOverdue(due, now time.Time) bool { return !due.IsZero() && now.Sub(due) >= longOverdue }

// appointment is when the sweep must look at a record, and when it first found that time long past.
type appointment struct{ due, overdue time.Time }

// doubtsClock reports whether this time has already been noted as a doubtful one.
func (a appointment) doubtsClock(now time.Time) bool {
	return !a.overdue.IsZero() && !a.overdue.After(now)
}

func (a appointment) trustsClock(now time.Time) bool {
	return !isLongOverdue(a.due, now) || a.doubtsClock(now) && now.Sub(a.overdue) >= clockSettles(now.Sub(a.due))
}

// awaitsClock reports whether there is nothing to do or to note until the new time has lasted.
func (a appointment) awaitsClock(now time.Time) bool {
	return a.doubtsClock(now) && !a.trustsClock(now)
}

// move returns the times to store for a record that would next be due then.
func (a appointment) move(next, now time.Time) (due, overdue time.Time) {
	switch {
	case a.trustsClock(now) && isLongOverdue(next, now):
		return next, a.overdue
	case a.trustsClock(now):
		return next, time.Time{}
	case a.doubtsClock(now):
		return a.due, a.overdue
	default:
		return a.due, now
	}
}
