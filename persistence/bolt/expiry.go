package bolt

import (
	"context"
	"sync"
	"time"

	"go.etcd.io/bbolt"
)

const (
	// longestStep is how far a clock may move between two readings and still be steady.
	longestStep = 2 * time.Hour
	// trustAfter is how long it must be steady before anything is dropped.
	trustAfter = 6 * time.Hour
)

// steadyClock tells a clock that runs from one that has jumped. Dropping cannot
// be undone, and a clock three years ahead would drop every leaderboard.
type steadyClock struct {
	mutex  sync.Mutex
	since  time.Time // the first reading of the steady run
	latest time.Time // the last reading of the steady run
	jump   time.Time // the last reading, if it was too far from the run
}

// surelyPast takes a reading, and returns a time that has passed even if the
// last step was a small jump. It returns false until the clock has been steady for trustAfter.
func (c *steadyClock) surelyPast(now time.Time) (time.Time, bool) {
	now = now.Round(0) // a monotonic reading would hide the jump
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if now.Sub(c.latest).Abs() > longestStep {
		// One such reading is ignored, since a caller may ask what will be due later.
		// A second one close to it means that the clock has jumped, and starts a new run.
		if now.Sub(c.jump).Abs() > longestStep {
			c.jump = now
			return time.Time{}, false
		}
		c.since = c.jump
	}
	c.latest = now
	c.jump = time.Time{}
	trusted := now.Sub(c.since) >= trustAfter
	return now.Add(-longestStep), trusted
}

// dropExpired looks before it writes, so that an idle bot leaves the disk alone.
func (s *Store) dropExpired(ctx context.Context, now time.Time) error {
	past, sure := s.clock.surelyPast(now)
	if !sure {
		return nil
	}
	expired, err := s.page(ctx, byExpiry, nil, past)
	if err != nil || len(expired) == 0 {
		return err
	}
	return s.db.Update(func(tx *bbolt.Tx) error {
		for _, entry := range byExpiry.page(tx, nil, past) {
			item := get(tx, indexedKey(entry))
			if err := remove(tx, item); err != nil {
				return err
			}
		}
		return nil
	})
}
