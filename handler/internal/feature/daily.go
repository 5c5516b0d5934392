package feature

import (
	"context"

	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/daily"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
)

// postPuzzle serves /puzzle in a group.
func postPuzzle(ctx context.Context, v *Visit) (Outcome, error) {
	return changeBoard(ctx, v, func(b *daily.Board) { b.Ask(placeOf(v), v.records.Now()) })
}

func setMornings(ctx context.Context, v *Visit) (Outcome, error) {
	on := v.Number == 1
	o, err := changeBoard(ctx, v, func(b *daily.Board) { b.SetMornings(on, placeOf(v), v.records.Now()) })
	return o.saying(screen.MorningsSet(v.Reader.Language, on)), err
}

// takeUpPuzzle serves «Решать». It leads to the private chat, and lets the post show the person's
// solve, whether that is made already or still to come.
func takeUpPuzzle(ctx context.Context, v *Visit) (Outcome, error) {
	id, err := attempt.ParseID(v.Value)
	if err != nil || id.Kind != attempt.Daily {
		return oldButton(ctx, v)
	}
	day := attempt.Day(id.Number)
	person, err := v.records.Person(ctx, v.From.ID)
	if err != nil {
		return Outcome{}, err
	}
	progress := person.Puzzles.Of(id)
	o, err := changeBoard(ctx, v, func(b *daily.Board) {
		b.Try(v.records.Now())
		if progress.Status == attempt.Solved {
			b.Solve(day, daily.Solver{Person: v.From, Try: progress.Try()})
		}
	})
	if history, isNew := person.Puzzles.Follow(attempt.Post{Group: v.group.ID, Day: day}); isNew {
		o = o.entering(keepHistory(v.From.ID, history))
		// A private bot serves in private only those whom it knows from a group.
		o = o.entering(func(ctx context.Context, tx *records.Tx) error {
			return books.NoteGroup(ctx, tx, v.From.ID, v.group.ID)
		})
	}
	return o.saying(screen.Lead(v.Reader.Bot, input.PuzzleLink(id))), err
}

func placeOf(v *Visit) daily.Place { return daily.Place{Topic: v.Topic, Thread: v.Thread} }

// changeBoard reads the group's record too, by which the pipeline knows a repeated update.
func changeBoard(ctx context.Context, v *Visit, change func(*daily.Board)) (Outcome, error) {
	_, err := v.records.Puzzles(ctx, v.group.ID)
	return Outcome{}.entering(books.OpenBoard(v.group, change)), err
}
