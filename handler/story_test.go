package handler_test

import (
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/words"
)

// stories returns the messages that sold and ruined paintings have left in the group.
func (m *match) stories() (stories []botsim.Message) {
	for _, message := range m.chat.BotMessages() {
		if len(message.Keyboard) == 0 && strings.ContainsAny(message.Text, "💰💥") {
			stories = append(stories, message)
		}
	}
	return stories
}

func TestEachPaintingLeavesOneSilentStory(t *testing.T) {
	skipIfShort(t)
	m := newWorld(t).shortGame(3)
	for m.state().Open() {
		m.Say(m.players[0], m.chat, "ну и ход")
		m.pass(2 * time.Minute)
		tap := m.moveTap()
		before := m.stories()
		calls, _, _ := m.cost(func() { m.Deliver(tap) })
		writes, now := chattest.WritesTo(m.chat, calls), m.state()
		if !now.RoundEnded() {
			if writes != 1 {
				t.Fatalf("an ordinary move made the calls %v", calls)
			}
			continue
		}
		stories := m.stories()
		if writes != 2 || len(stories) != len(before)+1 {
			t.Fatalf("a round's end made the calls %v, and left %v", calls, stories)
		}
		story, fate := stories[len(before)], ".sold"
		round, _ := now.Game.LastRound()
		if round.Ruined() {
			fate = ".ruined"
		}
		joke := words.Language("ru").Say("joke." + round.Painting.String() + fate + ".1")
		m.WantText(story, chattest.AsRead(joke), m.players[round.Seat].Profile().FirstName, "Саша $", "Женя $", "Валя $", "!🏆")
		if !story.Silent || story.PhotoID == "" || len(m.chat.Last().Keyboard) == 0 {
			t.Errorf("want a silent picture above the table, got %v", story)
		}
	}
	played := m.state().Game.Played().Count()
	m.wait(20 * 24 * time.Hour)
	if stories := m.stories(); len(stories) != played {
		t.Errorf("the stories did not stay: %v", stories)
	}
}
