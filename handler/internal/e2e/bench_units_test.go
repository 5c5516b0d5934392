package e2e

import (
	"context"
	"math"

	"finaltouch/persistence"
)

const (
	// DynamoDB bills a unit for each started block of a row.
	readBlock  = 4096
	writeBlock = 1024
	// rowOverhead is the most that a row's keys and attributes add to its data.
	rowOverhead = 150
)

// meteredStore works out the units that DynamoDB would bill for each call.
type meteredStore struct {
	persistence.Store
	meter *meter
	rows  map[persistence.Key]persistence.Item // as last written; the meter's mutex guards it
}

func newMeteredStore(m *meter) *meteredStore {
	return &meteredStore{Store: m.store, meter: m, rows: map[persistence.Key]persistence.Item{}}
}

func units(item persistence.Item, block float64) float64 {
	return math.Ceil(float64(len(item.Data)+rowOverhead) / block)
}

// indexUnits counts the entry that leaves the index of what is due, and the one that enters it.
func indexUnits(before, after persistence.Item) float64 {
	if before.Due.Equal(after.Due) {
		return 0
	}
	if before.Due.IsZero() || after.Due.IsZero() {
		return 1
	}
	return 2
}

func (s *meteredStore) Get(ctx context.Context, key persistence.Key) (persistence.Item, error) {
	item, err := s.Store.Get(ctx, key)
	s.meter.count(func(u *usage) { u.readUnits += units(item, readBlock) })
	return item, err
}

func (s *meteredStore) List(ctx context.Context, partition string) ([]persistence.Item, error) {
	items, err := s.Store.List(ctx, partition)
	// This is an upper bound, since small rows share a unit.
	s.meter.count(func(u *usage) { u.readUnits += float64(max(1, len(items))) })
	return items, err
}

func (s *meteredStore) Commit(ctx context.Context, items ...persistence.Item) error {
	err := s.Store.Commit(ctx, items...)
	s.meter.count(func(u *usage) {
		for _, item := range items {
			before := s.rows[item.Key]
			s.rows[item.Key] = item
			cost := max(units(before, writeBlock), units(item, writeBlock))
			if len(items) > 1 {
				cost *= 2 // a transaction
			}
			u.writeUnits += cost
			u.indexUnits += indexUnits(before, item)
			if item.Name == "game" {
				u.gameSizes = append(u.gameSizes, len(item.Data))
			}
		}
	})
	return err
}
