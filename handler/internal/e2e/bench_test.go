package e2e

// Each benchmark is one whole measurement, and prints its own figures: run it
// with -benchtime 1x, as bench/run does.

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/persistence"
	"finaltouch/persistence/dynamo"
)

// callTime is added to each Telegram call, where a benchmark says so.
const callTime = 50 * time.Millisecond

// figure prints one line of a benchmark's results.
func figure(name, format string, values ...any) {
	fmt.Printf("  %-10s %s\n", name, fmt.Sprintf(format, values...))
}

// target prints whether a target is met, and fails the benchmark if it is not.
func target(b *testing.B, met bool, text string) {
	if met {
		figure("met", "%s", text)
	} else {
		figure("MISSED", "%s", text)
		b.Fail()
	}
}

func percentile[T cmp.Ordered](values []T, percent float64) T {
	sorted := slices.Sorted(slices.Values(values))
	rank := int(math.Ceil(percent / 100 * float64(len(sorted))))
	return sorted[rank-1]
}

func median[T cmp.Ordered](values []T) T { return percentile(values, 50) }

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func spread(times []time.Duration) string {
	return fmt.Sprintf("median %s, p99 %s", ms(median(times)), ms(percentile(times, 99)))
}

func timed(step func()) time.Duration {
	began := time.Now()
	step()
	return time.Since(began)
}

func verbOf(update []byte) input.Verb {
	request, _ := input.Parse(update) // an unreadable one has no verb
	return request.Verb
}

// storeOf opens the table that a function's environment names.
func storeOf(b *testing.B, env []string) persistence.Store {
	var table string
	for _, setting := range env {
		if name, found := strings.CutPrefix(setting, "FINALTOUCH_TABLE="); found {
			table = name
		}
	}
	store, err := dynamo.Open(b.Context(), table)
	check(b, err)
	return store
}
