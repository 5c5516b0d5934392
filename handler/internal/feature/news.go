package feature

import (
	"context"
	"time"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// tellAll brings news to all the games of the request's group or person.
func tellAll(ctx context.Context, v *Visit, news table.Action) (Outcome, error) {
	tables, err := allTables(ctx, v)
	return tell(v, tables, news), err
}

// added greets a group, unless it has only just become a supergroup: Telegram then
// says that the bot was added too.
func added(ctx context.Context, v *Visit) (Outcome, error) {
	o, err := reachable(ctx, v)
	if !books.JustMigrated(v.group, v.records.Now()) {
		o.Reply = screen.Greeting(v.Reader.Language, v.group.InForce())
	}
	return o, err
}

func reachable(ctx context.Context, v *Visit) (Outcome, error) {
	return tellAll(ctx, v, table.ChatOpened{Chat: v.Chat})
}

func unreachable(ctx context.Context, v *Visit) (Outcome, error) {
	o, err := tellAll(ctx, v, table.ChatClosed{Chat: v.Chat})
	switch {
	case !v.InGroup() && v.person.Started:
		o = o.entering(books.ChangePerson(v.Chat, func(p *records.Person) { p.Started = false }))
	case v.InGroup() && !v.group.MigratedAt.IsZero() && v.group.Chat == v.Chat:
		// If the bot is added after this, it really is, and the group is greeted.
		o = o.entering(books.ChangeGroup(v.group.ID, func(g *records.Group) { g.MigratedAt = time.Time{} }))
	}
	return o, err
}

func memberGone(ctx context.Context, v *Visit) (Outcome, error) {
	o, err := tellAll(ctx, v, table.MemberGone{Person: v.Number})
	return o.entering(books.StopWaiting(v.group.ID, v.Number)), err
}

// migrated moves a group and its games to a supergroup's chat id. If the bot heard of
// that chat first, and greeted it as a new one, the greeting is taken back.
func migrated(ctx context.Context, v *Visit) (Outcome, error) {
	supergroup, err := v.records.GroupAt(ctx, v.Number)
	if err != nil {
		return Outcome{}, err
	}
	o, err := tellAll(ctx, v, table.Migrated{To: v.Number})
	o = o.entering(func(ctx context.Context, tx *records.Tx) error { return books.Migrate(ctx, tx, v.group.ID, v.Number) })
	if supergroup.Greeting != 0 {
		o.Reply.Remove = telegram.Ref{Chat: v.Number, ID: supergroup.Greeting}
		o = o.entering(books.ChangeGroup(v.Number, func(g *records.Group) { g.Greeting = 0 }))
	}
	return o, err
}
