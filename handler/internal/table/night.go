package table

import (
	"time"

	"finaltouch/handler/internal/zone"
)

const (
	day = 24 * time.Hour

	// These are hours of the day.
	nightBegins = 23
	nightEnds   = 9
	wakingDay   = (nightBegins - nightEnds) * time.Hour

	// stillAwake is how long after doing something a person may be rung at night.
	stillAwake = 10 * time.Minute
)

// Location returns a reader's own time zone if they have one, or else the game's.
func (s Settings) Location(own Preferences) *time.Location {
	return zone.Location(own.Or(s.Preferences).Zone)
}

// Night reports whether it is night for a reader with these preferences of their own.
func (s Settings) Night(now time.Time, own Preferences) bool {
	return daytime(now, s.Location(own)).After(now)
}

// Asleep reports whether a message to a seat must come without a sound now.
func (s Settings) Asleep(now time.Time, seat Seat) bool {
	return s.Night(now, seat.Preferences) && now.Sub(seat.Acted).Abs() > stillAwake
}

// daytime returns the time itself or, if that is at night, the next morning.
func daytime(at time.Time, zone *time.Location) time.Time {
	hour := at.In(zone).Hour()
	switch {
	case hour >= nightBegins:
		return oclock(at, 1, nightEnds, zone)
	case hour < nightEnds:
		return oclock(at, 0, nightEnds, zone)
	default:
		return at
	}
}

// afterWaking adds a while to a time, on a clock that stands still at night.
func afterWaking(at time.Time, while time.Duration, zone *time.Location) time.Time {
	for {
		at = daytime(at, zone)
		untilNight := oclock(at, 0, nightBegins, zone).Sub(at)
		if while < untilNight {
			return at.Add(while)
		}
		at = at.Add(untilNight)
		while -= untilNight
	}
}

// oclock returns an hour of the day that is so many days after a time's.
func oclock(at time.Time, days, hour int, zone *time.Location) time.Time {
	year, month, day := at.In(zone).Date()
	return time.Date(year, month, day+days, hour, 0, 0, 0, zone).UTC()
}
