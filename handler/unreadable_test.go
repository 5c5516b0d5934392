package handler_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/persistence"
)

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

// fromANewerRelease raises a record's format beyond any that is known. It returns
// what checks that the record is still as it left it.
func (w *world) fromANewerRelease(key persistence.Key) (wantUntouched func()) {
	w.t.Helper()
	newer := bytes.Replace(w.stored(key).Data, []byte(`"format":`), []byte(`"format":9`), 1)
	if len(newer) == 0 {
		w.t.Fatalf("there is no %v", key)
	}
	w.overwrite(key, newer)
	return func() {
		w.t.Helper()
		if now := w.stored(key).Data; !bytes.Equal(now, newer) {
			w.t.Errorf("%v is now %s", key, now)
		}
	}
}

func TestAGameFromANewerReleaseIsLeftAlone(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.errorsExpected = true
	tap := m.smear()
	defer m.fromANewerRelease(m.item().Key)()

	m.wantNoWrite("a tap on a newer record", func() { m.WantText(chattest.PopUp(m.Deliver(tap)), "обновить") })
	m.wait(day)
	m.lobby(m.chat, m.players...).begin().move()
}

func TestABrokenGameStopsNoOther(t *testing.T) {
	m := newWorld(t).blitz()
	m.errorsExpected = true
	for n, data := range []string{`{"format":1,"table":{"id":"x","seats":[{}]}}`, `{"format":99}`, `not json`} {
		key := persistence.Key{Partition: fmt.Sprint("game/broken", n), Name: "game"}
		m.must(m.store.Commit(t.Context(), persistence.Item{Key: key, Data: []byte(data), Due: noon}))
	}
	m.wait(blitzTurn)
	if m.turn() != 1 || strings.Count(m.log.String(), "unreadable record") != 3 {
		t.Errorf("turn %d; logged %s", m.turn(), m.log.String())
	}
}

func TestAnUnreadableGameIsReportedOnceAndTakenUpAgain(t *testing.T) {
	m := newWorld(t).blitz().set(opening)
	m.errorsExpected = true
	readable, logged := m.item(), len(m.log.String())
	wantUntouched := m.fromANewerRelease(readable.Key)
	m.wait(blitzTurn)
	m.wantNoWrite("a game that is set aside", func() { m.wait(59 * time.Minute) })
	m.restart()
	m.wait(3 * day)
	if report := m.log.String()[logged:]; strings.Count(report, "\n") != 1 || !strings.Contains(report, m.id) || !strings.Contains(report, "ERROR") {
		t.Errorf("in three days, logged %s", report)
	}
	wantUntouched()

	m.overwrite(readable.Key, readable.Data) // as if a release had come that can read it
	m.wait(m.item().Due.Sub(m.config.Now()))
	m.wantTimeLeft(10, blitzTurn)
}

func TestAnUnreadableOpponentStopsNoGameFromEnding(t *testing.T) {
	skipIfShort(t)
	endings := map[string]func(*match){
		"the winning move": (*match).win,
		"their resigning": func(m *match) {
			m.Say(m.players[1], m.chat, "/stop")
			m.Press(m.players[1], m.chat, "Сдаться")
		},
		"a time-out": func(m *match) { m.set(lastMove).wait(day) },
	}
	for ending, end := range endings {
		for _, kind := range []string{"person", "standing"} {
			t.Run(ending+", "+kind, func(t *testing.T) {
				w := newWorld(t)
				first := w.game(2)
				first.win()
				w.pass(2 * time.Minute)
				m := w.lobby(first.chat, first.players...).begin()
				sasha, zhenya := m.players[0], m.players[1]
				key := persistence.Key{Partition: fmt.Sprint("person/", zhenya.ID), Name: "person"}
				if kind == "standing" {
					key = persistence.Key{Partition: fmt.Sprint("standings/", m.chat.ID), Name: fmt.Sprint(zhenya.ID)}
				}
				defer w.fromANewerRelease(key)()

				end(m)
				for _, chat := range []*botsim.Chat{m.chat, sasha.Private, zhenya.Private} {
					w.WantCount(chat, "🏆", 2)
				}
				for _, chat := range []*botsim.Chat{m.chat, sasha.Private} {
					w.Say(sasha, chat, "/stats")
					w.WantText(chat.Last(), "2 победы")
				}
			})
		}
	}
}

func TestAnUnreadableListOfBusyGamesStopsNone(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	defer m.fromANewerRelease(persistence.Key{Partition: fmt.Sprint("busy/", m.chat.ID), Name: "busy"})()
	m.Deliver(m.smear())
	m.wantSmearShown()
}

func TestRepliesThatAnEarlierReleaseLeftWaitingAreDropped(t *testing.T) {
	w := newWorld(t)
	key := persistence.Key{Partition: "replies/-1", Name: "replies"}
	w.must(w.store.Commit(t.Context(), persistence.Item{Key: key, Data: []byte(`{"format":1,"late":[]}`), Due: noon}))
	w.sweepAfter(time.Second)
	if item, err := w.store.Get(t.Context(), key); err != nil || item.Data != nil {
		t.Errorf("the record is %s (%v)", item.Data, err)
	}
}
