package handler_test

import (
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestAwkwardNames(t *testing.T) {
	for name, want := range map[string]string{
		"Аня <3":                          "Аня <3",
		"ivan_p":                          "ivan_p",
		"<b>&":                            "<b>&",
		`<a href="tg://x">`:               `<a href="tg:` + "/\u2060/\u2060" + `x">`,
		"{{.Name}}":                       "{{.\u2060Name}}",
		"🦊👩‍🎨":                            "🦊👩\u200d🎨",
		"\u3164":                          "Аноним",
		"\u202eаня\n\tх":                  "аня х",
		"שרה":                             "\u2068שרה\u2069",
		"🏆 Чемпион":                       "Чемпион",
		"/stop @admin":                    "/\u2060stop @\u2060admin",
		"я" + strings.Repeat("\u0301", 9): "я\u0301\u0301",
		strings.Repeat("Щ", 128):          strings.Repeat("Щ", 20) + "…",
	} {
		t.Run(want, func(t *testing.T) {
			w := newWorld(t)
			odd, zhenya := w.user(name), w.user("Женя")
			m := w.lobby(w.group(botsim.Supergroup, name, odd, zhenya), odd, zhenya).begin().set(opening)
			w.wantText(m.table(), "Ход: "+want+" ·")
			w.wantText(popUp(w.press(odd, m.chat, "Мои карты")), "В руке")
			m.win()
			w.only(m.chat, want+"\u00a0$28")
			w.wantText(w.only(m.chat, "🏆"), "Побеждает "+want+"!")
			w.say(zhenya, m.chat, "/stats")
			w.wantText(m.chat.Last(), "1. "+want+" —")
		})
	}
}

func TestNamesakesAndNewNames(t *testing.T) {
	w := newWorld(t)
	users := []*botsim.User{w.user("Саша"), w.user("Саша"), w.user("саша")}
	users[0].SetProfile(botsim.Profile{FirstName: "Саша", LastName: "Белова"})
	m := w.lobby(w.group(botsim.Supergroup, "Настолки", users...), users...).begin()
	users[0].RestrictBot(m.chat, botsim.NoPhotos) // so that the score is in the text
	m.set("hands=rybbn/rrggn/yyyyy painting=ninth-wave next=scream")
	w.wantText(m.table(), "Саша Белова $0 · Саша $0 · саша 2 $0")

	users[0].Rename("Александра")
	w.handle(users[0].Retitle(m.chat, "Покер"))
	m.move()
	w.say(users[0], m.chat, "/table")
	w.wantText(m.table(), "Александра $0 · Саша $0")
	w.wantText(m.hand(users[1]), "«Покер» №1", "Александра")
}

func TestNamesakesKeepTheirLabelsOnTheLeaderboard(t *testing.T) {
	w := newWorld(t)
	first, second := w.user("Саша"), w.user("Саша")
	group := w.group(botsim.Supergroup, "Настолки", first, second)
	for _, seats := range [][]*botsim.User{{second, first}, {second, first}, {first, second}} {
		w.pass(time.Minute)
		w.lobby(group, seats...).begin().win()
		w.wantText(group.Last(), map[*botsim.User]string{first: "Побеждает Саша!", second: "Побеждает Саша 2!"}[seats[0]])
	}
	w.wantText(w.ask(first, group, "/stats"), "1. Саша 2 — 2 победы", "2. Саша — 1 победа")
}

func TestANamesakeKeepsTheirLabelInAGameWithoutTheOther(t *testing.T) {
	w := newWorld(t)
	first, second, zhenya := w.user("Саша"), w.user("Саша"), w.user("Женя")
	group := w.group(botsim.Supergroup, "Настолки", first, second, zhenya)
	w.lobby(group, first, second).begin().win()
	w.pass(time.Minute)
	w.lobby(group, second, zhenya).begin().win()
	w.wantText(group.Last(), "Побеждает Саша 2!")
}

func TestNoComputersNameIsCut(t *testing.T) {
	m := newWorld(t).gathering(1)
	sasha := m.players[0]
	for range 3 {
		m.press(sasha, m.chat, "Компьютер")
	}
	m.wantText(m.chat.Last(), "!…")
	m.wantText(m.begin().set(openingOfFour).table(), "!…")
	m.lobby(m.chat, sasha)
	m.wantText(m.ask(sasha, m.chat, "/table"), "[№1", "!…")
	m.wantText(m.ask(sasha, sasha.Private, "/stop"), "№1]", "!…")
}
