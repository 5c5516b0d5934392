package owner

import (
	"context"
	"errors"
	"iter"
	"syscall"
	"time"

	"finaltouch/handler/internal/health"
	"finaltouch/persistence"
)

// watchedStore passes each call on, and notes whether it worked.
type watchedStore struct {
	persistence.Store
	watch *health.Watch
	clock func() time.Time
}

// note takes the result of a call, whose kind is health.Reading or health.Writing.
func (s watchedStore) note(kind health.Kind, err error) {
	switch {
	case errors.Is(err, persistence.ErrConflict), errors.Is(err, context.Canceled):
		// Neither says anything about the store's health.
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		s.watch.Failed(health.DiskFull, s.clock())
	case err != nil:
		s.watch.Failed(kind, s.clock())
	case kind == health.Writing:
		s.watch.Worked(health.Writing, health.DiskFull)
	default:
		s.watch.Worked(kind)
	}
}

func (s watchedStore) Get(ctx context.Context, key persistence.Key) (persistence.Item, error) {
	item, err := s.Store.Get(ctx, key)
	s.note(health.Reading, err)
	return item, err
}

func (s watchedStore) List(ctx context.Context, partition string) ([]persistence.Item, error) {
	items, err := s.Store.List(ctx, partition)
	s.note(health.Reading, err)
	return items, err
}

func (s watchedStore) Commit(ctx context.Context, items ...persistence.Item) error {
	err := s.Store.Commit(ctx, items...)
	s.note(health.Writing, err)
	return err
}

func (s watchedStore) Due(ctx context.Context, now time.Time) iter.Seq2[persistence.Key, error] {
	return func(yield func(persistence.Key, error) bool) {
		for key, err := range s.Store.Due(ctx, now) {
			s.note(health.Reading, err)
			wantsMore := yield(key, err)
			if !wantsMore || err != nil {
				return
			}
		}
		s.note(health.Reading, nil) // an empty list is a success too
	}
}
