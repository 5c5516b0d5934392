package books

import (
	"context"

	"finaltouch/handler/internal/records"
)

// Entry is a change to records other than a game's. A feature returns entries, and the
// pipeline makes them in the same commit as the feature's tables.
type Entry func(context.Context, *records.Tx) error

// ChangePerson changes a person's record.
func ChangePerson(id int64, change func(*records.Person)) Entry {
	return func(ctx context.Context, tx *records.Tx) error {
		person, err := tx.Person(ctx, id)
		if err != nil {
			return err
		}
		change(person)
		tx.Put(person)
		return nil
	}
}

// ChangeGroup changes the record that is stored under a group's id or a chat's.
func ChangeGroup(id int64, change func(*records.Group)) Entry {
	return func(ctx context.Context, tx *records.Tx) error {
		group, err := tx.GroupAt(ctx, id)
		if err != nil {
			return err
		}
		change(group)
		tx.Put(group)
		return nil
	}
}
