package feature

import (
	"cmp"
	"context"
	"slices"

	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

func rematch(ctx context.Context, v *Visit) (Outcome, error) {
	earlier := v.table
	switch {
	case earlier == nil && v.InGroup(): // it is too old to be remembered
		return newLobby(ctx, v)
	case earlier == nil:
		return askOpponent(ctx, v)
	case earlier.Open() || !earlier.Dealt() || earlier.Kind != table.InGroup && v.InGroup():
		return refuseAt(v, earlier, table.Stale), nil
	case earlier.Seat(v.From.ID) == nil:
		return refuse(v, table.SeatsHeld), nil
	case earlier.Kind == table.Solo:
		return startSolo(ctx, v, earlier.Opponent(), earlier.Goal)
	case hasLeftGroupOf(v, earlier):
		return refuse(v, screen.NotInGroup), nil
	}

	tables, err := tablesBeside(ctx, v, earlier)
	if err != nil {
		return Outcome{}, err
	}
	for _, t := range tables {
		switch {
		case t.RematchOf != earlier.ID:
		case t.InLobby():
			return joinTable(ctx, v, t)
		default:
			return refuseAt(v, t, table.Started), nil
		}
	}
	if !hasRoom(tables) {
		return refuse(v, screen.TooManyGames), nil
	}
	return openRematch(ctx, v, *earlier, tables)
}

// tablesBeside returns the open games that share a limit with a rematch: its topic's, or the sender's other games by link.
func tablesBeside(ctx context.Context, v *Visit, earlier *table.Table) ([]*table.Table, error) {
	if earlier.Kind == table.InGroup {
		return v.records.TopicTables(ctx, earlier.Group, earlier.Topic)
	}
	return ownTables(ctx, v, earlier.Kind)
}

func openRematch(ctx context.Context, v *Visit, earlier table.Table, beside []*table.Table) (Outcome, error) {
	earlier.Seats = slices.Clone(earlier.Seats)
	for n, seat := range earlier.Seats {
		if !seat.Computer() {
			earlier.Seats[n].Preferences = presentPreferences(ctx, v, seat.ID, seat.Preferences)
		}
	}
	if earlier.Kind == table.ByLink {
		place := table.Place{Kind: table.ByLink, Number: nextNumber(append(beside, &earlier))}
		return openAndJoin(ctx, v, place, earlier.Settings, table.Repeat{Earlier: earlier})
	}
	place := table.Place{
		Group:  v.group.ID,
		Chat:   v.group.Chat,
		Topic:  earlier.Topic,
		Thread: earlier.Thread,
		Title:  cmp.Or(v.Title, earlier.Title),
	}
	return openAndJoin(ctx, v, place, v.group.Settings, table.Repeat{Earlier: earlier})
}
