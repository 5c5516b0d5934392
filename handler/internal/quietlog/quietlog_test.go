package quietlog

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestStandingFaultIsWrittenEverMoreRarelyAndOtherLinesAlways(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var written strings.Builder
		log := New(slog.New(slog.NewTextHandler(&written, nil))).With("host", "serve")
		want := func(text string, count int) {
			t.Helper()
			if got := strings.Count(written.String(), text); got != count {
				t.Errorf("%q is written %d times, want %d", text, got, count)
			}
		}
		for n := range 3600 {
			log.Error("disk", "error", fmt.Sprintf("request A%dB failed", n))
			log.Info("update")
			time.Sleep(time.Second)
		}
		log.Error("disk", "error", "another fault")
		want("failed", 14)
		want("left_out=899", 2)
		want("msg=update", 3600)
		want(`host=serve error="another fault"`, 1)

		time.Sleep(time.Hour) // it has passed, so the next one is news
		for n := range 1000 {
			log.Error("disk", "error", "request A1B failed")
			log.Warn("odd", "error", strings.Repeat("a", n))
		}
		want("failed", 14+freeLines)
		want("msg=odd", mostFaults-1+freeLines)
	})
}
