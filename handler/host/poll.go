package host

import (
	"context"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
)

const (
	pollWait = 25 * time.Second // short enough for proxies that cut idle connections
	// storePause spaces the polls while Telegram holds updates that the store refuses.
	storePause = 400 * time.Millisecond
)

// poll passes batch after batch to the inbox. Asking for the next batch confirms
// what the inbox has made safe, and Telegram keeps the rest.
func (s server) poll(ctx, work context.Context) error {
	var offset int64
	conflicts := conflictRun{started: time.Now()}
	for ctx.Err() == nil {
		batch, err := s.fetch(ctx, offset)
		if err == nil {
			offset = s.accept(ctx, work, batch)
			continue
		}
		if ctx.Err() != nil {
			break
		}
		if telegram.KindOf(err) != telegram.Conflict {
			return err
		}
		pause, giveUp := conflicts.note(err, time.Now())
		if giveUp {
			return err
		}
		s.log.Warn("another program may be asking for this bot's updates; trying again", "error", err)
		sleep(ctx, pause)
	}
	s.confirm(context.WithoutCancel(ctx), offset)
	return nil
}

// confirm tells Telegram of the last batch, which no further poll will.
func (s server) confirm(ctx context.Context, offset int64) {
	if offset == 0 {
		return
	}
	if _, err := s.client.Updates(ctx, offset, 0); err != nil {
		s.log.Warn("the last updates are not confirmed, and will come again", "error", err)
	}
}

// fetch waits out an outage. Until the line is known to work it asks for a reply
// at once, since an idle poll would say so only after pollWait.
func (s server) fetch(ctx context.Context, offset int64) (batch []telegram.Update, err error) {
	err = s.keepTrying(ctx, func() error {
		wait := pollWait
		if !s.line.IsWorking() {
			wait = 0
		}
		batch, err = s.client.Updates(ctx, offset, wait)
		if err != nil {
			s.line.Failed(err)
		}
		return err
	})
	return batch, err
}

func (s server) accept(ctx, work context.Context, batch []telegram.Update) (offset int64) {
	offset, err := s.inbox.Accept(work, batch)
	// This must come after Accept, or a sweep could time out a player whose move is in the batch.
	s.line.Fetched(len(batch))
	if err != nil {
		s.log.Error("the inbox cannot be written", "error", err)
		sleep(ctx, storePause)
	}
	return offset
}

// handle retries an update until the given time: the handler returns an error
// only if trying again can help. The handler logs each failure itself.
func (s server) handle(ctx, work context.Context, request input.Request, until time.Time) (finished bool) {
	if work.Err() != nil {
		return false
	}
	attempt := func() error {
		return withTimeout(work, func(ctx context.Context) error { return s.bot.Request(ctx, request) })
	}
	hasTimeLeft := func(error) bool { return time.Now().Before(until) }
	err := retry(ctx, attempt, hasTimeLeft)
	if err == nil {
		return true
	}
	if ctx.Err() != nil {
		return false
	}
	s.log.Warn("gave up on an update", "update", request.UpdateID, "chat", request.Chat, "error", err)
	return true
}
