package archive

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestSevenDailyBackupsAreKeptAndTheNewestSortsLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, folder := newBolt(t), t.TempDir()
		for _, name := range []string{"0-mine.jsonl", ".finaltouch-1.partial"} {
			check(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		}
		var written []string
		refresh := func() {
			path, err := Backups(folder).Refresh(t.Context(), store)
			if check(t, err); path != "" {
				written = append(written, path)
			}
		}
		for range 9 * 24 {
			refresh()
			time.Sleep(time.Hour)
		}
		refresh()
		future := time.Now().AddDate(3, 0, 0) // the clock has come back from a jump
		check(t, os.Chtimes(written[len(written)-1], future, future))
		refresh()

		time.Sleep(backupInterval)
		stopped, stop := context.WithCancel(t.Context())
		stop()
		if _, err := Backups(folder).Refresh(stopped, store); err == nil {
			t.Error("a backup that must fail did not")
		}

		found, err := filepath.Glob(filepath.Join(folder, "*"))
		check(t, err)
		if len(written) != 11 || !slices.Equal(found[1:], written[4:]) || filepath.Base(found[0]) != "0-mine.jsonl" {
			t.Errorf("wrote %q, and left %q", written, found)
		}
	})
}
