package screen

import (
	"fmt"
	"time"

	"finaltouch/handler/internal/table"
)

// timeStyle is how to write a time: Telegram's format, and Go's layout for apps too old for that.
type timeStyle struct{ format, layout string }

var (
	withDate    = timeStyle{"dt", "02.01.2006 15:04"}
	withWeekday = timeStyle{"wt", "02.01 15:04"}
	toTheMinute = timeStyle{"t", "15:04"}
	toTheSecond = timeStyle{"T", "15:04:05"}
)

// timeTag is shown by Telegram in each reader's own time.
func timeTag(at time.Time, style timeStyle) string {
	fallback := at.Format(style.layout + " MST")
	return fmt.Sprintf(`<tg-time unix="%d" format="%s">%s</tg-time>`, at.Unix(), style.format, fallback)
}

func moment(at time.Time) string { return timeTag(at.UTC(), withDate) }

// deadline says when the turn runs out, if it does, to a reader with these preferences.
func deadline(v *voice, own table.Preferences) string {
	t := &v.table
	if t.Deadline.IsZero() {
		return ""
	}
	// Even at a quick pace a turn can be long, if it has kept its deadline from a slower one.
	soon := t.Deadline.Sub(t.Turn.Began) <= 12*time.Hour
	style := withWeekday
	switch {
	case soon && t.Settings.Pace == table.Blitz:
		style = toTheSecond
	case soon && t.Settings.Pace == table.Hourly:
		style = toTheMinute
	}
	return v.say("board.deadline", "Time", timeTag(t.Deadline.In(t.Settings.Location(own)), style))
}
