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
		return timed(f.sweep)
	}
	var bot, bare []time.Duration
	for range starts {
		bot = append(bot, coldStart(buildLambda))
		bare = append(bare, coldStart(buildBare))
	}
	ratio := median(bot).Seconds() / median(bare).Seconds()
	figure("measured", "%s, which is %.2f times the baseline", ms(median(bot)), ratio)
	figure("baseline", "%s for bench/bare; each is the median of %d", ms(median(bare)), starts)
	target(b, ratio <= 1.25, "at most 1.25 times as long")
}

func BenchmarkMemory(b *testing.B) {
	sim, env := newStack(b)
	bot := startFunction(b, env)
	bare := emulate(b, buildBare, env)
	m := newMatch(b, sim, storeOf(b, env), 4, func(updates ...[]byte) {
		bot.deliver(updates...)
		bare.sweep()
	})
	m.sweep = bot.sweep
	m.playOut()
	if !m.intact() || m.group.Last().PhotoID == "" {
		b.Fatal("want a whole game with pictures")
	}
	figure("measured", "%.1f MB over a game of four", bot.peakMB())
	figure("baseline", "%.1f MB for bench/bare, called as often", bare.peakMB())
	target(b, bot.peakMB() <= 64, "at most 64 MB")
}

// peakMB is the most resident memory that the emulator's child has had. It needs Linux.
func (f *function) peakMB() float64 { return peakMB(f.t, f.childID()) }

// childID is the id of the process that runs the function.
func (f *function) childID() string {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", f.command.Process.Pid))
	check(f.t, err)
	for _, thread := range threads {
		children, err := os.ReadFile(thread)
		check(f.t, err)
		if child := strings.TrimSpace(string(children)); child != "" {
			return child
		}
	}
	f.t.Fatal("/proc does not list the emulator's child")
	return ""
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
