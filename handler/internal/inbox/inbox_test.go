package inbox

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newStore(t *testing.T) *bolt.Store {
	store, err := bolt.OpenTemp()
	check(t, err)
	t.Cleanup(func() { check(t, store.Close()) })
	return store
}

// reopen returns what a new process finds in the store.
func reopen(t *testing.T, store persistence.Store) (found []telegram.Update) {
	in := New(store)
	check(t, in.Open(t.Context(), func(update telegram.Update, _ time.Time) bool {
		found = append(found, update)
		return true
	}))
	check(t, in.Close(t.Context()))
	return found
}

func TestStoreGetsRequestsInOrderAndNoOnesWords(t *testing.T) {
	const place = `"message_id":3,"date":1,"from":{"id":5,"first_name":"Саша"},"chat":{"id":-1,"type":"group","title":"Клуб"}`
	var batch []telegram.Update
	for i, rest := range []string{
		`"message":{` + place + `,"text":"/new","quote":{"text":"secret"},"reply_to_message":{` + place + `,"text":"secret","contact":{"phone_number":"secret"}}}`,
		`"callback_query":{"id":"7","from":{"id":5},"data":"move:k3fw5nq2ab:12:ybb","message":{` + place + `,"caption":"secret","photo":[{"file_id":"a"}]}}`,
		`"message":{` + place + `,"migrate_from_chat_id":-9}`,
		`"message":{` + place + `,"text":"secret"}`,
	} {
		batch = append(batch, telegram.ReadUpdate(fmt.Appendf(nil, `{"update_id":%d,%s}`, 90-i, rest))) // ids need not grow
	}
	store := newStore(t)
	in := New(store)
	check(t, in.Open(t.Context(), func(telegram.Update, time.Time) bool { return false }))
	offset, err := in.Accept(t.Context(), batch)
	check(t, err)

	found := reopen(t, store)
	if len(found) != 3 || offset != 91 {
		t.Fatalf("offset %d, and found %d updates", offset, len(found))
	}
	for i, update := range found {
		got, _ := input.Parse(update.JSON)
		want, _ := input.Parse(batch[i].JSON)
		if !reflect.DeepEqual(got, want) || strings.Contains(string(update.JSON), "secret") {
			t.Errorf("stored %s for %s", update.JSON, batch[i].JSON)
		}
	}
	if left := reopen(t, store); len(left) > 0 {
		t.Errorf("%d handled updates are still stored", len(left))
	}
}

func TestFirstFormatIsReadAndANewerOneIsLeftAlone(t *testing.T) {
	first, err := os.ReadFile("testdata/format-1.json") // it must never be changed
	check(t, err)
	store := newStore(t)
	newer := persistence.Item{Key: persistence.Key{Partition: "inbox", Name: "000000000002"}, Data: []byte(`{"format":2,"update":{}}`)}
	check(t, store.Commit(t.Context(), newer, persistence.Item{Key: persistence.Key{Partition: "inbox", Name: "000000000001"}, Data: first}))
	found := reopen(t, store)
	if len(found) != 1 {
		t.Fatalf("found %v", found)
	}
	if request, _ := input.Parse(found[0].JSON); request.Verb != input.NewCommand || request.UpdateID != 90 || found[0].Chat != -1 {
		t.Errorf("read as %+v", request)
	}
	if left, err := store.List(t.Context(), Partition); err != nil || len(left) != 1 || left[0].Key != newer.Key {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestLineOpensAfterTheBacklogAndBreaksWhenTheClockJumps(t *testing.T) {
	now := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	line := Line{Now: func() time.Time { return now }}
	for _, jump := range []time.Duration{time.Minute, 3 * 365 * 24 * time.Hour, -time.Hour} {
		if line.Fetched(telegram.FullBatch); !line.OpenSince().IsZero() {
			t.Error("open while more may wait")
		}
		line.Fetched(1)
		opened := now
		if now = now.Add(time.Second); !line.OpenSince().Equal(opened) {
			t.Errorf("open since %v", line.OpenSince())
		}
		if now = now.Add(jump); !line.OpenSince().IsZero() {
			t.Errorf("open after a jump of %v", jump)
		}
	}
}
