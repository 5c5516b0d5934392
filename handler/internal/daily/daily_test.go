package daily

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/zone"
)

const monday attempt.Day = 20808

var moscow = zone.Location("Europe/Moscow")

// runUntil ticks at every alarm before a time, and returns when new posts came.
func runUntil(t *testing.T, b *Board, end time.Time) (posted []string) {
	t.Helper()
	for at := b.NextAlarm(); !at.IsZero() && at.Before(end); at = b.NextAlarm() {
		had := b.post(b.today(at)) != nil
		b.Tick(at)
		if !had && b.post(b.today(at)) != nil {
			posted = append(posted, at.In(b.location()).Format("Mon 15:04"))
		}
		if next := b.NextAlarm(); !next.IsZero() && !next.After(at) {
			t.Fatalf("the alarm of %s is still due", at)
		}
	}
	return posted
}

func subscribed(zone string, now time.Time) *Board {
	b := &Board{Preferences: table.Preferences{Zone: zone}}
	b.Ask(Place{Topic: 7}, now)
	b.SetMornings(true, Place{Topic: 7}, now)
	return b
}

func TestTheMorningsStopAfterThreeDaysWithNoTry(t *testing.T) {
	b := subscribed("America/New_York", monday.At(20, moscow))
	posted := runUntil(t, b, (monday+30).At(0, moscow))
	if want := []string{"Tue 09:00", "Wed 09:00", "Thu 09:00"}; !slices.Equal(posted, want) {
		t.Errorf("posted on %v", posted)
	}
	if b.Mornings || len(b.Posts) != 0 || !b.NextAlarm().IsZero() {
		t.Errorf("there is still %+v", b)
	}
}

func TestATryKeepsTheMorningsComing(t *testing.T) {
	b := subscribed("", monday.At(3, moscow))
	thursday := (monday + 3).At(22, moscow)
	posted := runUntil(t, b, thursday)
	if b.Posts[1].Place.Topic != 7 {
		t.Errorf("the morning's post is in %+v", b.Posts[1].Place)
	}
	b.Try(thursday)
	posted = append(posted, runUntil(t, b, (monday+30).At(0, moscow))...)
	if len(posted) != 6 || posted[0] != "Tue 09:00" || posted[5] != "Sun 09:00" {
		t.Errorf("posted on %v", posted)
	}
}

func TestAskingAgainMovesTheDaysPostAndKeepsItsSolvers(t *testing.T) {
	var b Board
	b.Ask(Place{}, monday.At(10, moscow))
	b.Solve(monday, Solver{Person: table.Person{ID: 1}, Try: 2})
	b.Ask(Place{Topic: 7}, monday.At(23, moscow))
	b.Ask(Place{}, (monday+1).At(0, moscow))
	if got, want := fmt.Sprint(b.Posts), "[{20808 {7 0} 1 [{{1  } 2}]} {20809 {0 0} 0 []}]"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestASolverIsListedOnceUntilErased(t *testing.T) {
	var b Board
	b.Ask(Place{}, monday.At(10, moscow))
	for id := range int64(100) {
		b.Solve(monday, Solver{Person: table.Person{ID: id}, Try: 1})
		b.Solve(monday, Solver{Person: table.Person{ID: id}, Try: 2})
		b.Solve(monday-1, Solver{Person: table.Person{ID: id}, Try: 1})
	}
	b.Erase(0)
	solvers := b.Posts[0].Solvers
	if len(b.Posts) != 1 || len(solvers) != MaxSolvers-1 || solvers[0].ID != 1 || solvers[1].ID != 2 {
		t.Errorf("got %+v", b.Posts)
	}
}

func TestAChangeOfZoneBringsNoDayTwice(t *testing.T) {
	b := subscribed("Asia/Kamchatka", monday.At(20, moscow)) // where it is Tuesday
	b.Preferences.Zone = "America/Los_Angeles"
	if posted := runUntil(t, b, (monday+3).At(0, moscow)); !slices.Equal(posted, []string{"Wed 09:00"}) {
		t.Errorf("posted on %v", posted)
	}
}

func TestAPostMadeByAWrongClockDoesNotHoldUpTheMornings(t *testing.T) {
	b := subscribed("", (monday+365).At(12, moscow))
	b.Ask(Place{}, monday.At(12, moscow))
	b.SetMornings(true, Place{Topic: 7}, monday.At(12, moscow))
	if posted := runUntil(t, b, (monday+2).At(0, moscow)); !slices.Equal(posted, []string{"Tue 09:00"}) {
		t.Errorf("posted on %v", posted)
	}
}
