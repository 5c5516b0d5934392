// Package zone reads time zones as people type them, and opens them by name.
//
// A name is one of the tz database, such as Europe/Lisbon, or a fixed offset,
// such as UTC, UTC-5 or UTC+0530. It has at most 32 bytes and no colon, so it
// fits into a button's data.
package zone

import (
	"path"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // Lambda's runtime has no zone files

	"golang.org/x/text/unicode/norm"
)

const longestName = 32

// Parse returns the name of the zone that a person means by a city, an offset
// from UTC or from Moscow, or a name of the tz database in any case.
func Parse(typed string) (name string, ok bool) {
	typed = norm.NFKC.String(typed)
	typed = lookalikes.Replace(typed)
	typed = strings.Trim(typed, " \t\r\n\"'`«»“”„()!,")
	typed = strings.TrimSuffix(typed, ".")
	if minutes, ok := parseOffset(typed); ok {
		return offsetName(minutes), true
	}
	return findPlace(typed)
}

// lookalikes undoes what a phone's keyboard or a copied web page puts in.
var lookalikes = strings.NewReplacer(
	"\u2010", "-", "\u2012", "-", "\u2013", "-", "\u2014", "-", "\u2212", "-",
	"\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\ufeff", "",
)

var opened sync.Map // name → *time.Location; only real zones, so it stays small

// Location opens a name that [Parse] gave, or any other of the tz database.
// For anything else it gives UTC.
func Location(name string) *time.Location {
	if location, found := opened.Load(name); found {
		return location.(*time.Location)
	}
	location := load(name)
	minutes, isOffset := parseOffset(name)
	if isOffset && offsetName(minutes) == name {
		location = time.FixedZone(name, minutes*60)
	}
	if location == nil {
		return time.UTC
	}
	opened.Store(name, location)
	return location
}

// load reads a zone from the tz database, or gives nil.
func load(name string) *time.Location {
	if name == "Local" || len(name) > longestName || path.Clean(name) != name {
		return nil
	}
	location, err := time.LoadLocation(name)
	if err != nil {
		return nil
	}
	return location
}
