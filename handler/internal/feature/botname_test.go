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
	if _, button := r.Find(chat, label); len(u.Follow(button.URL, nil)) == 0 {
		r.t.Errorf("«%s» leads nowhere: %s", label, button.URL)
	}
}

func TestTheBotIsRenamedDuringALobby(t *testing.T) {
	r := newRig(t)
	sasha, newcomer := r.User("Саша"), r.Sim.NewUser("Женя")
	m := r.lobby(r.Group(botsim.Supergroup, "Настолки", sasha, newcomer), sasha)
	r.Sim.SetUsername(newName)

	r.handle(newcomer.Follow(r.Press(newcomer, m.chat, "Присоединиться").URL, nil)...)
	r.WantText(r.Only(m.chat, "[Присоединиться]"), "Женя")
	m.begin().wantLinkWorks(sasha, m.chat, "Ходить")
	r.Say(sasha, m.chat, "/help@"+newName)
	r.WantText(m.chat.Last(), "/new@"+newName, "!"+botsim.Username)
	r.Say(sasha, m.chat, "/help@"+botsim.Username)
	if m.chat.Last().FromBot {
		t.Error("the bot still answers to its old name")
	}
}

func TestABareCommandLearnsTheNewNameWithinAMinute(t *testing.T) {
	r := newRig(t)
	sasha := r.User("Саша")
	r.Sim.SetUsername(newName)
	r.pass(time.Minute)
	r.Say(sasha, sasha.Private, "/help")
	if _, add := r.Find(sasha.Private, "Добавить в группу"); !strings.Contains(add.URL, newName) {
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
			bearer, other := r.User(name), r.User("Женя")
			group := r.Group(botsim.Supergroup, name, bearer, other)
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
			r.Say(bearer, group, "/stop")
			wantText()
			m.win()
			r.Say(bearer, group, "/stats")
			wantText()
		})
	}
}
