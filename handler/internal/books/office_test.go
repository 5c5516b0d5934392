package books

import (
	"context"
	"fmt"
	"reflect"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

const group = -100

var now = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

// office keeps the books in a real store, and counts what is read from it.
type office struct {
	persistence.Store
	t             *testing.T
	now           time.Time
	opened, reads int
}

func newOffice(t *testing.T) *office {
	store, err := bolt.OpenTemp()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return &office{Store: store, t: t, now: now}
}

func (o *office) Get(ctx context.Context, key persistence.Key) (persistence.Item, error) {
	o.reads++
	return o.Store.Get(ctx, key)
}

func (o *office) List(ctx context.Context, partition string) ([]persistence.Item, error) {
	o.reads++
	return o.Store.List(ctx, partition)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func (o *office) begin() *records.Tx { return records.Begin(o, o.now) }

func (o *office) commit(change func(context.Context, *records.Tx) error) {
	o.t.Helper()
	tx := o.begin()
	expect(o.t, "the change's error", change(o.t.Context(), tx), nil)
	expect(o.t, "the commit's error", tx.Commit(o.t.Context()), nil)
}

func guest(id int64) table.Guest {
	return table.Guest{Person: table.Person{ID: id, Name: fmt.Sprint("Player ", id)}}
}

// open opens a lobby for some people in a group, or with 0 in none.
func (o *office) open(group int64, topic int, people ...int64) (id string) {
	o.t.Helper()
	var seated []table.Guest
	for _, id := range people {
		seated = append(seated, guest(id))
	}
	place := table.Place{Group: group, Chat: group, Topic: topic}
	if group == 0 {
		place.Kind = table.Solo
	}
	return o.gather(place, seated)
}

func (o *office) gather(place table.Place, seated []table.Guest, then ...table.Action) (id string) {
	o.t.Helper()
	o.opened++
	t := table.New(fmt.Sprint("game", o.opened), "bot", place, table.Settings{}, table.Seeds{}, o.now)
	for _, g := range seated {
		t, _ = t.Apply(table.Cause{Now: o.now, By: g.Person}, table.Join{})
	}
	t, _ = t.Apply(table.Cause{Now: o.now}, then...)
	o.commit(func(ctx context.Context, tx *records.Tx) error { return Enter(ctx, tx, must(tx.Game(ctx, t.ID)), t) })
	return t.ID
}

func (o *office) do(id string, by int64, actions ...table.Action) {
	o.t.Helper()
	o.commit(func(ctx context.Context, tx *records.Tx) error {
		g := must(tx.Game(ctx, id))
		next, refusal := g.Table.Apply(table.Cause{Now: o.now, By: guest(by).Person}, actions...)
		expect(o.t, "the refusal", refusal, table.Accepted)
		return Enter(ctx, tx, g, next)
	})
}

// change rewrites a stored table, past the rules.
func (o *office) change(id string, rewrite func(*table.Table)) {
	o.t.Helper()
	o.commit(func(ctx context.Context, tx *records.Tx) error {
		g := must(tx.Game(ctx, id))
		rewrite(&g.Table)
		tx.Put(g)
		return nil
	})
}

// win plays a game that the first person wins by finishing «Крик», and returns it.
func (o *office) win(group int64, winner, loser int64) table.Table {
	o.t.Helper()
	id := o.open(group, 0, winner, loser)
	o.do(id, winner, table.Start{})
	o.change(id, func(tb *table.Table) {
		tb.Game = must(game.Parse("hands=rrybb/ggnnn painting=scream lacks=r next=mona money=20/7"))
	})
	o.do(id, winner, table.Move{Cards: game.Card(game.Red)})
	return o.game(id).Table
}

func (o *office) game(id string) *records.Game { return must(o.begin().Game(o.t.Context(), id)) }

func (o *office) person(id int64) *records.Person { return must(o.begin().Person(o.t.Context(), id)) }

// board returns a leaderboard's results, by person.
func (o *office) board(group int64) map[int64]stats.Results {
	results := map[int64]stats.Results{}
	for _, row := range must(o.begin().Standings(o.t.Context(), group)) {
		results[row.Person.ID] = row.Results
	}
	return results
}

// waiting returns who is to be called.
func (o *office) waiting(group int64) (ids []int64) {
	for _, g := range must(o.begin().Waiting(o.t.Context(), group)).Called {
		ids = append(ids, g.ID)
	}
	return ids
}

func (o *office) item(partition, name string) persistence.Item {
	return must(o.Get(o.t.Context(), persistence.Key{Partition: partition, Name: name}))
}

// spoil puts a newer release's record under a key, and returns it as it is stored.
func (o *office) spoil(partition, name string) persistence.Item {
	item := o.item(partition, name)
	item.Data = []byte(`{"format":99}`)
	expect(o.t, "the store's error", o.Commit(o.t.Context(), item), nil)
	return o.item(partition, name)
}
