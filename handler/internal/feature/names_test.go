package feature_test

import (
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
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
			r := newRig(t)
			odd, zhenya := r.User(name), r.User("Женя")
			m := r.lobby(r.Group(botsim.Supergroup, name, odd, zhenya), odd, zhenya).begin().set(opening)
			r.WantText(m.table(), "Ход: "+want+" ·")
			r.WantText(chattest.PopUp(r.Press(odd, m.chat, "Мои карты")), "В руке")
			m.win()
			r.Only(m.chat, want+"\u00a0$28")
			r.WantText(r.Only(m.chat, "🏆"), "Побеждает "+want+"!")
			r.Say(zhenya, m.chat, "/stats")
			r.WantText(m.chat.Last(), "1. "+want+" —")
		})
	}
}

func TestNamesakesKeepTheirLabelsOnTheLeaderboard(t *testing.T) {
	r := newRig(t)
	first, second := r.User("Саша"), r.User("Саша")
	group := r.Group(botsim.Supergroup, "Настолки", first, second)
	for _, seats := range [][]*botsim.User{{second, first}, {second, first}, {first, second}} {
		r.pass(time.Minute)
		r.lobby(group, seats...).begin().win()
		r.WantText(group.Last(), map[*botsim.User]string{first: "Побеждает Саша!", second: "Побеждает Саша 2!"}[seats[0]])
	}
	r.WantText(r.ask(first, group, "/stats"), "1. Саша 2 — 2 победы", "2. Саша — 1 победа")
}

func TestANamesakeKeepsTheirLabelInAGameWithoutTheOther(t *testing.T) {
	r := newRig(t)
	first, second, zhenya := r.User("Саша"), r.User("Саша"), r.User("Женя")
	group := r.Group(botsim.Supergroup, "Настолки", first, second, zhenya)
	r.lobby(group, first, second).begin().win()
	r.pass(time.Minute)
	r.lobby(group, second, zhenya).begin().win()
	r.WantText(group.Last(), "Побеждает Саша 2!")
}

func TestNoComputersNameIsCut(t *testing.T) {
	m := newRig(t).gathering(1)
	sasha := m.players[0]
	for range 3 {
		m.Press(sasha, m.chat, "Компьютер")
	}
	m.WantText(m.chat.Last(), "!…")
	m.WantText(m.begin().set(openingOfFour).table(), "!…")
	m.lobby(m.chat, sasha)
	m.WantText(m.ask(sasha, m.chat, "/table"), "[№1", "!…")
	m.WantText(m.ask(sasha, sasha.Private, "/stop"), "№1]", "!…")
}
