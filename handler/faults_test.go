package handler_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/telegram"
)

var errStore = errors.New("the store does not answer")

// smear returns the first seat's tap in the opening position. Each call is one more tap.
func (m *match) smear() *botsim.Tap {
	m.t.Helper()
	sasha := m.players[0]
	if picked, found := m.hand(sasha).Button("Замазать ❤️"); found {
		return sasha.Tap(m.hand(sasha), picked.Data)
	}
	return m.layTap(sasha, "r")
}

// wantSmearShown checks that this move counted once, and that every chat shows it.
func (m *match) wantSmearShown() {
	m.t.Helper()
	if m.turn() != 11 {
		m.t.Fatalf("turn %d", m.turn())
	}
	m.WantText(m.table(), "Саша ставит кляксу ❤️", "Ход: Женя")
	m.WantText(m.Only(m.players[0].Private, "В руке"), "Ваша клякса: ❤️", "![❤️]", "![Замазать")
	m.WantText(m.hand(m.players[1]), "Саша ставит кляксу ❤️")
	m.WantNone(m.players[1].Private, "В руке")
}

func TestARepeatedUpdateCountsOnce(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	tap := m.smear()
	m.handle(tap.Update)
	m.wantNoWrite("a repeat", func() { m.handle(tap.Update) })
	m.wantSmearShown()
	for range 12 {
		m.move()
		m.wantNoWrite("a late repeat", func() { m.handle(tap.Update) })
		if !m.state().Open() {
			break
		}
	}
}

func TestTenTapsAtOnce(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	var taps []*botsim.Tap
	var updates [][]byte
	for range 10 {
		taps = append(taps, m.smear())
		updates = append(updates, taps[len(taps)-1].Update)
	}
	m.handleAtOnce(updates...)
	if refused := slices.DeleteFunc(taps, func(tap *botsim.Tap) bool { return m.Answer(tap).Text == "" }); len(refused) != 9 {
		t.Errorf("%d taps were refused", len(refused))
	}
	m.wantSmearShown()
	m.Only(m.players[1].Private, "Ваш ход")
}

func TestOldButtonsShowHowThingsStand(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	fromEarlierTurn, fromEarlierGame := m.smear(), m.smear()
	m.Deliver(m.smear())
	m.wantNoWrite("an earlier turn's button", func() { m.WantText(chattest.PopUp(m.Deliver(fromEarlierTurn)), "высохла", "Ход: Женя") })
	m.win()
	m.lobby(m.chat, m.players...).begin().set(opening)
	m.wantNoWrite("an earlier game's button", func() { m.WantText(chattest.PopUp(m.Deliver(fromEarlierGame)), "уже закончилась") })
}

// dieAt makes the process die before or after its n-th call, to the store or to
// Telegram: no later call takes effect. It reports whether that call came.
func (w *world) dieAt(n int64, after bool) (died func() bool) {
	var calls atomic.Int64
	w.errorsExpected = true
	w.store.around = func(_ bool, call func() error) error {
		count := calls.Add(1)
		if count < n {
			return call()
		}
		if count == n && after {
			return errors.Join(errStore, call())
		}
		return errStore
	}
	w.Sim.SetHook(func(botsim.Call) botsim.Fault {
		count := calls.Add(1)
		if count < n {
			return botsim.Fault{}
		}
		if count == n && after {
			return botsim.Fault{LoseReply: true}
		}
		return botsim.Fault{Refuse: botsim.BadGateway()}
	})
	return func() bool {
		w.store.around = nil
		w.Sim.SetHook(nil)
		w.restart()
		return calls.Load() >= n
	}
}

