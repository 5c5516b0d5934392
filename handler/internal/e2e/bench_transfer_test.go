package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

// peakOf waits for a program's end, and returns its time and its peak memory in MB.
// The peak that wait reports would be at least this process's own.
func peakOf(p *process) (took time.Duration, peak float64) {
	began := time.Now()
	highWater := regexp.MustCompile(`VmHWM:\s*(\d+)`)
	for !p.hasExited() {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
		if found := highWater.FindSubmatch(status); found != nil {
			kilobytes, _ := strconv.ParseFloat(string(found[1]), 64)
			peak = kilobytes / 1024
		}
		time.Sleep(5 * time.Millisecond)
	}
	p.wantExit(0, "records")
	return time.Since(began), peak
}

// multiply fills a database with copies of its own records.
func multiply(b *testing.B, path string, from, to int) {
	store, err := bolt.Open(path)
	check(b, err)
	defer func() { check(b, store.Close()) }()
	var samples, batch []persistence.Item
	for item, err := range store.All(b.Context()) {
		check(b, err)
		if !strings.Contains(item.Partition, "-copy") {
			samples = append(samples, item)
		}
	}
	for n := max(from, len(samples)); n < to; n++ {
		item := samples[n%len(samples)]
		item.Partition = fmt.Sprint(item.Partition, "-copy", n)
		item.Revision = 0
		batch = append(batch, item)
		if len(batch) == 100 || n == to-1 {
			check(b, store.Commit(b.Context(), batch...))
			batch = nil
		}
	}
}

func BenchmarkTransfer(b *testing.B) {
	m := newSoleMachine(b)
	path := m.useDatabase()
	file := filepath.Join(b.TempDir(), "export.jsonl")
	newPartyOn(m).begin()
	m.server.stop()

	var peaks [][]float64
	stored := 0
	for _, records := range []int{20_000, 100_000} {
		multiply(b, path, stored, records)
		stored = records
		_, stack := newStack(b)
		var these []float64
		for _, step := range []struct {
			name      string
			env, args []string
		}{
			{"export from bbolt", m.env, []string{"export", "--out", file}},
			{"import into DynamoDB Local", stack, []string{"import", file}},
			{"export from DynamoDB Local", stack, []string{"export", "--out", file}},
			{"import into bbolt", m.env, []string{"import", "--db", fmt.Sprint(path, records), file}},
		} {
			p := m.runOn(step.env, step.args...)
			took, peak := peakOf(p)
			p.wantExit(0, fmt.Sprintf(" %d records", records))
			info, err := os.Stat(file)
			check(b, err)
			cpu := p.command.ProcessState.UserTime() + p.command.ProcessState.SystemTime()
			figure("measured", "%d records (%d MB), %s: %.1f s, %.1f s of CPU, peak memory %.0f MB",
				records, info.Size()>>20, step.name, took.Seconds(), cpu.Seconds(), peak)
			these = append(these, peak)
		}
		peaks = append(peaks, these)
	}
	target(b, slices.EqualFunc(peaks[0], peaks[1], func(few, many float64) bool { return many < 1.5*few }),
		"five times the records take less than 1.5 times the memory")
}
