package archive

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"finaltouch/persistence"
	"finaltouch/persistence/dynamo"
	"finaltouch/persistence/dynamo/dynamotest"
)

func onBothStores(t *testing.T, test func(*testing.T, Store)) {
	t.Run("bolt", func(t *testing.T) { test(t, newBolt(t)) })
	t.Run("dynamo", func(t *testing.T) {
		store, err := dynamo.Open(t.Context(), dynamotest.NewTable(t))
		check(t, err)
		test(t, store)
	})
}

// bigFile takes three commits to import, and two pages to scan.
func bigFile(t *testing.T) string {
	store := newBolt(t)
	check(t, store.Commit(t.Context(), inFixture...))
	for n := range 270 {
		check(t, store.Commit(t.Context(), persistence.Item{Key: key("standings/-1", fmt.Sprint(n)), Data: fmt.Append(nil, n)}))
	}
	return export(t, store)
}

func load(ctx context.Context, store Store, file string, replace bool) error {
	seal, err := Verify(ctx, strings.NewReader(file), func() {})
	if err != nil {
		return err
	}
	work := Import{Store: store, Seal: seal, Replace: replace, Restore: func(item persistence.Item) (persistence.Item, bool) { return item, true }, Progress: func() {}}
	return work.Run(ctx, strings.NewReader(file))
}

func wantRecords(t *testing.T, store Store, file string) {
	t.Helper()
	records := func(text string) []string {
		lines := strings.Split(text, "\n")
		return slices.Sorted(slices.Values(lines[1 : len(lines)-2]))
	}
	if got, want := records(export(t, store)), records(file); !slices.Equal(got, want) {
		t.Errorf("the store has %d records, which are not the file's %d", len(got), len(want))
	}
}

// watched calls after with the number of each commit, and returns its error in place of the reply.
type watched struct {
	Store
	commits int
	after   func(commit int) error
}

func (w *watched) Commit(ctx context.Context, items ...persistence.Item) error {
	if err := w.Store.Commit(ctx, items...); err != nil {
		return err
	}
	w.commits++
	return w.after(w.commits)
}

func TestOnlyAnEmptyStoreIsFilledUnlessItIsToBeReplaced(t *testing.T) {
	onBothStores(t, func(t *testing.T, store Store) {
		file := bigFile(t)
		check(t, load(t.Context(), store, file, false))
		for _, again := range []string{file, fixture(t)} {
			if err := load(t.Context(), store, again, false); !errors.Is(err, ErrNotEmpty) {
				t.Errorf("got %v", err)
			}
		}
		wantRecords(t, store, file)
		check(t, load(t.Context(), store, fixture(t), true))
		wantRecords(t, store, fixture(t))
	})
}

func TestInterruptedImportGoesOnWithTheSameFileOnly(t *testing.T) {
	onBothStores(t, func(t *testing.T, store Store) {
		file := bigFile(t)
		for range 2 {
			ctx, interrupt := context.WithCancel(t.Context())
			if load(ctx, &watched{Store: store, after: func(int) error { interrupt(); return ctx.Err() }}, file, false) == nil {
				t.Fatal("it was not interrupted")
			}
			interrupt()
			_, exportErr := Export(t.Context(), store, filepath.Join(t.TempDir(), "half"), func() {})
			if err := load(t.Context(), store, fixture(t), false); !errors.Is(err, ErrNotEmpty) || !errors.Is(exportErr, ErrUnfinished) {
				t.Errorf("another file: %v; an export: %v", err, exportErr)
			}
		}
		check(t, load(t.Context(), store, file, false))
		wantRecords(t, store, file)
	})
}

func TestImportOutlastsLostReplies(t *testing.T) {
	onBothStores(t, func(t *testing.T, store Store) {
		file := bigFile(t)
		check(t, load(t.Context(), &watched{Store: store, after: func(int) error { return errors.New("connection reset") }}, file, false))
		wantRecords(t, store, file)
	})
}

func TestImportStopsWhenABotWritesBesideIt(t *testing.T) {
	onBothStores(t, func(t *testing.T, store Store) {
		err := load(t.Context(), &watched{Store: store, after: func(int) error {
			return store.Commit(t.Context(), persistence.Item{Key: key("standings/-1", "200"), Data: []byte("0")})
		}}, bigFile(t), false)
		if !errors.Is(err, ErrInUse) {
			t.Errorf("got %v", err)
		}
	})
}
