//go:build unix

package picture

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/words"
)

// BenchmarkPictures reports, for each kind of picture, the CPU time and size of the
// painting that is worst at each. A picture's time is the best of its runs,
// and includes parsing its drawings, as when a process first shows them.
func BenchmarkPictures(b *testing.B) {
	for _, kind := range []string{"bare", "painted", "sold", "ruined", "won"} {
		var pictures []func() ([]byte, error)
		for m := range game.Masterpieces {
			scene := busiest(b, m, words.Default)[kind]
			pictures = append(pictures, func() ([]byte, error) { return Table(scene) })
		}
		b.Run(kind, func(b *testing.B) { measure(b, pictures...) })
	}
	b.Run("race", func(b *testing.B) {
		longest := played(b, game.Goal, 2, 7, true)
		measure(b, func() ([]byte, error) { return Table(longest) })
	})
	b.Run("story", func(b *testing.B) {
		var pictures []func() ([]byte, error)
		for m := range game.Masterpieces {
			pictures = append(pictures, func() ([]byte, error) { return Story(words.Default, m, true) })
		}
		measure(b, pictures...)
	})
	b.Run("champion", func(b *testing.B) {
		final := played(b, game.Goal, 2, 3, false)
		measure(b, func() ([]byte, error) { return Champion(final, "Клуб", evening) })
	})
	b.Run("rules", func(b *testing.B) {
		measure(b, func() ([]byte, error) { return Rules(words.Default) })
	})
	b.Run("collection", func(b *testing.B) {
		measure(b, func() ([]byte, error) { return Collection(words.Default, allFinished) })
	})
}

func measure(b *testing.B, pictures ...func() ([]byte, error)) {
	best := slices.Repeat([]time.Duration{time.Hour}, len(pictures))
	largest := 0
	for b.Loop() {
		for i, draw := range pictures {
			parsed.Clear()
			start := cpuTime(b)
			jpeg, err := draw()
			if err != nil {
				b.Fatal(err)
			}
			best[i] = min(best[i], cpuTime(b)-start)
			largest = max(largest, len(jpeg))
		}
	}
	b.ReportMetric(0, "ns/op") // an op is all the pictures of a kind
	b.ReportMetric(slices.Max(best).Seconds()*1000, "ms")
	b.ReportMetric(float64(largest)/1000, "KB")
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
