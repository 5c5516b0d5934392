package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestAGroupsSettings(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	admin, member, group := m.players[0], m.players[1], m.chat
	m.say(member, group, "/settings")
	m.wantText(group.Last(), "администраторы")
	m.handle(admin.Send(group, botsim.Draft{Text: "/settings", As: group}))
	m.wantText(group.Last(), "[✓ Русский]", "[✓ Сутки]", "[✓ До $25]", "Москва")
	m.wantNoWrite("a member's choice", func() { m.wantText(popUp(m.press(member, group, "English")), "администраторы") })
	m.wantNoWrite("choices that do not exist", func() {
		for _, data := range []string{
			"set-language::0:xx", "set-language::0:", "set-pace::0:slow", "set-goal::13:", "set-goal::0:",
			"set-zone::0:../etc", "set-zone::0:Local", "set-zone::0:Asia/./Omsk", "set-zone::0:",
		} {
			m.pass(time.Minute)
			m.wantText(popUp(m.deliver(admin.Tap(group.Last(), data))), "больше не работает")
		}
	})
	for _, label := range []string{"2 минуты", "$12", "English", "🌙", "Berlin"} {
		m.pass(time.Minute)
		m.press(admin, group, label)
	}
	m.wantText(group.Last(), "Group settings", "[✓ English]", "[✓ 2 minutes]", "Berlin")
	m.say(admin, group, "/settings Mars/Olympus")
	m.wantText(group.Last(), "time zone", "![")

	m.wantText(m.only(group, "[My cards]"), "CET")
	m.wantText(m.hand(admin), "Your turn")
	if g := m.state(); g.Settings.Pace != "relaxed" || g.Game.Goal() != 25 {
		t.Errorf("the game under way is now %s, to $%d", g.Settings.Pace, g.Game.Goal())
	}
	m.say(admin, group, "/new")
	m.wantText(group.Last(), "[Join]", "2 minutes", "$12")
}

func TestTheLobbyHasTheGroupsSettingsAndNotItsAuthors(t *testing.T) {
	r := newRig(t)
	sasha := r.user("Саша")
	r.say(sasha, sasha.Private, "/settings")
	r.wantText(sasha.Private.Last(), "!Сутки")
	r.wantText(popUp(r.deliver(sasha.Tap(sasha.Private.Last(), "set-pace::0:blitz"))), "в самой группе")
	r.press(sasha, sasha.Private, "$12")
	r.press(sasha, sasha.Private, "English")
	group := r.group(botsim.Group, "Настолки", sasha)
	r.say(sasha, group, "/settings")
	r.wantText(group.Last(), "[✓ Русский]", "[✓ Сутки]", "[✓ До $25]")
	r.wantText(r.lobby(group, sasha).chat.Last(), "сутки на ход", "До $25")
}

func TestAPersonsLanguageHoldsForAllTheirHands(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	m.ask(sasha, sasha.Private, "/settings")
	m.press(sasha, sasha.Private, "English")
	m.wantText(m.hand(sasha), "Your turn")
	m.wantText(m.table(), "Ход: Саша")
	m.only(zhenya.Private, "В руке")

	next := m.lobby(m.chat, zhenya, sasha).begin().set(opening)
	next.lay(zhenya, "r")
	m.wantText(next.hand(sasha), "Your turn")

	m.deliver(sasha.Tap(m.only(sasha.Private, "[✓ English]"), "set-language::0:"))
	m.wantText(m.hand(sasha), "Ваш ход")
	m.wantText(next.hand(sasha), "Ваш ход")
}

func TestAPersonIsShownTheZoneThatHolds(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha := m.players[0]
	m.ask(sasha, m.chat, "/settings Asia/Tokyo")
	m.wantText(m.ask(sasha, sasha.Private, "/settings"), "как в группе]", "!Москва")
	m.wantText(m.hand(sasha), "JST")

	m.press(sasha, sasha.Private, "🌙")
	m.wantText(sasha.Private.Last(), "[✓ как в группе]", "[Москва]")
	m.press(sasha, sasha.Private, "Москва")
	m.wantText(sasha.Private.Last(), "Москва]")
	m.wantText(m.hand(sasha), "MSK")
	m.wantText(m.table(), "JST")
}

func TestZonesAsPeopleTypeThem(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha := m.players[0]
	for typed, hours := range map[string]int{"europe/lisbon": 0, "Москва": 3, "минск": 3, "UTC+3": 3, "МСК+4": 7, "utc-5": -5} {
		m.wantText(m.ask(sasha, sasha.Private, "/settings "+typed), "[🌙")
		m.wantText(m.hand(sasha), noon.Add(time.Duration(24+hours)*time.Hour).Format("02.01 15:04"))
	}
	before := m.person(sasha).Settings
	for _, typed := range []string{"Factory", "Local", "UTC+99", "../etc", "<b>"} {
		m.wantText(m.ask(sasha, sasha.Private, "/settings "+typed), "Не знаю", "UTC+3")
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
		u := r.sim.NewUser("Ann")
		u.SetProfile(botsim.Profile{FirstName: "Ann", Language: language})
		if _, found := r.ask(u, u.Private, "/start").Button("English"); found != offered {
			t.Errorf("in %q English is offered: %v", language, found)
		} else if offered {
			r.press(u, u.Private, "English")
			r.wantText(r.only(u.Private, ""), "[Rules]", "![English]")
			r.wantText(r.ask(u, u.Private, "/help"), "[Rules]")
		}
	}
}

func TestOwnSettingsHoldForOneWhoWaitsForASeat(t *testing.T) {
	english := func(m *match, u *botsim.User) {
		m.ask(u, u.Private, "/settings")
		m.press(u, u.Private, "English")
	}
	for name, seat := range map[string]func(m *match, olya *botsim.User){
		"in the lobby": func(m *match, olya *botsim.User) { english(m, olya); m.begin() },
		"to be called": func(m *match, olya *botsim.User) {
			m.press(olya, m.chat, "Выйти")
			m.begin().stopBy(m.players[0], "Сдаться")
			m.press(olya, m.chat, "Позвать")
			english(m, olya)
			m.ask(m.players[0], m.chat, "/new")
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newRig(t).gathering(5)
			olya := m.players[4]
			seat(m, olya)
			m.wantText(olya.Private.Last(), "Настолки", "!№")
		})
	}
}

func TestErasedSettingsHoldNoLonger(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha := m.players[0]
	m.ask(sasha, sasha.Private, "/settings Asia/Tokyo")
	m.ask(sasha, sasha.Private, "/settings")
	m.press(sasha, sasha.Private, "Стереть мои данные")
	m.pass(time.Minute)
	m.press(sasha, sasha.Private, "Да, стереть")
	m.wantText(m.ask(sasha, sasha.Private, "/hand"), "MSK")
}

func TestQuietHoursFollowTheReadersZone(t *testing.T) {
	r := newRig(t)
	users := r.users(2)
	group := r.group(botsim.Supergroup, "Настолки", users...)
	r.say(users[0], group, "/settings Asia/Kamchatka")
	r.say(users[0], users[0].Private, "/settings Asia/Tokyo")
	m := r.lobby(group, users...).begin().set(opening)
	r.say(users[0], users[0].Private, "/settings Europe/Lisbon")
	for _, wantSilent := range []bool{true, false} {
		r.pass(3 * time.Hour)
		m.move()
		if m.hand(m.onTurn()).Silent != wantSilent {
			t.Errorf("%s's turn: want silent = %v", m.onTurn().Profile().FirstName, wantSilent)
		}
	}
}
