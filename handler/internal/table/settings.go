package table

import (
	"cmp"
	"slices"
	"time"

	"finaltouch/game"
)

// Preferences say how to write to a chat. A person's own outrank their group's.
// An empty field has not been chosen.
type Preferences struct {
	Language string `json:"language,omitempty"`
	Zone     string `json:"zone,omitempty"` // for quiet hours; a name from package zone
}

// Or fills in the choices that were not made.
func (p Preferences) Or(other Preferences) Preferences {
	return Preferences{cmp.Or(p.Language, other.Language), cmp.Or(p.Zone, other.Zone)}
}

// Settings are a group's or a person's choices, and a game's copy of them.
// An empty field has not been chosen.
type Settings struct {
	Preferences
	Pace Pace `json:"pace,omitempty"`
	Goal int  `json:"goal,omitempty"`
	// NoStories stops the messages that sold and ruined paintings leave in the group.
	NoStories bool `json:"no_stories,omitempty"`
}

// OrDefaults fills in what no one has chosen. An empty language speaks the default by itself.
func (s Settings) OrDefaults() Settings {
	s.Zone, s.Pace, s.Goal = cmp.Or(s.Zone, "Europe/Moscow"), cmp.Or(s.Pace, Relaxed), cmp.Or(s.Goal, game.Goal)
	return s
}

// Goals lists the sums that a game can be played to, the default first.
var Goals = []int{game.Goal, game.ShortGoal}

// Pace is how long a turn may take.
type Pace string

// The paces.
const (
	Relaxed Pace = "relaxed"
	Hourly  Pace = "hourly"
	Blitz   Pace = "blitz"
	Untimed Pace = "untimed"
)

// Paces lists them in the order in which they are offered.
var Paces = []Pace{Relaxed, Hourly, Blitz, Untimed}

// Valid reports whether the pace is one of [Paces].
func (p Pace) Valid() bool { return slices.Contains(Paces, p) }

// timing returns when a turn that starts at a time gets its reminder and runs
// out, for a player in a zone. A zero time is never.
func (p Pace) timing(start time.Time, zone *time.Location) (reminder, deadline time.Time) {
	switch p {
	case Relaxed: // the reminder leaves half of the day's waking hours, whenever the night falls
		return afterWaking(start, wakingDay/2, zone), start.Add(day)
	case Hourly:
		return afterWaking(start, time.Hour/2, zone), afterWaking(start, time.Hour, zone)
	case Blitz:
		return time.Time{}, start.Add(2 * time.Minute)
	default:
		return time.Time{}, time.Time{}
	}
}

// SetPreferences brings a person's own choices into their game.
type SetPreferences struct{ Preferences }

func (a SetPreferences) apply(t *Table, c Cause) Refusal {
	seat := t.Seat(c.By.ID)
	if seat == nil || seat.Preferences == a.Preferences {
		return Unchanged
	}
	seat.Preferences = a.Preferences
	return Accepted
}

// Reconfigure brings a group's settings into its game, which keeps its own pace and goal.
type Reconfigure struct{ Settings }

func (a Reconfigure) apply(t *Table, _ Cause) Refusal {
	next := a.OrDefaults()
	if next.Pace, next.Goal = t.Pace, t.Goal; next == t.Settings {
		return Unchanged
	}
	t.Settings, t.Told = next, t.Game.Played().Count()
	return Accepted
}
