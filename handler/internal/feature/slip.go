package feature

import (
	"slices"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
)

// A finger often taps twice, and the first tap may have brought another button to that
// place. So whatever a tap puts on the screen has the time stamped into its irreversible
// buttons, and those ignore a tap in their first moment. The time travels in the button
// itself: nothing is remembered, and every process judges alike.

const firstMoment = time.Second

// Stamp returns a message with the time in each of its irreversible buttons.
func Stamp(content telegram.Content, now time.Time) telegram.Content {
	content.Keyboard = slices.Clone(content.Keyboard)
	for n, row := range content.Keyboard {
		stamped := slices.Clone(row)
		for place, button := range row {
			intent, _ := input.ParseData(button.Data)
			if verbs[intent.Verb].irreversible && !button.Steady {
				stamped[place].Stamp = input.Stamp(now)
			}
		}
		content.Keyboard[n] = stamped
	}
	return content
}

// isSlip reports whether a tap came in its button's first moment. A stamp that is not in
// the past says nothing: the clock must have stepped back.
func isSlip(request input.Request, now time.Time) bool {
	return now.After(request.Shown) && now.Sub(request.Shown) < firstMoment
}
