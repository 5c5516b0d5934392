package botsim

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/go-telegram/bot/models"
)

const (
	firstUpdateID = 800_000_000
	maxBatch      = 100
	maxPollWait   = 50 // seconds

	// How long an update waits for the bot.
	tapLife    = 150 * time.Second
	updateLife = 24 * time.Hour
)

type queuedUpdate struct {
	id      int64
	json    json.RawMessage
	expires time.Time
}

// poller is a getUpdates call that is waiting.
type poller struct {
	endedWith *Error // set when another call cuts it off
}

func (s *Sim) update(update models.Update) []byte {
	s.last.update++
	update.ID = firstUpdateID + int64(s.last.update)
	return mustMarshal(&update)
}

// Queue holds updates for getUpdates. Each must be JSON with an update_id.
// A tap is dropped after 150 seconds there, and any other update after a day.
func (s *Sim) Queue(updates ...[]byte) {
	defer s.lock()()
	for _, update := range updates {
		var head struct {
			ID  int64           `json:"update_id"`
			Tap json.RawMessage `json:"callback_query"`
		}
		if err := json.Unmarshal(update, &head); err != nil {
			panic("botsim: queueing an update: " + err.Error())
		}
		life := updateLife
		if head.Tap != nil {
			life = tapLife
		}
		s.queue = append(s.queue, queuedUpdate{head.ID, slices.Clone(update), s.now.Add(life)})
	}
	slices.SortStableFunc(s.queue, func(a, b queuedUpdate) int { return cmp.Compare(a.id, b.id) })
	s.announceChange()
}

// Pending counts the queued updates that the bot has not confirmed.
func (s *Sim) Pending() int {
	defer s.lock()()
	return len(s.waiting())
}

// waiting returns the queue, less what has expired.
func (s *Sim) waiting() []queuedUpdate {
	s.queue = slices.DeleteFunc(s.queue, func(u queuedUpdate) bool { return s.now.After(u.expires) })
	return s.queue
}

// poll is getUpdates with its wait, which runs on a real timer.
func (s *Sim) poll(ctx context.Context, r *request) (reply, error) {
	seconds := min(r.number("timeout"), maxPollWait)
	waiting, cancel := context.WithTimeout(ctx, time.Duration(seconds)*time.Second)
	defer cancel()
	defer s.lock()()
	batch, refusal := s.confirmAndPeek(r)
	me := &poller{}
	s.poller = me
	for refusal == nil && len(batch) == 0 && waiting.Err() == nil {
		changed := s.nextChange()
		s.mu.Unlock()
		select {
		case <-changed:
		case <-waiting.Done():
		}
		s.lock() // the deferred call unlocks it
		batch = s.peek(r)
		refusal = me.endedWith
	}
	if ctx.Err() != nil {
		s.record(r, ReplyLost, refusal)
		return reply{}, ctx.Err()
	}
	s.record(r, Done, refusal)
	return reply{batch, refusal}, nil
}

func (s *Sim) getUpdates(r *request) (any, *Error) { return s.confirmAndPeek(r) }

func (s *Sim) confirmAndPeek(r *request) ([]json.RawMessage, *Error) {
	if s.webhook.URL != "" {
		return nil, conflict("can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first")
	}
	s.endPoll(Conflict())
	offset := r.number("offset")
	s.queue = slices.DeleteFunc(s.queue, func(u queuedUpdate) bool { return u.id < offset })
	if offset < 0 { // -n keeps only the last n updates
		first := max(len(s.queue)+int(offset), 0)
		s.queue = s.queue[first:]
	}
	refusal := r.decode("allowed_updates", &s.webhook.AllowedUpdates)
	return s.peek(r), refusal
}

func (s *Sim) peek(r *request) []json.RawMessage {
	limit := r.numberUpTo("limit", maxBatch, maxBatch)
	batch := []json.RawMessage{}
	waiting := s.waiting()
	for _, update := range waiting[:min(limit, len(waiting))] {
		batch = append(batch, update.json)
	}
	return batch
}

func (s *Sim) endPoll(refusal *Error) {
	if s.poller != nil {
		s.poller.endedWith = refusal
		s.poller = nil
		s.announceChange()
	}
}
