package screen

import (
	"testing"

	"finaltouch/game"
	"finaltouch/handler/internal/table"
)

func TestWithoutItsPictureAMessageSaysWhoHasLaidWhat(t *testing.T) {
	tb := staged(t, teams, "r", "b", "g", "y", "rr")
	for _, name := range []string{"table", "hand/2"} {
		slot := slotOf(t, tb, name)
		says(t, slot.Plain, "Саша — ❤️, ❤️❤️\nЖеня — 💧\nВаля — клякса 🍀\nОля — ⭐")
		says(t, slot.Text, "!Ходы на этой картине")
	}
	says(t, slotOf(t, staged(t, teams+"lacks=rb", "r", "b"), "table").Plain, "!Ходы на этой картине")
}

func TestAShortCaptionDropsMovesAndNeverAbbreviatesThem(t *testing.T) {
	tb := staged(t, teams, "r", "b", "g")
	v := newVoice(tb.Public(), table.Preferences{})
	says(t, v.moves().last(3, inFull, false), "Саша кладёт ❤️. Женя кладёт 💧. Валя ")
	says(t, v.moves().last(3, keyMoves, false), "!Саша", "!Женя", "Валя", "🍀", "!:")
}

func TestEveryChatsResultTellsTheLastMoveWithItsCards(t *testing.T) {
	sold := staged(t, scream+"lacks=rr money=20/3", "rr")
	ruined := staged(t, scream+"lacks=y smears=gg money=3/24", "r")
	for _, name := range []string{"table", "hand/1", "hand/2"} {
		says(t, slotOf(t, sold, name).Text, "❤️❤️ и продаёт", "«Крик»")
		says(t, slotOf(t, ruined, name).Text, "❤️", "губит шедевр «Крик»")
	}
}

func TestAScoreNamesTheReaderFirstAndTheComputerOnce(t *testing.T) {
	tb := apply(t, apply(t, staged(t, teams), zhenya, table.Leave{}), olya, table.Leave{})
	v := newPlayer(&tb, tb.Public(), 2)
	if got := read(v.sides().score([game.MaxPlayers]int{4, 0})); got != "Вы и Саша $4 · 🤖 Компьютер $0" {
		t.Errorf("got %q", got)
	}
}
