package handler

import (
	"errors"
	"testing"
	"time"

	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

// The second try comes early, as when the due index lags.
func TestAnUnreadableRecordIsSetAsideUnchangedAndReportedOnce(t *testing.T) {
	const data = `{"format":99}`
	began, fault := time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC), errors.New("unreadable")
	store, err := bolt.OpenTemp()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	key := persistence.Key{Partition: "game/unreadable", Name: "game"}
	if err := store.Commit(t.Context(), persistence.Item{Key: key, Data: []byte(data), Due: began}); err != nil {
		t.Fatal(err)
	}
	for _, try := range []struct {
		after, due time.Duration
		report     error
	}{{0, time.Hour, fault}, {time.Second, time.Hour, nil}, {time.Hour, 2 * time.Hour, nil}} {
		h := New(Config{Store: store, Now: func() time.Time { return began.Add(try.after) }})
		report := h.setAside(t.Context(), key, fault)
		item, err := store.Get(t.Context(), key)
		if err != nil || !errors.Is(report, try.report) || string(item.Data) != data || !item.Due.Equal(began.Add(try.due)) {
			t.Errorf("after %v: reported %v, and the item is %+v (%v)", try.after, report, item, err)
		}
	}
}
