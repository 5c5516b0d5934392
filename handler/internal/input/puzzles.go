package input

import (
	"strings"

	"finaltouch/handler/internal/attempt"
)

// The verbs of puzzles and the lesson. A puzzle is named by an [attempt.ID].
const (
	PuzzleCommand Verb = "/puzzle"

	PuzzleToday    Verb = "puzzle-today"
	PuzzleOpen     Verb = "puzzle-open"     // Value, in a new message
	PuzzleExtra    Verb = "puzzle-extra"    // the person's next one
	PuzzleHere     Verb = "puzzle-here"     // Value from its start, in the tapped message
	PuzzleSolution Verb = "puzzle-solution" // of Value
	PuzzlePick     Verb = "puzzle-pick"     // see [AttemptIntent]
	PuzzleMove     Verb = "puzzle-move"     // see [AttemptIntent]
	PuzzlePrompt   Verb = "puzzle-prompt"

	// These two are in a group.
	PuzzleSolve    Verb = "puzzle-solve"    // Value
	PuzzleMornings Verb = "puzzle-mornings" // Number is 1 for on
)

const (
	puzzlePrefix  = "puzzle-"
	selectionMark = "/"
)

// AttemptIntent returns a button of a try under way. Its Number is the try, and its Value the
// moves so far and a [Selection], such as "d20813-y/gg".
func AttemptIntent(verb Verb, a attempt.Attempt, selection string) Intent {
	return Intent{Verb: verb, Number: int64(a.Try), Value: a.Line() + selectionMark + selection}
}

// Attempt reads what [AttemptIntent] writes.
func (i Intent) Attempt() (a attempt.Attempt, selection string, err error) {
	line, selection, _ := strings.Cut(i.Value, selectionMark)
	a, err = attempt.Parse(line, int(i.Number))
	return a, selection, err
}

// PuzzleLink returns the deep link's payload that opens a puzzle, or with the zero id the day's.
func PuzzleLink(id attempt.ID) string {
	if id == (attempt.ID{}) {
		return puzzlePrefix + "today"
	}
	return puzzlePrefix + id.String()
}

// LinkedPuzzle reads what [PuzzleLink] writes. A puzzle that does not exist reads as the day's.
func LinkedPuzzle(payload string) (id attempt.ID, ok bool) {
	name, ok := strings.CutPrefix(payload, puzzlePrefix)
	id, _ = attempt.ParseID(name)
	return id, ok
}
