package screen

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/picture"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// playedAs plays a solo game to its end, with the person making a level's moves.
func playedAs(t *testing.T, level ai.Level) table.Table {
	t.Helper()
	tb := soloGame(t, "ru", ai.Painter, 1)
	for tb.Open() {
		move := level.Choose(tb.Game.View(0), uint64(tb.Game.Turn))
		tb = atLeisure(t, tb, table.Move{Turn: tb.Game.Turn, Cards: move.Cards})
	}
	return tb
}

// page is one page of a review, with the board that its picture shows.
type page struct {
	Message
	board game.Board
}

func pageOf(t *testing.T, tb table.Table, l words.Language, number int) page {
	t.Helper()
	var shown page
	draw := func(scene picture.Scene) ([]byte, error) {
		shown.board = scene.Board
		return nil, nil
	}
	reply, err := Review(Reader{ID: sasha.ID, Language: l}, &tb, number).Later(draw)
	if err != nil || len(reply.Messages) != oneIf(number == 0) {
		t.Fatalf("want a new message only for page 0, got %v, %v", reply, err)
	}
	shown.Message = reply.Edit
	if number == 0 {
		shown.Message = reply.Messages[0]
	}
	if _, err := shown.Picture.Draw(); err != nil {
		t.Fatal(err)
	}
	return shown
}

// pagesOf opens a review, and turns its pages for as long as a button leads on.
func pagesOf(t *testing.T, tb table.Table, l words.Language) []page {
	t.Helper()
	pages := []page{pageOf(t, tb, l, 0)}
	for {
		onwards := fmt.Sprintf("review:%s:%d:", tb.ID, len(pages)+1)
		if !strings.Contains(fmt.Sprint(pages[len(pages)-1].Keyboard), onwards) {
			return pages
		}
		pages = append(pages, pageOf(t, tb, l, len(pages)+1))
	}
}

func TestAReviewGoesFromItsSummaryToAWayToPlayAgain(t *testing.T) {
	tb := playedAs(t, ai.Decorator)
	record, _ := tb.Replay()
	pages := pagesOf(t, tb, "ru")
	if len(pages) != 5 {
		t.Fatalf("want a summary, three mistakes and a best move, got %v", pages)
	}
	says(t, pages[0].Text, "Точность", "Дороже всего", "!Ошибка")
	says(t, pages[4].Text, "Ваш лучший ход", "выросли")
	says(t, fmt.Sprint(pages[4].Keyboard), "Реванш до $25", "Назад")

	lastCost := 100
	for n, shown := range pages[1:] {
		then := record.Start
		ownMoves := 1
		for _, move := range record.Moves[:shown.board.Turn] {
			ownMoves += oneIf(then.Seat == 0)
			_ = then.Play(move) // the record has been replayed
		}
		if shown.board != then.Board || then.Seat != 0 {
			t.Errorf("page %d shows %+v", n+2, shown.board)
		}
		made := marks(record.Moves[then.Turn].Cards) + "."
		says(t, shown.Text, fmt.Sprintf("ваш %d-й ход", ownMoves), "В руке "+marks(then.Hands[0])+"\n", made, "!💡")
		if n == 3 {
			break
		}
		says(t, shown.Text, fmt.Sprintf("Ошибка %d из 3", n+1), "Лучше ")
		says(t, fmt.Sprint(shown.Keyboard), "!Реванш")
		cost, _ := strconv.Atoi(regexp.MustCompile(`упали на (\d+)%`).FindStringSubmatch(shown.Text)[1])
		if cost > lastCost {
			t.Errorf("a mistake of %d%% comes after one of %d%%", cost, lastCost)
		}
		lastCost = cost
	}
}

func TestAReviewIsInItsReadersPresentLanguage(t *testing.T) {
	for _, shown := range pagesOf(t, playedAs(t, ai.Decorator), "en") {
		text := strings.ReplaceAll(shown.Text+shown.Plain+fmt.Sprint(shown.Keyboard), sasha.Name, "")
		says(t, text, "!а", "!е", "!и", "!о")
	}
}

func TestAPageOutsideAReviewIsItsNearest(t *testing.T) {
	tb := playedAs(t, ai.Apprentice)
	says(t, pageOf(t, tb, "ru", -7).Text, "Точность")
	says(t, fmt.Sprint(pageOf(t, tb, "ru", 99).Keyboard), "Реванш")
}

func TestAMoveThatAHintGaveIsNeverPraised(t *testing.T) {
	tb := soloGame(t, "ru", ai.Painter, 1)
	for tb.Open() {
		tb = atLeisure(t, tb, table.Hint{Turn: tb.Game.Turn})
		tb = atLeisure(t, tb, table.Move{Turn: tb.Game.Turn, Cards: tb.Tip.Move})
	}
	pages := pagesOf(t, tb, "ru")
	says(t, pages[len(pages)-1].Text, "Разбирать нечего")

	// An earlier release stored only that the game had hints.
	tb.Moves = table.MoveLog(strings.ReplaceAll(string(tb.Moves), "*", ""))
	pages = pagesOf(t, tb, "ru")
	says(t, pages[len(pages)-1].Text, "!лучший ход")

	tb.Hinted = false
	pages = pagesOf(t, tb, "ru")
	says(t, pages[len(pages)-1].Text, "лучший ход")
}

func TestAGameThatWasCalledOffHasAReviewToo(t *testing.T) {
	tb := playedAs(t, ai.Apprentice)
	tb.Ending = table.CalledOff
	tb.Game.Won = [game.MaxPlayers]bool{}
	says(t, pageOf(t, tb, "ru", 0).Text, "Точность")
}
