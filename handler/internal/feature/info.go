package feature

import (
	"context"
	"time"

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
	waiting := filter(tables, func(t *table.Table) bool { return t.Awaits(v.From.ID) })
	return reply(screen.NotUnderstood(v.Reader, waiting)), err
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
