package books

import (
	"context"
	"slices"

	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

// MaxCalled bounds those who are invited to one lobby, and so the size of its record.
const MaxCalled = 6

// spendCalls takes whoever a new lobby has seated or invited off the waiting list.
// A rematch or a final is not the lobby that anyone asked to be called to.
func spendCalls(ctx context.Context, tx *records.Tx, c change) error {
	t := c.after
	if !c.opened() || !t.InLobby() || t.Lobby.Reserved {
		return nil
	}
	return removeCalled(ctx, tx, t.Place.Group, func(g table.Guest) bool { return t.Seats.Of(g.ID) != nil || t.Lobby.Invites(g.ID) })
}

// Call puts a person on the list of those who are invited to a group's next lobby.
func Call(group int64, guest table.Guest) Entry {
	return func(ctx context.Context, tx *records.Tx) error {
		if err := NoteGroup(ctx, tx, guest.ID, group); err != nil {
			return err
		}
		waiting, err := tx.Waiting(ctx, group)
		if err != nil {
			return err
		}
		waiting.Called = slices.DeleteFunc(waiting.Called, func(g table.Guest) bool { return g.ID == guest.ID })
		waiting.Called = append(waiting.Called, guest)
		tx.Put(waiting)
		return nil
	}
}

// StopWaiting takes a person off a group's waiting list.
func StopWaiting(group, person int64) Entry {
	return func(ctx context.Context, tx *records.Tx) error {
		return removeCalled(ctx, tx, group, func(g table.Guest) bool { return g.ID == person })
	}
}

func removeCalled(ctx context.Context, tx *records.Tx, group int64, remove func(table.Guest) bool) error {
	waiting, err := tx.Waiting(ctx, group)
	if err != nil || !slices.ContainsFunc(waiting.Called, remove) {
		return err
	}
	waiting.Called = slices.DeleteFunc(waiting.Called, remove)
	if len(waiting.Called) == 0 {
		tx.Delete(waiting)
	} else {
		tx.Put(waiting)
	}
	return nil
}
