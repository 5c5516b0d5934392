package feature

import (
	"cmp"
	"context"

	"finaltouch/game"
	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// inviteFriend opens a lobby that friends come to by a link. Someone who hosts one already gets that again.
func inviteFriend(ctx context.Context, v *Visit) (Outcome, error) {
	tables, err := ownTables(ctx, v, table.ByLink)
	if err != nil {
		return Outcome{}, err
	}
	for _, t := range tables {
		if t.Host() == v.From.ID {
			return apply(v, t, table.ShowHand{}), nil
		}
	}
	if !hasRoom(tables) {
		return refuse(v, screen.TooManyGames), nil
	}
	// A friend may be trying the game for the first time, so it starts out short.
	// They get the host's zone until they choose their own. The game has no language: each reads their own.
	settings := table.Settings{Pace: table.Hourly, Goal: game.ShortGoal}
	settings.Zone = v.person.Settings.Zone
	return openAndJoin(ctx, v, table.Place{Kind: table.ByLink, Number: nextNumber(tables)}, settings)
}

// followFriendsLink seats whoever opens a link, or else says why not and offers them their own.
func followFriendsLink(ctx context.Context, v *Visit, id string) (Outcome, error) {
	t, err := v.records.Table(ctx, id)
	if err != nil {
		return Outcome{}, err
	}
	if t == nil || t.Place.Kind != table.ByLink {
		return reply(screen.DeadLink(v.Reader, nil)), nil
	}
	if t.Open() && t.Seats.Of(v.From.ID) != nil {
		return apply(v, t, table.ShowHand{}), nil
	}
	own := v.person.Settings.Preferences
	// A newcomer has skipped the welcome, which offers a language, so the host's becomes theirs.
	if !v.person.Started && t.Host() != 0 {
		own.Language = cmp.Or(own.Language, t.Seats.Of(t.Host()).Language)
	}
	o := apply(v, t, table.Join{Preferences: own})
	if o.Refusal != table.Accepted {
		return reply(screen.DeadLink(v.Reader, t)), nil
	}
	if own != v.person.Settings.Preferences {
		o = o.entering(books.ChangePerson(v.Chat, func(p *records.Person) { p.Settings.Preferences = own }))
	}
	return o, nil
}

// ownTables reads the sender's open games of one kind, in their private chat.
func ownTables(ctx context.Context, v *Visit, kind table.Kind) ([]*table.Table, error) {
	tables, err := v.records.OpenTables(ctx, v.person.Games)
	return filter(tables, func(t *table.Table) bool { return t.Place.Kind == kind }), err
}

// nextNumber numbers a game outside groups, so that it can be told from these.
func nextNumber(tables []*table.Table) int {
	highest := 0
	for _, t := range tables {
		highest = max(highest, t.Place.Number)
	}
	return highest + 1
}
