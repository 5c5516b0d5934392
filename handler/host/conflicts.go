package host

import (
	"time"

	"finaltouch/handler/internal/telegram"
)

// When two programs poll for one bot, Telegram keeps ending their polls with a conflict,
// and does not say which came first. So each keeps trying for a time that grows with how
// long it had run before the conflicts began, and the newer one gives up first.
const (
	// Fewer conflicts than this may be with the bot's own earlier poll, cut off by the network.
	fewConflicts = 7
	// conflictsResetAfter is the time with no conflict after which the count starts again. So a newer
	// program that its supervisor restarts after a longer pause cannot wear the older one down.
	conflictsResetAfter = 20 * time.Second

	// A program keeps trying for minTryTime, plus tryTimePerUptime times its uptime before the conflicts.
	minTryTime       = 8 * time.Second
	tryTimePerUptime = 4
)

// conflictRun is a series of conflicts. Only time ends it, since both programs' polls succeed in between.
type conflictRun struct {
	started time.Time // when this program began to poll
	first   time.Time
	latest  time.Time
	count   int
}

// note counts a conflict. It returns how long to pause before the next poll, or that it is time to stop.
func (r *conflictRun) note(err error, now time.Time) (pause time.Duration, giveUp bool) {
	if now.Sub(r.latest) > conflictsResetAfter {
		r.first = now
		r.count = 0
	}
	r.latest = now
	r.count++

	uptime := r.first.Sub(r.started)
	if telegram.IsWebhookConflict(err) {
		uptime = 0 // a webhook is set on purpose, and never goes by itself
	}
	tryTime := minTryTime + tryTimePerUptime*uptime
	giveUp = r.count >= fewConflicts && now.Sub(r.first) > tryTime

	// The newer program pauses for longer, and so takes fewer of the other's updates meanwhile.
	if uptime < time.Minute && r.count > 1 {
		return time.Second, giveUp
	}
	return firstPause, giveUp
}
