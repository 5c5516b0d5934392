package books

import (
	"context"
	"slices"

	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

// suggestOpponent moves a person up or down the ladder when their solo game ends.
// A game with hints moves them too, though it enters no statistics.
func suggestOpponent(ctx context.Context, tx *records.Tx, c change) error {
	t := c.after
	if !c.ended() || t.Opponent() == 0 {
		return nil
	}
	seat := slices.IndexFunc(t.Seats, func(s table.Seat) bool { return !s.Computer() })
	calledOff := !t.Game.Over() && t.Seats[seat].Away != table.Left
	if calledOff {
		return nil
	}
	p, err := tx.Person(ctx, t.Seats[seat].ID)
	if err != nil {
		return err
	}
	p.Career.Ladder.Add(t, seat)
	t.Recap.NextOpponent = p.Career.NextOpponent()
	tx.Put(p)
	return nil
}
