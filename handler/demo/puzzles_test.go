package demo

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/daily"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
	"finaltouch/handler/internal/zone"
)

// puzzleScreens returns the messages of the lesson and of some weeks' puzzles, in private and in a group.
func puzzleScreens(t *testing.T, l words.Language) (private, group []telegram.Content) {
	reader := screen.Reader{Language: l, Bot: "finaltouch_bot"}
	var ids []attempt.ID
	for step := range puzzle.LessonSteps {
		ids = append(ids, attempt.ID{Kind: attempt.Lesson, Number: step})
	}
	const september = attempt.Day(21080) // the longest month's name
	for day := september; day < september+14; day++ {
		ids = append(ids, day.ID())
	}
	for _, id := range ids {
		p := id.Puzzle()
		start := attempt.Attempt{ID: id, Try: 2}
		natural := p.Hands[puzzle.Solver].Common(p.Lacks)
		tries := []attempt.Attempt{start, start.With(natural)}
		right := start
		for turns := range slices.Chunk(p.MainLine(), 2) {
			right = right.With(turns[0].Cards)
			tries = append(tries, right)
		}

		progress := attempt.Progress{ID: id, Mistakes: 1}
		ticked := input.Select(p.Hands[puzzle.Solver], natural)
		replies := []screen.Reply{screen.PuzzleSolution(reader, id), screen.PuzzleTurn(l, progress.Start(), progress, ticked)}
		for _, a := range tries {
			played, err := a.Play()
			must(t, err)
			history, _ := attempt.History{Latest: []attempt.Progress{progress}}.Count(played)
			replies = append(replies, screen.PuzzleAttempt(reader, played, history.Of(id)))
		}
		for _, reply := range replies {
			private = append(private, reply.Messages[0].Content)
		}
	}

	board := daily.Board{Preferences: table.Preferences{Language: string(l)}}
	board.Ask(daily.Place{}, september.At(12, time.UTC))
	for n := range longNames {
		board.Mornings = n%2 == 1
		group = append(group, screen.DailyPosts(&board)[0].Content)
		board.Solve(september, daily.Solver{Person: friend(longNames, n), Try: 1 + n%3})
	}
	return private, group
}

// addPuzzles keeps the rows of buttons of every puzzle's screen.
func (r *ruler) addPuzzles(l words.Language) {
	private, group := puzzleScreens(r.t, l)
	for _, content := range private {
		r.addKeyboard(false, content)
	}
	for _, content := range group {
		r.addKeyboard(true, content)
	}
}

func TestEveryPuzzleFitsOneScreen(t *testing.T) {
	r := newRuler(openPhone(t))
	for _, l := range words.Languages() {
		private, group := puzzleScreens(t, l)
		for _, content := range private {
			r.add("puzzle", false, true, content)
		}
		for _, content := range group {
			r.add("post", true, true, content)
		}
	}
	for _, s := range r.measure() {
		if s.Height > tallest {
			t.Errorf("%d px:\n%v", s.Height, s)
		}
	}
}

// layInPuzzle clicks cards in a chat's newest puzzle, and then the button under them.
func (b *browser) layInPuzzle(chat string, cards game.Cards) {
	marks := [game.Colours]string{"❤️", "⭐", "🍀", "💧", "🟫"}
	const keyboard = ".message:last-child .keyboard > "
	cardRow := pane(chat) + keyboard + ":nth-last-child(2)"
	for _, colour := range cards.List() {
		unticked := evaluate[int](b, `(row, mark) =>
			[...document.querySelector(row).children].findIndex((b) => b.textContent === mark)`,
			cardRow, marks[colour])
		b.click(fmt.Sprintf("%s > :nth-child(%d)", cardRow, unticked+1), "")
	}
	b.click(pane(chat)+keyboard+":last-child button", "")
}

func TestAGroupsPuzzleIsSolvedAndSharedAndTheClockReachesTomorrows(t *testing.T) {
	b := openPhone(t)
	b.say(groupTitle, "/puzzle")
	b.tap(groupTitle, "каждое утро")
	b.click("dialog button", "ОК")
	b.tap(groupTitle, "Решать")
	today := puzzle.Daily(b.now().In(zone.Location(homeZone)))
	for turns := range slices.Chunk(today.MainLine(), 2) {
		b.layInPuzzle("Саша", turns[0].Cards)
	}
	b.tap("Саша", "Поделиться")
	b.click("dialog button", groupTitle)
	b.awaitText(pane(groupTitle)+".own", "решено с первой попытки")

	b.awaitText(pane(groupTitle), "С первой попытки: Саша")
	b.click(".clock button", "+сутки")
	b.awaitText(pane(groupTitle)+".message:last-child", "Кто найдёт?")
}
