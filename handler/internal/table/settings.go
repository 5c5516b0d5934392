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
	s.Zone = cmp.Or(s.Zone, "Europe/Moscow")
	s.Pace = cmp.Or(s.Pace, Relaxed)
	s.Goal = cmp.Or(s.Goal, game.Goal)
	return s
}

// withTermsOf takes from a game's settings what its players chose in their lobby. A rematch
// repeats those terms, and the group's settings never change them. See also [Facts.TermsKey].
func (s Settings) withTermsOf(chosen Settings) Settings {
	s.Pace = chosen.Pace
	s.Goal = chosen.Goal
	return s
}

// Goals lists the sums that a game can be played to, the default first.
var Goals = []int{game.Goal, game.ShortGoal}

func (s Settings) valid() bool { return s.Pace.Valid() && slices.Contains(Goals, s.Goal) }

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

// TurnEnd returns when a turn that starts at a time runs out, for a player in a
// zone. With no clock, it is when the others may hand the seat to the computer.
func (p Pace) TurnEnd(start time.Time, zone *time.Location) time.Time {
	switch p {
	case Relaxed:
		return start.Add(day)
	case Hourly:
		return afterWaking(start, time.Hour, zone)
	case Blitz:
		return start.Add(2 * time.Minute)
	default:
		return start.Add(3 * day)
	}
}

// reminder returns when half of such a turn's waking time is gone, or zero if it gets no reminder.
func (p Pace) reminder(start time.Time, zone *time.Location) time.Time {
	switch p {
	case Relaxed:
		return afterWaking(start, wakingDay/2, zone)
	case Hourly:
		return afterWaking(start, time.Hour/2, zone)
	default:
		return time.Time{}
	}
}

// SetPreferences brings a person's own choices into their game.
type SetPreferences struct{ Preferences }

func (a SetPreferences) apply(t *Table, c Cause) Refusal {
	seat := t.Seats.Of(c.By.ID)
	if seat == nil || seat.Preferences == a.Preferences {
		return Unchanged
	}
	seat.Preferences = a.Preferences
	return Accepted
}

// Reconfigure brings a group's settings into its game, which keeps its own terms.
type Reconfigure struct{ Settings }

func (a Reconfigure) apply(t *Table, _ Cause) Refusal {
	next := a.OrDefaults().withTermsOf(t.Settings)
	if next == t.Settings {
		return Unchanged
	}
	if next.NoStories != t.Settings.NoStories {
		t.Stories.Told = t.Game.Played().Count()
	}
	t.Settings = next
	return Accepted
}
