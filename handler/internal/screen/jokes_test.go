package screen

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

func TestEveryChatTellsTheJokeThatTheTableWasGiven(t *testing.T) {
	tb := staged(t, scream+"lacks=r", "r")
	last, _ := tb.Game.LastRound()
	tb.Stories.Jokes = tb.Stories.Jokes.With(last, 1)
	for _, name := range []string{"story/1", "hand/1", "hand/2"} {
		says(t, slotOf(t, tb, name).Text, words.Default.Say("joke.scream.sold.2"))
	}
	says(t, slotOf(t, tb, "table").Text, "!"+words.Default.Say("joke.scream.sold.2"))
}

func TestEachPlayerMeetsEveryPaintingsJokeInPrivate(t *testing.T) {
	everyone := []table.Person{sasha, zhenya, valya, olya}
	for seed := range uint64(16) {
		people := everyone[:1+seed%4]
		tb := lobbyOf(t, people...)
		tb.Seeds.Cards = seed
		tb.Settings.Language = string(words.Languages()[seed/4%2])
		if len(people) == 1 {
			tb.Place = table.Place{}
			tb = apply(t, tb, sasha, table.Hire{Number: 1, Level: ai.Apprentice})
		}
		tb = apply(t, tb, sasha, table.Start{})

		seen := map[int64]string{}
		random := rand.New(rand.NewPCG(seed, 0))
		for tb.Open() {
			moves := tb.Game.AppendMoves(nil)
			tb.Turn.Handed = now.Add(-time.Minute)
			tb = apply(t, tb, tb.OnTurn().Person, table.Move{Turn: tb.Game.Turn, Cards: moves[random.IntN(len(moves))].Cards})
			for _, slot := range Wanted(&tb, now, nil) {
				seen[slot.To.Chat] += slot.Text
			}
		}

		v := newVoice(tb.Public(), table.Preferences{})
		for _, round := range v.table.Rounds {
			for _, person := range people {
				if !strings.Contains(seen[person.ID], joke(v, round.Event)) {
					t.Errorf("seed %d, %d people: %s missed the joke about %s", seed, len(people), person.Name, round.Painting)
				}
			}
		}
	}
}
