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

// The stored fixture's people and group get the same ids here as when it was made.
func TestWhatTheFirstReleaseStoredPlaysOn(t *testing.T) {
	w := newWorld(t)
	users := []*botsim.User{w.sim.NewUser("Саша"), w.sim.NewUser("Женя"), w.sim.NewUser("Валя")}
	group := w.sim.NewChat(botsim.Group, "Настолки", users...)
	users[0].AddBot(group)
	supergroup, _ := users[0].Upgrade(group)
	for _, u := range users {
		u.Say(u.Private, "/start")
	}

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
	w.pass(2 * day)

	const sent = "move:4knpxzavle:17:r"
	m := w.matchOf(botsim.Button{Data: sent}, supergroup, users...)
	turn := m.turn()
	w.deliver(users[0].Tap(users[0].Private.Last(), sent))
	if m.turn() != turn+1 {
		t.Fatalf("the button that was sent did not move: %v", m.state())
	}
	m.playOut()
	w.say(users[0], supergroup, "/stats")
	w.wantText(supergroup.Last(), "в 3 партиях", "Валя")
	w.say(users[2], users[2].Private, "/settings")
	w.wantText(users[2].Private.Last(), "[✓ English]", "Berlin")
}

func (w *world) stored(key persistence.Key) persistence.Item {
	w.t.Helper()
	item, err := w.store.Store.Get(w.t.Context(), key)
	w.must(err)
	return item
}

func (m *match) item() persistence.Item {
	return m.stored(persistence.Key{Partition: "game/" + m.id, Name: "game"})
}

// overwrite changes a record's data behind the handler's back.
func (w *world) overwrite(key persistence.Key, data []byte) {
	w.t.Helper()
	item := w.stored(key)
	item.Data = data
	w.must(w.store.Store.Commit(w.t.Context(), item))
}

// fromANewerRelease raises a record's format beyond any that is known, and returns its data.
func (w *world) fromANewerRelease(key persistence.Key) []byte {
	w.t.Helper()
	newer := bytes.Replace(w.stored(key).Data, []byte(`"format":`), []byte(`"format":9`), 1)
	w.overwrite(key, newer)
	return newer
}

func TestARecordFromANewerReleaseIsLeftAlone(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.errorsExpected = true
	tap := m.smear()
	newer := m.fromANewerRelease(m.item().Key)

	m.wantNoWrite("a tap on a newer record", func() { m.wantText(popUp(m.deliver(tap)), "обновить") })
	m.wait(2 * day)
	if !bytes.Equal(m.item().Data, newer) {
		t.Errorf("the record is now %s", m.item().Data)
	}
	m.lobby(m.chat, m.players...).begin().move()
}
