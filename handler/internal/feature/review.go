package feature

import (
	"context"

	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// review shows a player's own hands, so it is only for them, in private. Before the
// game's end it would be a hint that costs nothing.
func review(_ context.Context, v *Visit) (Outcome, error) {
	return inHand(v, func() Outcome {
		if t := v.table; t.Open() || !t.Dealt() || t.Seats.Of(v.From.ID) == nil {
			return refuseAt(v, t, table.Stale)
		}
		return reply(screen.Review(v.Reader, v.table, int(v.Number)))
	})
}
