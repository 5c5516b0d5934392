package screen

import (
	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// lessonSteps has the ids of the sentences around each of the lesson's positions.
var lessonSteps = [puzzle.LessonSteps]struct{ before, after string }{
	{"lesson.finish.before", "lesson.finish.after"},
	{"lesson.wait.before", "lesson.wait.after"},
	{"lesson.ruin.before", "lesson.ruin.after"},
	{"lesson.use_up.before", "lesson.use_up.after"},
}

var firstLessonStep = attempt.ID{Kind: attempt.Lesson}

// lessonStepDone adds a step's moral to how it ended. It leads to the next step, or to a first game.
func lessonStepDone(l words.Language, step int, position puzzle.Position, ending string) Reply {
	text := lines(ending, l.Say(lessonSteps[step].after))
	if step+1 < puzzle.LessonSteps {
		next := puzzleButton(l.Say("button.next"), input.PuzzleHere, attempt.ID{Kind: attempt.Lesson, Number: step + 1})
		return puzzleMessage(l, position, text, row{styled(telegram.Primary, next)})
	}
	firstGame := startSoloButton(l, table.Levels[0], game.ShortGoal)
	text = lines(text, l.Say("lesson.end", "Goal", game.ShortGoal))
	return puzzleMessage(l, position, text, row{styled(telegram.Success, firstGame)})
}

// lessonButton starts the lesson. From a group it leads to the private chat.
func lessonButton(r Reader) telegram.Button {
	label := r.Language.Say("button.lesson")
	if r.InGroup {
		return telegram.Button{Text: label, URL: startLink(r.Bot, input.PuzzleLink(firstLessonStep))}
	}
	return puzzleButton(label, input.PuzzleOpen, firstLessonStep)
}

// AfterShortRules puts the rules and the way to the lesson before a newcomer's first puzzle.
func AfterShortRules(r Reader, firstPuzzle Reply) Reply {
	text := paragraphs(r.Language.Say("puzzle.first_visit"), r.Language.Say("rules.short"))
	reply := message(text, row{lessonButton(r)})
	reply.Messages = append(reply.Messages, firstPuzzle.Messages...)
	return reply
}
