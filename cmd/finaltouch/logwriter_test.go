package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func TestHeldUpLogKeepsNoOneWaitingAndSaysWhatItDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		console, out := io.Pipe() // which takes nothing until it is read
		log := newLogWriter(out)
		_, _ = fmt.Fprintln(log, "first")
		synctest.Wait()
		for range waitingLines + 5 {
			_, _ = fmt.Fprintln(log, "line")
		}
		log.close()

		go func() {
			<-log.flushed
			_ = out.Close()
		}()
		got, _ := io.ReadAll(console)
		want := "first\n" + strings.Repeat("line\n", waitingLines) + "5 lines of the log were dropped"
		if !strings.HasPrefix(string(got), want) {
			t.Errorf("the log ends with %q", got[len(got)-80:])
		}
	})
}
