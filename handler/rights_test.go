package handler_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/persistence"
)

const notInGroupText = "больше нет"

func TestALinkDoesNotOutlastABan(t *testing.T) {
	for _, label := range []string{"Присоединиться", "Позвать меня"} {
		for _, how := range []string{"reported", "unreported"} {
			t.Run(label+", "+how, func(t *testing.T) {
				w := newWorld(t)
				sasha, pest := w.user("Саша"), w.sim.NewUser("Женя")
				m := w.lobby(w.group(botsim.Supergroup, "Настолки", sasha, pest), sasha)
				w.say(sasha, m.chat, "/help")
				link := w.press(pest, m.chat, label).URL
				if ban := sasha.Ban(m.chat, pest); how == "reported" {
					w.handle(ban)
				}
				w.handle(pest.Follow(link, nil)...)
				w.wantText(pest.Private.Last(), notInGroupText)
				w.wantText(w.only(m.chat, "[Присоединиться]"), "!Женя")
			})
		}
	}
}

func TestAButtonInPrivateDoesNotOutlastABan(t *testing.T) {
	m := newWorld(t).game(2)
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
	w := newWorld(t)
	users := w.users(2)
	sasha, pest := users[0], users[1]
	group := w.group(botsim.Supergroup, "Настолки", users...)
	w.say(sasha, group, "/help")
	w.press(pest, group, "Позвать меня")
	w.handle(sasha.Ban(group, pest))
	w.lobby(group, sasha)
	w.wantNone(pest.Private, "[Присоединиться]")
}

func TestALinkWorksWhereTelegramWillNotSayWhoIsAMember(t *testing.T) {
	w := newWorld(t)
	sasha, newcomer := w.user("Саша"), w.sim.NewUser("Женя")
	m := w.lobby(w.group(botsim.Supergroup, "Настолки", sasha, newcomer), sasha)
	m.chat.HideMembers(true)
	w.handle(newcomer.Follow(w.press(newcomer, m.chat, "Присоединиться").URL, nil)...)
	w.wantText(w.only(m.chat, "[Присоединиться]"), "Женя")
}

func TestAdminsAreKnownWhereMembersAreHidden(t *testing.T) {
	w := newWorld(t)
	group, users := w.crowd()
	owner, admin, member := users[0], users[1], users[2]
	group.Promote(admin)
	group.HideMembers(true)
	for _, u := range []*botsim.User{owner, admin} {
		w.say(u, group, "/settings")
		w.wantText(group.Last(), "Настройки группы", "English")
	}
	w.wantText(popUp(w.press(member, group, "English")), "администраторы")

	m := w.lobby(group, users[3:6]...).begin()
	w.ask(owner, group, "/stop")
	w.press(owner, group, "Отменить игру")
	if m.state().Open() {
		t.Error("the owner could not call a game off")
	}
}

func TestCannotTellIsNotNo(t *testing.T) {
	const trueReason = "Telegram не говорит"
	w := newWorld(t)
	group, users := w.crowd()
	owner := users[0]
	m := w.lobby(group, users[1:3]...).begin()
	w.say(owner, group, "/settings")
	w.say(owner, group, "/stop")
	w.failing(botsim.Fault{Refuse: botsim.BadRequest("CHAT_ADMIN_REQUIRED")}, func(call botsim.Call) bool {
		return slices.Contains([]string{"getChatMember", "getChatAdministrators"}, call.Method)
	})
	for _, label := range []string{"English", "Отменить игру"} {
		w.wantText(popUp(w.press(owner, group, label)), trueReason)
	}
	for _, command := range []string{"/settings", "/stop"} {
		w.say(owner, group, command)
		w.wantText(group.Last(), trueReason)
	}
	m.table()
}

func TestQuestionsToTelegramAreAskedAtOnceAndOnlyOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newBubbleWorld(t)
		users := w.users(6)
		group := w.group(botsim.Supergroup, "Настолки", users...)
		w.say(users[0], group, "/help")
		for _, u := range users[1:] {
			w.press(u, group, "Позвать меня")
		}
		w.failing(botsim.Fault{Hang: true}, func(c botsim.Call) bool { return c.Method == "getChatMember" })
		lostRaces := 2
		w.store.around = func(write bool, call func() error) error {
			if write && lostRaces > 0 {
				lostRaces--
				return persistence.ErrConflict
			}
			return call()
		}
		began := time.Now()
		w.say(users[0], group, "/new")
		if took := time.Since(began); took > 5*time.Second { // of the bubble's virtual time
			t.Errorf("/new took %v", took)
		}
		w.only(users[5].Private, "[Присоединиться]")
	})
}
