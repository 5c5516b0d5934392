package records

import (
	"errors"
	"slices"
	"testing"
	"time"

	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// stocked is a real store that holds the fixture of format 1, and an unreadable game and row.
func stocked(t *testing.T) persistence.Store {
	store := must(bolt.OpenTemp())
	t.Cleanup(func() { _ = store.Close() })
	items := []persistence.Item{
		{Key: gameKey("unreadable"), Data: []byte(`{"format":99}`), Due: now},
		{Key: standingKey(-4000000001, 1), Data: []byte(`{}`)},
	}
	for _, f := range fixtures(t) {
		if !f.isPresent() && f.format == 1 && f.kind != "aside" {
			items = append(items, f.Item)
		}
	}
	if err := store.Commit(t.Context(), items...); err != nil {
		t.Fatal(err)
	}
	return store
}

func TestAGameKnowsItsLatestUpdatesInAnyOrder(t *testing.T) {
	var g Game
	updates := []int64{50, 7, 90, 3, 4, 5, 6, 8, 2}
	for _, update := range updates {
		if g.Saw(update) {
			t.Errorf("%d is known before it comes", update)
		}
		g.See(update)
	}
	for n, update := range updates {
		if g.Saw(update) != (n >= len(updates)-RememberedUpdates) {
			t.Errorf("%d, with %v remembered", update, g.Updates)
		}
	}
}

func TestOfTwoTransactionsOnOneRecordTheSecondWritesNothing(t *testing.T) {
	store, ctx := stocked(t), t.Context()
	first, second := Begin(store, now), Begin(store, now)
	for _, tx := range []*Tx{first, second} {
		tx.Put(must(tx.Person(ctx, 5000000001)))
		tx.Put(must(tx.Person(ctx, 5000000001)))
	}
	second.Put(must(second.Person(ctx, 42)))
	if err := first.Commit(ctx); err != nil {
		t.Fatal(err)
	}
	if err := second.Commit(ctx); !errors.Is(err, persistence.ErrConflict) || must(Begin(store, now).Person(ctx, 42)).Exists() {
		t.Errorf("got %v", err)
	}

	third := Begin(store, now)
	third.Put(must(first.Person(ctx, 5000000001)))
	if err := third.Commit(ctx); err != nil {
		t.Errorf("a committed record cannot be put again: %v", err)
	}
}

func TestAListShowsTheTransactionsChangesAndSkipsTheUnreadable(t *testing.T) {
	const group = -4000000001
	store, ctx := stocked(t), t.Context()
	tx := Begin(store, now)
	added := must(tx.Standing(ctx, group, 9))
	added.Person.ID = 9
	tx.Put(added)
	tx.Put(must(tx.Standing(ctx, group-1, 8)))
	tx.Delete(must(tx.Standing(ctx, group, 5000000002)))
	tx.Delete(must(tx.Standing(ctx, group, 7))) // which is not there
	for _, reader := range []*Tx{tx, Begin(store, now)} {
		var ids []int64
		for _, row := range must(reader.Standings(ctx, group)) {
			ids = append(ids, row.Person.ID)
		}
		if err := reader.Commit(ctx); err != nil || !slices.Equal(ids, []int64{5000000001, 5000000003, 9}) {
			t.Errorf("got %v, %v", ids, err)
		}
	}
}

func TestOpenTablesPassOverTheEndedTheMissingAndTheUnreadable(t *testing.T) {
	tables, err := Begin(stocked(t), now).OpenTables(t.Context(), []string{"unreadable", "7nqikmrbyr", "missing", "4knpxzavle"})
	if err != nil || len(tables) != 1 || tables[0].ID != "4knpxzavle" {
		t.Errorf("got %v, %v", tables, err)
	}
}

func TestATransactionTellsWhichGamesItReadAndWhichItWillWrite(t *testing.T) {
	tx, ctx := Begin(stocked(t), now), t.Context()
	read, written := must(tx.Game(ctx, "7nqikmrbyr")), must(tx.Game(ctx, "4knpxzavle"))
	tx.Put(must(tx.Person(ctx, 1)))
	if tx.Put(written); !slices.Equal(tx.LoadedLive(), []Live{read, written}) || !slices.Equal(tx.PutLive(), []Live{written}) {
		t.Errorf("read %d, and will write %d", len(tx.LoadedLive()), len(tx.PutLive()))
	}
	if missing := must(tx.Table(ctx, "missing")); missing != nil {
		t.Errorf("a missing game has the table %+v", missing)
	}
}

func TestWhatIsUnreadableIsNeverHandedOn(t *testing.T) {
	newer := persistence.Item{Key: gameKey("newer"), Data: []byte(`{"format":99}`)}
	if _, changed := Rewrite(newer, now, func(*Game) bool { return true }); changed {
		t.Error("a newer release's game is rewritten")
	}
	store := stocked(t)
	newer.Key = groupKey(-5)
	if err := store.Commit(t.Context(), newer); err != nil {
		t.Fatal(err)
	}
	if _, err := Begin(store, now).Group(t.Context(), -5); !errors.Is(err, ErrUnreadable) {
		t.Errorf("a newer release's group gives %v", err)
	}
}

func TestAGroupIsFoundByEitherChatID(t *testing.T) {
	tx := Begin(stocked(t), now)
	for chat, want := range map[int64][2]int64{-4000000001: {-4000000001, -1002000000002}, -1002000000002: {-4000000001, -1002000000002}, -5: {-5, -5}} {
		if g := must(tx.Group(t.Context(), chat)); [2]int64{g.ID, g.Chat} != want {
			t.Errorf("chat %d is %+v", chat, g)
		}
	}
}

func TestAnUnreadableRecordIsSetAsideUnchangedWithOneNote(t *testing.T) {
	store, ctx, key := stocked(t), t.Context(), gameKey("unreadable")
	for try, due := range []time.Time{now.Add(time.Hour), now.Add(2 * time.Hour)} {
		tx := Begin(store, now)
		item, note, err := tx.Aside(ctx, key)
		if err != nil || note.Exists() != (try > 0) {
			t.Fatalf("try %d: the note is %+v (%v)", try, note, err)
		}
		item.Due = due
		tx.SetAside(item, note)
		err = tx.Commit(ctx)
		if item := must(store.Get(ctx, key)); err != nil || string(item.Data) != `{"format":99}` || !item.Due.Equal(due) {
			t.Errorf("try %d: the item is %+v (%v)", try, item, err)
		}
	}
	if notes := must(Begin(store, now).Asides(ctx)); len(notes) != 1 || notes[0].Record != key.Partition {
		t.Errorf("the notes are %+v", notes)
	}
}

func TestTheKeysAreThoseOfTheFixtures(t *testing.T) {
	var stored []persistence.Key
	for _, f := range fixtures(t) {
		stored = append(stored, f.Key)
	}
	for _, key := range []persistence.Key{waitingKey(-4000000001), busyKey(-4000000001), photoKey("rules/ru"), topicKey(-1002000000004, 9)} {
		if !slices.Contains(stored, key) {
			t.Errorf("no fixture has the key %v", key)
		}
	}
}
