package books

import (
	"context"

	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

// tellOtherTable gives an evening's other table the winners of the first to end. That writes
// both games, so two that end at the same moment cannot each wait for the other.
func tellOtherTable(ctx context.Context, tx *records.Tx, c change) error {
	evening := c.after.Evening
	if !c.ended() || evening.Other == "" || evening.OtherEnded {
		return nil
	}
	other, err := tx.Game(ctx, evening.Other)
	if err != nil {
		return err
	}
	next, refusal := other.Table.Apply(table.Cause{Now: tx.Now()}, table.OtherTableEnded{Winners: c.after.Winners()})
	if refusal != table.Accepted {
		return nil
	}
	return Enter(ctx, tx, other, next)
}

// openSequel opens the game that follows from another: an evening's second table, or its final.
func openSequel(ctx context.Context, tx *records.Tx, c change) error {
	sequel, follows := table.Sequel(c.before, c.after, tx.Now())
	if !follows {
		return nil
	}
	g, err := tx.Game(ctx, sequel.ID)
	if err != nil {
		return err
	}
	return Enter(ctx, tx, g, sequel)
}
