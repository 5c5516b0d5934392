package bolt

import (
	"bytes"
	"context"
	"iter"
	"time"

	"go.etcd.io/bbolt"

	"finaltouch/persistence"
)

// index names a bucket whose entries are a time followed by an item's key.
type index string

const (
	byDue    index = "due"
	byExpiry index = "expiry"
)

const pageSize = 100

// Due implements [persistence.Store]. It also drops a page of expired items,
// since nothing else looks after the file, but only once the times given to it
// have run steadily for six hours.
func (s *Store) Due(ctx context.Context, now time.Time) iter.Seq2[persistence.Key, error] {
	return func(yield func(persistence.Key, error) bool) {
		dropErr := s.dropExpired(ctx, now) // reported last, so that a full disk hides nothing that is due
		// No transaction is open during a yield: the caller's commit could deadlock with it.
		var after []byte
		for {
			entries, err := s.page(ctx, byDue, after, now)
			if err != nil {
				yield(persistence.Key{}, err)
				return
			}
			for _, entry := range entries {
				if !yield(indexedKey(entry), nil) {
					return
				}
				after = entry
			}
			if len(entries) < pageSize {
				break
			}
		}
		if dropErr != nil {
			yield(persistence.Key{}, dropErr)
		}
	}
}

func (s *Store) page(ctx context.Context, in index, after []byte, until time.Time) (entries [][]byte, err error) {
	err = s.view(ctx, func(tx *bbolt.Tx) error {
		entries = in.page(tx, after, until)
		return nil
	})
	return entries, err
}

// page returns the next entries after the given one, as far as a time.
func (in index) page(tx *bbolt.Tx, after []byte, until time.Time) (entries [][]byte) {
	cursor := tx.Bucket([]byte(in)).Cursor()
	entry, _ := cursor.Seek(after)
	if entry != nil && bytes.Equal(entry, after) {
		entry, _ = cursor.Next()
	}
	for entry != nil && len(entries) < pageSize {
		if decodeTime(entry).After(until) {
			break
		}
		entries = append(entries, bytes.Clone(entry))
		entry, _ = cursor.Next()
	}
	return entries
}

func (in index) add(tx *bbolt.Tx, t time.Time, key persistence.Key) error {
	if t.IsZero() {
		return nil
	}
	return tx.Bucket([]byte(in)).Put(indexEntry(t, key), nil)
}

func (in index) remove(tx *bbolt.Tx, t time.Time, key persistence.Key) error {
	if t.IsZero() {
		return nil
	}
	return tx.Bucket([]byte(in)).Delete(indexEntry(t, key))
}

func indexEntry(t time.Time, key persistence.Key) []byte {
	return append(appendTime(nil, t), encodeKey(key)...)
}

// indexedKey returns the key of the item that an index entry points to.
func indexedKey(entry []byte) persistence.Key {
	return decodeKey(entry[word:])
}
