package screen

import (
	"strings"
	"testing"

	"finaltouch/handler/internal/table"
)

func TestLinesAreCountedAsTheyWrap(t *testing.T) {
	for text, want := range map[string]int{
		"<b>Ход: Женя</b>": 1,
		"Ход\nЖеня":        2,
		"Этот шедевр может решить партию.":                    2, // the stamp takes a line
		`до <tg-time unix="1">02.03.2027 12:00 MSK</tg-time>`: 1,
		"Нужны: " + strings.Repeat("❤️", 12) + "\nХод":        3,
	} {
		if got := countLines(text, groupBubble.width); got != want {
			t.Errorf("%q takes %d lines, want %d", text, got, want)
		}
	}
}

func TestTheBriefestCaptionStillSaysThatTimeRanOut(t *testing.T) {
	shortened := 0
	eachPosition(t, 6, func(tb *table.Table) {
		if !tb.Playing() || tb.Game.Turn == 0 {
			return
		}
		late := *eventful(*tb)
		late.Late = 1
		v := newVoice(late.Public(), table.Preferences{})
		shown, full := boardView{v}.content(), v.moves().last(1, inFull, false)
		says(t, shown.Text, v.say("move.late"), read(boardView{v}.whoseTurn()), read(offerView{v}.text()))
		says(t, shown.Plain, read(full), read(positionView{v}.needs()))
		shortened += oneIf(!strings.Contains(shown.Text, full))
	})
	if shortened == 0 {
		t.Error("no caption was shortened")
	}
}
