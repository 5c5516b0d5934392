package feature

import (
	"context"
	"slices"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// maxHands is how many hands one /hand posts.
const maxHands = 10

func filter(tables []*table.Table, keep func(*table.Table) bool) []*table.Table {
	return slices.DeleteFunc(slices.Clone(tables), func(t *table.Table) bool { return !keep(t) })
}

func every(*table.Table) bool { return true }

// allTables reads the open games of the request's group or person, oldest first.
func allTables(ctx context.Context, v *Visit) ([]*table.Table, error) {
	if v.InGroup() {
		return v.records.GroupTables(ctx, v.group.ID)
	}
	return v.records.OpenTables(ctx, v.person.Games)
}

// candidates reads the games that a command could mean: those with its number, or
// else all of its topic or private chat.
func candidates(ctx context.Context, v *Visit) ([]*table.Table, error) {
	number := v.GameNumber()
	if number == 0 && v.InGroup() {
		return v.records.TopicTables(ctx, v.group.ID, v.Topic)
	}
	tables, err := allTables(ctx, v)
	return filter(tables, func(t *table.Table) bool { return number == 0 || t.Number == number }), err
}

func noGame(v *Visit) Outcome {
	if v.GameNumber() != 0 {
		return refuse(v, screen.NoSuchGame)
	}
	return reply(screen.NothingToShow(v.Reader))
}

// choose runs a command on the game that it means, or asks which. That is among the
// candidates that the first test to accept any accepts.
func choose(ctx context.Context, v *Visit, then input.Verb, do func(*table.Table) Outcome, tests ...func(*table.Table) bool) (Outcome, error) {
	tables, err := candidates(ctx, v)
	if err != nil {
		return Outcome{}, err
	}
	for _, test := range tests {
		if meant := filter(tables, test); len(meant) == 1 {
			return do(meant[0]), nil
		} else if len(meant) > 1 {
			return reply(screen.AskWhich(v.Reader, v.Verb, then, meant)), nil
		}
	}
	if v.From.ID == 0 && len(tables) > 0 {
		return refuse(v, screen.HiddenSender), nil // any of them may be theirs
	}
	return noGame(v), nil
}

// playedBy and seating are tests of a table: that a person is in it, and that they have or had a seat.
func playedBy(id int64) func(*table.Table) bool {
	return func(t *table.Table) bool { return t.Plays(id) }
}

func seating(id int64) func(*table.Table) bool {
	return func(t *table.Table) bool { return t.Seat(id) != nil }
}

func tableCommand(ctx context.Context, v *Visit) (Outcome, error) {
	show := func(t *table.Table) Outcome { return apply(v, t, table.ShowTable{Thread: v.Thread}) }
	return choose(ctx, v, input.ShowTable, show, playedBy(v.From.ID), every)
}

func chooseTable(_ context.Context, v *Visit) (Outcome, error) {
	return apply(v, v.table, table.ShowTable{Thread: v.Thread}).saying(screen.Reply{Remove: v.Tapped()}), nil
}

func handCommand(ctx context.Context, v *Visit) (Outcome, error) {
	return choose(ctx, v, input.ShowHand, func(t *table.Table) Outcome { return pointToHand(v, t) }, seating(v.From.ID))
}

// pointToHand posts a hand anew, and says in the group where to find it.
func pointToHand(v *Visit, t *table.Table) Outcome {
	if t.Seat(v.From.ID).Unreachable {
		return reply(screen.HandIsPrivate(v.Reader, t))
	}
	return apply(v, t, table.ShowHand{}).saying(screen.HandIsPrivate(v.Reader, t))
}

func chooseHand(_ context.Context, v *Visit) (Outcome, error) {
	switch t := v.table; {
	case !t.Open():
		return refuse(v, table.Ended), nil
	case t.Seat(v.From.ID) == nil:
		return refuse(v, table.Spectator), nil
	case v.InGroup():
		return inPlace(pointToHand(v, t)), nil
	default:
		return apply(v, t, table.ShowHand{}), nil
	}
}

// inPlace has an outcome's message replace the question that was answered.
func inPlace(o Outcome) Outcome {
	if len(o.Reply.Messages) > 0 {
		o.Reply = o.Reply.InPlace()
	}
	return o
}

// showHands posts a person's hands anew, and last those of the games that wait for them.
func showHands(ctx context.Context, v *Visit) (Outcome, error) {
	tables, err := candidates(ctx, v)
	if err != nil || len(tables) == 0 {
		return noGame(v), err
	}
	awaits := func(t *table.Table) bool { return t.Awaits(v.From.ID) }
	tables = append(filter(tables, func(t *table.Table) bool { return !awaits(t) }), filter(tables, awaits)...)
	tooMany := max(0, len(tables)-maxHands)
	o := tell(v, tables[tooMany:], table.ShowHand{})
	o.InOrder = true
	if tooMany > 0 {
		o.Reply = screen.MoreHands(v.Reader, tables[:tooMany])
	}
	return o, nil
}
