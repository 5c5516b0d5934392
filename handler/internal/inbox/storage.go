package inbox

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"finaltouch/persistence"
)

// Partition is where the store has the updates that wait. They belong to one
// process and its successor, and no export has them.
const Partition = "inbox"

const (
	itemsAtOnce  = 100
	expiresAfter = 7 * 24 * time.Hour // for a release that cannot read them, and would never delete them
)

// storage is the inbox's part of the store.
type storage struct {
	store      persistence.Store
	lastNumber int64

	mutex sync.Mutex
	// stored has the entries that may be in the store: true for those that surely are.
	stored         map[*entry]bool
	pendingDeletes []*entry
}

// nextNumber is used for the order because Telegram's ids do not always grow.
func (s *storage) nextNumber() int64 {
	s.lastNumber++
	return s.lastNumber
}

// load passes over a record that it cannot read, and leaves it to a release that can.
func (s *storage) load(ctx context.Context) (entries []*entry, err error) {
	items, err := s.store.List(ctx, Partition)
	for _, item := range items {
		number, nameErr := strconv.ParseInt(item.Name, 10, 64)
		s.lastNumber = max(s.lastNumber, number)
		queue, request, readable := decode(item.Data)
		if nameErr != nil || !readable {
			continue
		}
		e := newEntry(number, queue, request)
		entries = append(entries, e)
		s.stored[e] = true
	}
	return entries, err
}

// save stores those of the entries that need it, and makes the pending deletes.
func (s *storage) save(ctx context.Context, entries []*entry) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	deleteErr := s.deletePending(ctx)
	var unsaved []*entry
	for _, e := range entries {
		if !s.stored[e] && e.needsKeeping() {
			unsaved = append(unsaved, e)
		}
	}
	err := s.write(ctx, unsaved, func(e *entry) []byte { return encode(e.queue, e.request) })
	for _, e := range unsaved {
		s.stored[e] = err == nil
	}
	if err != nil {
		return err
	}
	return deleteErr
}

// discard deletes a handled entry, if it was ever stored.
func (s *storage) discard(ctx context.Context, e *entry) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if _, mayBeStored := s.stored[e]; !mayBeStored {
		return
	}
	delete(s.stored, e)
	s.pendingDeletes = append(s.pendingDeletes, e)
	_ = s.deletePending(ctx) // the next save tries again, and reports
}

func (s *storage) deletePending(ctx context.Context) error {
	err := s.write(ctx, s.pendingDeletes, func(*entry) []byte { return nil })
	if err == nil {
		s.pendingDeletes = nil
	}
	return err
}

// write stores each entry's data, or deletes an entry that has none. It reads
// each revision first, since a commit that failed may have happened.
func (s *storage) write(ctx context.Context, entries []*entry, data func(*entry) []byte) error {
	for some := range slices.Chunk(entries, itemsAtOnce) {
		var items []persistence.Item
		for _, e := range some {
			name := fmt.Sprintf("%012d", e.number) // padded, so that names sort as numbers do
			item, err := s.store.Get(ctx, persistence.Key{Partition: Partition, Name: name})
			if err != nil {
				return err
			}
			item.Data = data(e)
			item.Expires = time.Now().Add(expiresAfter)
			if item.Data != nil || item.Revision != 0 {
				items = append(items, item)
			}
		}
		if err := s.store.Commit(ctx, items...); err != nil {
			return err
		}
	}
	return nil
}
