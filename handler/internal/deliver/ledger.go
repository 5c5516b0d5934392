package deliver

import (
	"maps"
	"slices"
	"time"

	"finaltouch/handler/internal/telegram"
)

const (
	// LeaseTime outlasts a send and the removal that follows it, and is as long
	// as a call of unknown outcome is believed able to land.
	LeaseTime = 10 * time.Second

	// MaxPendingDeletes keeps the ledger small through an outage. The oldest of those messages are left in their chats.
	MaxPendingDeletes = 12

	// clockSkew is how far the times of two handlers may differ with no fault in the clock:
	// each reads it once, when it begins, and may then be slow.
	clockSkew = time.Minute
)

// Ledger is what the chats are known to show. The JSON names are a stored format.
type Ledger struct {
	Shown map[string]Shown `json:"shown,omitempty"`
	// PendingDeletes are the messages that are still to be removed.
	PendingDeletes []telegram.Ref `json:"litter,omitempty"`
	Waits          map[int64]Wait `json:"holds,omitempty"`
	Pace
	Lease Lease `json:"lease,omitzero"`
}

// Lease gives one handler at a time the right to deliver.
type Lease struct {
	Owner int64     `json:"holder"` // the id of its update
	Until time.Time `json:"until"`
}

// Resume reports whether the lease bears this update's id, which means that an
// earlier try at the update died. It then frees the lease for [Ledger.Claim].
func (l *Ledger) Resume(update int64, now time.Time) bool {
	if l.Lease == (Lease{}) || l.Lease.Owner != update {
		return false
	}
	l.takeOver(now)
	return true
}

// takeOver frees a lease whose owner may have written anything, or nothing.
func (l *Ledger) takeOver(now time.Time) {
	l.Lease = Lease{}
	for name := range l.Shown {
		l.markOverwritten(name, now)
	}
}

// markOverwritten has a slot's message, if there is one, edited now and again at its recheck.
func (l *Ledger) markOverwritten(name string, now time.Time) {
	shown := l.Shown[name]
	if shown.ID != 0 {
		l.Shown[name] = shown.overwritten(now)
	}
}

// markForRecheck has a slot's message, if there is one, edited again once no stray edit can land.
func (l *Ledger) markForRecheck(name string, now time.Time) {
	shown := l.Shown[name]
	if shown.ID != 0 {
		l.Shown[name] = shown.withRecheck(now)
	}
}

// Shows reports whether a slot's message is in its chat, and up to date.
func (l *Ledger) Shows(slot Slot) bool {
	shown := l.Shown[slot.Name]
	return shown.ID != 0 && shown.upToDate(slot)
}

// Claim takes the lease if it is free and something can be delivered now. It
// also returns when the sweep must look again, or zero if nothing is owed.
func (l *Ledger) Claim(wanted []Slot, owner int64, now time.Time) (claimed bool, due time.Time) {
	l.forgetFutureTimes(now)
	if now.Before(l.Lease.Until) {
		return false, l.Lease.Until
	}
	if l.Lease != (Lease{}) {
		l.takeOver(now)
	}
	l.dropUnwanted(wanted, now)
	times := l.owed(wanted, now)
	if len(times) == 0 {
		return false, time.Time{}
	}
	first := slices.MinFunc(times, time.Time.Compare)
	if first.After(now) {
		return false, first
	}
	l.Lease = Lease{Owner: owner, Until: now.Add(LeaseTime)}
	return true, l.Lease.Until
}

// Ready reports whether [Ledger.Claim] has anything to do now.
func (l *Ledger) Ready(wanted []Slot, now time.Time) bool {
	if l.Lease != (Lease{}) {
		return !now.Before(l.Lease.Until)
	}
	return slices.ContainsFunc(l.owed(wanted, now), func(at time.Time) bool { return !at.After(now) })
}

// forgetFutureTimes drops the times that were written before the machine's clock stepped back.
func (l *Ledger) forgetFutureTimes(now time.Time) {
	latest := now.Add(clockSkew)
	if l.Lease.Until.After(latest.Add(LeaseTime)) {
		l.Lease.Until = now
	}
	l.forgetOld(now)
	l.forgetFutureWaits(now)
	for name, shown := range l.Shown {
		if shown.Recheck > recheckTime(latest) {
			l.Shown[name] = shown.withRecheck(now)
		}
	}
}

// dropUnwanted lists unwanted messages for deletion, and drops the waits that have run out.
func (l *Ledger) dropUnwanted(wanted []Slot, now time.Time) {
	for _, name := range slices.Sorted(maps.Keys(l.Shown)) {
		if _, ok := Find(wanted, name); ok {
			continue
		}
		if !l.Shown[name].Permanent {
			l.discard(l.Shown[name].Ref)
		}
		delete(l.Shown, name)
	}
	excess := len(l.PendingDeletes) - MaxPendingDeletes
	if excess > 0 {
		l.PendingDeletes = l.PendingDeletes[excess:]
	}
	// A wait that is still running stays, since its chat may be wanted again before it ends.
	maps.DeleteFunc(l.Waits, func(chat int64, wait Wait) bool {
		return !wait.Until.After(now) && !l.owes(chat, wanted, now)
	})
}

// owes reports whether anything is still to be done in a chat.
func (l *Ledger) owes(chat int64, wanted []Slot, now time.Time) bool {
	for _, slot := range wanted {
		_, owed := l.writeTime(slot, now)
		if owed && slot.To.Chat == chat {
			return true
		}
	}
	return slices.ContainsFunc(l.PendingDeletes, func(m telegram.Ref) bool { return m.Chat == chat })
}

func (l *Ledger) discard(message telegram.Ref) {
	if message.ID != 0 && !slices.Contains(l.PendingDeletes, message) {
		l.PendingDeletes = append(l.PendingDeletes, message)
	}
}

// owed returns, for each thing that is owed, the earliest time for doing it.
func (l *Ledger) owed(wanted []Slot, now time.Time) []time.Time {
	var times []time.Time
	for _, slot := range wanted {
		if at, owed := l.writeTime(slot, now); owed {
			times = append(times, at)
		}
	}
	for _, message := range l.PendingDeletes {
		times = append(times, l.Waits[message.Chat].Until)
	}
	return times
}

// writeTime returns when a slot may be written, if it needs to be.
func (l *Ledger) writeTime(slot Slot, now time.Time) (at time.Time, owed bool) {
	shown := l.Shown[slot.Name]
	switch {
	case !shown.upToDate(slot):
		at = now
	case shown.Doubt == AwaitsRecheck:
		at = time.Unix(shown.Recheck, 0).UTC()
	default:
		return time.Time{}, false
	}
	times := []time.Time{at, l.Waits[slot.To.Chat].Until, l.nextWrite(slot)}
	return slices.MaxFunc(times, time.Time.Compare), true
}

// Stray records an edit that was made outside the lease, and may have left a
// slot's message wrong. The error is that edit's.
func (l *Ledger) Stray(slot Slot, err error, now time.Time) {
	l.markOverwritten(slot.Name, now)
	if _, recorded := l.Shown[slot.Name]; !recorded { // its sender has yet to record it
		if l.Shown == nil {
			l.Shown = map[string]Shown{}
		}
		l.Shown[slot.Name] = Shown{}.withRecheck(now)
	}
	l.waitAfter(slot.To.Chat, err, now)
}
