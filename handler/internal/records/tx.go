package records

import (
	"context"
	"maps"
	"slices"
	"time"

	"finaltouch/persistence"
)

// Tx is one attempt to read some records, decide, and write them together. It
// reads each record once, so that every decision about it rests on the revision
// that the commit checks. A missing record reads as a blank one.
type Tx struct {
	store   persistence.Store
	now     time.Time
	loaded  map[persistence.Key]Record
	live    []Live // those among the loaded, in order
	changes []change
	raw     []persistence.Item // to be written as they are
}

type change struct {
	record  Record
	deleted bool
}

// Begin starts a transaction at a given time.
func Begin(store persistence.Store, now time.Time) *Tx {
	return &Tx{store: store, now: now, loaded: map[persistence.Key]Record{}}
}

// Now returns the transaction's time.
func (tx *Tx) Now() time.Time { return tx.now }

// pointerTo is the record type *T.
type pointerTo[T any] interface {
	*T
	Record
}

func load[T any, R pointerTo[T]](ctx context.Context, tx *Tx, key persistence.Key) (R, error) {
	if r, ok := tx.loaded[key].(R); ok {
		return r, nil
	}
	item, err := tx.store.Get(ctx, key)
	if err != nil {
		return nil, err
	}
	r := R(new(T))
	if err := decode(item, r); err != nil {
		return nil, err
	}
	tx.keep(r)
	return r, nil
}

func (tx *Tx) keep(r Record) {
	tx.loaded[r.head().key] = r
	if live, ok := r.(Live); ok {
		tx.live = append(tx.live, live)
	}
}

// list reads a partition's records, with the transaction's own changes, for looking at only.
func list[T any, R pointerTo[T]](ctx context.Context, tx *Tx, partition string) ([]R, error) {
	items, err := tx.store.List(ctx, partition)
	byName := map[string]R{}
	for _, item := range items {
		// One unreadable row must not hide the rest.
		if r := R(new(T)); decode(item, r) == nil {
			byName[item.Name] = r
		}
	}
	for _, c := range tx.changes {
		switch key := c.record.head().key; {
		case key.Partition != partition:
		case c.deleted:
			delete(byName, key.Name)
		default:
			byName[key.Name] = c.record.(R)
		}
	}
	var found []R
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		found = append(found, byName[name])
	}
	return found, err
}

// Put has the commit write a record, as it will be by then. It may be one that an
// earlier transaction has committed, which saves reading it again.
func (tx *Tx) Put(r Record) {
	if tx.loaded[r.head().key] == nil {
		tx.keep(r)
	}
	tx.change(change{record: r})
}

// Delete has the commit remove a record.
func (tx *Tx) Delete(r Record) { tx.change(change{record: r, deleted: true}) }

func (tx *Tx) change(c change) {
	for n := range tx.changes {
		if tx.changes[n].record == c.record {
			tx.changes[n] = c
			return
		}
	}
	tx.changes = append(tx.changes, c)
}

// Aside returns an unreadable record as it is stored, and the note that is kept on it.
func (tx *Tx) Aside(ctx context.Context, key persistence.Key) (persistence.Item, *Aside, error) {
	item, err := tx.store.Get(ctx, key)
	if err != nil {
		return item, nil, err
	}
	note, err := load[Aside](ctx, tx, persistence.Key{Partition: asidePartition, Name: key.Partition})
	return item, note, err
}

// SetAside writes both back. The record's data is not looked at.
func (tx *Tx) SetAside(item persistence.Item, note *Aside) {
	note.Record = item.Partition
	tx.raw = append(tx.raw, item)
	tx.Put(note)
}

// Drop has the commit remove an item, without looking at its data.
func (tx *Tx) Drop(ctx context.Context, key persistence.Key) error {
	item, err := tx.store.Get(ctx, key)
	if err == nil && item.Revision != 0 {
		tx.raw = append(tx.raw, persistence.Item{Key: key, Revision: item.Revision})
	}
	return err
}

// Commit writes every change or none.
func (tx *Tx) Commit(ctx context.Context) error {
	items := tx.raw
	for _, c := range tx.changes {
		switch h := c.record.head(); {
		case !c.deleted:
			item, err := encode(c.record, tx.now)
			if err != nil {
				return err
			}
			items = append(items, item)
		case h.revision != 0:
			items = append(items, persistence.Item{Key: h.key, Revision: h.revision})
		}
	}
	if len(items) == 0 {
		return nil
	}
	if err := tx.store.Commit(ctx, items...); err != nil {
		return err
	}
	for _, c := range tx.changes {
		c.record.head().revision++
	}
	return nil
}
