package feature

import (
	"context"
	"math"
	"time"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
	"finaltouch/handler/internal/zone"
)

func welcome(v *Visit, own table.Settings) screen.Reply {
	reader := v.Reader
	reader.Language = words.Language(own.Language)
	return screen.Welcome(reader, own, v.Speaks, v.person.Career.NextOpponent())
}

// startInGroup says nothing to a payload: that comes from the link that has just added
// the bot, and brought the greeting.
func startInGroup(_ context.Context, v *Visit) (Outcome, error) {
	if v.Value != "" {
		return Outcome{}, nil
	}
	greeting := screen.Greeting(v.Reader.Language, v.group.InForce())
	greeting.Messages[0].Greets = false // it was asked for
	return reply(greeting), nil
}

func help(_ context.Context, v *Visit) (Outcome, error) { return reply(screen.Help(v.Reader)), nil }

func rules(_ context.Context, v *Visit) (Outcome, error) {
	return reply(screen.Rules(v.Reader)), nil
}

func rulesPopUp(_ context.Context, v *Visit) (Outcome, error) {
	return reply(screen.RulesPopUp(v.Reader.Language)), nil
}

func notUnderstood(ctx context.Context, v *Visit) (Outcome, error) {
	tables, err := allTables(ctx, v)
	return reply(screen.NotUnderstood(v.Reader, filter(tables, func(t *table.Table) bool { return t.Awaits(v.From.ID) }))), err
}

func thisMonth(v *Visit) string { return stats.Month(v.records.Now(), zoneOf(v)) }

func zoneOf(v *Visit) *time.Location { return zone.Location(settingsOf(v).OrDefaults().Zone) }

func leaderboard(ctx context.Context, v *Visit) (Outcome, error) {
	rows, err := v.records.Standings(ctx, v.group.ID)
	lastMonth := stats.MonthBefore(v.records.Now(), zoneOf(v))
	return reply(screen.Leaderboard(v.Reader.Language, rows, v.From, thisMonth(v), lastMonth)), err
}

func career(_ context.Context, v *Visit) (Outcome, error) {
	return reply(screen.Career(v.Reader.Language, v.person.Career, v.person.Puzzles.Solved, thisMonth(v))), nil
}

// askErase stamps the person's record, so that the answer erases this one and no later.
func askErase(_ context.Context, v *Visit) (Outcome, error) {
	if stamp := v.person.EraseStamp; stamp != 0 {
		return reply(screen.AskErase(v.Reader, stamp).InPlace()), nil
	}
	stamp := 2 + int64(v.env.Random()%math.MaxInt32) // 1 is for the buttons that were sent with no stamp
	keep := books.ChangePerson(v.From.ID, func(p *records.Person) { p.EraseStamp = stamp })
	return reply(screen.AskErase(v.Reader, stamp).InPlace()).entering(keep), nil
}

func erase(ctx context.Context, v *Visit) (Outcome, error) {
	// A button with no stamp is as old as the records that have stamp 1.
	if max(v.Number, 1) != v.person.EraseStamp {
		o := refuse(v, screen.ErasedBefore)
		o.Reply.Edit = screen.Erased(v.Reader.Language).Edit
		return o, nil
	}
	o, err := tellAll(ctx, v, table.SetPreferences{})
	o.Changed = o.Changed[max(0, len(o.Changed)-books.GamesErased):]
	return o.entering(books.Erase(v.From.ID)).saying(screen.Erased(v.Reader.Language)), err
}
