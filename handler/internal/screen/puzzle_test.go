package screen

import (
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/daily"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// puzzleMonday is 21 December 2026.
const puzzleMonday attempt.Day = 20808

const cardMarks = "❤⭐🍀💧🟫"

func playLine(t *testing.T, line string, try int) attempt.Played {
	t.Helper()
	a, err := attempt.Parse(line, try)
	if err != nil {
		t.Fatal(err)
	}
	played, err := a.Play()
	if err != nil {
		t.Fatal(err)
	}
	return played
}

// eachPuzzleScreen follows every pick and move that a puzzle's buttons offer.
func eachPuzzleScreen(t *testing.T, r Reader, id attempt.ID, look func(telegram.Content)) {
	progress := attempt.Progress{ID: id, Mistakes: 998}
	pending := []Reply{Puzzle(r, progress), PuzzleSolution(r, id)}
	tapped := map[string]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		content := pending[0].Messages[0].Content
		look(content)
		for _, b := range slices.Concat(content.Keyboard...) {
			intent, _ := input.ParseData(b.Data)
			if tapped[b.Data] || intent.Verb != input.PuzzlePick && intent.Verb != input.PuzzleMove {
				continue
			}
			tapped[b.Data] = true
			a, selection, _ := intent.Attempt()
			if intent.Verb == input.PuzzleMove {
				played := playLine(t, a.Line()+"-"+selection, a.Try)
				pending = append(pending, PuzzleAttempt(r, played, attempt.Progress{ID: id, Status: attempt.Solved}))
				continue
			}
			played := playLine(t, a.Line(), a.Try)
			ticked := input.ParseSelection(selection, played.Position().Hands[puzzle.Solver])
			pending = append(pending, PuzzleTurn(r.Language, played, progress, ticked))
		}
	}
}

func TestEveryPuzzleScreenFitsAPhoneAndOnlyAMovesButtonsShowMarks(t *testing.T) {
	var ids []attempt.ID
	for step := range puzzle.LessonSteps {
		ids = append(ids, attempt.ID{Kind: attempt.Lesson, Number: step})
	}
	for day := range attempt.Day(7) {
		ids = append(ids, (puzzleMonday + day).ID())
	}
	for _, l := range words.Languages() {
		for _, id := range ids {
			eachPuzzleScreen(t, Reader{Language: l, Bot: "a_bot"}, id, func(c telegram.Content) {
				if !privateBubble.fits(c.Text, c.Keyboard) || strings.ContainsAny(c.Text, "🏆💡") {
					t.Errorf("too tall, or with a game's sign:\n%s", c.Text)
				}
				for _, b := range slices.Concat(c.Keyboard...) {
					isMove := strings.HasPrefix(b.Data, "puzzle-pick:") || strings.HasPrefix(b.Data, "puzzle-move:")
					stamped := b.Data + input.Stamp(time.Date(2500, 1, 1, 0, 0, 0, 0, time.UTC))
					if isMove != strings.ContainsAny(b.Text, cardMarks) || len(stamped) > 64 {
						t.Errorf("the button %+v", b)
					}
				}
			})
		}
	}
}

func TestWhatAPuzzleSays(t *testing.T) {
	r := Reader{Bot: "a_bot"}
	for line, want := range map[string]string{
		"d20808-y": "Вы кладёте ⭐ — и соперник заканчивает: ❤️💧.",
		"d20808-n": "Третью кляксу ставите вы: 🟫.",
		"d20808-b": "Вы кладёте 💧 и добираете 🍀\nСоперник кладёт ❤️ и добирает ⭐",
		"d20808-b-y": "Решено со второй попытки!</b>\nВы заканчиваете шедевр: ⭐.\n" +
			"Идея: начать с 💧 и превратить 💧 соперника в кляксы.",
	} {
		played := playLine(t, line, 2)
		history, _ := attempt.History{Latest: []attempt.Progress{{ID: played.ID, Mistakes: 1}}}.Count(played)
		got := PuzzleAttempt(r, played, history.Of(played.ID)).Messages[0].Text
		if got = strings.ReplaceAll(got, "\u00a0", " "); !strings.Contains(got, want) {
			t.Errorf("%s: want %q in\n%s", line, want, got)
		}
	}
}

func TestASolutionListsEachMoveWithItsAnswer(t *testing.T) {
	got := PuzzleSolution(Reader{}, puzzleMonday.ID()).Messages[0].Text
	if want := "1. Вы:\u00a0💧. Соперник:\u00a0❤️.\n2. Вы:\u00a0⭐. Шедевр продан!"; !strings.Contains(got, want) {
		t.Errorf("want %q in\n%s", want, got)
	}
}

func TestAPuzzleWithoutItsPictureIsComplete(t *testing.T) {
	plain := Puzzle(Reader{}, attempt.Progress{ID: puzzleMonday.ID()}).Messages[0].Plain
	for _, want := range []string{"Нужны: ❤️⭐💧", "2\u00a0из\u00a03", "У соперника: ❤️🍀💧🟫🟫", "У вас: ⭐⭐💧🟫🟫"} {
		if !strings.Contains(plain, want) {
			t.Errorf("want %q in\n%s", want, plain)
		}
	}
}

func TestTheSharedLineLeadsToThePuzzleAndGivesNothingAway(t *testing.T) {
	solved := attempt.Progress{ID: puzzleMonday.ID(), Mistakes: 4, Status: attempt.Solved}
	link, err := url.Parse(shareButton(Reader{Bot: "a_bot"}, solved).URL)
	if err != nil {
		t.Fatal(err)
	}
	text, target := link.Query().Get("text"), link.Query().Get("url")
	if strings.ContainsAny(text, cardMarks) || !strings.Contains(text, "с 5-й попытки") ||
		target != "https://t.me/a_bot?start=puzzle-d20808" {
		t.Errorf("%q, with %s", text, target)
	}
}

func TestAGroupsPostListsSolversByTryAndFitsACaption(t *testing.T) {
	board := daily.Board{Chat: -1}
	board.Ask(daily.Place{}, puzzleMonday.At(12, time.UTC))
	for n, name := range []string{"Саша", "<Валя>", "Женя"} {
		board.Solve(puzzleMonday, daily.Solver{Person: table.Person{ID: int64(n + 1), Name: name}, Try: 2 - min(n, 1)})
	}
	slot := DailyPosts(&board)[0]
	const want = "С первой попытки: &lt;Валя&gt;, Женя\nСо второй попытки: Саша"
	if !strings.HasSuffix(slot.Text, want) || !slot.To.Silent {
		t.Errorf("got %+v", slot)
	}

	board.Posts[0].Solvers = nil
	for n := range daily.MaxSolvers {
		name := strings.Repeat("Щ", 64)
		board.Solve(puzzleMonday, daily.Solver{Person: table.Person{ID: int64(n + 1), Name: name}, Try: 100 + n})
	}
	for _, l := range words.Languages() {
		board.Preferences.Language = string(l)
		if text := shown(DailyPosts(&board)[0].Text); len(utf16.Encode([]rune(text))) > 1024 {
			t.Errorf("too long for a caption:\n%s", text)
		}
	}
}
