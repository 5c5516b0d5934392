package handler_test

import (
	"testing"
	"time"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func (w *world) wantOpponent(turn botsim.Message, want ai.Level) {
	w.t.Helper()
	if got := w.matchOf(turn.Buttons()[0], nil).state().Opponent(); got != want {
		w.t.Errorf("want %v, got %v in %v", want, got, turn)
	}
}

func TestComputersMoveWithThePersonBeforeThem(t *testing.T) {
	w := newWorld(t)
	sasha := w.User("Саша")
	m := w.lobby(w.Group(botsim.Supergroup, "Настолки", sasha), sasha)
	for range 3 {
		w.Press(sasha, m.chat, "Компьютер")
	}
	m.begin().set("hands=rybbn/rrrny/rrnng/nnnrb painting=merchants-wife next=scream")
	m.pass(time.Minute)
	tap := m.layTap(sasha, "n")
	calls, reads, writes := w.cost(func() { w.Deliver(tap) })
	if m.turn() != 4 || reads != 1 || writes != 2 || chattest.WritesTo(m.chat, calls) != 1 {
		t.Errorf("turn %d after %d reads, %d writes and the calls %v", m.turn(), reads, writes, calls)
	}
	// Four moves would not fit one screen, so the caption leaves the first three to the picture.
	w.WantText(m.table(), "Подмастерье 3 кладёт 💧", "!🤖:")
	w.WantText(m.hand(sasha), "Подмастерье 3 кладёт 💧", "!🤖:")
	m.playOut()
	w.Only(m.chat, "🏆 Побеждают")
}

func TestWhatATapBringsUpIgnoresTheNextTapEvenInAnotherProcess(t *testing.T) {
	for name, taps := range map[string][]string{
		"dealing": {"Новая партия", "Начать"},
		"a hint":  {"Начать партию с компьютером", "Подсказка"},
		"erasing": {"Стереть", "Да, стереть"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			sasha := w.User("Саша")
			for _, command := range []string{"/help", "/stats", "/settings"} {
				w.Say(sasha, sasha.Private, command)
			}
			w.Press(sasha, sasha.Private, taps[0])
			w.restart()
			w.pass(300 * time.Millisecond)
			w.wantPopUp(w.TapOn(sasha, sasha.Private, taps[1]), "двойное")
			w.pass(time.Second)
			if _, _, writes := w.cost(func() { w.Press(sasha, sasha.Private, taps[1]) }); writes == 0 {
				t.Error("a tap a second later did nothing")
			}
		})
	}
}

func TestTapsThatWaitedThroughARestartAreNoSlips(t *testing.T) {
	m := newWorld(t).game(2).set(lastMove)
	sasha := m.players[0]
	m.ask(sasha, sasha.Private, "/help")
	rules, finish := m.TapOn(sasha, sasha.Private, "Правила"), m.TapOn(sasha, sasha.Private, "Победить")
	m.restart()
	m.Deliver(rules)
	m.pass(50 * time.Millisecond)
	m.Deliver(finish)
	m.Only(m.chat, "🏆")
}
