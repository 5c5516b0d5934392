package demo

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/zone"
	"finaltouch/persistence"
)

func TestThePlaygroundOpensByDay(t *testing.T) {
	const layout = "Jan 2 15:04 2006"
	for now, want := range map[string]string{
		"Dec 31 03:00 2026": "Dec 31 12:00 2026",
		"Dec 31 09:00 2026": "Dec 31 09:00 2026",
		"Dec 31 21:59 2026": "Dec 31 21:59 2026",
		"Dec 31 22:30 2026": "Jan 1 12:00 2027",
		"Dec 31 23:30 2026": "Jan 1 12:00 2027",
	} {
		at, err := time.ParseInLocation(layout, now, zone.Location(homeZone))
		must(t, err)
		if got := openingTime(at.UTC()).In(at.Location()).Format(layout); got != want {
			t.Errorf("at %s it opens on %s, want %s", now, got, want)
		}
	}
}

func TestTheClockStopsWhereSomethingIsDue(t *testing.T) {
	p := newPlayground(t)
	must(t, p.deliver(t.Context(), p.players[0].Say(p.group, "/new")))
	const month = 30 * 24 * time.Hour
	began := p.now()
	var lobby persistence.Item
	for key, err := range p.store.Due(t.Context(), began.Add(month)) {
		must(t, err)
		lobby, err = p.store.Get(t.Context(), key)
		must(t, err)
	}
	calls := make(chan time.Time, 100)
	p.telegram.SetHook(func(call botsim.Call) botsim.Fault { calls <- call.Time; return botsim.Fault{} })
	must(t, p.skip(t.Context(), month))
	if len(calls) == 0 {
		t.Fatal("the lobby did not close")
	}
	if late := (<-calls).Sub(lobby.Due); late < 0 || late > patience {
		t.Errorf("the lobby was swept %v after it was due", late)
	}
	if moved := p.now().Sub(began); moved < month || moved > month+patience {
		t.Errorf("the clock moved by %v", moved)
	}
}
