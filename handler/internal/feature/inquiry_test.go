package feature_test

import (
	"slices"
	"testing"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

const notInGroupText = "больше нет"

func TestALinkDoesNotOutlastABan(t *testing.T) {
	for _, label := range []string{"Присоединиться", "Позвать меня"} {
		for _, how := range []string{"reported", "unreported"} {
			t.Run(label+", "+how, func(t *testing.T) {
				r := newRig(t)
				sasha, pest := r.User("Саша"), r.Sim.NewUser("Женя")
				m := r.lobby(r.Group(botsim.Supergroup, "Настолки", sasha, pest), sasha)
				r.Say(sasha, m.chat, "/help")
				link := r.Press(pest, m.chat, label).URL
				if ban := sasha.Ban(m.chat, pest); how == "reported" {
					r.handle(ban)
				}
				r.handle(pest.Follow(link, nil)...)
				r.WantText(pest.Private.Last(), notInGroupText)
				r.WantText(r.Only(m.chat, "[Присоединиться]"), "!Женя")
			})
		}
	}
}

func TestAButtonInPrivateDoesNotOutlastABan(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	m.Press(sasha, m.chat, "Реванш")
	sasha.Ban(m.chat, zhenya)
	for _, label := range []string{"Присоединиться", "Реванш"} {
		m.WantText(chattest.PopUp(m.Press(zhenya, zhenya.Private, label)), notInGroupText)
	}
	m.WantNone(m.chat, "[Мои карты]")
}

func TestSomeoneBannedIsNotCalledToTheNextLobby(t *testing.T) {
	r := newRig(t)
	users := r.Users(2)
	sasha, pest := users[0], users[1]
	group := r.Group(botsim.Supergroup, "Настолки", users...)
	r.Say(sasha, group, "/help")
	r.Press(pest, group, "Позвать меня")
	r.handle(sasha.Ban(group, pest))
	r.lobby(group, sasha)
	r.WantNone(pest.Private, "[Присоединиться]")
}

func TestALinkWorksWhereTelegramWillNotSayWhoIsAMember(t *testing.T) {
	r := newRig(t)
	sasha, newcomer := r.User("Саша"), r.Sim.NewUser("Женя")
	m := r.lobby(r.Group(botsim.Supergroup, "Настолки", sasha, newcomer), sasha)
	m.chat.HideMembers(true)
	r.handle(newcomer.Follow(r.Press(newcomer, m.chat, "Присоединиться").URL, nil)...)
	r.WantText(r.Only(m.chat, "[Присоединиться]"), "Женя")
}

func TestAdminsAreKnownWhereMembersAreHidden(t *testing.T) {
	r := newRig(t)
	group, users := r.crowd()
	owner, admin, member := users[0], users[1], users[2]
	group.Promote(admin)
	group.HideMembers(true)
	for _, u := range []*botsim.User{owner, admin} {
		r.Say(u, group, "/settings")
		r.WantText(group.Last(), "Настройки группы", "English")
	}
	r.WantText(chattest.PopUp(r.Press(member, group, "English")), "администраторы")

	m := r.lobby(group, users[3:6]...).begin()
	r.ask(owner, group, "/stop")
	r.Press(owner, group, "Отменить игру")
	if m.state().Open() {
		t.Error("the owner could not call a game off")
	}
}

func TestCannotTellIsNotNo(t *testing.T) {
	const trueReason = "Telegram не говорит"
	r := newRig(t)
	group, users := r.crowd()
	owner := users[0]
	m := r.lobby(group, users[1:3]...).begin()
	r.Say(owner, group, "/settings")
	r.Say(owner, group, "/stop")
	r.Failing(botsim.Fault{Refuse: botsim.BadRequest("CHAT_ADMIN_REQUIRED")}, func(call botsim.Call) bool {
		return slices.Contains([]string{"getChatMember", "getChatAdministrators"}, call.Method)
	})
	for _, label := range []string{"English", "Отменить игру"} {
		r.WantText(chattest.PopUp(r.Press(owner, group, label)), trueReason)
	}
	for _, command := range []string{"/settings", "/stop"} {
		r.Say(owner, group, command)
		r.WantText(group.Last(), trueReason)
	}
	m.table()
}
