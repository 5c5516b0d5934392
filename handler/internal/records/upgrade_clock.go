package records

import (
	"cmp"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/zone"
)

// clockTo3 stores what format 2 worked out or left open: when the turn ends, and when an offer does.
func clockTo3(stored object) {
	position, err := game.Parse(stored.text("game"))
	if err != nil || stored["ending"] != nil {
		return // no game is under way, or it is damaged and will be refused
	}
	if stored["offered_by"] != nil {
		stored["offer_ends_at"] = stored.time("touched").Add(time.Hour)
	}
	if stored["restarted"] == true {
		stored["restarts"] = 1
	}

	seats, _ := stored["seats"].([]any)
	for n, entry := range seats {
		fields, ok := entry.(map[string]any)
		if !ok {
			continue
		}
		seat := object(fields)
		if stored["new_pace"] == true && seat["level"] == nil {
			seat["new_pace"] = true
		}
		if n != position.Seat {
			continue
		}
		location := zone.Location(cmp.Or(seat.text("zone"), stored.text("zone")))
		stored["turn_ends_at"] = table.Pace(stored.text("pace")).TurnEnd(stored.time("turn_began"), location)
		if stored["unrung"] == true {
			// The next sweep of the game repeats the call, and does so again if it is still night.
			seat["ring_at"] = stored["handed"]
		}
	}
}

func (o object) text(name string) string {
	text, _ := o[name].(string)
	return text
}

// time returns zero for a time that is missing or damaged.
func (o object) time(name string) time.Time {
	at, _ := time.Parse(time.RFC3339, o.text(name))
	return at
}
