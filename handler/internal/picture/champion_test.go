package picture

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/words"
)

var evening = time.Date(2027, time.September, 30, 21, 0, 0, 0, time.UTC)

func TestAChampionIsDrawnWithAnyNamesAndTitle(t *testing.T) {
	titles := []string{"", "李明 🎨", strings.Repeat("Ш", 128)}
	for _, l := range words.Languages() {
		for i, title := range titles {
			final := played(t, game.Goal, game.MinPlayers+i, 5, false)
			final.Names = longNames
			final.Language = l
			if jpeg, err := Champion(final, title, evening); err != nil || len(jpeg) > seldomLimit {
				t.Errorf("%s, title %q: %d bytes, error %v", l, title, len(jpeg), err)
			}
		}
	}
}

func TestAChampionsPictureShowsTheWholeOccasion(t *testing.T) {
	draw := func(final Scene, title string, date time.Time) []byte {
		jpeg, err := Champion(final, title, date)
		if err != nil {
			t.Fatal(err)
		}
		return jpeg
	}
	final := Scene{Board: after(t, 2, "painting=scream lacks=rb next=mona money=22/17", "rb"), Names: shortNames}
	otherWinner, otherLoser, otherScore := final, final, final
	otherWinner.Names[0] = "Валя"
	otherLoser.Names[1] = "Петя"
	otherScore.Board.Money[1] = 3

	usual := draw(final, "Клуб", evening)
	for what, changed := range map[string][]byte{
		"winner": draw(otherWinner, "Клуб", evening),
		"loser":  draw(otherLoser, "Клуб", evening),
		"score":  draw(otherScore, "Клуб", evening),
		"group":  draw(final, "Дача", evening),
		"date":   draw(final, "Клуб", evening.AddDate(0, 0, 1)),
	} {
		if bytes.Equal(changed, usual) {
			t.Errorf("the picture does not show the %s", what)
		}
	}
}

func TestAChampionHeadsTheScoreEvenWithLessMoney(t *testing.T) {
	b := game.Board{Players: 3, Money: [game.MaxPlayers]int{9, 14, 2}, Won: [game.MaxPlayers]bool{2: true}}
	if got := sidesByResult(&b); !slices.Equal(got, []int{2, 1, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestAFinalWithNoWinnerHasNoChampion(t *testing.T) {
	if _, err := Champion(Scene{Board: after(t, 2, "painting=scream next=mona")}, "Клуб", evening); err == nil {
		t.Error("no error")
	}
}
