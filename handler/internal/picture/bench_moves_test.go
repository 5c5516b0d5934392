//go:build unix

package picture

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"finaltouch/game"
)

// BenchmarkMoves draws the table after each move of three whole games, and reports
// the mean size and CPU time, taking each picture's best run. bench/run copies
// this file into an earlier release to compare the two, so it uses only what both have.
func BenchmarkMoves(b *testing.B) {
	var scenes []Scene
	for seed := range 3 {
		s, err := game.New(game.MinPlayers+seed, uint64(seed))
		for err == nil && !s.Over() {
			played := s.Played()
			err = s.Play(s.AppendMoves(nil)[0])
			scenes = append(scenes, Scene{Board: s.Board, Names: [...]string{"Саша", "Женя", "🤖 Мастер", "Валентина"}, RoundEnded: s.Played() != played})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	best, bytes := slices.Repeat([]time.Duration{time.Hour}, len(scenes)), 0
	for b.Loop() {
		for i, scene := range scenes {
			start := cpuTime(b)
			jpeg, err := Table(scene)
			if err != nil {
				b.Fatal(err)
			}
			best[i], bytes = min(best[i], cpuTime(b)-start), bytes+len(jpeg)
		}
	}
	var total time.Duration
	for _, spent := range best {
		total += spent
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()*1000/float64(len(scenes)), "ms")
	b.ReportMetric(float64(bytes)/1000/float64(b.N*len(scenes)), "KB")
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