func TestDyingAtAnyCall(t *testing.T) {
	skipIfShort(t)
	const callsOfAMove = 8 // a read, two writes, and five to Telegram
	for n := range int64(callsOfAMove) {
		for _, way := range []string{"before, repeat", "after, repeat", "before, sweep", "after, sweep"} {
			t.Run(fmt.Sprint("call ", n+1, " ", way), func(t *testing.T) {
				m := newWorld(t).game(2).set(opening)
				tap, died := m.smear(), m.dieAt(n+1, strings.HasPrefix(way, "after"))
				failed := m.bot.Update(t.Context(), tap.Update) != nil
				if !died() || !failed && m.turn() == 10 {
					t.Fatal("the process outlived its calls, or dropped a move without asking for a repeat")
				}
				if strings.HasSuffix(way, "repeat") {
					m.handle(tap.Update)
				} else if m.wait(time.Minute); m.turn() == 10 {
					m.Deliver(m.smear())
				}
				m.wantSmearShown()
			})
		}
	}
}

func TestALostReplyFromTheStore(t *testing.T) {
	for lost := range int64(2) {
		t.Run(fmt.Sprint("write ", lost+1), func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			var writes atomic.Int64
			tap := m.smear()
			m.store.around = func(write bool, call func() error) error {
				if err := call(); err != nil || !write || writes.Add(1) != lost+1 {
					return err
				}
				return errStore
			}
			m.Deliver(tap)
			m.wantSmearShown()
			m.Only(m.players[1].Private, "Ваш ход")
		})
	}
}

func TestAStoreThatIsDownAsksForARepeat(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.errorsExpected = true
	tap := m.smear()
	m.store.around = func(bool, func() error) error { return errStore }
	if err := m.bot.Update(t.Context(), tap.Update); !errors.Is(err, errStore) {
		t.Errorf("got %v", err)
	}
	m.WantText(chattest.PopUp(m.Answer(tap)), "заминка")
}

func TestRetryAfterIsObeyed(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.Failing(botsim.Fault{Refuse: botsim.TooManyRequests(30)}, to(m.chat))
	m.Deliver(m.smear())
	m.Sim.SetHook(nil)
	calls, _, _ := m.cost(func() {
		m.move()
		m.Say(m.players[0], m.chat, "/table")
		m.wait(19 * time.Second)
	})
	if slices.ContainsFunc(calls, to(m.chat)) || m.turn() != 12 {
		t.Errorf("turn %d, and too soon: %v", m.turn(), calls)
	}
	m.wait(2 * time.Second)
	m.WantText(m.table(), "Ход: Саша", "Женя ")
}

func TestAPickWaitsOutAFloodLimit(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha := m.players[0]
	m.Failing(botsim.Fault{Refuse: botsim.TooManyRequests(30)}, to(sasha.Private))
	m.Press(sasha, sasha.Private, "⭐")
	m.WantText(chattest.PopUp(m.Press(sasha, sasha.Private, "⭐")), "подождать")
}

func TestAnOutageIsOutlastedWithFewerAndFewerCalls(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	tap := m.smear()
	m.Failing(botsim.Fault{Refuse: botsim.ServerError()}, anyCall)
	m.restart()
	m.handle(tap.Update)
	calls, _, _ := m.cost(func() { m.wait(time.Hour) })
	if tries := chattest.WritesTo(m.chat, calls); tries > 25 {
		t.Errorf("%d tries in an hour", tries)
	}
	m.Sim.SetHook(nil)
	m.wait(0)
	m.wantSmearShown()
}

func TestAHangingChatHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newBubbleWorld(t).game(2).set(opening)
		m.Failing(botsim.Fault{Hang: true}, to(m.chat))
		began, tap := time.Now(), m.smear()
		go m.handle(tap.Update)
		synctest.Wait()
		m.Answer(tap)
		m.lay(m.players[1], "r")

		time.Sleep(telegram.CallTimeout)
		synctest.Wait()
		if sent := m.hand(m.players[0]).Sent; sent.Sub(began) > telegram.CallTimeout {
			t.Errorf("the next turn came after %v", sent.Sub(began))
		}
		m.Sim.SetHook(nil)
		time.Sleep(time.Minute)
		m.wait(0)
		m.WantText(m.table(), "Женя ставит кляксу", "Ход: Саша")
	})
}

