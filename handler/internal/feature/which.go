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

type tableTest func(*table.Table) bool

func filter(tables []*table.Table, keep tableTest) []*table.Table {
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
	return filter(tables, func(t *table.Table) bool { return number == 0 || t.Place.Number == number }), err
}

func noGame(v *Visit) Outcome {
	if v.GameNumber() != 0 {
		return refuse(v, screen.NoSuchGame)
	}
	return reply(screen.NothingToShow(v.Reader))
}

// gameCommand is a command that needs one game.
type gameCommand struct {
	// prefer has tests of which games it means, the likeliest first. The first test that any game passes decides.
	prefer []tableTest
	// run serves it when that leaves one game.
	run func(*table.Table) Outcome
	// answer is the verb of the buttons that ask which, when it leaves several.
	answer input.Verb
}

func (c gameCommand) serve(ctx context.Context, v *Visit) (Outcome, error) {
	tables, err := candidates(ctx, v)
	if err != nil {
		return Outcome{}, err
	}
	for _, test := range c.prefer {
		meant := filter(tables, test)
		if len(meant) == 1 {
			v.Reader.Language = languageAt(v, meant[0])
			return c.run(meant[0]), nil
		}
		if len(meant) > 1 {
			return reply(screen.AskWhich(v.Reader, v.Verb, c.answer, meant)), nil
		}
	}
	if v.From.ID == 0 && len(tables) > 0 {
		return refuse(v, screen.HiddenSender), nil // any of them may be theirs
	}
	return noGame(v), nil
}

// playedBy tests that a person is in a game, and has not left it.
func playedBy(id int64) tableTest {
	return func(t *table.Table) bool { return t.Seats.Plays(id) }
}

// seating tests that a person has a seat in a game, even one that they have left.
func seating(id int64) tableTest {
	return func(t *table.Table) bool { return t.Seats.Of(id) != nil }
}

func tableCommand(ctx context.Context, v *Visit) (Outcome, error) {
	return gameCommand{
		prefer: []tableTest{playedBy(v.From.ID), every},
		run:    func(t *table.Table) Outcome { return apply(v, t, table.ShowTable{Thread: v.Thread}) },
		answer: input.ShowTable,
	}.serve(ctx, v)
}

func chooseTable(_ context.Context, v *Visit) (Outcome, error) {
	return apply(v, v.table, table.ShowTable{Thread: v.Thread}).saying(screen.Reply{Remove: v.Tapped()}), nil
}

func handCommand(ctx context.Context, v *Visit) (Outcome, error) {
	return gameCommand{
		prefer: []tableTest{seating(v.From.ID)},
		run:    func(t *table.Table) Outcome { return pointToHand(v, t) },
		answer: input.ShowHand,
	}.serve(ctx, v)
}

// pointToHand posts a hand anew, and says in the group where to find it.
func pointToHand(v *Visit, t *table.Table) Outcome {
	if t.Seats.Of(v.From.ID).Blocked {
		return reply(screen.HandIsPrivate(v.Reader, t))
	}
	return apply(v, t, table.ShowHand{}).saying(screen.HandIsPrivate(v.Reader, t))
}

func chooseHand(_ context.Context, v *Visit) (Outcome, error) {
	switch t := v.table; {
	case !t.Open():
		return refuse(v, table.Ended), nil
	case t.Seats.Of(v.From.ID) == nil:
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
	waiting := filter(tables, func(t *table.Table) bool { return t.Awaits(v.From.ID) })
	others := filter(tables, func(t *table.Table) bool { return !t.Awaits(v.From.ID) })
	tables = slices.Concat(others, waiting)
	tooMany := max(0, len(tables)-maxHands)
	o := tell(v, tables[tooMany:], table.ShowHand{})
	o.InOrder = true
	if tooMany > 0 {
		o.Reply = screen.MoreHands(v.Reader, tables[:tooMany])
	}
	return o, nil
}
