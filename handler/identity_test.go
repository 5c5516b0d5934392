package handler_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

const newName = "last_stroke_bot"

// wantLinkWorks follows a button's link, which must lead to the bot.
func (w *world) wantLinkWorks(u *botsim.User, chat *botsim.Chat, label string) {
	w.t.Helper()
	if _, button := w.Find(chat, label); len(u.Follow(button.URL, nil)) == 0 {
		w.t.Errorf("«%s» leads nowhere: %s", label, button.URL)
	}
}

func TestAnOpenGameFollowsTheBotsNewName(t *testing.T) {
	for name, next := range map[string]func(*match){
		"a move":     func(m *match) { m.Deliver(m.smear()) },
		"a command":  func(m *match) { m.Say(m.players[0], m.chat, "/table@"+newName) },
		"a time-out": func(m *match) { m.wait(day) },
		"a reminder": func(m *match) {
			m.wait(7 * time.Hour)
			m.wantLinkWorks(m.players[0], m.players[0].Private, "Ходить")
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			m.Sim.SetUsername(newName)
			next(m)
			m.wantLinkWorks(m.players[0], m.chat, "Ходить")
		})
	}
}

func TestCommandsToAnotherBotCostOneQuestion(t *testing.T) {
	m := newWorld(t).game(2)
	calls, reads, _ := m.cost(func() {
		for range 10 {
			m.Say(m.players[0], m.chat, "/help@other_bot")
		}
	})
	if len(calls) != 1 || calls[0].Method != "getMe" || reads > 0 {
		t.Errorf("%d reads, and %v", reads, calls)
	}
}
