package books

import (
	"context"

	"finaltouch/handler/internal/daily"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
)

// OpenBoard changes a group's puzzle posts, and begins their record if there is none.
func OpenBoard(group *records.Group, change func(*daily.Board)) Entry {
	return func(ctx context.Context, tx *records.Tx) error {
		p, err := tx.Puzzles(ctx, group.ID)
		if err != nil {
			return err
		}
		putIfChanged(tx, p, func(b *daily.Board) {
			b.Group = group.ID
			b.Preferences = group.Settings.Preferences
			b.MoveTo(group.Chat)
			change(b)
		})
		return nil
	}
}

// TellBoard changes a group's puzzle posts, if it has any that can be read.
func TellBoard(group int64, change func(*daily.Board)) Entry {
	return func(ctx context.Context, tx *records.Tx) error {
		p, err := tx.Puzzles(ctx, group)
		if err == nil && p.Exists() {
			putIfChanged(tx, p, change)
		}
		return unlessUnreadable(err)
	}
}

func putIfChanged(tx *records.Tx, p *records.Puzzles, change func(*daily.Board)) {
	before := deliver.Digest(p.Board)
	change(&p.Board)
	if deliver.Digest(p.Board) != before {
		tx.Put(p)
	}
}
