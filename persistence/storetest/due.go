package storetest

import (
	"slices"
	"time"

	"finaltouch/persistence"
)

func dueItem(name string, revision int64, after time.Duration) persistence.Item {
	made := item(name, revision, "1")
	made.Due = noon.Add(after)
	return made
}

func (s subject) wantDue(now time.Time, want ...string) {
	s.Helper()
	var got []string
	for key, err := range s.store.Due(s.Context(), now) {
		if err != nil || key.Partition != "p" {
			s.Fatal(key, err)
		}
		got = append(got, key.Name)
	}
	if !slices.Equal(got, want) {
		s.Fatalf("due: %q, want %q", got, want)
	}
}

func dueOrder(s subject) {
	s.wantDue(noon)
	s.commit(dueItem("a", 0, 0), dueItem("b", 0, -time.Hour), dueItem("c", 0, time.Millisecond),
		dueItem("d", 0, -time.Millisecond), item("never", 0, "1"))
	s.wantDue(noon.Add(-2 * time.Hour))
	s.wantDue(noon, "b", "d", "a")
	s.wantDue(noon.Add(time.Hour), "b", "d", "a", "c")
	for key, err := range s.store.Due(s.Context(), noon) {
		if err != nil || key.Name != "b" {
			s.Errorf("first is %q, %v", key.Name, err)
		}
		break
	}
}

func dueFollowsCommits(s subject) {
	s.commit(dueItem("moved", 0, -4), dueItem("cleared", 0, -3), dueItem("deleted", 0, -2), dueItem("kept", 0, -1))
	s.commit(dueItem("moved", 1, time.Minute), item("cleared", 1, "2"), item("deleted", 1, ""), dueItem("kept", 1, -1))
	s.wantConflict(dueItem("cleared", 2, 0), item("kept", 0, "1"))
	s.wantDue(noon, "kept")
	s.wantDue(noon.Add(time.Minute), "kept", "moved")
}

// commitWhileRanging crosses pages, with equal times on both sides of each border.
func commitWhileRanging(s subject) {
	items := numbered(230, "1")
	for i := range items {
		items[i].Due = noon.Add(-time.Duration(i/7) * time.Second)
	}
	for batch := range slices.Chunk(items, 100) {
		s.commit(batch...)
	}
	seen := map[persistence.Key]bool{}
	var latest time.Time
	for key, err := range s.store.Due(s.Context(), noon) {
		if err != nil {
			s.Fatal(err)
		}
		stored, err := s.store.Get(s.Context(), key)
		if err != nil || seen[key] || stored.Due.Before(latest) {
			s.Fatalf("%v is repeated or out of order (error: %v)", key, err)
		}
		seen[key] = true
		latest = stored.Due
		if len(seen)%3 > 0 { // a sweep fails on some items, and they stay due
			stored.Due = noon.Add(time.Hour)
			s.commit(stored)
		}
	}
	if len(seen) != len(items) {
		s.Errorf("saw %d items of %d", len(seen), len(items))
	}
}