func TestAnEditThatLandsLateIsMended(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	var struck atomic.Bool
	m.Failing(botsim.Fault{LandAfter: 8 * time.Second}, func(c botsim.Call) bool { return c.Chat == m.chat.ID && !struck.Swap(true) })
	m.Deliver(m.smear())
	m.pass(2 * time.Second)
	m.lay(m.players[1], "r")
	m.wait(time.Minute)
	m.WantText(m.table(), "Ход: Саша")
}

func TestAPickThatLosesARaceIsMended(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	pick := m.TapOn(m.players[0], m.players[0].Private, "⭐")
	move := m.smear()
	var overtaken atomic.Bool
	m.Sim.SetHook(func(call botsim.Call) botsim.Fault {
		if strings.Contains(call.Text, "Останется") && !overtaken.Swap(true) {
			m.handleAtOnce(move.Update)
		}
		return botsim.Fault{}
	})
	m.Deliver(pick)
	m.wantSmearShown()
}

// Its removal may be an edit, and one that landed after that would give it buttons again.
func TestAStalePickDoesNotEditAHandThatIsBeingReplaced(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha := m.players[0]
	pick := m.TapOn(sasha, sasha.Private, "⭐")
	m.Deliver(m.smear())
	m.Failing(botsim.Fault{Refuse: botsim.BadGateway()}, to(sasha.Private))
	m.lay(m.players[1], "r")
	m.Sim.SetHook(nil)
	calls, _, _ := m.cost(func() { m.Deliver(pick) })
	if slices.ContainsFunc(calls, func(c botsim.Call) bool { return strings.HasPrefix(c.Method, "edit") }) {
		t.Errorf("the calls were %v", calls)
	}
	m.wait(time.Minute)
	m.WantCount(sasha.Private, "Ваш ход", 1)
}

func TestADuplicateTurnMessageWorksAndIsClearedAway(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	zhenya := m.players[1]
	m.Failing(botsim.Fault{LoseReply: true}, func(c botsim.Call) bool { return c.Chat == zhenya.ID && c.Method == "sendPhoto" })
	m.Deliver(m.smear())
	m.Sim.SetHook(nil)
	copies := chattest.Showing(zhenya.Private, "Ваш ход")
	if len(copies) != 2 {
		t.Fatalf("got %v", copies)
	}
	pick, _ := copies[0].Button("❤️")
	m.Deliver(zhenya.Tap(copies[0], pick.Data))
	picked, _ := zhenya.Private.Message(copies[0].ID)
	smear, _ := picked.Button("Замазать ❤️")
	m.Deliver(zhenya.Tap(picked, smear.Data))
	m.WantNone(zhenya.Private, "Ваш ход")
	m.WantText(m.Only(zhenya.Private, "В руке"), "Ваша клякса")
}

func TestHarmlessRefusals(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	tap := m.smear()
	m.pass(time.Minute) // too late to answer
	m.handle(tap.Update)
	m.wantSmearShown()

	m.Failing(botsim.Fault{Refuse: botsim.BadRequest("message is not modified: specified new message content is the same")}, to(m.chat))
	m.lay(m.players[1], "r")
	if m.turn() != 12 || strings.Contains(m.log.String(), "WARN") {
		t.Errorf("turn %d; logged %s", m.turn(), m.log.String())
	}
	m.wantNoWrite("a sweep with nothing owed", func() { m.wait(time.Minute) })
}

func TestATapOnAnInaccessibleMessage(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha := m.players[0]
	for _, label := range []string{"⭐", "Улучшить"} {
		message, button := m.Find(sasha.Private, label)
		m.Deliver(sasha.TapInaccessible(message, button.Data))
		m.Deliver(sasha.TapInaccessible(message, button.Data))
	}
	if m.turn() != 11 {
		t.Errorf("turn %d", m.turn())
	}
}
