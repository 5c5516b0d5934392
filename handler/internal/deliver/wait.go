package deliver

import (
	"maps"
	"time"

	"finaltouch/handler/internal/telegram"
)

const (
	// These bound the wait after a failure: see backOff.
	shortestWait = time.Second
	outageWait   = 10 * time.Second
	longestWait  = 5 * time.Minute

	// maxRejectionTime is how long a chat may reject the bot, with an error that we do not
	// recognise, before it counts as unreachable.
	maxRejectionTime = 2 * time.Minute
	// rejectionGap ends a run of rejections. If a chat is next tried this long after its wait, the
	// bot was down or its clock has jumped, so a new rejection does not show that the trouble has lasted.
	rejectionGap = 10 * time.Minute
)

// Wait is a while for which a chat is left alone.
type Wait struct {
	Why   Reason    `json:"why"`
	Since time.Time `json:"since"` // when the reason arose
	Until time.Time `json:"until"`
}

// Reason is why a chat is left alone.
type Reason string

// The reasons.
const (
	Flood     Reason = "flood"     // Telegram has said how long to wait
	Failure   Reason = "failure"   // calls fail
	Silence   Reason = "silence"   // calls get no reply in time
	Rejection Reason = "rejection" // calls are refused with an error that we do not recognise
)

// reasonFor returns "" for a success, or for a failure that trying again would not mend.
func reasonFor(err error) Reason {
	switch telegram.KindOf(err) {
	case telegram.Flooded:
		return Flood
	case telegram.Unknown, telegram.BadToken: // a token can be mended
		return Failure
	case telegram.TimedOut:
		return Silence
	case telegram.Rejected:
		return Rejection
	default:
		return ""
	}
}

// mayLand reports whether a call that has failed may still take effect.
func mayLand(err error) bool {
	kind := telegram.KindOf(err)
	return kind == telegram.Unknown || kind == telegram.TimedOut
}

// Flooded reports whether Telegram has asked the bot to leave a chat alone for now.
func (l *Ledger) Flooded(chat int64, now time.Time) bool {
	wait := l.Waits[chat]
	return wait.Why == Flood && now.Before(wait.Until) && !wait.isFromTheFuture(now)
}

// isFromTheFuture reports whether a wait was set before the machine's clock stepped back.
func (w Wait) isFromTheFuture(now time.Time) bool {
	latest := now.Add(clockSkew)
	if w.Why == Flood { // Telegram may ask for any wait, so only its start can tell
		return w.Since.After(latest)
	}
	return w.Since.After(latest) || w.Until.After(latest.Add(longestWait))
}

// continuedBy reports whether a new failure is part of the trouble that this wait is for.
func (w Wait) continuedBy(why Reason, now time.Time) bool {
	switch {
	case why != w.Why || why == Flood:
		return false
	case why == Rejection:
		return now.Sub(w.Until) < rejectionGap
	default:
		return true
	}
}

func (l *Ledger) forgetFutureWaits(now time.Time) {
	maps.DeleteFunc(l.Waits, func(_ int64, wait Wait) bool { return wait.isFromTheFuture(now) })
}

// Failing reports whether calls to any chat have been going unanswered, as in an outage.
func (l *Ledger) Failing() bool {
	for _, wait := range l.Waits {
		if wait.Why == Failure || wait.Why == Silence {
			return true
		}
	}
	return false
}

// HeardFrom cuts short the waits that an update from a chat has shown to be needless.
func (l *Ledger) HeardFrom(from int64, now time.Time) {
	for chat, wait := range l.Waits {
		// Any update shows that Telegram is up. Only a chat's own shows that the chat is.
		telegramIsBack := wait.Why == Failure
		chatIsBack := chat == from && wait.Why != Flood
		if (telegramIsBack || chatIsBack) && wait.Until.After(now) {
			wait.Until = now
			l.Waits[chat] = wait
		}
	}
}

// waitAfter starts or extends a chat's wait after a temporary failure. After any other
// outcome, it drops a wait that has run out.
func (l *Ledger) waitAfter(chat int64, err error, now time.Time) {
	l.forgetFutureWaits(now)
	current := l.Waits[chat]
	why := reasonFor(err)
	if why == "" {
		if !current.Until.After(now) {
			delete(l.Waits, chat)
		}
		return
	}
	next := Wait{Why: why, Since: now}
	if current.continuedBy(why, now) {
		next.Since = current.Since
	}
	if why == Flood {
		next.Until = now.Add(telegram.RetryAfter(err) + time.Millisecond) // the ledger's times are rounded down
	} else {
		failingFor := now.Sub(next.Since)
		next.Until = now.Add(backOff(failingFor))
	}
	if current.Until.After(next.Until) {
		next.Until = current.Until
	}
	if l.Flooded(chat, now) {
		next.Why = Flood // which stops picks too
	}
	if l.Waits == nil {
		l.Waits = map[int64]Wait{}
	}
	l.Waits[chat] = next
}

// backOff returns how long to leave a chat alone that has been failing for a while.
func backOff(failingFor time.Duration) time.Duration {
	// The wait is as long as the trouble so far, so it doubles with each try.
	wait := max(failingFor, shortestWait)
	// But it stays at a few seconds through an outage, so that the end of one is soon
	// noticed. Only after ten minutes does it grow again, to a sixtieth of the time.
	ceiling := max(outageWait, failingFor/60)
	return min(wait, ceiling, longestWait)
}
