package records

import (
	"context"
	"strings"
	"time"

	"finaltouch/handler/internal/daily"
	"finaltouch/persistence"
)

// Puzzles is a group's posts with the day's puzzle.
type Puzzles struct {
	header
	Board daily.Board `json:"board"`
	Messages
}

func puzzlesKey(group int64) persistence.Key { return key("puzzles", group, "puzzles") }

func isPuzzles(key persistence.Key) bool { return strings.HasPrefix(key.Partition, "puzzles/") }

// While a board has a post, or its mornings are on, the sweep writes it every day or two.
func (*Puzzles) expiry(now time.Time) time.Time { return now.Add(30 * day) }

// Puzzles reads a group's posts with the day's puzzle.
func (tx *Tx) Puzzles(ctx context.Context, group int64) (*Puzzles, error) {
	return load[Puzzles](ctx, tx, puzzlesKey(group))
}
