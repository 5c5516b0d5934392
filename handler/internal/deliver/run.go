package deliver

import (
	"context"
	"slices"
	"sync"
	"time"

	"finaltouch/handler/internal/telegram"
)

// maxUploadWait is how long the chats that share a picture wait for the first to upload it.
const maxUploadWait = 800 * time.Millisecond

// run is one delivery, under a lease.
type run struct {
	*Courier
	now      time.Time
	outdated string
}

// Run makes the calls that the ledger owes now, in all the chats at once. The caller
// holds the lease. A message too old to delete is left with the outdated note for its text.
func (c *Courier) Run(ctx context.Context, l *Ledger, wanted []Slot, outdated string, now time.Time) Report {
	report := Report{lease: l.Lease}
	timeLeft := l.Lease.Until.Sub(now)
	if timeLeft < telegram.CallTimeout {
		// A call that the lease cut short would count as its chat's failure. So none is
		// made, and the caller takes a new lease first.
		return report
	}
	ctx, cancel := context.WithTimeout(ctx, timeLeft)
	defer cancel()

	r := run{Courier: c, now: now, outdated: outdated}
	var calls sync.WaitGroup
	report.writes = l.plan(wanted, now)
	for _, w := range report.writes {
		calls.Go(func() { w.run(ctx, r) })
	}
	for _, message := range l.PendingDeletes {
		if !l.Waits[message.Chat].Until.After(now) {
			pending := &removal{message: message}
			report.removals = append(report.removals, pending)
			calls.Go(func() { pending.run(ctx, r) })
		}
	}
	calls.Wait()

	report.writes = slices.DeleteFunc(report.writes, func(w *write) bool { return w.skipped })
	for _, w := range report.writes {
		if w.replaced != nil {
			report.removals = append(report.removals, w.replaced)
		}
	}
	return report
}

// plan lists the writes that can be made now, and tells each which to wait for.
func (l *Ledger) plan(wanted []Slot, now time.Time) (writes []*write) {
	lastInChat := map[int64]*write{}
	lastWithPicture := map[string]*write{}
	for _, slot := range wanted {
		at, owed := l.writeTime(slot, now)
		if !owed || at.After(now) {
			continue
		}
		w := newWrite(slot, l.Shown[slot.Name], now)
		w.afterInChat = lastInChat[slot.To.Chat]
		lastInChat[slot.To.Chat] = w
		if w.wantsPhoto() {
			w.afterUploader = lastWithPicture[slot.Picture.Key]
			lastWithPicture[slot.Picture.Key] = w
		}
		writes = append(writes, w)
	}
	return writes
}

// removal is one attempt to take a message away.
type removal struct {
	message telegram.Ref
	err     error
}

func (m *removal) run(ctx context.Context, r run) {
	_, m.err = r.API.Remove(ctx, m.message, r.outdated)
}

// failure returns the removal's error, unless that is a rejection: a message that Telegram
// refuses to remove is no reason to hold up its chat.
func (m *removal) failure() error {
	if reasonFor(m.err) == Rejection {
		return nil
	}
	return m.err
}
