package host

import (
	"time"

	"finaltouch/handler/internal/telegram"
)

// Two programs that poll for one bot keep cutting each other's polls, and Telegram
// does not say which came first. So each holds out in proportion to how long it had
// run in peace, and the newcomer is the one that gives way.
const (
	// A few conflicts may be with the bot's own poll, cut off by the network.
	fewConflicts = 7
	// quarrelGap is the peace that ends a quarrel. A newcomer that a supervisor
	// starts again after a longer pause meets a copy whose patience is whole.
	quarrelGap = 20 * time.Second

	leastPatience     = 8 * time.Second
	patiencePerSecond = 4 // seconds, for each second of running before the quarrel
)

// quarrel is a run of conflicts. It is counted by time, since both sides succeed in between.
type quarrel struct {
	started   time.Time // when this program began to poll
	first     time.Time
	latest    time.Time
	conflicts int
}

// note counts a conflict. It returns how long to pause before the next poll, or that it is time to stop.
func (q *quarrel) note(err error, now time.Time) (pause time.Duration, giveWay bool) {
	if now.Sub(q.latest) > quarrelGap {
		q.first = now
		q.conflicts = 0
	}
	q.latest = now
	q.conflicts++

	seniority := q.first.Sub(q.started)
	if telegram.IsWebhookConflict(err) {
		seniority = 0 // a webhook is set on purpose, and never goes by itself
	}
	patience := leastPatience + patiencePerSecond*seniority
	giveWay = q.conflicts >= fewConflicts && now.Sub(q.first) > patience

	// A newcomer pauses for longer, and so takes fewer of the other's updates meanwhile.
	if seniority < time.Minute && q.conflicts > 1 {
		return time.Second, giveWay
	}
	return firstPause, giveWay
}
