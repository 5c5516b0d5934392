package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func TestAGroupsSettings(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	admin, member, group := m.players[0], m.players[1], m.chat
	m.Say(member, group, "/settings")
	m.WantText(group.Last(), "администраторы")
	m.handle(admin.Send(group, botsim.Draft{Text: "/settings", As: group}))
	m.WantText(group.Last(), "[✓ Русский]", "[✓ Сутки]", "[✓ До $25]", "Москва")
	m.wantNoWrite("a member's choice", func() { m.WantText(chattest.PopUp(m.Press(member, group, "English")), "администраторы") })
	m.wantNoWrite("choices that do not exist", func() {
		for _, data := range []string{
			"set-language::0:xx", "set-language::0:", "set-pace::0:slow", "set-goal::13:", "set-goal::0:",
			"set-zone::0:../etc", "set-zone::0:Local", "set-zone::0:Asia/./Omsk", "set-zone::0:",
		} {
			m.pass(time.Minute)
			m.WantText(chattest.PopUp(m.Deliver(admin.Tap(group.Last(), data))), "больше не работает")
		}
	})
	for _, label := range []string{"2 минуты", "$12", "English", "🌙", "Berlin"} {
		m.pass(time.Minute)
		m.Press(admin, group, label)
	}
	m.WantText(group.Last(), "Group settings", "[✓ English]", "[✓ 2 minutes]", "Berlin")
	m.Say(admin, group, "/settings Mars/Olympus")
	m.WantText(group.Last(), "time zone", "![")

	m.WantText(m.Only(group, "[My cards]"), "CET")
	m.WantText(m.hand(admin), "Your turn")
	if g := m.state(); g.Settings.Pace != "relaxed" || g.Game.Goal() != 25 {
		t.Errorf("the game under way is now %s, to $%d", g.Settings.Pace, g.Game.Goal())
	}
	m.Say(admin, group, "/new")
	m.WantText(group.Last(), "[Join]", "2 minutes", "$12")
}

func TestTheLobbyHasTheGroupsSettingsAndNotItsAuthors(t *testing.T) {
	r := newRig(t)
	sasha := r.User("Саша")
	r.Say(sasha, sasha.Private, "/settings")
	r.WantText(sasha.Private.Last(), "!Сутки")
	r.WantText(chattest.PopUp(r.Deliver(sasha.Tap(sasha.Private.Last(), "set-pace::0:blitz"))), "в самой группе")
	r.Press(sasha, sasha.Private, "$12")
	r.Press(sasha, sasha.Private, "English")
	group := r.Group(botsim.Group, "Настолки", sasha)
	r.Say(sasha, group, "/settings")
	r.WantText(group.Last(), "[✓ Русский]", "[✓ Сутки]", "[✓ До $25]")
	r.WantText(r.lobby(group, sasha).chat.Last(), "сутки на ход", "До $25")
}

func TestAPersonsLanguageHoldsForAllTheirHands(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	m.ask(sasha, sasha.Private, "/settings")
	m.Press(sasha, sasha.Private, "English")
	m.WantText(m.hand(sasha), "Your turn")
	m.WantText(m.table(), "Ход: Саша")
	m.Only(zhenya.Private, "В руке")

	next := m.lobby(m.chat, zhenya, sasha).begin().set(opening)
	next.lay(zhenya, "r")
	m.WantText(next.hand(sasha), "Your turn")

	m.Deliver(sasha.Tap(m.Only(sasha.Private, "[✓ English]"), "set-language::0:"))
	m.WantText(m.hand(sasha), "Ваш ход")
	m.WantText(next.hand(sasha), "Ваш ход")
}

func TestAPersonIsShownTheZoneThatHolds(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha := m.players[0]
	m.ask(sasha, m.chat, "/settings Asia/Tokyo")
	m.WantText(m.ask(sasha, sasha.Private, "/settings"), "как в группе]", "!Москва")
	m.WantText(m.hand(sasha), "JST")

	m.Press(sasha, sasha.Private, "🌙")
	m.WantText(sasha.Private.Last(), "[✓ как в группе]", "[Москва]")
	m.Press(sasha, sasha.Private, "Москва")
	m.WantText(sasha.Private.Last(), "Москва]")
	m.WantText(m.hand(sasha), "MSK")
	m.WantText(m.table(), "JST")
}

