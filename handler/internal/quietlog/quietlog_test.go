package quietlog

import (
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
		for range 3600 {
			log.Error("disk")
			log.Info("update")
			time.Sleep(time.Second)
		}
		log.Warn("network")
		want("msg=disk", 10)
		want("left_out=899", 2)
		want("msg=update", 3600)
		want("msg=network host=serve", 1)

		time.Sleep(time.Hour) // it has passed, so the next one is news
		log.Error("disk")
		time.Sleep(firstPause)
		log.Error("disk")
		want("msg=disk", 12)
	})
}
