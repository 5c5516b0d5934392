package feature

import (
	"cmp"
	"context"
	"slices"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

func askOpponent(_ context.Context, v *Visit) (Outcome, error) {
	career := v.person.Career
	goal := v.person.Settings.OrDefaults().Goal
	return reply(screen.AskOpponent(v.Reader.Language, career, career.NextOpponent(), goal)), nil
}

// changeSoloOffer shows another opponent or goal in the message that offers a solo game.
func changeSoloOffer(ctx context.Context, v *Visit) (Outcome, error) {
	goal := int(v.Number)
	if !slices.Contains(table.Goals, goal) {
		return oldButton(ctx, v)
	}
	career := v.person.Career
	level := cmp.Or(v.Level(), career.NextOpponent())
	return reply(screen.AskOpponent(v.Reader.Language, career, level, goal).InPlace()), nil
}

func solo(ctx context.Context, v *Visit) (Outcome, error) {
	goal := cmp.Or(int(v.Number), v.person.Settings.OrDefaults().Goal)
	if v.Level() == 0 || !slices.Contains(table.Goals, goal) {
		return oldButton(ctx, v)
	}
	return startSolo(ctx, v, v.Level(), goal)
}

// startSolo deals a game against a computer, in the private chat.
func startSolo(ctx context.Context, v *Visit, level ai.Level, goal int) (Outcome, error) {
	tables, err := ownTables(ctx, v, table.Solo)
	if err != nil {
		return Outcome{}, err
	}
	for _, t := range tables {
		// A double tap is two updates, so the second is known by the game that the first began.
		if t.Opponent() == level && t.Settings.Goal == goal && !t.HasMoved(v.From.ID) {
			return refuse(v, screen.SoloUnderWay), nil
		}
	}
	if len(tables) >= maxGames {
		return refuse(v, screen.TooManyGames), nil
	}
	return open(v, table.Place{Kind: table.Solo, Number: nextNumber(tables)}, table.Settings{Pace: table.Untimed, Goal: goal},
		table.Join{Preferences: v.person.Settings.Preferences}, table.Hire{Number: 1, Level: level}, table.Start{}), nil
}
