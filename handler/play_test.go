package handler_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func TestTheCostOfAMove(t *testing.T) {
	skipIfShort(t)
	m := newWorld(t).shortGame(2)
	for m.state().Open() {
		m.pass(2 * time.Minute)
		m.restart()
		tap := m.nextTap()
		before := m.turn()
		m.takeScenes()
		calls, reads, writes := m.cost(func() { m.Deliver(tap) })
		drawn := len(m.takeScenes())
		switch {
		case m.turn() == before:
			if writes > 0 || drawn > 0 || len(calls) != 2 || slices.ContainsFunc(calls, func(c botsim.Call) bool { return c.Uploaded }) {
				t.Fatalf("a pick made %d writes, %d pictures and the calls %v", writes, drawn, calls)
			}
		case m.state().Open() && m.state().RoundEnded():
			// The second read is of the group, which knows the jokes that it has heard.
			if reads != 2 || writes != 2 || drawn != 1 || len(calls) > 8 || chattest.WritesTo(m.chat, calls) != 2 {
				t.Fatalf("a round's end made %d reads, %d writes, %d pictures and the calls %v", reads, writes, drawn, calls)
			}
		case m.state().Open():
			if reads != 1 || writes != 2 || drawn != 1 || len(calls) > 6 || chattest.WritesTo(m.chat, calls) != 1 {
				t.Fatalf("a move made %d reads, %d writes, %d pictures and the calls %v", reads, writes, drawn, calls)
			}
		}
	}
}

func TestAMoveCostsNoMoreWithFourPlayers(t *testing.T) {
	skipIfShort(t)
	m := newWorld(t).game(4)
	for range 12 {
		m.pass(10 * time.Second)
		tap := m.moveTap()
		calls, _, _ := m.cost(func() { m.Deliver(tap) })
		if m.state().RoundEnded() {
			calls = slices.DeleteFunc(calls, func(c botsim.Call) bool { return strings.Contains(c.Text, "№1 · Саша и ") }) // its story
		}
		if len(calls) > 6 {
			t.Fatalf("a move made the calls %v", calls)
		}
	}
}

func TestUpdatesThatCostNothing(t *testing.T) {
	m := newWorld(t).game(2)
	sasha := m.players[0]
	m.Say(sasha, m.chat, "/help")
	asked := m.chat.Messages()[len(m.chat.Messages())-2]
	m.Say(sasha, m.chat, "/new@other_bot") // the first time, it may be this bot's new name
	for _, update := range [][]byte{
		sasha.Say(m.chat, "кто за пиццей?"),
		sasha.Say(m.chat, "попробуй /new"),
		sasha.Say(m.chat, "/weather"),
		sasha.Say(m.chat, "/new@other_bot"),
		sasha.Edit(asked, "/new"),
		m.Sim.NewChat(botsim.Channel, "Новости", sasha).Post("/new"),
		m.Sim.NewUser("Оля").Join(m.chat),
		[]byte(`{"update_id":1,"poll":{"id":"1"}}`),
		[]byte(`{"update_id":2,"message":"nonsense"}`),
		[]byte(`[]`),
	} {
		if calls, reads, writes := m.cost(func() { m.handle(update) }); len(calls) > 0 || reads+writes > 0 {
			t.Errorf("%s made %d reads, %d writes and the calls %v", update, reads, writes, calls)
		}
	}
}

func TestTheLogHoldsOneLineAndNoSecrets(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	before := m.log.String()
	m.Say(m.players[0], m.chat, "/help тайна")
	m.lay(m.players[0], "b")
	added := strings.TrimPrefix(m.log.String(), before)
	if strings.Count(added, "\n") != 3 || !strings.Contains(added, `"verb":"move"`) || strings.ContainsAny(added, "тС💧") || strings.Contains(added, ":b") {
		t.Errorf("logged %s", added)
	}
}
