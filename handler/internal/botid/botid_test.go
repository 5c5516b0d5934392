package botid

import (
	"errors"
	"os"
	"testing"

	"finaltouch/persistence/bolt"
)

func TestFirstBotToClaimAStoreKeepsIt(t *testing.T) {
	const first, second = 7000000001, 7000000002
	store, err := bolt.OpenTemp()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = store.Close() }()

	if noted, err := Check(t.Context(), store, second); noted || err != nil {
		t.Fatalf("a new store: %v, %v", noted, err)
	}
	for range 2 {
		if err := Claim(t.Context(), store, first); err != nil {
			t.Fatal(err)
		}
		if err := Claim(t.Context(), store, second); !errors.Is(err, ErrAnotherBot) {
			t.Errorf("the second bot got %v", err)
		}
	}

	fixture, _ := os.ReadFile("testdata/format-1.json") // it must never be changed
	item, _ := store.Get(t.Context(), Key)
	if string(item.Data) != string(fixture) || item.Revision != 1 {
		t.Errorf("stored %s, %d times", item.Data, item.Revision)
	}
}
