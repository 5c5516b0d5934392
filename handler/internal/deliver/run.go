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
	now     time.Time
	epitaph string
}

// Run makes the calls that the ledger owes now, in all the chats at once. The caller
// holds the lease. A message too old to delete is left with the epitaph for its text.
func (c *Courier) Run(ctx context.Context, l *Ledger, wanted []Slot, epitaph string, now time.Time) Report {
	report, timeLeft := Report{lease: l.Lease}, l.Lease.Until.Sub(now)
	if timeLeft < telegram.CallTimeout {
		return report // calls cut short would count against their chats, so the lease is renewed first
	}
	ctx, cancel := context.WithTimeout(ctx, timeLeft)
	defer cancel()

	r := run{Courier: c, now: now, epitaph: epitaph}
	var calls sync.WaitGroup
	report.writes = l.plan(wanted, now)
	for _, w := range report.writes {
		calls.Go(func() { w.run(ctx, r) })
	}
	for _, message := range l.Litter {
		if !l.Waits[message.Chat].Until.After(now) {
			litter := &removal{message: message}
			report.removals = append(report.removals, litter)
			calls.Go(func() { litter.run(ctx, r) })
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
	inChat, withPicture := map[int64][]*write{}, map[string]*write{}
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
			w.afterUploader, withPicture[slot.Picture.Key] = withPicture[slot.Picture.Key], w
		}
		writes, inChat[slot.To.Chat] = append(writes, w), append(earlier, w)
	}
	return writes
}

// removal is one attempt to take a message away.
type removal struct {
	message telegram.Ref
	err     error
}

func (m *removal) run(ctx context.Context, r run) {
	_, m.err = r.API.Remove(ctx, m.message, r.epitaph)
}
