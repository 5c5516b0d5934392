package e2e

import (
	"slices"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
)

// timings are those of each move, from the start of its update.
type timings struct {
	answered, handShown, drawingAside, done []time.Duration
	handsBehind                             int // those sent by file id, and so after another chat's upload
}

func timeMoves(m *meter) (t timings) {
	for _, u := range m.only(input.Move) {
		tap, _ := u.first(func(c botsim.Call) bool { return c.Method == "answerCallbackQuery" })
		upload, _ := u.first(func(c botsim.Call) bool { return c.Uploaded })
		drawing := max(0, upload-tap) // the first upload would otherwise set off with the tap's answer
		t.answered = append(t.answered, tap+callTime)
		t.drawingAside, t.done = append(t.drawingAside, u.Done-drawing), append(t.done, u.Done)
		if u.next == 0 {
			continue
		}
		isHand := func(c botsim.Call) bool { return c.Chat == u.next && c.Method == "sendPhoto" }
		hand, sent := u.first(isHand)
		if !sent {
			m.b.Fatalf("the next player got no hand: %v", u.calls)
		}
		t.handShown = append(t.handShown, hand+callTime)
		if !u.calls[slices.IndexFunc(u.calls, isHand)].Uploaded {
			t.handsBehind++
		}
	}
	return t
}

func BenchmarkMove(b *testing.B) {
	measured, release := compare(b, 6)
	now, then := timeMoves(measured), timeMoves(release)
	beside("moves", "%d", len(now.done), len(then.done))
	beside("answered", "%s", spread(now.answered), spread(then.answered))
	beside("next hand", "%s", spread(now.handShown), spread(then.handShown))
	beside("done", "%s", spread(now.done), spread(then.done))
	beside("", "%s, drawing aside", spread(now.drawingAside), spread(then.drawingAside))
	sent := func(u usage) float64 { return float64(u.sentBytes) / 1000 }
	beside("uploaded", "%.0f KB a move", measured.perMove(sent), release.perMove(sent))

	target(b, percentile(now.answered, 99) < 2*callTime, "the tap is answered after one call: p99 under two calls' time")
	target(b, now.handsBehind == 0, "the next player's hand never waits for another chat's upload")
	target(b, percentile(now.drawingAside, 50) <= percentile(then.drawingAside, 50), "the handler is no slower at the median, drawing aside")
	target(b, measured.perMove(sent) <= 110, "at most 110 KB uploaded for a move")
}

func BenchmarkSize(b *testing.B) {
	m := newMeter(b, buildProbe, 0)
	playGames(12, m)
	var sizes []int
	for _, u := range m.updates {
		sizes = append(sizes, u.GameSizes...)
	}
	figure("measured", "median %d bytes, most %d, over %d writes of real games", percentile(sizes, 50), slices.Max(sizes), len(sizes))
	target(b, percentile(sizes, 50) <= 2048, "a median of at most 2 KB")
}
