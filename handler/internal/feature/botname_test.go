package feature_test

import (
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

const newName = "last_stroke_bot"

// wantLinkWorks follows a button's link, which must lead to the bot.
func (r *rig) wantLinkWorks(u *botsim.User, chat *botsim.Chat, label string) {
	r.t.Helper()
	if _, button := r.find(chat, label); len(u.Follow(button.URL, nil)) == 0 {
		r.t.Errorf("«%s» leads nowhere: %s", label, button.URL)
	}
}

func TestTheBotIsRenamedDuringALobby(t *testing.T) {
	r := newRig(t)
	sasha, newcomer := r.user("Саша"), r.sim.NewUser("Женя")
	m := r.lobby(r.group(botsim.Supergroup, "Настолки", sasha, newcomer), sasha)
	r.sim.SetUsername(newName)

	r.handle(newcomer.Follow(r.press(newcomer, m.chat, "Присоединиться").URL, nil)...)
	r.wantText(r.only(m.chat, "[Присоединиться]"), "Женя")
	m.begin().wantLinkWorks(sasha, m.chat, "Ходить")
	r.say(sasha, m.chat, "/help@"+newName)
	r.wantText(m.chat.Last(), "/new@"+newName, "!"+botsim.Username)
	r.say(sasha, m.chat, "/help@"+botsim.Username)
	if m.chat.Last().FromBot {
		t.Error("the bot still answers to its old name")
	}
}

func TestABareCommandLearnsTheNewNameWithinAMinute(t *testing.T) {
	r := newRig(t)
	sasha := r.user("Саша")
	r.sim.SetUsername(newName)
	r.pass(time.Minute)
	r.say(sasha, sasha.Private, "/help")
	if _, add := r.find(sasha.Private, "Добавить в группу"); !strings.Contains(add.URL, newName) {
		t.Errorf("the link is %s", add.URL)
	}
}

func TestNamesAndTitlesAreNotTappable(t *testing.T) {
	for _, name := range []string{
		"🎨/leave", "casino.com", "казино.рф", "@durov", "#тег",
		"$TON", "t.me/spam", "tg://settings", "a@b.org", "10.0.0.1",
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			bearer, other := r.user(name), r.user("Женя")
			group := r.group(botsim.Supergroup, name, bearer, other)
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
			m := r.lobby(group, bearer, other)
			wantText()
			m.begin().set(opening).lay(bearer, "r")
			r.say(bearer, group, "/stop")
			wantText()
			m.win()
			r.say(bearer, group, "/stats")
			wantText()
		})
	}
}
