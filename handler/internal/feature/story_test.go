package feature_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/table"
)

// reach finds a game of two, played at random from its deal, in which a round ends as
// wanted. It puts that game on the table with its whole record, and has a player make that move.
func (m *match) reach(wanted func(after *game.State, rounds []game.Round) bool) []game.Round {
	m.t.Helper()
	for seed := range uint64(10_000) {
		state, err := game.New(2, seed)
		m.must(err)
		var moves []string
		var rounds []game.Round
		for random := rand.New(rand.NewPCG(seed, 0)); !state.Over(); {
			before, legal := state, state.AppendMoves(nil)
			move := legal[random.IntN(len(legal))]
			m.must(state.Play(move))
			if state.Played() != before.Played() {
				last, _ := state.LastRound()
				if rounds = append(rounds, game.Round{Event: last, Money: state.Money}); wanted(&state, rounds) {
					m.resume(seed, before, moves)
					m.lay(m.onTurn(), move.Cards.String())
					return rounds
				}
			}
			moves = append(moves, move.Cards.String())
		}
	}
	m.t.Fatal("no game goes that way")
	return nil
}

func (m *match) resume(seed uint64, state game.State, moves []string) {
	m.t.Helper()
	m.pass(time.Minute)
	next := *m.state()
	next.Seeds.Cards = seed
	next.Game = state
	next.Moves = table.MoveLog(strings.Join(moves, " "))
	next.Stories.Told = state.Played().Count()
	m.put(next)
}

// stories returns the messages that sold and ruined paintings have left in the group.
func (m *match) stories() (stories []botsim.Message) {
	for _, message := range m.chat.BotMessages() {
		if len(message.Keyboard) == 0 && strings.ContainsAny(message.Text, "💰💥") {
			stories = append(stories, message)
		}
	}
	return stories
}

// quickSales is a position in which each of two seats finishes a painting in turn.
const quickSales = "hands=rygbn/rryyn painting=ninth-wave lacks=ygb next=black-square"

func TestAGroupCanSwitchStoriesOff(t *testing.T) {
	m := newRig(t).game(2).set(quickSales)
	sasha, zhenya := m.players[0], m.players[1]
	m.ask(sasha, m.chat, "/settings")
	m.Press(sasha, m.chat, "Истории")
	calls := m.callsOf(func() { m.Press(sasha, sasha.Private, "Закончить") })
	if chattest.WritesTo(m.chat, calls) != 1 || len(m.stories()) > 0 {
		t.Errorf("a sale made the calls %v", calls)
	}
	m.WantText(m.table(), "«Девятый вал»", "+$8")

	m.pass(2 * time.Minute)
	m.Press(sasha, m.chat, "Истории")
	m.Press(zhenya, zhenya.Private, "Закончить")
	if stories := m.stories(); len(stories) != 1 || !strings.Contains(stories[0].Text, "квадрат") {
		t.Errorf("want the story of the second painting alone, got %v", stories)
	}
}

func TestTwoPaintingsInOneTapShareAStory(t *testing.T) {
	m := newRig(t).gathering(1)
	sasha := m.players[0]
	m.Press(sasha, m.chat, "Компьютер")
	m.begin().reach(func(after *game.State, _ []game.Round) bool {
		return after.Seat == 1 && after.Hands[1].Contains(after.Lacks) && !after.Over()
	})
	if stories := m.stories(); len(stories) != 1 || !strings.Contains(stories[0].Text, "Перед этим") {
		t.Errorf("two paintings left %v", stories)
	}
}
