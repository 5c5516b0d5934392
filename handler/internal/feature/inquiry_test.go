package feature_test

import (
	"slices"
	"testing"

	"finaltouch/handler/internal/botsim"
)

const notInGroupText = "больше нет"

func TestALinkDoesNotOutlastABan(t *testing.T) {
	for _, label := range []string{"Присоединиться", "Позвать меня"} {
		for _, how := range []string{"reported", "unreported"} {
			t.Run(label+", "+how, func(t *testing.T) {
				r := newRig(t)
				sasha, pest := r.user("Саша"), r.sim.NewUser("Женя")
				m := r.lobby(r.group(botsim.Supergroup, "Настолки", sasha, pest), sasha)
				r.say(sasha, m.chat, "/help")
				link := r.press(pest, m.chat, label).URL
				if ban := sasha.Ban(m.chat, pest); how == "reported" {
					r.handle(ban)
				}
				r.handle(pest.Follow(link, nil)...)
				r.wantText(pest.Private.Last(), notInGroupText)
				r.wantText(r.only(m.chat, "[Присоединиться]"), "!Женя")
			})
		}
	}
}

func TestAButtonInPrivateDoesNotOutlastABan(t *testing.T) {
	m := newRig(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	m.press(sasha, m.chat, "Реванш")
	sasha.Ban(m.chat, zhenya)
	for _, label := range []string{"Присоединиться", "Реванш"} {
		m.wantText(popUp(m.press(zhenya, zhenya.Private, label)), notInGroupText)
	}
	m.wantNone(m.chat, "[Мои карты]")
}

func TestSomeoneBannedIsNotCalledToTheNextLobby(t *testing.T) {
	r := newRig(t)
	users := r.users(2)
	sasha, pest := users[0], users[1]
	group := r.group(botsim.Supergroup, "Настолки", users...)
	r.say(sasha, group, "/help")
	r.press(pest, group, "Позвать меня")
	r.handle(sasha.Ban(group, pest))
	r.lobby(group, sasha)
	r.wantNone(pest.Private, "[Присоединиться]")
}

func TestALinkWorksWhereTelegramWillNotSayWhoIsAMember(t *testing.T) {
	r := newRig(t)
	sasha, newcomer := r.user("Саша"), r.sim.NewUser("Женя")
	m := r.lobby(r.group(botsim.Supergroup, "Настолки", sasha, newcomer), sasha)
	m.chat.HideMembers(true)
	r.handle(newcomer.Follow(r.press(newcomer, m.chat, "Присоединиться").URL, nil)...)
	r.wantText(r.only(m.chat, "[Присоединиться]"), "Женя")
}

func TestAdminsAreKnownWhereMembersAreHidden(t *testing.T) {
	r := newRig(t)
	group, users := r.crowd()
	owner, admin, member := users[0], users[1], users[2]
	group.Promote(admin)
	group.HideMembers(true)
	for _, u := range []*botsim.User{owner, admin} {
		r.say(u, group, "/settings")
		r.wantText(group.Last(), "Настройки группы", "English")
	}
	r.wantText(popUp(r.press(member, group, "English")), "администраторы")

	m := r.lobby(group, users[3:6]...).begin()
	r.ask(owner, group, "/stop")
	r.press(owner, group, "Отменить игру")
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
	r.say(owner, group, "/settings")
	r.say(owner, group, "/stop")
	r.failing(botsim.Fault{Refuse: botsim.BadRequest("CHAT_ADMIN_REQUIRED")}, func(call botsim.Call) bool {
		return slices.Contains([]string{"getChatMember", "getChatAdministrators"}, call.Method)
	})
	for _, label := range []string{"English", "Отменить игру"} {
		r.wantText(popUp(r.press(owner, group, label)), trueReason)
	}
	for _, command := range []string{"/settings", "/stop"} {
		r.say(owner, group, command)
		r.wantText(group.Last(), trueReason)
	}
	m.table()
}
