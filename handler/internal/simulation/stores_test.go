package simulation

import (
	"context"
	"iter"
	"testing"
	"time"

	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
	"finaltouch/persistence/dynamo"
	"finaltouch/persistence/dynamo/dynamotest"
)

func openBolt(t *testing.T) persistence.Store {
	store, err := bolt.OpenTemp()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	return store
}

func openDynamo(t *testing.T) persistence.Store {
	store, err := dynamo.Open(t.Context(), dynamotest.NewTable(t))
	if err != nil {
		t.Fatal(err)
	}
	outside := realTime{store: store, calls: make(chan func()), done: make(chan struct{})}
	go func() {
		for call := range outside.calls {
			call()
			outside.done <- struct{}{}
		}
	}()
	t.Cleanup(func() { close(outside.calls) })
	return outside
}

// realTime makes a store's calls outside the bubble, where sockets and their
// time-outs work. The virtual clock stands still meanwhile.
type realTime struct {
	store persistence.Store
	calls chan func()
	done  chan struct{}
}

func (s realTime) run(call func(context.Context)) {
	s.calls <- func() { call(context.Background()) }
	<-s.done
}

func (s realTime) Get(_ context.Context, key persistence.Key) (item persistence.Item, err error) {
	s.run(func(ctx context.Context) { item, err = s.store.Get(ctx, key) })
	return item, err
}

func (s realTime) List(_ context.Context, partition string) (items []persistence.Item, err error) {
	s.run(func(ctx context.Context) { items, err = s.store.List(ctx, partition) })
	return items, err
}

func (s realTime) Commit(_ context.Context, items ...persistence.Item) (err error) {
	s.run(func(ctx context.Context) { err = s.store.Commit(ctx, items...) })
	return err
}

func (s realTime) Due(_ context.Context, now time.Time) iter.Seq2[persistence.Key, error] {
	var keys []persistence.Key
	var err error
	s.run(func(ctx context.Context) { keys, err = dueKeys(ctx, s.store, now) })
	return yieldKeys(keys, err)
}

// unconditional is a broken store, in which the last writer wins.
type unconditional struct{ persistence.Store }

func (s unconditional) Commit(ctx context.Context, items ...persistence.Item) error {
	var forced []persistence.Item
	for _, item := range items {
		stored, err := s.Get(ctx, item.Key)
		if err != nil {
			return err
		}
		item.Revision = stored.Revision
		forced = append(forced, item)
	}
	return s.Store.Commit(ctx, forced...)
}
