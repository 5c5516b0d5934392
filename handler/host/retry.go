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
// ends, or shouldRetry returns false. It returns the last attempt's error.
func retry(ctx context.Context, attempt func() error, shouldRetry func(error) bool) error {
	pause := firstPause
	for {
		err := attempt()
		if err == nil || ctx.Err() != nil || !shouldRetry(err) {
			return err
		}
		sleep(ctx, max(pause, telegram.RetryAfter(err)))
		if ctx.Err() != nil {
			return err
		}
		pause = min(2*pause, longestPause)
	}
}

// sleep returns early if the context ends.
func sleep(ctx context.Context, pause time.Duration) {
	select {
	case <-time.After(pause):
	case <-ctx.Done():
	}
}

// tryBriefly retries only a few times, for a call that a person or a deploy is waiting for.
func tryBriefly(ctx context.Context, call func() error) error {
	tries := 0
	return retry(ctx, call, func(err error) bool {
		tries++
		return tries < briefTries && isTemporary(err) && telegram.RetryAfter(err) <= longestPause
	})
}

func isTemporary(err error) bool {
	kind := telegram.KindOf(err)
	return kind == telegram.Unknown || kind == telegram.TimedOut || kind == telegram.Flooded
}
