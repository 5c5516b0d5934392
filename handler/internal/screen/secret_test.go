package screen

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/game/coach"
	"finaltouch/handler/internal/table"
)

func TestAResultRevealsASecretAndNothingEarlierDoes(t *testing.T) {
	wording := map[coach.SecretKind]string{
		coach.MissedSale:   "проходит мимо",
		coach.NeedlessRuin: "хотя есть чем ходить",
		coach.Bluff:        "Блеф удался",
		"":                 "!Вскрытие",
	}
	seen := map[coach.SecretKind]bool{}
	for seed := range uint64(16) {
		tb := lobbyOf(t, sasha, zhenya)
		tb.Seeds.Cards = seed
		tb = apply(t, tb, sasha, table.Start{})
		levels := []ai.Level{ai.Expert, ai.Painter}
		if seed%4 == 0 {
			levels[0] = ai.Random
		}
		for tb.Open() {
			if tb.Public().Secret != (coach.Secret{}) {
				t.Fatalf("turn %d has the secret %+v", tb.Game.Turn, tb.Public().Secret)
			}
			move := levels[tb.Game.Seat].Choose(tb.Game.View(tb.Game.Seat), uint64(tb.Game.Turn))
			tb.Turn.Handed = now.Add(-time.Minute)
			tb = apply(t, tb, tb.OnTurn().Person, table.Move{Turn: tb.Game.Turn, Cards: move.Cards})
		}
		secret := tb.Public().Secret
		seen[secret.Kind] = true
		for _, name := range []string{tableSlot, HandSlot(sasha.ID), HandSlot(zhenya.ID)} {
			says(t, slotOf(t, tb, name).Text, wording[secret.Kind])
		}
		if secret.Kind != "" {
			title := newVoice(tb.Public(), table.Preferences{}).title(secret.Painting)
			says(t, slotOf(t, tb, tableSlot).Text, fmt.Sprintf("Вскрытие. %s: %s", read(title), tb.Seats[secret.Seat].Name))
		}

		standIns := tb
		standIns.Moves = table.MoveLog(strings.ToUpper(string(tb.Moves)))
		says(t, slotOf(t, standIns, tableSlot).Text, "!Вскрытие")
		calledOff := tb
		calledOff.Ending = table.CalledOff
		calledOff.Game.Won = [game.MaxPlayers]bool{}
		says(t, slotOf(t, calledOff, tableSlot).Text, "!Вскрытие")
	}
	if len(seen) != len(wording) {
		t.Errorf("these games have only %v", seen)
	}
}
