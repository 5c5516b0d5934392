package deliver

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"finaltouch/handler/internal/telegram"
)

// Report is what came of a [Courier.Run].
type Report struct {
	lease    Lease
	writes   []*write
	removals []*removal
}

// Errors returns every failure of the run, for the log.
func (r Report) Errors() []error {
	var errs []error
	for _, w := range r.writes {
		errs = append(errs, w.err, w.pictureErr)
	}
	for _, removal := range r.removals {
		errs = append(errs, removal.err)
	}
	return slices.DeleteFunc(errs, func(err error) bool { return err == nil })
}

// Finding is what a failed write showed of its chat, such as that it is unreachable or has migrated.
type Finding struct {
	Chat int64
	telegram.Error
}

// Findings returns those of a recorded report that concern slots which are still wanted
// as they were. After a new generation the chat may have opened again, and is worth another try.
func (l *Ledger) Findings(r Report, wanted []Slot, now time.Time) []Finding {
	var findings []Finding
	for _, w := range r.writes {
		slot, stillWanted := Find(wanted, w.slot.Name)
		failure, failed := errors.AsType[*telegram.Error](cmp.Or(w.err, w.pictureErr))
		if !failed || !stillWanted || !w.after.fills(slot) {
			continue
		}
		finding := Finding{slot.To.Chat, *failure}
		wait := l.Waits[finding.Chat]
		if wait.Why == Rejection && now.Sub(wait.Since) >= maxRejectionTime {
			finding.Kind = telegram.Forbidden
		}
		findings = append(findings, finding)
	}
	return findings
}

// Record enters a report and frees its lease. The ledger may have changed since
// the run began, and may even hold this report already, if a commit's reply was lost.
func (l *Ledger) Record(r Report, now time.Time) {
	if l.Shown == nil {
		l.Shown = map[string]Shown{}
	}
	leaseKept := l.Lease == r.lease
	if leaseKept {
		l.Lease = Lease{}
	}

	for _, w := range r.writes {
		if reasonFor(w.err) == "" {
			l.recordWrite(w)
		}
		if !leaseKept || mayLand(w.err) {
			l.markOverwritten(w.slot.Name, now)
		} else if w.photo == photoMayLand {
			l.markForRecheck(w.slot.Name, now)
		}
	}
	for _, removal := range r.removals {
		if reasonFor(removal.failure()) == "" {
			l.PendingDeletes = slices.DeleteFunc(l.PendingDeletes, func(m telegram.Ref) bool { return m == removal.message })
		}
	}
	for chat, err := range r.worstByChat() {
		l.waitAfter(chat, err, now)
	}
	// Only the last write to a group counts for the pace. If there are two, the other is a
	// story that goes out with its table, which is too rare to need a gap of its own.
	for _, w := range slices.Backward(r.writes) {
		if telegram.IsGroup(w.slot.To.Chat) && tookEffect(w.err) {
			l.noteWrite(w.slot.Rank, now)
			break
		}
	}
}

// worstByChat returns the worst outcome in each chat that was called, which is nil if all went well.
func (r Report) worstByChat() map[int64]error {
	worst := map[int64]error{}
	note := func(chat int64, err error) {
		soFar, called := worst[chat]
		if !called || isWorse(err, soFar) {
			worst[chat] = err
		}
	}
	for _, w := range r.writes {
		note(w.slot.To.Chat, w.err)
	}
	for _, removal := range r.removals {
		note(removal.message.Chat, removal.failure())
	}
	return worst
}

// tookEffect reports whether a write counts against the group's limit. One that failed
// at once does not, or the tries during an outage would hold up the table after it.
func tookEffect(err error) bool { return err == nil || reasonFor(err) == Silence }

// recordWrite records a write that succeeded, or that it is useless to repeat.
func (l *Ledger) recordWrite(w *write) {
	current := l.Shown[w.slot.Name]
	undisturbed := current == w.before // no one has recorded anything of this slot since the run began
	sentNew := w.err == nil && w.after.Ref != w.before.Ref
	sentNewest := sentNew && w.after.newerThan(current)

	if !undisturbed && !sentNewest {
		if sentNew && current.Ref != w.after.Ref {
			l.discard(w.after.Ref) // another handler has sent a later one
		}
		return
	}
	after := w.after
	strayEditSince := current.Recheck != w.before.Recheck && current.Doubt != Certain
	if strayEditSince {
		// That edit may have been meant for the new message.
		after.Doubt = AwaitsRecheck
		after.Recheck = current.Recheck
	}
	l.Shown[w.slot.Name] = after
	if current.Ref != after.Ref {
		l.discard(current.Ref)
	}
}

// isWorse reports whether outcome a is worse than b. From the worst, the order is: a longer
// flood limit, a shorter one, a temporary failure, anything else.
func isWorse(a, b error) bool {
	if telegram.RetryAfter(a) != telegram.RetryAfter(b) {
		return telegram.RetryAfter(a) > telegram.RetryAfter(b)
	}
	return reasonFor(a) != "" && reasonFor(b) == ""
}
