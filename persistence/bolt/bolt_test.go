package bolt

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"finaltouch/persistence"
	"finaltouch/persistence/storetest"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openTemp(t testing.TB) *Store {
	s, err := OpenTemp()
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func item(name string) persistence.Item {
	return persistence.Item{Key: persistence.Key{Partition: "p", Name: name}, Data: []byte("1")}
}

func due(t *testing.T, s *Store, now time.Time) (names string) {
	for key, err := range s.Due(t.Context(), now) {
		check(t, err)
		names += key.Name
	}
	return names
}

// dueAfterADay lets the clock run steadily first.
func dueAfterADay(t *testing.T, s *Store, from time.Time) (names string) {
	for hour := range 25 {
		names = due(t, s, from.Add(time.Duration(hour)*time.Hour))
	}
	return names
}

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) persistence.Store { return openTemp(t) })
}

func TestFileIsLockedWhileOpenAndKeepsItems(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	s, err := Open(path)
	check(t, err)
	kept := item("a")
	kept.Due = noon
	check(t, s.Commit(t.Context(), kept))
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), path+" is locked") {
		t.Errorf("second Open: %v", err)
	}
	check(t, s.Close())

	s, err = Open(path)
	check(t, err)
	if got := due(t, s, noon); got != "a" || s.db.NoSync {
		t.Errorf("after reopening, due: %q, NoSync: %v", got, s.db.NoSync)
	}
	check(t, s.Close())
}

func TestAnotherKindOfFileIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.txt")
	notes := strings.Repeat("not a database\n", 1000)
	check(t, os.WriteFile(path, []byte(notes), 0o600))
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("Open: %v", err)
	}
	if after, _ := os.ReadFile(path); string(after) != notes {
		t.Error("the file was changed")
	}
}

func TestTemporaryFileGoesOnClose(t *testing.T) {
	s := openTemp(t)
	path := s.db.Path()
	check(t, s.Close())
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("Stat: %v", err)
	}
}

func TestDueDropsExpiredItems(t *testing.T) {
	s := openTemp(t)
	expired, renewed := item("a"), item("b")
	expired.Due, expired.Expires = noon, noon.Add(time.Millisecond)
	renewed.Expires = noon.Add(time.Millisecond)
	check(t, s.Commit(t.Context(), expired, renewed, item("c")))
	renewed.Revision, renewed.Expires = 1, noon.Add(25*time.Hour)
	check(t, s.Commit(t.Context(), renewed))

	if got := dueAfterADay(t, s, noon); got != "" {
		t.Errorf("due: %q", got)
	}
	left, err := s.List(t.Context(), "p")
	check(t, err)
	if len(left) != 2 || left[0].Name != "b" || left[1].Name != "c" {
		t.Errorf("left: %v", left)
	}
	check(t, s.db.View(func(tx *bbolt.Tx) error {
		if entries := byExpiry.page(tx, nil, renewed.Expires); len(entries) != 1 {
			t.Errorf("%d entries in the expiry index, want 1", len(entries))
		}
		return nil
	}))
}

func TestClockThatJumpsDropsNothing(t *testing.T) {
	for name, steadyBefore := range map[string]bool{"at the start": false, "after a steady day": true} {
		s := openTemp(t)
		row := item("a")
		row.Due, row.Expires = noon, noon.AddDate(2, 0, 0)
		check(t, s.Commit(t.Context(), row))
		if steadyBefore {
			dueAfterADay(t, s, noon.AddDate(0, 0, -1))
		}
		for second := range 3600 {
			due(t, s, noon.AddDate(3, 0, 0).Add(time.Duration(second)*time.Second))
		}
		if dueAfterADay(t, s, noon) != "a" {
			t.Errorf("a jump %s dropped the item", name)
		}
		if dueAfterADay(t, s, row.Expires) != "" {
			t.Errorf("after a jump %s, nothing expires", name)
		}
	}
}

func TestLookingAheadNeitherDropsNorPutsOffDropping(t *testing.T) {
	s := openTemp(t)
	old, young := item("a"), item("b")
	old.Due, old.Expires, young.Due, young.Expires = noon, noon, noon, noon.AddDate(0, 0, 14)
	check(t, s.Commit(t.Context(), old, young))
	for hour := range 24 {
		now := noon.Add(time.Duration(hour) * time.Hour)
		due(t, s, now)
		due(t, s, now.AddDate(0, 2, 0))
		due(t, s, now)
	}
	if got := due(t, s, noon); got != "b" {
		t.Errorf("left: %q", got)
	}
}

func TestAllYieldsEveryItemAndStopsWhenAsked(t *testing.T) {
	s := openTemp(t)
	other := item("a")
	other.Partition, other.Due, other.Expires = "q", noon, noon
	check(t, s.Commit(t.Context(), item("a"), item("b"), other))
	var found []persistence.Item
	for item, err := range s.All(t.Context()) {
		check(t, err)
		found = append(found, item)
	}
	if other.Revision = 1; len(found) != 3 || !reflect.DeepEqual(found[2], other) {
		t.Errorf("found %v", found)
	}
	for _, err := range s.All(t.Context()) {
		check(t, err)
		break
	}
}

func TestIdleDueWritesNothing(t *testing.T) {
	s := openTemp(t)
	later := item("a")
	later.Due, later.Expires = noon.Add(25*time.Hour), noon.Add(25*time.Hour)
	check(t, s.Commit(t.Context(), later))
	before := s.db.Stats().TxStats
	dueAfterADay(t, s, noon)
	if after := s.db.Stats().TxStats; after.GetWrite() != before.GetWrite() {
		t.Errorf("%d writes", after.GetWrite()-before.GetWrite())
	}
}

func BenchmarkCommitToTemporaryStore(b *testing.B) {
	s := openTemp(b)
	game := item("game")
	game.Data, game.Due = []byte(strings.Repeat("1", 2000)), noon
	for ; b.Loop(); game.Revision++ {
		check(b, s.Commit(b.Context(), game))
	}
}
