package screen

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/words"
)

// longestRefutation is the most turns that a refutation tells one by one.
const longestRefutation = 4

var (
	puzzleLengths = map[int]string{2: "puzzle.in_two", 3: "puzzle.in_three", 4: "puzzle.in_four"}
	puzzleTries   = map[int]string{1: "puzzle.first_try", 2: "puzzle.second_try", 3: "puzzle.third_try"}
	puzzleIdeas   = map[puzzle.Idea]string{
		puzzle.SmearFirst: "puzzle.idea.smear_first",
		puzzle.UseUp:      "puzzle.idea.use_up",
		puzzle.Several:    "puzzle.idea.several",
		puzzle.KeepBack:   "puzzle.idea.keep_back",
	}
)

// turnPhrases are the ids of the ways to tell one seat's turn.
type turnPhrases struct{ lays, smears, finishes, ruins, draws string }

var puzzleTurns = [...]turnPhrases{
	puzzle.Solver: {
		lays: "puzzle.you.lay", smears: "puzzle.you.smear",
		finishes: "puzzle.you.finish", ruins: "puzzle.you.ruin", draws: "puzzle.you.draw",
	},
	puzzle.Opponent: {
		lays: "puzzle.rival.lays", smears: "puzzle.rival.smears",
		finishes: "puzzle.rival.finishes", ruins: "puzzle.rival.ruins", draws: "puzzle.rival.draws",
	},
}

func puzzleHeading(l words.Language, id attempt.ID) string {
	if id.Kind == attempt.Lesson {
		return l.Say("lesson.heading", "Step", id.Number+1, "Of", puzzle.LessonSteps)
	}
	return l.Say("puzzle.heading", "Puzzle", puzzleName(l, id), "Length", l.Say(puzzleLengths[id.Puzzle().Moves]))
}

func puzzleName(l words.Language, id attempt.ID) string {
	if id.Kind == attempt.Extra {
		return l.Say("puzzle.extra", "Number", id.Number+1)
	}
	date := attempt.Day(id.Number).At(0, time.UTC)
	months := strings.Fields(l.Say("puzzle.months"))
	return l.Say("puzzle.daily", "Day", date.Day(), "Month", months[date.Month()-1])
}

func atTry(l words.Language, try int) string {
	if id, inWords := puzzleTries[try]; inWords {
		return l.Say(id)
	}
	return l.Say("puzzle.later_try", "Try", try)
}

// puzzleFacts is what a solver needs beside their own cards while the picture loads.
func puzzleFacts(l words.Language, p puzzle.Position) string {
	return lines(
		l.Say("board.needs", "Cards", marks(p.Lacks), "Smears", p.Smeared, "Of", game.RuinousSmears),
		l.Say("puzzle.rival_holds", "Cards", marks(p.Hands[puzzle.Opponent])),
	)
}

// puzzlePosition says what the picture shows, for a message without one.
func puzzlePosition(l words.Language, p puzzle.Position) string {
	if p.Lacks.Count() == 0 || p.Smeared == game.RuinousSmears {
		return ""
	}
	return lines(puzzleFacts(l, p), l.Say("puzzle.you_hold", "Cards", marks(p.Hands[puzzle.Solver])))
}

func puzzleIdea(l words.Language, p puzzle.Puzzle) string {
	idea, cards := p.Idea()
	return l.Say(puzzleIdeas[idea], "Move", marks(p.Solution), "Cards", marks(cards))
}

// tellTurn tells a move, as a part of a sentence.
func tellTurn(l words.Language, turn puzzle.Turn) string {
	phrases := puzzleTurns[turn.Seat]
	id := phrases.lays
	switch {
	case turn.After.Lacks.Count() == 0:
		id = phrases.finishes
	case turn.After.Smeared == game.RuinousSmears:
		id = phrases.ruins
	case turn.Smear:
		id = phrases.smears
	}
	return l.Say(id, "Cards", marks(turn.Cards))
}

func tellTurnAndDraw(l words.Language, turn puzzle.Turn) string {
	return l.Say(puzzleTurns[turn.Seat].draws, "Move", tellTurn(l, turn), "Cards", marks(turn.Drawn))
}

// tellExchange gives each turn a line, with what was drawn.
func tellExchange(l words.Language, turns []puzzle.Turn) string {
	var told []string
	for _, turn := range turns {
		told = append(told, capitalised(tellTurnAndDraw(l, turn)))
	}
	return lines(told...)
}

// tellLine tells turns that end the round, in one sentence.
func tellLine(l words.Language, turns []puzzle.Turn) string {
	if len(turns) == 0 {
		return ""
	}
	last := len(turns) - 1
	ending := tellTurn(l, turns[last])
	if last == 0 {
		return capitalised(ending) + "."
	}
	var told []string
	for n, turn := range turns[:last] {
		movesAgain := n+2 <= last // only then does their draw matter
		if movesAgain {
			told = append(told, tellTurnAndDraw(l, turn))
		} else {
			told = append(told, tellTurn(l, turn))
		}
	}
	return l.Say("puzzle.line", "Turns", capitalised(strings.Join(told, ", ")), "Ending", ending)
}

// listMoves gives each of the solver's moves a numbered line, with the answer to it.
func listMoves(l words.Language, turns []puzzle.Turn) string {
	cards := func(turn puzzle.Turn) string {
		if turn.Smear {
			return l.Say("puzzle.list.smear", "Cards", marks(turn.Cards))
		}
		return marks(turn.Cards)
	}
	var list []string
	for pair := range slices.Chunk(turns, 2) {
		var answer string
		switch {
		case len(pair) == 1:
			answer = l.Say("puzzle.list.sold")
		case pair[1].After.Smeared == game.RuinousSmears:
			answer = l.Say("puzzle.list.ruined")
		default:
			answer = l.Say("puzzle.list.answer", "Cards", cards(pair[1]))
		}
		list = append(list, l.Say("puzzle.list.line", "Number", len(list)+1, "Move", cards(pair[0]), "Answer", answer))
	}
	return lines(list...)
}

// tellDraws says what each player drew in time to use it, which is not after their last move.
func tellDraws(l words.Language, turns []puzzle.Turn) string {
	var drawn [2]string
	for _, turn := range turns[:max(0, len(turns)-2)] {
		drawn[turn.Seat] += marks(turn.Drawn)
	}
	switch {
	case drawn[puzzle.Solver] == "":
		return ""
	case drawn[puzzle.Opponent] == "":
		return l.Say("puzzle.own_draws", "Own", drawn[puzzle.Solver])
	default:
		return l.Say("puzzle.draws", "Own", drawn[puzzle.Solver], "Rival", drawn[puzzle.Opponent])
	}
}

// refutation tells a wrong move and how it loses. A long line is cut to the reply and its outcome.
func refutation(l words.Language, turns []puzzle.Turn) string {
	if len(turns) <= longestRefutation {
		return tellLine(l, turns)
	}
	outcome := "puzzle.later_sold"
	if turns[len(turns)-1].Smear {
		outcome = "puzzle.later_ruined"
	}
	beginning := tellTurn(l, turns[0]) + ", " + tellTurn(l, turns[1])
	return l.Say(outcome, "Turns", capitalised(beginning))
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
