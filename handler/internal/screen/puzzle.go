package screen

import (
	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// Puzzle opens a puzzle: from its start while tries count, and otherwise as the person left it.
func Puzzle(r Reader, progress attempt.Progress) Reply {
	switch progress.Status {
	case attempt.Solved:
		return puzzleSolved(r, progress.Start(), progress)
	case attempt.GivenUp:
		return PuzzleSolution(r, progress.ID)
	default:
		return PuzzleAttempt(r, progress.Start(), progress)
	}
}

// PuzzleAttempt shows where a try has got to. The progress includes its end, if it has ended.
func PuzzleAttempt(r Reader, played attempt.Played, progress attempt.Progress) Reply {
	switch played.Verdict {
	case puzzle.Solved:
		return puzzleSolved(r, played, progress)
	case puzzle.Failed:
		return puzzleFailed(r.Language, played)
	default:
		return PuzzleTurn(r.Language, played, progress, 0)
	}
}

// PuzzleTurn asks for the solver's move, with some cards ticked or none.
func PuzzleTurn(l words.Language, played attempt.Played, progress attempt.Progress, ticked input.Selection) Reply {
	position := played.Position()
	picked := game.NewMove(ticked.Cards(position.Hands[puzzle.Solver]), position.Lacks)

	heading := puzzleHeading(l, played.ID)
	switch {
	case played.Kind == attempt.Lesson:
	case progress.Status != attempt.Open:
		heading = dotted(heading, l.Say("puzzle.uncounted"))
	case played.Try > 1:
		heading = dotted(heading, l.Say("puzzle.try", "Try", played.Try))
	}

	var news string
	switch {
	case len(played.Moves) > 0:
		news = lines(l.Say("puzzle.right"), tellExchange(l, played.SinceLastMove()))
	case played.Kind == attempt.Lesson:
		news = l.Say(lessonSteps[played.Number].before)
	default:
		news = l.Say("puzzle.goal")
	}

	prompt := puzzlePrompt(l, played, picked)
	rows := puzzleButtons(l, played, ticked)
	caption := lines(heading, news, puzzleFacts(l, position), prompt)
	if !privateBubble.fits(caption, rows) {
		caption = lines(heading, news, prompt)
	}
	reply := puzzleMessage(l, position, caption, rows...)
	reply.Messages[0].Plain = lines(heading, news, puzzlePosition(l, position), prompt)
	return reply
}

func canFinishPuzzle(p puzzle.Position) bool { return p.Hands[puzzle.Solver].Contains(p.Lacks) }

// puzzlePrompt says what the picked cards would do. With none, the lesson says how to pick.
func puzzlePrompt(l words.Language, played attempt.Played, picked game.Move) string {
	position := played.Position()
	switch {
	case picked == noMove && played.Kind == attempt.Lesson && !canFinishPuzzle(position):
		return l.Say("turn.how_to")
	case picked == noMove, picked.Cards == position.Lacks:
		return ""
	case picked.Smear:
		return l.Say("turn.would_smear", "Smears", position.Smeared+1, "Of", game.RuinousSmears)
	default:
		return l.Say("turn.would_lack", "Cards", marks(position.Lacks.Minus(picked.Cards)))
	}
}

// puzzleButtons is the keyboard of a game's turn, with the puzzle's own data.
func puzzleButtons(l words.Language, played attempt.Played, ticked input.Selection) keyboard {
	position := played.Position()
	hand := position.Hands[puzzle.Solver]
	moveButton := func(move game.Move) telegram.Button {
		id, style := moveLabel(move, position.Lacks, position.Smeared)
		label := l.Say(id, "Cards", marks(move.Cards), "Price", position.Painting.Price())
		return styled(style, button(label, input.AttemptIntent(input.PuzzleMove, played.Attempt, move.Cards.String())))
	}

	var rows keyboard
	if canFinishPuzzle(position) {
		rows = append(rows, row{moveButton(game.Move{Cards: position.Lacks})})
	}
	cards := cardButtons(hand, position.Lacks, ticked, func(label, selection string) telegram.Button {
		return button(label, input.AttemptIntent(input.PuzzlePick, played.Attempt, selection))
	})
	action := button(l.Say("button.choose"), input.Intent{Verb: input.PuzzlePrompt})
	picked := game.NewMove(ticked.Cards(hand), position.Lacks)
	if picked != noMove {
		action = moveButton(picked)
		action.Steady = true // only a tap on a card, in the row above, brings it
	}
	return append(rows, cards, row{action})
}

// puzzleFailed keeps the position before the mistake in the picture, so that the refutation can be followed.
// Its bottom button, where the move's was, ignores a double tap, so the refutation stays to be read.
func puzzleFailed(l words.Language, played attempt.Played) Reply {
	text := lines(puzzleHeading(l, played.ID), l.Say("puzzle.wrong"), refutation(l, played.SinceLastMove()))
	return puzzleMessage(l, played.Position(), text,
		row{styled(telegram.Primary, puzzleButton(l.Say("button.try_again"), input.PuzzleHere, played.ID))},
		row{puzzleButton(l.Say("button.solution"), input.PuzzleSolution, played.ID)},
	)
}

func puzzleSolved(r Reader, played attempt.Played, progress attempt.Progress) Reply {
	l := r.Language
	heading := puzzleHeading(l, played.ID)
	ending := tellLine(l, played.SinceLastMove())
	if played.Kind == attempt.Lesson {
		return lessonStepDone(l, played.Number, played.Position(), lines(heading, "✅ "+ending))
	}

	verdict := l.Say("puzzle.solved_uncounted")
	buttons := row{extraPuzzleButton(l)}
	if progress.Status == attempt.Solved {
		verdict = l.Say("puzzle.solved", "AtTry", atTry(l, progress.Try()))
		buttons = append(buttons, shareButton(r, progress))
	}
	text := lines(heading, verdict, ending, puzzleIdea(l, played.Puzzle()))
	return puzzleMessage(l, played.Position(), text, buttons)
}

// PuzzleSolution shows the solution against the most stubborn defence, and its idea.
func PuzzleSolution(r Reader, id attempt.ID) Reply {
	l := r.Language
	p := id.Puzzle()
	turns := p.MainLine()
	solution := lines(listMoves(l, turns), tellDraws(l, turns))
	if id.Kind == attempt.Lesson {
		heading := l.Say("lesson.solution", "Heading", puzzleHeading(l, id))
		return lessonStepDone(l, id.Number, p.Position, lines(heading, solution))
	}
	heading := l.Say("puzzle.solution", "Puzzle", puzzleName(l, id))
	return puzzleMessage(l, p.Position, lines(heading, solution, puzzleIdea(l, p)), row{extraPuzzleButton(l)})
}

// StaleTry brings a message whose try has ended elsewhere to the try that is under way.
func StaleTry(r Reader, progress attempt.Progress) Reply {
	reply := Puzzle(r, progress).InPlace()
	reply.Note = r.Language.Say("puzzle.stale")
	return reply
}

// PuzzleNotYet answers a link to a coming day's puzzle.
func PuzzleNotYet(l words.Language) Reply {
	return message(l.Say("puzzle.not_yet"), row{dailyPuzzleButton(l)})
}

// shareButton lets the solver choose a chat, and fills in a line that names no card.
func shareButton(r Reader, progress attempt.Progress) telegram.Button {
	l := r.Language
	linked := progress.ID
	if linked.Kind != attempt.Daily {
		linked = attempt.ID{} // everyone goes through the extra puzzles in order
	}
	line := l.Say("puzzle.share", "Puzzle", puzzleName(l, progress.ID), "AtTry", atTry(l, progress.Try()))
	link := shareLink(startLink(r.Bot, input.PuzzleLink(linked)), line)
	return telegram.Button{Text: l.Say("button.share"), URL: link}
}

func puzzleButton(label string, verb input.Verb, id attempt.ID) telegram.Button {
	return button(label, input.Intent{Verb: verb, Value: id.String()})
}

func dailyPuzzleButton(l words.Language) telegram.Button {
	return button(l.Say("button.puzzle"), input.Intent{Verb: input.PuzzleToday})
}

func extraPuzzleButton(l words.Language) telegram.Button {
	return styled(telegram.Primary, button(l.Say("button.extra_puzzle"), input.Intent{Verb: input.PuzzleExtra}))
}

// puzzleMessage puts a text under a position's picture, or without a picture above the position in words.
func puzzleMessage(l words.Language, position puzzle.Position, text string, rows ...row) Reply {
	content := telegram.Content{Text: text, Plain: paragraphs(text, puzzlePosition(l, position)), Keyboard: rows}
	return Reply{Messages: []Message{{Content: content, Picture: puzzlePicture(l, position)}}}
}
