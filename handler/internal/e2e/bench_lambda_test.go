package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var buildBare = builder("bench/bare")

// BenchmarkColdStart times a new emulator's first event, which is when it starts the binary.
func BenchmarkColdStart(b *testing.B) {
	const starts = 101
	_, env := newStack(b)
	coldStart := func(build func() (string, error)) time.Duration {
		f := emulate(b, build, env)
		defer f.stop()
		return timed(func() { f.wantStatus(scheduled, 0) })
	}
	var bot, release, bare []time.Duration
	for range starts {
		bot, release, bare = append(bot, coldStart(buildLambda)), append(release, coldStart(earlier(b, "lambda"))), append(bare, coldStart(buildBare))
	}
	ratio := func(times []time.Duration) float64 {
		return percentile(times, 50).Seconds() / percentile(bare, 50).Seconds()
	}
	beside("measured", "%s", ms(percentile(bot, 50)), ms(percentile(release, 50)))
	beside("", "%.2f times the baseline", ratio(bot), ratio(release))
	figure("baseline", "%s for bench/bare; each is the median of %d", ms(percentile(bare, 50)), starts)
	target(b, ratio(bot) <= 1.25, "at most 1.25 times as long")
}

func BenchmarkMemory(b *testing.B) {
	peakOverAGame := func(build func() (string, error)) (bot, bare float64) {
		sim, env := newStack(b)
		f, baseline := emulate(b, build, env), emulate(b, buildBare, env)
		m := newMatch(b, sim, storeOf(b, env), 4, func(updates ...[]byte) {
			f.deliver(updates...)
			baseline.wantStatus(scheduled, 0)
		})
		if m.playOut(); !m.intact() || m.group.Last().PhotoID == "" {
			b.Fatal("want a whole game with pictures")
		}
		return f.peakMB(), baseline.peakMB()
	}
	now, bare := peakOverAGame(buildLambda)
	then, _ := peakOverAGame(earlier(b, "lambda"))
	beside("measured", "%.1f MB over a game of four", now, then)
	figure("baseline", "%.1f MB for bench/bare, called as often", bare)
	target(b, now <= 64, "at most 64 MB")
}

// peakMB is the most resident memory that the emulator's child has had. It needs Linux.
func (f *function) peakMB() float64 {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", f.command.Process.Pid))
	check(f.t, err)
	for _, thread := range threads {
		children, err := os.ReadFile(thread)
		check(f.t, err)
		if child := strings.TrimSpace(string(children)); child != "" {
			return peakMB(f.t, child)
		}
	}
	f.t.Fatal("/proc does not list the emulator's child")
	return 0
}

func peakMB(t testing.TB, pid string) float64 {
	status, err := os.ReadFile("/proc/" + pid + "/status")
	check(t, err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(peak, &kibibytes)
	check(t, err)
	return kibibytes * 1024 / 1e6
}
