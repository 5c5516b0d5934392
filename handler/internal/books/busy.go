package books

import (
	"context"
	"maps"
	"slices"
	"time"

	"finaltouch/handler/internal/records"
)

const (
	// busyTime is how long a game counts as busy after it has said so.
	busyTime = 50 * time.Second
	// renewAfter spares most of a busy game's moves a write to the list.
	renewAfter = 25 * time.Second
)

// ShareWrites lists a game as writing often to its group, and tells it how many games do.
func ShareWrites(ctx context.Context, tx *records.Tx, g *records.Game) error {
	busy, err := tx.Busy(ctx, g.Table.Place.Group)
	if err != nil {
		return unlessUnreadable(err)
	}
	now := tx.Now()
	forgetIdle(busy, now)

	if now.Sub(busy.Games[g.Table.ID]) > renewAfter {
		if busy.Games == nil {
			busy.Games = map[string]time.Time{}
		}
		busy.Games[g.Table.ID] = now
		tx.Put(busy)
	}
	g.Delivery.Sharers = len(busy.Games)
	return nil
}

// GiveWay tells a group's puzzles how many games are busy there. It does not list them
// among those, so no game waits any longer for their sake.
func GiveWay(ctx context.Context, tx *records.Tx, p *records.Puzzles) error {
	busy, err := tx.Busy(ctx, p.Board.Group)
	if err != nil {
		return unlessUnreadable(err)
	}
	forgetIdle(busy, tx.Now())
	p.Delivery.Sharers = 1 + len(busy.Games)
	return nil
}

func forgetIdle(busy *records.Busy, now time.Time) {
	maps.DeleteFunc(busy.Games, func(_ string, listed time.Time) bool { return now.Sub(listed).Abs() > busyTime })
}

// BusyBeside returns the other games that shared a game's group's writes when it last counted them.
func BusyBeside(ctx context.Context, tx *records.Tx, g *records.Game) ([]string, error) {
	if g.Delivery.Sharers < 2 {
		return nil, nil
	}
	busy, err := tx.Busy(ctx, g.Table.Place.Group)
	if err != nil {
		return nil, unlessUnreadable(err)
	}
	return listed(slices.Sorted(maps.Keys(busy.Games)), g.Table.ID, false), nil
}

// stopSharing leaves a game's share to the others, and to its rematch, as soon as it ends.
func stopSharing(ctx context.Context, tx *records.Tx, c change) error {
	if !c.ended() {
		return nil
	}
	busy, err := tx.Busy(ctx, c.after.Place.Group)
	if err != nil {
		return err
	}
	if _, isListed := busy.Games[c.after.ID]; isListed {
		delete(busy.Games, c.after.ID)
		tx.Put(busy)
	}
	return nil
}
