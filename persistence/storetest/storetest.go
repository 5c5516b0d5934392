// Package storetest is the one conformance suite that every store must pass.
package storetest

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/persistence"
)

// Run tests a kind of store. Each case opens an empty one.
func Run(t *testing.T, open func(*testing.T) persistence.Store) {
	for _, c := range []struct {
		name string
		test func(subject)
	}{
		{"a missing item has revision 0", missingItem},
		{"an item comes back as committed", roundTrip},
		{"a stale revision conflicts", staleRevision},
		{"no data deletes", deletion},
		{"a commit is all or nothing", atomicity},
		{"a bad commit is refused", badCommits},
		{"a partition is listed by name", listing},
		{"a long partition is listed whole", longListing},
		{"a cancelled call fails", cancellation},
		{"due items come oldest first", dueOrder},
		{"due follows commits", dueFollowsCommits},
		{"the caller may commit while ranging", commitWhileRanging},
		{"one of racing creators wins", racingCreators},
		{"racing writers lose nothing", racingWriters},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(subject{t, open(t)}) })
	}
}

// noon is far enough ahead that no store expires anything by its own clock.
var noon = time.Date(2100, 1, 1, 12, 0, 0, 0, time.UTC)

// subject is a store whose errors fail the test.
type subject struct {
	*testing.T
	store persistence.Store
}

func item(name string, revision int64, data string) persistence.Item {
	made := persistence.Item{Key: persistence.Key{Partition: "p", Name: name}, Revision: revision}
	if data != "" {
		made.Data = []byte(data)
	}
	return made
}

func (s subject) commit(items ...persistence.Item) {
	s.Helper()
	if err := s.store.Commit(s.Context(), items...); err != nil {
		s.Fatal(err)
	}
}

func (s subject) wantConflict(items ...persistence.Item) {
	s.Helper()
	if err := s.store.Commit(s.Context(), items...); !errors.Is(err, persistence.ErrConflict) {
		s.Fatalf("commit: %v, want a conflict", err)
	}
}

func (s subject) wantStored(want persistence.Item) {
	s.Helper()
	got, err := s.store.Get(s.Context(), want.Key)
	if err != nil || !reflect.DeepEqual(got, want) {
		s.Fatalf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func (s subject) list() []persistence.Item {
	s.Helper()
	items, err := s.store.List(s.Context(), "p")
	if err != nil {
		s.Fatal(err)
	}
	return items
}

func missingItem(s subject) {
	s.wantStored(item("a", 0, ""))
	s.commit()
	if items := s.list(); len(items) != 0 {
		s.Errorf("an empty store lists %v", items)
	}
}

func roundTrip(s subject) {
	const data = `{"имя":"<Саша> \"🎨\"\u0000"}`
	sent := item("имя #/ 1", 0, data)
	sent.Due = noon.Add(1234567 * time.Microsecond).In(time.FixedZone("", 3*3600))
	sent.Expires = noon.Add(time.Hour + 999*time.Millisecond)
	s.commit(sent)
	clear(sent.Data) // the store must have its own copy

	want := item(sent.Name, 1, data)
	want.Due = noon.Add(1234 * time.Millisecond)
	want.Expires = noon.Add(time.Hour)
	s.wantStored(want)

	s.commit(item(sent.Name, 1, "2"))
	s.wantStored(item(sent.Name, 2, "2"))
}

func staleRevision(s subject) {
	s.wantConflict(item("a", 1, "1"))
	s.commit(item("a", 0, "1"))
	s.wantConflict(item("a", 0, "1"))
	s.commit(item("a", 1, "2"))
	s.wantConflict(item("a", 1, "2"))
	s.wantConflict(item("a", 3, "3"))
	s.wantStored(item("a", 2, "2"))
}

func deletion(s subject) {
	s.commit(item("a", 0, ""))
	s.commit(item("a", 0, "1"), item("b", 0, "1"))
	s.wantConflict(item("a", 0, ""))
	s.wantConflict(item("a", 2, ""))
	s.commit(item("a", 1, ""))
	s.wantStored(item("a", 0, ""))
	s.wantConflict(item("a", 1, ""))
	s.wantConflict(item("a", 1, "2"))

	s.commit(item("a", 0, "3"), item("b", 1, ""), item("c", 0, ""))
	s.wantStored(item("a", 1, "3"))
	s.wantStored(item("b", 0, ""))
}

func atomicity(s subject) {
	s.commit(item("a", 0, "1"), item("b", 0, "1"))
	s.wantConflict(item("new", 0, "2"), item("a", 1, ""), item("b", 0, "2"))
	s.wantConflict(item("a", 1, "2"), item("b", 0, ""))
	want := []persistence.Item{item("a", 1, "1"), item("b", 1, "1")}
	if got := s.list(); !reflect.DeepEqual(got, want) {
		s.Errorf("got %v, want %v", got, want)
	}
}

func numbered(count int, data string) (items []persistence.Item) {
	for i := range count {
		items = append(items, item(fmt.Sprintf("%03d", i), 0, data))
	}
	return items
}

func badCommits(s subject) {
	for name, items := range map[string][]persistence.Item{
		"no name":      {item("", 0, "1")},
		"no partition": {{Key: persistence.Key{Name: "a"}, Data: []byte("1")}},
		"a key twice":  {item("a", 0, "1"), item("a", 1, "2")},
		"101 items":    numbered(101, "1"),
		"not text":     {item("a", 0, "\xff")},
		"over 400 KB":  {item("a", 0, strings.Repeat("1", 401<<10))},
	} {
		err := s.store.Commit(s.Context(), items...)
		if err == nil || errors.Is(err, persistence.ErrConflict) {
			s.Errorf("%s: %v, want an error that is no conflict", name, err)
		}
	}
	if items := s.list(); len(items) != 0 {
		s.Errorf("bad commits stored %d items", len(items))
	}
}

func listing(s subject) {
	neighbour := persistence.Item{Key: persistence.Key{Partition: "pa", Name: "b"}, Data: []byte("2")}
	s.commit(item("я", 0, "1"), item("b", 0, "1"), item("ab", 0, "1"), item("B", 0, "1"), item("9", 0, "1"), item("10", 0, "1"), neighbour)
	var names []string
	for _, listed := range s.list() {
		s.wantStored(listed)
		names = append(names, listed.Name)
	}
	if want := []string{"10", "9", "B", "ab", "b", "я"}; !slices.Equal(names, want) {
		s.Errorf("got %q, want %q", names, want)
	}
}

// longListing stores more than the 1 MB that DynamoDB returns at once.
func longListing(s subject) {
	items := numbered(7, strings.Repeat("1", 300<<10))
	s.commit(items...)
	if got := len(s.list()); got != len(items) {
		s.Errorf("listed %d items of %d", got, len(items))
	}
}

func cancellation(s subject) {
	ctx, cancel := context.WithCancel(s.Context())
	cancel()
	errs := map[string]error{"Commit": s.store.Commit(ctx, item("a", 0, "1")), "Due": nil}
	_, errs["Get"] = s.store.Get(ctx, item("a", 0, "").Key)
	_, errs["List"] = s.store.List(ctx, "p")
	for _, err := range s.store.Due(ctx, noon) {
		errs["Due"] = err
	}
	for call, err := range errs {
		if !errors.Is(err, context.Canceled) {
			s.Errorf("%s: %v, want the context's error", call, err)
		}
	}
	s.wantStored(item("a", 0, ""))
}
