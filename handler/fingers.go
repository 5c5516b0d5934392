package handler

import (
	"maps"
	"slices"
	"sync"
	"time"

	"finaltouch/handler/internal/input"
)

// fingers remembers each chat's last tap for a moment. A tap that sends or removes a
// message moves all the others, so no layout can promise what is under the finger then.
// This is kept in memory, since a move reads only its game; it is a second line of
// defence, which a tap that reaches another process passes.
type fingers struct {
	mu   sync.Mutex
	last map[int64]tap // by chat
}

type tap struct {
	input.Request
	at time.Time
}

// slipped notes a request, and reports whether it is a tap on something that has moved,
// so soon after the same person's last that their finger has not.
func (f *fingers) slipped(request input.Request, now time.Time) bool {
	const doubleTap = 700 * time.Millisecond
	f.mu.Lock()
	defer f.mu.Unlock()
	maps.DeleteFunc(f.last, func(_ int64, t tap) bool { return now.Sub(t.at).Abs() >= doubleTap })
	before := f.last[request.Chat]
	delete(f.last, request.Chat)
	if request.Tap == "" {
		return false
	}
	if !request.InHand() { // a turn's own layout takes care of those
		if f.last == nil {
			f.last = map[int64]tap{}
		}
		f.last[request.Chat] = tap{request, now}
	}
	sentMessage := slices.Contains([]input.Verb{input.Review, input.Gallery, input.Rules, input.New}, before.Verb)
	return before.From.ID == request.From.ID && now.After(before.at) && (before.Message != request.Message || sentMessage)
}
