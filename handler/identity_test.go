package handler_test

import (
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

const newName = "last_stroke_bot"

// wantLinkWorks follows a button's link, which must lead to the bot.
func (w *world) wantLinkWorks(u *botsim.User, chat *botsim.Chat, label string) {
	w.t.Helper()
	if _, button := w.find(chat, label); len(u.Follow(button.URL, nil)) == 0 {
		w.t.Errorf("«%s» leads nowhere: %s", label, button.URL)
	}
}

func TestTheBotIsRenamedDuringALobby(t *testing.T) {
	w := newWorld(t)
	sasha, newcomer := w.user("Саша"), w.sim.NewUser("Женя")
	m := w.lobby(w.group(botsim.Supergroup, "Настолки", sasha, newcomer), sasha)
	w.sim.SetUsername(newName)

	w.handle(newcomer.Follow(w.press(newcomer, m.chat, "Присоединиться").URL, nil)...)
	w.wantText(w.only(m.chat, "[Присоединиться]"), "Женя")
	m.begin().wantLinkWorks(sasha, m.chat, "Ходить")
	w.say(sasha, m.chat, "/help@"+newName)
	w.wantText(m.chat.Last(), "/new@"+newName, "!"+botsim.Username)
	w.say(sasha, m.chat, "/help@"+botsim.Username)
	if m.chat.Last().FromBot {
		t.Error("the bot still answers to its old name")
	}
}

func TestAnOpenGameFollowsTheBotsNewName(t *testing.T) {
	for name, next := range map[string]func(*match){
		"a move":     func(m *match) { m.deliver(m.smear()) },
		"a command":  func(m *match) { m.say(m.players[0], m.chat, "/table@"+newName) },
		"a time-out": func(m *match) { m.wait(day) },
		"a reminder": func(m *match) {
			m.wait(7 * time.Hour)
			m.wantLinkWorks(m.players[0], m.players[0].Private, "Ходить")
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			m.sim.SetUsername(newName)
			next(m)
			m.wantLinkWorks(m.players[0], m.chat, "Ходить")
		})
	}
}

func TestABareCommandLearnsTheNewNameWithinAMinute(t *testing.T) {
	w := newWorld(t)
	sasha := w.user("Саша")
	w.sim.SetUsername(newName)
	w.pass(time.Minute)
	w.say(sasha, sasha.Private, "/help")
	if _, add := w.find(sasha.Private, "Добавить в группу"); !strings.Contains(add.URL, newName) {
		t.Errorf("the link is %s", add.URL)
	}
}

func TestCommandsToAnotherBotCostOneQuestion(t *testing.T) {
	m := newWorld(t).game(2)
	calls, reads, _ := m.cost(func() {
		for range 10 {
			m.say(m.players[0], m.chat, "/help@other_bot")
		}
	})
	if len(calls) != 1 || calls[0].Method != "getMe" || reads > 0 {
		t.Errorf("%d reads, and %v", reads, calls)
	}
}

func TestNamesAndTitlesAreNotTappable(t *testing.T) {
	skipIfShort(t)
	for _, name := range []string{"🎨/leave", "casino.com", "казино.рф", "@durov", "#тег", "$TON", "t.me/spam", "tg://settings", "a@b.org", "10.0.0.1"} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			bearer, other := w.user(name), w.user("Женя")
			group := w.group(botsim.Supergroup, name, bearer, other)
			wantText := func() {
				t.Helper()
				for _, chat := range []*botsim.Chat{group, bearer.Private, other.Private} {
					for _, message := range chat.BotMessages() {
						if tappable := message.Tappable(); len(tappable) > 0 {
							t.Fatalf("%q can be tapped in %v", tappable, message)
						}
					}
				}
			}
			m := w.lobby(group, bearer, other)
			wantText()
			m.begin().set(opening).deliver(m.smear())
			w.say(bearer, group, "/stop")
			wantText()
			m.win()
			w.say(bearer, group, "/stats")
			wantText()
		})
	}
}