func TestZonesAsPeopleTypeThem(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha := m.players[0]
	for typed, hours := range map[string]int{"europe/lisbon": 0, "Москва": 3, "минск": 3, "UTC+3": 3, "МСК+4": 7, "utc-5": -5} {
		m.WantText(m.ask(sasha, sasha.Private, "/settings "+typed), "[🌙")
		m.WantText(m.hand(sasha), noon.Add(time.Duration(24+hours)*time.Hour).Format("02.01 15:04"))
	}
	before := m.person(sasha).Settings
	for _, typed := range []string{"Factory", "Local", "UTC+99", "../etc", "<b>"} {
		m.WantText(m.ask(sasha, sasha.Private, "/settings "+typed), "Не знаю", "UTC+3")
	}
	if after := m.person(sasha).Settings; after != before {
		t.Errorf("%v became %v", before, after)
	}
}

func TestTheWelcomeOffersEnglish(t *testing.T) {
	r := newRig(t)
	for language, offered := range map[string]bool{
		"ru": false, "uk": false, "be": false, "kk": false, "ru-RU": false,
		"en": true, "pt-br": true, "": true,
	} {
		u := r.Sim.NewUser("Ann")
		u.SetProfile(botsim.Profile{FirstName: "Ann", Language: language})
		if _, found := r.ask(u, u.Private, "/start").Button("English"); found != offered {
			t.Errorf("in %q English is offered: %v", language, found)
		} else if offered {
			r.Press(u, u.Private, "English")
			r.WantText(r.Only(u.Private, ""), "[Rules]", "![English]")
			r.WantText(r.ask(u, u.Private, "/help"), "[Rules]")
		}
	}
}

func TestOwnSettingsHoldForOneWhoWaitsForASeat(t *testing.T) {
	english := func(m *match, u *botsim.User) {
		m.ask(u, u.Private, "/settings")
		m.Press(u, u.Private, "English")
	}
	for name, seat := range map[string]func(m *match, olya *botsim.User){
		"in the lobby": func(m *match, olya *botsim.User) { english(m, olya); m.begin() },
		"to be called": func(m *match, olya *botsim.User) {
			m.Press(olya, m.chat, "Выйти")
			m.begin().stopBy(m.players[0], "Сдаться")
			m.Press(olya, m.chat, "Позвать")
			english(m, olya)
			m.ask(m.players[0], m.chat, "/new")
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newRig(t).gathering(5)
			olya := m.players[4]
			seat(m, olya)
			m.WantText(olya.Private.Last(), "Настолки", "!№")
		})
	}
}

func TestErasedSettingsHoldNoLonger(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha := m.players[0]
	m.ask(sasha, sasha.Private, "/settings Asia/Tokyo")
	m.ask(sasha, sasha.Private, "/settings")
	m.Press(sasha, sasha.Private, "Стереть мои данные")
	m.pass(time.Minute)
	m.Press(sasha, sasha.Private, "Да, стереть")
	m.WantText(m.ask(sasha, sasha.Private, "/hand"), "MSK")
}

func TestQuietHoursFollowTheReadersZone(t *testing.T) {
	r := newRig(t)
	users := r.Users(2)
	group := r.Group(botsim.Supergroup, "Настолки", users...)
	r.Say(users[0], group, "/settings Asia/Kamchatka")
	r.Say(users[0], users[0].Private, "/settings Asia/Tokyo")
	m := r.lobby(group, users...).begin().set(opening)
	r.Say(users[0], users[0].Private, "/settings Europe/Lisbon")
	for _, wantSilent := range []bool{true, false} {
		r.pass(3 * time.Hour)
		m.move()
		if m.hand(m.onTurn()).Silent != wantSilent {
			t.Errorf("%s's turn: want silent = %v", m.onTurn().Profile().FirstName, wantSilent)
		}
	}
}
