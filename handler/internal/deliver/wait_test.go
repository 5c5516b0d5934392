package deliver

import (
	"testing"
	"time"

	"finaltouch/handler/internal/telegram"
)

func TestAFailureDoesNotHideAFloodLimit(t *testing.T) {
	const chat = 1
	now := time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)
	flood, failure := &telegram.Error{Kind: telegram.Flooded, RetryAfter: time.Second}, &telegram.Error{Kind: telegram.Unknown}
	for name, errs := range map[string][]error{"flood first": {flood, failure}, "failures first": {failure, failure, failure, flood}} {
		var l Ledger
		at := now
		for _, err := range errs {
			at = at.Add(100 * time.Millisecond)
			l.waitAfter(chat, err, at)
		}
		if !l.Flooded(chat, at.Add(800*time.Millisecond)) {
			t.Errorf("%s: %+v", name, l.Waits[chat])
		}
	}
}

func TestAWaitWithNothingOwedIsForgotten(t *testing.T) {
	now := time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)
	slot := Slot{Name: "hand", To: telegram.Address{Chat: 1}}
	l := Ledger{
		Shown: map[string]Shown{"hand": {Ref: telegram.Ref{Chat: 1, ID: 1}, Content: Digest(slot.Content)}},
		Waits: map[int64]Wait{1: {Why: Silence, Until: now}},
	}
	if l.Claim([]Slot{slot}, 1, now); len(l.Waits) > 0 {
		t.Errorf("the chat's next message would go without its picture: %+v", l.Waits)
	}
}
