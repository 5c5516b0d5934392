package inbox

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
)

// Partition is where the store has the updates that wait. They belong to one
// process and its successor, and no export has them.
const Partition = "inbox"

const (
	format       = 1
	itemsAtOnce  = 100
	expiresAfter = 7 * 24 * time.Hour // for a release that knows no inbox, and would never empty it
)

type record struct {
	Format int             `json:"format"`
	Update json.RawMessage `json:"update"`
}

// shelf is the inbox's part of the store.
type shelf struct {
	store      persistence.Store
	lastNumber int64

	mutex sync.Mutex
	// kept has the letters that may be in the store: true for those that surely are.
	kept   map[*letter]bool
	litter []*letter // handled, and yet to be deleted
}

// nextNumber is used for the order because Telegram's ids do not always grow.
func (s *shelf) nextNumber() int64 {
	s.lastNumber++
	return s.lastNumber
}

// load passes over a record that it cannot read, and leaves it to a release that can.
func (s *shelf) load(ctx context.Context) (letters []*letter, err error) {
	items, err := s.store.List(ctx, Partition)
	for _, item := range items {
		number, nameErr := strconv.ParseInt(item.Name, 10, 64)
		s.lastNumber = max(s.lastNumber, number)
		var r record
		if nameErr == nil && json.Unmarshal(item.Data, &r) == nil && r.Format == format {
			l := newLetter(telegram.ReadUpdate(r.Update), number)
			letters, s.kept[l] = append(letters, l), true
		}
	}
	return letters, err
}

// update stores those of the letters that need it, and deletes the litter.
func (s *shelf) update(ctx context.Context, letters []*letter) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	litterErr := s.clearLitter(ctx)
	letters = slices.DeleteFunc(slices.Clone(letters), func(l *letter) bool { return s.kept[l] || !l.needsKeeping() })
	err := s.write(ctx, letters, func(l *letter) []byte {
		if l.record == nil {
			l.record, _ = json.Marshal(record{Format: format, Update: essence(l.JSON)}) // it has been read as JSON
		}
		return l.record
	})
	for _, l := range letters {
		s.kept[l] = err == nil
	}
	if err != nil {
		return err
	}
	return litterErr
}

// discard deletes a handled letter, if it was ever stored.
func (s *shelf) discard(ctx context.Context, l *letter) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if _, mayBeStored := s.kept[l]; mayBeStored {
		delete(s.kept, l)
		s.litter = append(s.litter, l)
		_ = s.clearLitter(ctx) // the next update tries again, and reports
	}
}

func (s *shelf) clearLitter(ctx context.Context) error {
	err := s.write(ctx, s.litter, func(*letter) []byte { return nil })
	if err == nil {
		s.litter = nil
	}
	return err
}

// write reads each revision first, since a commit that failed may have happened.
func (s *shelf) write(ctx context.Context, letters []*letter, data func(*letter) []byte) error {
	for some := range slices.Chunk(letters, itemsAtOnce) {
		var items []persistence.Item
		for _, l := range some {
			item, err := s.store.Get(ctx, persistence.Key{Partition: Partition, Name: fmt.Sprintf("%012d", l.number)})
			if err != nil {
				return err
			}
			if item.Data, item.Expires = data(l), time.Now().Add(expiresAfter); item.Data != nil || item.Revision != 0 {
				items = append(items, item)
			}
		}
		if err := s.store.Commit(ctx, items...); err != nil {
			return err
		}
	}
	return nil
}
