package books

import (
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
	"finaltouch/persistence"
)

// Restore returns an item as it should be stored when it comes from a copy. An open
// game gets a fresh clock, and posts its messages anew at the next sweep. Any other
// item stays as it is.
func Restore(item persistence.Item, now time.Time) persistence.Item {
	now = now.UTC().Truncate(time.Millisecond)
	restored, _ := records.Rewrite(item, now, func(g *records.Game) bool {
		next, refusal := g.Table.Apply(table.Cause{Now: now}, table.Restored{})
		g.Table = next
		g.Due = now
		g.Delivery.Lease = deliver.Lease{}
		g.Delivery.Waits = nil
		return refusal == table.Accepted
	})
	return restored
}
