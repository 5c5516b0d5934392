package inbox

import (
	"bytes"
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
func reopen(t *testing.T, store persistence.Store) (found []input.Request) {
	in := New(store)
	check(t, in.Open(t.Context(), func(request input.Request, _ time.Time) bool {
		found = append(found, request)
		return true
	}))
	check(t, in.Close(t.Context()))
	return found
}

func TestStoreGetsRequestsInOrderAndNoOnesWords(t *testing.T) {
	const place = `"message_id":3,"date":1,"from":{"id":5,"first_name":"Саша"},"chat":{"id":-1,"type":"group","title":"Клуб"}`
	message := func(fields string) string { return `"message":{` + place + `,` + fields + `}` }
	tap := func(data string) string {
		return `"callback_query":{"id":"7","from":{"id":5},"data":"` + data + `",` + message(`"caption":"secret"`) + `}`
	}
	var batch []telegram.Update
	var want []input.Intent
	for n, c := range []struct {
		update string
		input.Intent
	}{
		{message(`"text":"/new my secret phone","reply_to_message":{` + place + `,"text":"secret"}`), input.Intent{Verb: "/new"}},
		{message(`"text":"/secret@other_bot my secret"`), input.Intent{Verb: "/help"}},
		{message(`"text":"/secret"`), input.Intent{}},
		{message(`"text":"secret"`), input.Intent{}},
		{message(`"caption":"/table №2 secret","document":{"file_name":"secret"}`), input.Intent{Verb: "/table", Value: "2"}},
		{message(`"text":"/settings Омск"`), input.Intent{Verb: "/settings", Value: "Asia/Omsk"}},
		{message(`"text":"/settings secret"`), input.Intent{Verb: "/settings", Value: "?"}},
		{message(`"text":"/start my secret"`), input.Intent{Verb: "/start", Value: "?"}},
		{message(`"text":"/start hand-k3fw5nq2ab"`), input.Intent{Verb: "/start", Value: "hand-k3fw5nq2ab"}},
		{message(`"migrate_from_chat_id":-9`), input.Intent{Verb: input.Migrated, Number: -1}},
		{tap("move:k3fw5nq2ab:12:ybb"), input.Intent{Verb: input.Move, GameID: "k3fw5nq2ab", Number: 12, Value: "ybb"}},
		{tap("secret::0:secret"), input.Intent{Verb: input.Unreadable}},
	} {
		batch = append(batch, telegram.ReadUpdate(fmt.Appendf(nil, `{"update_id":%d,%s}`, 90-n, c.update))) // ids need not grow
		if c.Verb != "" {
			want = append(want, c.Intent)
		}
	}
	store := newStore(t)
	in := New(store)
	check(t, in.Open(t.Context(), func(input.Request, time.Time) bool { return false }))
	offset, err := in.Accept(t.Context(), batch)
	check(t, err)

	items, err := store.List(t.Context(), Partition)
	check(t, err)
	for _, item := range items {
		if strings.Contains(string(item.Data), "secret") {
			t.Errorf("stored %s", item.Data)
		}
	}
	var got []input.Intent
	for _, request := range reopen(t, store) {
		got = append(got, request.Intent)
	}
	if !reflect.DeepEqual(got, want) || offset != 91 {
		t.Errorf("offset %d, and found %v", offset, got)
	}
	if left := reopen(t, store); len(left) > 0 {
		t.Errorf("%d handled updates are still stored", len(left))
	}
}

// fixture returns a record of a released format. It must never be changed.
func fixture(t *testing.T, format int) []byte {
	data, err := os.ReadFile(fmt.Sprintf("testdata/format-%d.json", format))
	check(t, err)
	return bytes.TrimSpace(data)
}

func TestEveryFormatIsReadAndANewerOneIsLeftAlone(t *testing.T) {
	item := func(name string, data []byte) persistence.Item {
		return persistence.Item{Key: persistence.Key{Partition: "inbox", Name: name}, Data: data}
	}
	for format, verb := range map[int]input.Verb{1: input.NewCommand, 2: input.Move} {
		store := newStore(t)
		newer := item("000000000002", []byte(`{"format":3}`))
		check(t, store.Commit(t.Context(), item("000000000001", fixture(t, format)), newer))
		found := reopen(t, store)
		if len(found) != 1 || found[0].Verb != verb || found[0].UpdateID != 90 || found[0].Chat != -1 || found[0].From.Name != "Саша" {
			t.Errorf("format %d reads as %+v", format, found)
		}
		if left, err := store.List(t.Context(), Partition); err != nil || len(left) != 1 || left[0].Key != newer.Key {
			t.Errorf("left %v, %v", left, err)
		}
	}
}

func TestEveryFieldOfARequestIsStored(t *testing.T) {
	queue, request, _ := decode(fixture(t, format))
	value := reflect.ValueOf(request)
	for _, field := range reflect.VisibleFields(value.Type()) {
		if value.FieldByIndex(field.Index).IsZero() {
			t.Errorf("%s is lost in the inbox: add it to format.go and its fixture", field.Name)
		}
	}
	if got := encode(queue, request); !bytes.Equal(got, fixture(t, format)) {
		t.Errorf("stored %s", got)
	}

	request.Shown = time.UnixMilli(1 << 60)
	if _, forged, ok := decode(encode(queue, request)); !ok || forged.Verb != request.Verb {
		t.Errorf("with a forged stamp it reads as %+v", forged)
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
