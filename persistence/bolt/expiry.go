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
	// steadySpell is how long it must be steady before anything is dropped on its word.
	steadySpell = 6 * time.Hour
)

// steadyClock tells a clock that runs from one that has jumped. Dropping cannot
// be undone, and a clock three years ahead would drop every leaderboard.
type steadyClock struct {
	mutex         sync.Mutex
	since, latest time.Time
	stray         time.Time // the last reading, if it was a jump
}

// surelyPast takes a reading, and returns a time that has passed even if the
// last step was a jump. It returns false while the clock has yet to prove itself.
func (c *steadyClock) surelyPast(now time.Time) (time.Time, bool) {
	now = now.Round(0) // a monotonic reading would hide the jump
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if now.Sub(c.latest).Abs() > longestStep {
		// One such reading may be a caller's look ahead. After two, the clock begins again.
		if now.Sub(c.stray).Abs() > longestStep {
			c.stray = now
			return time.Time{}, false
		}
		c.since = c.stray
	}
	c.latest, c.stray = now, time.Time{}
	return now.Add(-longestStep), now.Sub(c.since) >= steadySpell
}

// dropExpired looks before it writes, so that an idle bot leaves the disk alone.
func (s *Store) dropExpired(ctx context.Context, now time.Time) error {
	past, sure := s.clock.surelyPast(now)
	if !sure {
		return nil
	}
	if expired, err := s.page(ctx, byExpiry, nil, past); len(expired) == 0 {
		return err
	}
	return s.db.Update(func(tx *bbolt.Tx) error {
		for _, entry := range byExpiry.page(tx, nil, past) {
			if err := remove(tx, get(tx, decodeKey(entry[word:]))); err != nil {
				return err
			}
		}
		return nil
	})
}
