package demo

import (
	"context"
	"time"

	"finaltouch/handler/internal/zone"
)

// The friends live in the bot's default zone, and keep its quiet hours.
const (
	homeZone    = "Europe/Moscow"
	nightBegins = 23 // o'clock
	nightEnds   = 9
)

func isNight(at time.Time) bool {
	hour := at.In(zone.Location(homeZone)).Hour()
	return hour >= nightBegins || hour < nightEnds
}

// openingTime is now, or the next noon if a game begun now would run into the
// night. At night nothing rings, and so a turn's clock may not start, which would puzzle a visitor.
func openingTime(now time.Time) time.Time {
	if isNight(now) || isNight(now.Add(time.Hour)) {
		return nextNoon(now)
	}
	return now
}

func nextNoon(after time.Time) time.Time {
	local := after.In(zone.Location(homeZone))
	year, month, day := local.Date()
	if local.Hour() >= 12 {
		day++
	}
	return time.Date(year, month, day, 12, 0, 0, 0, local.Location())
}

func (w *world) now() time.Time {
	return time.Now().Add(time.Duration(w.skipped.Load()))
}

// skip moves the clock on, and stops to sweep whenever something is due. The bot
// would take a late sweep for an outage, and give the players their time again.
func (w *world) skip(ctx context.Context, left time.Duration) error {
	w.working.Lock()
	defer w.working.Unlock()
	for {
		if err := w.bot.Sweep(ctx); err != nil {
			return err
		}
		if left == 0 {
			return nil
		}
		step, err := w.untilDue(ctx, left)
		if err != nil {
			return err
		}
		w.skipped.Add(int64(step))
		left -= step
	}
}

// untilDue returns the wait for the next thing to come due, or limit if that is less.
func (w *world) untilDue(ctx context.Context, limit time.Duration) (time.Duration, error) {
	now := w.now()
	for key, err := range w.store.Due(ctx, now.Add(limit)) {
		if err != nil {
			return 0, err
		}
		item, err := w.store.Get(ctx, key)
		// What is due already gets another sweep soon, but cannot stop the clock.
		wait := item.Due.Sub(now)
		if wait <= 0 {
			wait = time.Second
		}
		return min(wait, limit), err
	}
	return limit, nil
}

func (w *world) sweepEverySecond(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		w.working.RLock()
		err := w.bot.Sweep(ctx)
		w.working.RUnlock()
		if err != nil && ctx.Err() == nil {
			w.log.Error("the sweep failed", "error", err)
		}
	}
}
