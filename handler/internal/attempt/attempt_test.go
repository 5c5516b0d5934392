package attempt

import (
	"testing"
	"time"

	"finaltouch/game/puzzle"
)

// monday is 21 December 2026. Its puzzle is solved by 💧 and then ⭐, and lost by ⭐.
const monday Day = 20808

func play(t *testing.T, line string, try int) Played {
	t.Helper()
	a, err := Parse(line, try)
	if err != nil || a.Line() != line {
		t.Fatalf("%s reads as %s, %v", line, a.Line(), err)
	}
	played, err := a.Play()
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return played
}

func solved(t *testing.T, id ID, try int) Played {
	t.Helper()
	a := Attempt{ID: id, Try: try}
	for _, turn := range id.Puzzle().MainLine() {
		if turn.Seat == puzzle.Solver {
			a = a.With(turn.Cards)
		}
	}
	return play(t, a.Line(), try)
}

func TestNonsenseIsNoAttempt(t *testing.T) {
	for _, line := range []string{"", "d", "q1", "d-1", "d+1", "l4", "d99999999999", "d20808-z", "д1"} {
		if a, err := Parse(line, 1); err == nil {
			t.Errorf("%q reads as %+v", line, a)
		}
	}
}

func TestTheDayTurnsAtEachZonesOwnMidnight(t *testing.T) {
	now := time.Date(2026, time.December, 21, 21, 30, 0, 0, time.UTC)
	berlin, moscow := time.FixedZone("", 1*60*60), time.FixedZone("", 3*60*60)
	if DayOf(now, berlin) != monday || DayOf(now, moscow) != monday+1 {
		t.Errorf("it is day %d in Berlin and %d in Moscow", DayOf(now, berlin), DayOf(now, moscow))
	}
	if monday.ID().Puzzle() != puzzle.Daily(now) {
		t.Error("a day has another date's puzzle")
	}
	if !(monday + 1).ID().Published(now) || (monday + 2).ID().Published(now) {
		t.Error("a puzzle is published on its day, and no sooner")
	}
}

func TestEachTryCountsOnce(t *testing.T) {
	var h History
	for n, step := range []struct {
		played        Played
		stale, counts bool
	}{
		{played: play(t, "d20808-b", 1)},
		{played: play(t, "d20808-y", 1), counts: true},
		{played: play(t, "d20808-y", 1)},              // a double tap
		{played: play(t, "d20808-n", 1), stale: true}, // in a second message
		{played: solved(t, monday.ID(), 1), stale: true},
		{played: play(t, "d20808-y", 2), counts: true}, // the same mistake again
		{played: solved(t, monday.ID(), 3), counts: true},
		{played: solved(t, monday.ID(), 3)},
		{played: play(t, "d20808-y", 3)},
	} {
		stale := h.Stale(step.played.Attempt)
		var counts bool
		h, counts = h.Count(step.played)
		if stale != step.stale || counts != step.counts {
			t.Errorf("step %d: stale %t, counts %t", n, stale, counts)
		}
	}
	if p := h.Of(monday.ID()); p.Status != Solved || p.Try() != 3 || h.Solved != 1 {
		t.Errorf("got %+v", h)
	}
}

func TestASolveDoesNotCountAfterTheSolutionNorInTheLesson(t *testing.T) {
	h, _ := History{}.GiveUp(monday.ID())
	for _, id := range []ID{monday.ID(), {Kind: Lesson}} {
		if _, counts := h.Count(solved(t, id, 1)); counts {
			t.Errorf("%s counts", id)
		}
	}
	h, _ = History{}.Count(solved(t, monday.ID(), 1))
	if h, changed := h.GiveUp(monday.ID()); changed || h.Of(monday.ID()).Status != Solved {
		t.Error("looking at the solution took a solve away")
	}
}

func TestAHistoryStaysSmallAndCountsNoPuzzleTwice(t *testing.T) {
	var h History
	for n := range 30 {
		day := monday + Day(n)
		if got := h.NextExtra(); got.Number != n {
			t.Fatalf("after %d extras comes %s", n, got)
		}
		h, _ = h.Count(solved(t, h.NextExtra(), 1))
		h, _ = h.Count(solved(t, day.ID(), 1))
		h, _ = h.Follow(Post{Group: -1, Day: day})
	}
	for n := range 30 {
		h, _ = h.Count(solved(t, ID{Kind: Extra, Number: n}, 1))
		h, _ = h.Count(solved(t, (monday + Day(n)).ID(), 1))
	}
	if h.Solved != 60 || len(h.Latest) != 2*remembered || len(h.Posts) != MaxPosts {
		t.Errorf("got %+v", h)
	}
}
