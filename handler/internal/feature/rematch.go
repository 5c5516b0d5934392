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
	case earlier.Open() || !earlier.Dealt() || earlier.Place.Kind != table.InGroup && v.InGroup():
		return refuseAt(v, earlier, table.Stale), nil
	case earlier.Seats.Of(v.From.ID) == nil:
		return refuse(v, table.SeatsHeld), nil
	case earlier.Place.Kind == table.Solo:
		return startSolo(ctx, v, earlier.Opponent(), earlier.Settings.Goal)
	case hasLeftGroupOf(v, earlier):
		return refuse(v, screen.NotInGroup), nil
	}

	beside, err := tablesBeside(ctx, v, earlier)
	if err != nil {
		return Outcome{}, err
	}
	for _, t := range beside {
		switch {
		case t.InLobby() && (t.RematchOf == earlier.ID || holdsSeatsFor(t, earlier)):
			return joinTable(ctx, v, t)
		case t.RematchOf == earlier.ID:
			return refuseAt(v, t, table.Started), nil
		}
	}
	if earlier.Place.Kind == table.ByLink {
		beside = filter(beside, seating(v.From.ID))
	}
	if !hasRoom(beside) {
		return refuse(v, screen.TooManyGames), nil
	}
	return openRematch(ctx, v, *earlier, beside)
}

// holdsSeatsFor reports whether a lobby is a rematch for the very people of a game, as when they tap two different results.
func holdsSeatsFor(lobby, earlier *table.Table) bool {
	isOutsider := func(s table.Seat) bool { return !s.Computer() && earlier.Seats.Of(s.ID) == nil }
	samePeople := len(lobby.Seats) == len(earlier.Seats) && !slices.ContainsFunc(lobby.Seats, isOutsider)
	return lobby.Lobby.Reserved && !lobby.Evening.Final && samePeople
}

// tablesBeside returns the open games among which a game's rematch would be: its topic's, or its people's games by link.
func tablesBeside(ctx context.Context, v *Visit, earlier *table.Table) ([]*table.Table, error) {
	if earlier.Place.Kind == table.InGroup {
		return v.records.TopicTables(ctx, earlier.Place.Group, earlier.Place.Topic)
	}
	var ids []string
	for _, seat := range earlier.Seats {
		person, err := v.records.Person(ctx, seat.ID)
		if err != nil {
			return nil, err
		}
		ids = append(ids, person.Games...)
	}
	slices.Sort(ids)
	tables, err := v.records.OpenTables(ctx, slices.Compact(ids))
	return filter(tables, func(t *table.Table) bool { return t.Place.Kind == table.ByLink }), err
}

func openRematch(ctx context.Context, v *Visit, earlier table.Table, beside []*table.Table) (Outcome, error) {
	earlier.Seats = slices.Clone(earlier.Seats)
	for n, seat := range earlier.Seats {
		if !seat.Computer() {
			earlier.Seats[n].Preferences = presentPreferences(ctx, v, seat.ID, seat.Preferences)
		}
	}
	if earlier.Place.Kind == table.ByLink {
		place := table.Place{Kind: table.ByLink, Number: nextNumber(append(beside, &earlier))}
		return openAndJoin(ctx, v, place, earlier.Settings, table.Repeat{Earlier: earlier})
	}
	place := table.Place{
		Group:  v.group.ID,
		Chat:   v.group.Chat,
		Topic:  earlier.Place.Topic,
		Thread: earlier.Place.Thread,
		Title:  cmp.Or(v.Title, earlier.Place.Title),
	}
	return openAndJoin(ctx, v, place, v.group.Settings, table.Repeat{Earlier: earlier})
}
