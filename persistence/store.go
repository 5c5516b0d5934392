// Package persistence is the contract between the bot and its stores. It knows
// nothing of games or Telegram: an item is a key, a revision, some JSON, a due
// time and an expiry.
package persistence

import (
	"context"
	"errors"
	"iter"
	"time"
)

// ErrConflict means that a commit wrote nothing because another writer got to
// one of its items first. Reload and decide again.
var ErrConflict = errors.New("item changed since it was read")

// Key names an item. Neither part is empty.
type Key struct {
	Partition string
	Name      string
}

// Item is one stored record.
type Item struct {
	Key
	// Revision counts the item's commits. It is 0 for an item that is not stored.
	Revision int64
	// Data is JSON text, so that a store's own tools can show it.
	Data []byte
	// Due, unless zero, is when [Store.Due] starts to list the item. It is kept
	// to the millisecond.
	Due time.Time
	// Expires, unless zero, is when the store may drop the item. It is kept to
	// the second. Expiry is the store's job alone: dropping can lag by days, and
	// until then the item is read like any other. A clock that is wrong for a
	// moment must drop nothing, even if its time is given to [Store.Due].
	Expires time.Time
}

// Store keeps items. It is safe for concurrent use.
type Store interface {
	// Get returns the latest committed item. A missing one is no error: it comes
	// back with its key, revision 0 and no data.
	Get(ctx context.Context, key Key) (Item, error)

	// List returns the latest committed items of a partition, ordered by name.
	List(ctx context.Context, partition string) ([]Item, error)

	// Commit writes all the items or none; it takes up to 100, with distinct keys.
	// Each must carry the revision that is stored now, or the result is
	// [ErrConflict], and is stored with the next one. An item with no data is
	// deleted, and its revisions start again.
	// After any other error the commit may or may not have happened.
	Commit(ctx context.Context, items ...Item) error

	// Due yields the keys of the items that are due by now, oldest first, reading
	// no others. The keys are hints that may lag behind commits: reload each item.
	// The caller may commit while it ranges. An error ends the sequence.
	Due(ctx context.Context, now time.Time) iter.Seq2[Key, error]
}
