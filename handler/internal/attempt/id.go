package attempt

import (
	"errors"
	"strconv"
	"time"

	"finaltouch/game/puzzle"
)

// Kind is the list that a puzzle comes from. Its letter is stored, and sent in buttons and links.
type Kind string

// The kinds.
const (
	Daily  Kind = "d" // numbered by [Day]
	Extra  Kind = "x"
	Lesson Kind = "l"
)

// ID names a puzzle. As text it is the kind and the number, such as "d20813".
type ID struct {
	Kind   Kind
	Number int
}

var errNoPuzzle = errors.New("no such puzzle")

// ParseID reads what [ID.String] writes.
func ParseID(text string) (ID, error) {
	if text == "" {
		return ID{}, errNoPuzzle
	}
	number, err := strconv.ParseUint(text[1:], 10, 20)
	id := ID{Kind: Kind(text[:1]), Number: int(number)}
	if err != nil || !id.exists() {
		return ID{}, errNoPuzzle
	}
	return id, nil
}

func (id ID) exists() bool {
	switch id.Kind {
	case Daily, Extra:
		return true // these lists start again when they end
	case Lesson:
		return id.Number < puzzle.LessonSteps
	default:
		return false
	}
}

func (id ID) String() string { return string(id.Kind) + strconv.Itoa(id.Number) }

// MarshalText writes the id as [ID.String] does.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads the id as [ParseID] does.
func (id *ID) UnmarshalText(text []byte) (err error) {
	*id, err = ParseID(string(text))
	return err
}

// Puzzle returns the puzzle itself.
func (id ID) Puzzle() puzzle.Puzzle {
	switch id.Kind {
	case Daily:
		return puzzle.Daily(Day(id.Number).At(0, time.UTC))
	case Extra:
		return puzzle.Extra(id.Number)
	default:
		return puzzle.Lesson(id.Number)
	}
}

// Published reports whether the puzzle may be shown: a day's only once that day has begun somewhere.
func (id ID) Published(now time.Time) bool {
	earliestZone := time.FixedZone("", 14*60*60)
	return id.Kind != Daily || Day(id.Number) <= DayOf(now, earliestZone)
}

// Day is a date, counted from 1 January 1970.
type Day int

// DayOf returns the date that it is in a zone.
func DayOf(now time.Time, zone *time.Location) Day {
	const secondsInDay = 24 * 60 * 60
	year, month, day := now.In(zone).Date()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return Day(midnight.Unix() / secondsInDay)
}

// At returns an hour of this day in a zone.
func (d Day) At(hour int, zone *time.Location) time.Time {
	return time.Date(1970, time.January, 1+int(d), hour, 0, 0, 0, zone)
}

// ID names this day's puzzle.
func (d Day) ID() ID { return ID{Kind: Daily, Number: int(d)} }
