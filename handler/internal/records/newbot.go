package records

import (
	"strings"
	"time"

	"finaltouch/persistence"
)

// ForNewBot returns an item as another bot can use it, or false if it cannot.
// Settings, leaderboards and people's figures carry over. Games, and all else
// that rests on the old bot's messages or on its right to write to someone, do not.
func ForNewBot(item persistence.Item, now time.Time) (persistence.Item, bool) {
	kind, _, _ := strings.Cut(item.Partition, "/")
	switch kind {
	case "standings":
		return item, true
	case "group":
		return rewriteAs(item, now, func(g *Group) {
			g.Greeting = 0
		})
	case "person":
		return rewriteAs(item, now, func(p *Person) {
			p.Started = false
			p.Games = nil
		})
	default:
		return item, false
	}
}

// rewriteAs keeps the item's expiry. A record that cannot be read is carried over as it is.
func rewriteAs[T any, R pointerTo[T]](item persistence.Item, now time.Time, change func(R)) (persistence.Item, bool) {
	record := R(new(T))
	if decode(item, record) != nil {
		return item, true
	}
	change(record)
	if changed, err := encode(record, now); err == nil {
		item.Data = changed.Data
	}
	return item, true
}
