package deliver

import (
	"context"
	"slices"
	"sync"
	"time"

	"finaltouch/handler/internal/telegram"
)

// uploadPatience is how long the chats that share a picture wait for the first to upload it.
const uploadPatience = 800 * time.Millisecond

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
		return report // calls cut short would count against their chats, so the lease is renewed first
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
	inChat := map[int64][]*write{}
	withPicture := map[string]*write{}
	for _, slot := range wanted {
		earlier := inChat[slot.To.Chat]
		if at, owed := l.writeTime(slot, now); !owed || at.After(now) {
			continue
		}
		w := newWrite(slot, l.Shown[slot.Name], now)
		if len(earlier) > 0 {
			w.afterInChat = earlier[len(earlier)-1]
		}
		if w.wantsPhoto() {
			w.afterUploader = withPicture[slot.Picture.Key]
			withPicture[slot.Picture.Key] = w
		}
		writes = append(writes, w)
		inChat[slot.To.Chat] = append(earlier, w)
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

// failure passes over a rejection: a message that will not go is no reason to hold up its chat.
func (m *removal) failure() error {
	if reasonFor(m.err) == Rejection {
		return nil
	}
	return m.err
}
