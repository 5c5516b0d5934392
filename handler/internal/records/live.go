package records

import (
	"context"
	"slices"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/persistence"
)

// Live is a record that has live messages: a [Game], or a group's [Puzzles].
type Live interface {
	Record
	Key() persistence.Key
	Exists() bool
	Ledger() *deliver.Ledger
	// DueAt and SetDue say when the sweep must look at the record. Zero is never.
	DueAt() time.Time
	SetDue(time.Time)
	// Saw reports whether an update has changed the record lately, and See notes that one does.
	Saw(update int64) bool
	See(update int64)
}

// RememberedUpdates is among how many of a record's latest updates a repeat is known.
const RememberedUpdates = 8

// Messages is the part that every live record has.
type Messages struct {
	Delivery deliver.Ledger `json:"delivery"`
	// Updates are the latest that changed the record.
	Updates []int64 `json:"updates,omitempty"`
}

// Ledger returns what the chats are known to show.
func (m *Messages) Ledger() *deliver.Ledger { return &m.Delivery }

// Saw reports whether an update has changed the record lately.
func (m *Messages) Saw(update int64) bool { return slices.Contains(m.Updates, update) }

// See notes that an update changes the record.
func (m *Messages) See(update int64) {
	m.Updates = append(m.Updates[max(0, len(m.Updates)+1-RememberedUpdates):], update)
}

// Key returns where the record is stored.
func (h *header) Key() persistence.Key { return h.key }

// DueAt returns when the sweep must look at the record.
func (h *header) DueAt() time.Time { return h.Due }

// SetDue sets when the sweep must look at the record.
func (h *header) SetDue(due time.Time) { h.Due = due }

// LiveAt reads a live record by its key, such as one that the store lists as due.
func (tx *Tx) LiveAt(ctx context.Context, key persistence.Key) (Live, error) {
	if isPuzzles(key) {
		return load[Puzzles](ctx, tx, key)
	}
	return load[Game](ctx, tx, key)
}

// LoadedLive returns the live records that the transaction has read.
func (tx *Tx) LoadedLive() []Live { return slices.Clone(tx.live) }

// PutLive returns the live records that the commit will write.
func (tx *Tx) PutLive() []Live {
	var put []Live
	for _, c := range tx.changes {
		if r, ok := c.record.(Live); ok {
			put = append(put, r)
		}
	}
	return put
}
