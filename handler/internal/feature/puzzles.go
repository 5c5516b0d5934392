package feature

import (
	"context"
	"errors"

	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/daily"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
	"finaltouch/handler/internal/zone"
)

// solver is a visit to the puzzles in a private chat.
type solver struct {
	*Visit
	history attempt.History
	today   attempt.Day
}

// solving runs a feature of the private puzzles. Someone who has chosen no language or zone gets
// those of their latest group, as they would in its games.
func solving(serve func(solver) Outcome) feature {
	return func(ctx context.Context, v *Visit) (Outcome, error) {
		settings := v.person.Settings
		if groups := v.person.Groups; len(groups) > 0 {
			group, err := v.records.Group(ctx, groups[len(groups)-1])
			if err == nil {
				settings.Preferences = settings.Or(group.Settings.Preferences)
			} else if !errors.Is(err, records.ErrUnreadable) {
				return Outcome{}, err
			}
		}
		v.Reader.Language = words.Language(settings.Language)
		today := attempt.DayOf(v.records.Now(), zone.Location(settings.OrDefaults().Zone))
		return serve(solver{Visit: v, history: v.person.Puzzles, today: today}), nil
	}
}

// named runs a feature for the puzzle that a button names.
func named(serve func(solver, attempt.ID) Outcome) feature {
	return solving(func(s solver) Outcome {
		id, err := attempt.ParseID(s.Value)
		if err != nil || !id.Published(s.records.Now()) {
			return refuse(s.Visit, screen.OldButton)
		}
		return serve(s, id)
	})
}

// trying runs a feature for a button of a try under way. The feature gets the try so far, and the
// cards that the button names.
func trying(serve func(s solver, a attempt.Attempt, selection string) Outcome) feature {
	return solving(func(s solver) Outcome {
		a, selection, err := s.Attempt()
		if err != nil || !a.Published(s.records.Now()) {
			return refuse(s.Visit, screen.OldButton)
		}
		return serve(s, a, selection)
	})
}

func todaysPuzzle(s solver) Outcome { return openPuzzle(s, s.today.ID()) }

func extraPuzzle(s solver) Outcome { return openPuzzle(s, s.history.NextExtra()) }

func linkedPuzzle(s solver) Outcome {
	id, _ := input.LinkedPuzzle(s.Value)
	switch {
	case id.Kind == attempt.Lesson:
		return openPuzzle(s, id)
	case id.Kind != attempt.Daily:
		id = s.today.ID()
	case !id.Published(s.records.Now()):
		return reply(screen.PuzzleNotYet(s.Reader.Language))
	}
	o := openPuzzle(s, id)
	if !s.person.Started { // the link has taken them past the welcome
		o.Reply = screen.AfterShortRules(s.Reader, o.Reply)
	}
	return o
}

func openPuzzle(s solver, id attempt.ID) Outcome {
	return reply(screen.Puzzle(s.Reader, s.history.Of(id)))
}

func openPuzzleHere(s solver, id attempt.ID) Outcome {
	return reply(screen.Puzzle(s.Reader, s.history.Of(id)).InPlace())
}

func showSolution(s solver, id attempt.ID) Outcome {
	o := reply(screen.PuzzleSolution(s.Reader, id).InPlace())
	if history, changed := s.history.GiveUp(id); changed {
		o = o.entering(keepHistory(s.From.ID, history))
	}
	return o
}

func puzzlePrompt(s solver) Outcome { return reply(screen.PickFirst(s.Reader.Language)) }

// pickInPuzzle shows the cards picked so far. They travel in the buttons, so nothing is written.
func pickInPuzzle(s solver, a attempt.Attempt, selection string) Outcome {
	if s.history.Stale(a) {
		return staleTry(s, a)
	}
	played, err := a.Play()
	if err != nil || played.Verdict != puzzle.Open {
		return refuse(s.Visit, table.Illegal)
	}
	position := played.Position()
	hand := position.Hands[puzzle.Solver]
	ticked := input.ParseSelection(selection, hand)
	cards := ticked.Cards(hand)
	if cards.Count() > 1 && !position.Lacks.Contains(cards) {
		return refuse(s.Visit, table.Illegal)
	}
	picking := screen.PuzzleTurn(s.Reader.Language, played, s.history.Of(a.ID), ticked).InPlace()
	picking.Edit.Picture = nil // it has not changed
	return reply(picking)
}

// moveInPuzzle answers a move. Only the end of a try is stored, and only a solve reaches a group.
func moveInPuzzle(s solver, a attempt.Attempt, spelt string) Outcome {
	cards, _ := game.ParseCards(spelt) // nonsense reads as no cards, which is no move
	a = a.With(cards)
	if s.history.Stale(a) {
		return staleTry(s, a)
	}
	played, err := a.Play()
	if err != nil {
		return refuse(s.Visit, table.Illegal)
	}
	history, counts := s.history.Count(played)
	o := reply(screen.PuzzleAttempt(s.Reader, played, history.Of(a.ID)).InPlace())
	if !counts {
		return o
	}
	o = o.entering(keepHistory(s.From.ID, history))
	for _, post := range history.Posts {
		if post.Day.ID() == a.ID && played.Verdict == puzzle.Solved {
			solved := daily.Solver{Person: s.From, Try: a.Try}
			o = o.entering(books.TellBoard(post.Group, func(b *daily.Board) { b.Solve(post.Day, solved) }))
		}
	}
	return o
}

func staleTry(s solver, a attempt.Attempt) Outcome {
	return Outcome{Refusal: table.Stale, Reply: screen.StaleTry(s.Reader, s.history.Of(a.ID))}
}

func keepHistory(person int64, history attempt.History) books.Entry {
	return books.ChangePerson(person, func(p *records.Person) { p.Puzzles = history })
}
