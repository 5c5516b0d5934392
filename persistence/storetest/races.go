package storetest

import (
	"errors"
	"strconv"
	"sync"
	"sync/atomic"

	"finaltouch/persistence"
)

const racers = 6

func race(run func(racer int)) {
	var group sync.WaitGroup
	for racer := range racers {
		group.Go(func() { run(racer) })
	}
	group.Wait()
}

// racingCreators all write the same bytes, so only the store can tell them apart.
func racingCreators(s subject) {
	for _, contested := range numbered(10, "1") {
		var winners atomic.Int32
		race(func(int) {
			err := s.store.Commit(s.Context(), contested)
			if err == nil {
				winners.Add(1)
			} else if !errors.Is(err, persistence.ErrConflict) {
				s.Error(err)
			}
		})
		if winners.Load() != 1 {
			s.Fatalf("%d creators won", winners.Load())
		}
	}
}

// racingWriters pits single writes against commits of two items.
func racingWriters(s subject) {
	const rounds = 10
	roles := [][]string{{"a"}, {"b"}, {"a", "b"}}
	race(func(racer int) {
		names := roles[racer%len(roles)]
		for done := 0; done < rounds; {
			err := s.increment(names)
			if err == nil {
				done++
			} else if !errors.Is(err, persistence.ErrConflict) {
				s.Error(err)
				return
			}
		}
	})
	const each = rounds * racers * 2 / 3 // two of the three roles write to each item
	s.wantStored(item("a", each, strconv.Itoa(each)))
	s.wantStored(item("b", each, strconv.Itoa(each)))
}

func (s subject) increment(names []string) error {
	var items []persistence.Item
	for _, name := range names {
		counter, err := s.store.Get(s.Context(), item(name, 0, "").Key)
		if err != nil {
			return err
		}
		count, _ := strconv.Atoi(string(counter.Data)) // a missing counter is 0
		counter.Data = []byte(strconv.Itoa(count + 1))
		items = append(items, counter)
	}
	return s.store.Commit(s.Context(), items...)
}
