package host

import (
	"context"
	"time"

	"finaltouch/handler/internal/telegram"
)

const (
	firstPause   = 250 * time.Millisecond
	longestPause = 15 * time.Second
	briefTries   = 3
)

// retry repeats attempt, with growing pauses, until it succeeds, the context
// ends, or again declines. It returns the last attempt's error.
func retry(ctx context.Context, attempt func() error, again func(error) bool) error {
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		err := attempt()
		if err == nil || ctx.Err() != nil || !again(err) {
			return err
		}
		if !sleep(ctx, max(pause, telegram.RetryAfter(err))) {
			return err
		}
	}
}

// sleep returns false if the context ends first.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// tryBriefly gets a call past a hiccup while a person or a deploy waits for it.
func tryBriefly(ctx context.Context, call func() error) error {
	tries := 0
	return retry(ctx, call, func(err error) bool {
		tries++
		return tries < briefTries && mayPass(err) && telegram.RetryAfter(err) <= longestPause
	})
}

func mayPass(err error) bool {
	kind := telegram.KindOf(err)
	return kind == telegram.Unknown || kind == telegram.TimedOut || kind == telegram.Flooded
}
