package handler_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/table"
	"finaltouch/persistence"
)

const day = 24 * time.Hour

// paced starts a game of two new people.
func (w *world) paced(pace table.Pace) *match {
	w.t.Helper()
	users := w.Users(2)
	return w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users...).at(pace).begin()
}

// at taps a lobby's way to a pace.
func (m *match) at(pace table.Pace) *match {
	m.t.Helper()
	for range slices.Index(table.Paces, pace) {
		m.Press(m.players[0], m.chat, "темп")
	}
	return m
}

func (w *world) blitz() *match { return w.paced(table.Blitz) }

func TestTimeRunsOut(t *testing.T) {
	m := newWorld(t).blitz().set(opening)
	sasha := m.players[0]
	if want := fmt.Sprintf(`<tg-time unix="%d"`, noon.Add(2*time.Minute).Unix()); !strings.Contains(m.hand(sasha).HTML, want) {
		t.Errorf("want %s in %s", want, m.hand(sasha).HTML)
	}
	m.wantNoWrite("a sweep before the deadline", func() { m.wait(2*time.Minute - time.Second) })
	m.wait(time.Second)
	m.WantText(m.table(), "Время вышло: компьютер (Саша)", "ставит кляксу", "Ход: Женя")
	m.WantText(m.Only(sasha.Private, "В руке"), "Время вышло")
	m.move()
	m.WantText(m.table(), "!Время вышло")
	m.WantText(m.hand(sasha), "Время вышло", "ставит за вас кляксу")
}

func TestTheComputerHoldsAnIdleSeatAndTheGamePauses(t *testing.T) {
	m := newWorld(t).blitz().set("hands=rybbn/rrggn painting=merchants-wife next=bogatyrs")
	sasha, zhenya := m.players[0], m.players[1]
	for range 3 {
		m.WantText(m.table(), "!играет компьютер")
		m.wait(2 * time.Minute)
		m.move()
	}
	m.WantText(m.table(), "Саша, за вас играет компьютер", "Ход: Женя")
	if call := m.Only(sasha.Private, "три раза подряд"); call.Silent || !call.Edited.IsZero() {
		t.Error("losing the seat must come as a new message")
	}

	for range 3 {
		m.wait(2 * time.Minute)
	}
	m.WantText(m.table(), "Пауза")
	m.wantNoWrite("a paused game", func() { m.wait(day) })

	m.Press(zhenya, m.chat, "Вернуться в партию")
	m.WantText(m.table(), "Ход: Женя")
	m.wantNoWrite("a turn just begun", func() { m.wait(time.Minute) })
	m.Press(sasha, sasha.Private, "Вернуться в партию")
	m.move()
	m.hand(sasha)
}

func TestSilentTablesClose(t *testing.T) {
	m := newWorld(t).paced(table.Untimed)
	m.WantText(m.table(), "!до ")
	m.lobby(m.chat, m.players...)
	m.wait(day - time.Second)
	m.Only(m.chat, "Ищем сообщников")
	m.wait(time.Second)
	m.Only(m.chat, "Набор закрыт")

	m.wait(2 * day) // when the other player is offered to replace the silent one
	m.wantNoWrite("a game with no clock", func() { m.wait(26 * day) })
	m.wait(day)
	if !m.Only(m.chat, "30 дней тишины").Silent {
		t.Error("closing a forgotten game rang")
	}
	if kept := m.item().Expires.Sub(m.config.Now()); kept != 14*day {
		t.Errorf("a closed game is kept for %v", kept)
	}
	m.must(m.store.Commit(t.Context(), persistence.Item{Key: m.item().Key, Revision: m.item().Revision})) // as the store will
	m.Press(m.players[0], m.chat, "Реванш")
	m.Only(m.chat, "Ищем сообщников")
}

func TestSweepsAtOnceMoveOnce(t *testing.T) {
	m := newWorld(t).blitz()
	m.pass(2 * time.Minute)
	var sweeps sync.WaitGroup
	for range 5 {
		sweeps.Go(func() {
			if err := m.bot.Sweep(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	sweeps.Wait()
	if m.turn() != 1 {
		t.Errorf("turn %d", m.turn())
	}
	m.Only(m.onTurn().Private, "Ваш ход")
}

func TestASweepStopsInTimeAndLaterOnesFinishOldestFirst(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		w := newBubbleWorld(t)
		var matches []*match
		for range 40 {
			matches = append(matches, w.blitz())
			time.Sleep(time.Second)
		}
		time.Sleep(2 * time.Minute)
		w.store.around = func(_ bool, call func() error) error {
			time.Sleep(40 * time.Millisecond)
			return call()
		}

		for sweeps, done := 1, 0; done < len(matches); sweeps++ {
			ctx, cancel := context.WithTimeout(t.Context(), 400*time.Millisecond)
			w.must(w.bot.Sweep(ctx))
			w.must(ctx.Err())
			cancel()
			before := done
			for done < len(matches) && matches[done].turn() == 1 {
				done++
			}
			if done == before || sweeps == 1 && done == len(matches) {
				t.Fatalf("sweep %d went from game %d to %d", sweeps, before, done)
			}
			for _, later := range matches[done:] {
				if later.turn() != 0 {
					t.Fatalf("sweep %d passed over game %d", sweeps, done)
				}
			}
		}
	})
}

func TestOverlappingSweepsShareOneLimit(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		w := newBubbleWorld(t)
		var matches []*match
		for range 20 {
			matches = append(matches, w.blitz())
		}
		time.Sleep(blitzTurn)
		var inHand atomic.Int64
		release := make(chan struct{})
		w.store.around = func(_ bool, call func() error) error {
			inHand.Add(1)
			<-release
			return call()
		}

		var sweeps sync.WaitGroup
		for range 5 {
			sweeps.Go(func() {
				if err := w.bot.Sweep(t.Context()); err != nil {
					t.Error(err)
				}
			})
		}
		synctest.Wait()
		if got := inHand.Load(); got != 16 {
			t.Errorf("five sweeps work on %d records at once", got)
		}
		close(release)
		sweeps.Wait()
		for _, m := range matches {
			m.WantText(m.table(), "Время вышло")
		}
	})
}
