// Package bolt keeps items in one local file, for a bot that runs as one process.
package bolt

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"os"

	"go.etcd.io/bbolt"

	"finaltouch/persistence"
	"finaltouch/persistence/internal/limits"
)

var itemsBucket = []byte("items")

// layout is the version of the buckets and of encoding.go. It is kept as the
// items bucket's sequence number, which nothing else uses.
const layout = 1

// How often a long transaction calls releasePages.
const (
	readsPerRelease  = 500
	writesPerRelease = 16 // only an import's commits are so large, and they touch pages all over the file
)

// Store is a [persistence.Store] in a bbolt file.
type Store struct {
	db        *bbolt.DB
	temporary bool
	clock     steadyClock
}

// Close waits for running calls and frees the file.
func (s *Store) Close() error {
	path := s.db.Path()
	err := s.db.Close()
	if s.temporary && path != "" { // the path is empty once closed
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

// Get implements [persistence.Store].
func (s *Store) Get(ctx context.Context, key persistence.Key) (item persistence.Item, err error) {
	err = s.view(ctx, func(tx *bbolt.Tx) error {
		item = get(tx, key)
		return nil
	})
	return item, err
}

// List implements [persistence.Store].
func (s *Store) List(ctx context.Context, partition string) (items []persistence.Item, err error) {
	err = s.view(ctx, func(tx *bbolt.Tx) error {
		prefix := encodeKey(persistence.Key{Partition: partition})
		cursor := tx.Bucket(itemsBucket).Cursor()
		for key, value := cursor.Seek(prefix); bytes.HasPrefix(key, prefix); key, value = cursor.Next() {
			items = append(items, decodeItem(decodeKey(key), value))
		}
		return nil
	})
	return items, err
}

// All yields every item as of one moment. The caller must not commit while it
// ranges; others may. An error ends the sequence.
func (s *Store) All(ctx context.Context) iter.Seq2[persistence.Item, error] {
	return func(yield func(persistence.Item, error) bool) {
		err := s.view(ctx, func(tx *bbolt.Tx) error {
			for key, value := range entries(tx, itemsBucket) {
				if err := ctx.Err(); err != nil {
					return err
				}
				item := decodeItem(decodeKey(key), value)
				if !yield(item, nil) {
					return nil
				}
			}
			return nil
		})
		if err != nil {
			yield(persistence.Item{}, err)
		}
	}
}

// entries walks a bucket of any size in constant memory.
func entries(tx *bbolt.Tx, bucket []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		cursor := tx.Bucket(bucket).Cursor()
		read := 0
		for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
			if !yield(key, value) {
				return
			}
			read++
			if read%readsPerRelease == 0 {
				releasePages(tx)
			}
		}
	}
}

// Commit implements [persistence.Store].
func (s *Store) Commit(ctx context.Context, items ...persistence.Item) error {
	if len(items) == 0 {
		return nil
	}
	if err := limits.Check(items); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return s.db.Update(func(tx *bbolt.Tx) error {
		for n, item := range items {
			if (n+1)%writesPerRelease == 0 {
				releasePages(tx)
			}
			stored := get(tx, item.Key)
			if stored.Revision != item.Revision {
				return persistence.ErrConflict
			}
			if err := remove(tx, stored); err != nil {
				return err
			}
			item.Revision++
			if err := put(tx, item); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) view(ctx context.Context, read func(*bbolt.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return s.db.View(read)
}

func get(tx *bbolt.Tx, key persistence.Key) persistence.Item {
	return decodeItem(key, tx.Bucket(itemsBucket).Get(encodeKey(key)))
}

func put(tx *bbolt.Tx, item persistence.Item) error {
	if len(item.Data) == 0 {
		return nil
	}
	return errors.Join(
		tx.Bucket(itemsBucket).Put(encodeKey(item.Key), encodeItem(item)),
		byDue.add(tx, item.Due, item.Key),
		byExpiry.add(tx, wholeSeconds(item.Expires), item.Key),
	)
}

func remove(tx *bbolt.Tx, stored persistence.Item) error {
	return errors.Join(
		tx.Bucket(itemsBucket).Delete(encodeKey(stored.Key)),
		byDue.remove(tx, stored.Due, stored.Key),
		byExpiry.remove(tx, stored.Expires, stored.Key),
	)
}
