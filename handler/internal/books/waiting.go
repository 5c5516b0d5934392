package books

import (
	"context"
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

// MaxCalled bounds those who are invited to one lobby, and so the size of its record.
const MaxCalled = 6

// keepPlaces reserves the next lobby's seats for those who were on the bench when a
// game began, and takes whoever a lobby has seated or invited off the waiting list.
func keepPlaces(ctx context.Context, tx *records.Tx, c change) error {
	var benched []table.Guest
	if c.after.Dealt() {
		benched = c.before.Bench
	}
	for _, guest := range benched {
		if err := unlessUnreadable(NoteGroup(ctx, tx, guest.ID, c.after.Group)); err != nil {
			return err
		}
	}
	opened := c.before.ID == ""
	if !opened && len(benched) == 0 {
		return nil
	}
	return changeWaiting(ctx, tx, c.after.Group, func(w *records.Waiting) {
		served := func(g table.Guest) bool { return c.after.Seat(g.ID) != nil || c.after.Expects(g.ID) }
		w.Called, w.Reserved = slices.DeleteFunc(w.Called, served), slices.DeleteFunc(w.Reserved, served)
		for _, guest := range benched {
			w.Reserved = append(without(w.Reserved, guest.ID), guest)
		}
		w.Reserved = w.Reserved[max(0, len(w.Reserved)-game.MaxPlayers):]
	})
}

// Call puts a person on the list of those who are invited to a group's next lobby.
func Call(group int64, guest table.Guest) Entry {
	return func(ctx context.Context, tx *records.Tx) error {
		if err := NoteGroup(ctx, tx, guest.ID, group); err != nil {
			return err
		}
		return changeWaiting(ctx, tx, group, func(w *records.Waiting) { w.Called = append(without(w.Called, guest.ID), guest) })
	}
}

// StopWaiting takes a person off a group's waiting lists.
func StopWaiting(group, person int64) Entry {
	return func(ctx context.Context, tx *records.Tx) error {
		return changeWaiting(ctx, tx, group, func(w *records.Waiting) {
			w.Called, w.Reserved = without(w.Called, person), without(w.Reserved, person)
		})
	}
}

func without(guests []table.Guest, id int64) []table.Guest {
	return slices.DeleteFunc(guests, func(g table.Guest) bool { return g.ID == id })
}

func changeWaiting(ctx context.Context, tx *records.Tx, group int64, change func(*records.Waiting)) error {
	w, err := tx.Waiting(ctx, group)
	if err != nil {
		return err
	}
	before := slices.Concat(w.Reserved, w.Called)
	switch change(w); {
	case len(w.Reserved)+len(w.Called) == 0:
		tx.Delete(w)
	case !slices.Equal(before, slices.Concat(w.Reserved, w.Called)):
		tx.Put(w)
	}
	return nil
}
