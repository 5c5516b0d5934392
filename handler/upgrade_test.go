package handler_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/persistence"
)

// firstRelease is a world with the records of format 1, at about the time when they
// were stored. Its people and groups get the same ids as they had then.
type firstRelease struct {
	*world
	people      []*botsim.User
	games, club *botsim.Chat
}

func newFirstRelease(t *testing.T) firstRelease {
	w := firstRelease{world: newWorld(t)}
	for _, name := range []string{"Саша", "Женя", "Валя", "Оля", "Петя", "Юля", "Яша"} {
		u := w.Sim.NewUser(name)
		u.Say(u.Private, "/start")
		w.people = append(w.people, u)
	}
	group := w.Sim.NewChat(botsim.Group, "Настолки", w.people[:3]...)
	w.people[0].AddBot(group)
	w.games, _ = w.people[0].Upgrade(group)
	w.Sim.NewChat(botsim.Supergroup, "Тишина", w.people[3])
	w.club = w.Sim.NewChat(botsim.Forum, "Клуб", w.people[3:]...)

	fixture, err := os.ReadFile("internal/records/testdata/format-1.jsonl")
	w.must(err)
	for line := range bytes.Lines(fixture) {
		var stored struct {
			persistence.Key
			Due  time.Time
			Data json.RawMessage
		}
		w.must(json.Unmarshal(line, &stored))
		w.must(w.store.Commit(t.Context(), persistence.Item{Key: stored.Key, Due: stored.Due, Data: stored.Data}))
	}
	w.pass(2*day - 29*time.Minute)
	return w
}

// tapSent taps a button that the first release has sent.
func (w firstRelease) tapSent(u *botsim.User, data string) {
	w.t.Helper()
	w.Deliver(u.Tap(u.Private.Last(), data))
}

func TestAGameOfTheFirstReleasePlaysOn(t *testing.T) {
	skipIfShort(t)
	w := newFirstRelease(t)
	sasha, valya := w.people[0], w.people[2]
	const sent = "move:4knpxzavle:17:r"
	m := w.matchOf(botsim.Button{Data: sent}, w.games, w.people[:3]...)
	if w.tapSent(sasha, sent); m.turn() != 18 {
		t.Fatalf("the button that was sent did not move: %v", m.state())
	}
	m.playOut()
	w.Only(w.games, "🏆")
	w.Say(sasha, w.games, "/stats")
	w.WantText(w.games.Last(), "в 3 партиях", "Валя")
	w.Say(valya, valya.Private, "/settings")
	w.WantText(valya.Private.Last(), "[✓ English]", "Berlin")
}

func TestASoloGameOfTheFirstReleasePlaysOn(t *testing.T) {
	skipIfShort(t)
	w := newFirstRelease(t)
	sasha := w.people[0]
	const sent = "move:dqf55mqiwe:1:r"
	w.tapSent(sasha, sent)
	w.matchOf(botsim.Button{Data: sent}, sasha.Private, sasha).playOut()
	w.WantText(w.Only(sasha.Private, "🏆"), "в зачёт не идёт")
}

// This game's group is shut, three of its players are away, and the fourth never moves.
func TestTheClocksOfTheFirstReleaseRunOn(t *testing.T) {
	skipIfShort(t)
	w := newFirstRelease(t)
	petya, yasha := w.people[4], w.people[6]
	m := w.matchOf(botsim.Button{Data: "join:ibfphis6tq"}, w.club, w.people[3:]...)
	if w.wait(time.Minute); m.turn() != 4 {
		t.Fatal("time ran out too soon")
	}
	w.wait(30 * time.Second)
	w.WantText(m.hand(yasha), "Время вышло")
	m.playOut()
	w.Only(yasha.Private, "🏆")
	w.Say(petya, petya.Private, "/stats")
	w.WantText(petya.Private.Last(), "1 партия, пока без побед") // who had left
}

func TestALobbyOfTheFirstReleaseFillsAndIsDealt(t *testing.T) {
	w := newFirstRelease(t)
	sasha, zhenya := w.people[0], w.people[1]
	m := w.matchOf(botsim.Button{Data: "join:laqmueyawe"}, w.games, sasha, zhenya)
	w.Say(sasha, w.games, "/table 4")
	w.Press(zhenya, w.games, "Присоединиться")
	if goal := m.state().Game.Goal(); !m.state().Playing() || goal != 25 {
		t.Fatalf("the rematch is not under way, to $25: %v", m.state())
	}
	m.move()
}
