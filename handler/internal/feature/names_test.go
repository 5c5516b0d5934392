package feature_test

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
			r := newRig(t)
			odd, zhenya := r.user(name), r.user("Женя")
			m := r.lobby(r.group(botsim.Supergroup, name, odd, zhenya), odd, zhenya).begin().set(opening)
			r.wantText(m.table(), "Ход: "+want+" ·")
			r.wantText(popUp(r.press(odd, m.chat, "Мои карты")), "В руке")
			m.win()
			r.only(m.chat, want+"\u00a0$28")
			r.wantText(r.only(m.chat, "🏆"), "Побеждает "+want+"!")
			r.say(zhenya, m.chat, "/stats")
			r.wantText(m.chat.Last(), "1. "+want+" —")
		})
	}
}

func TestNamesakesKeepTheirLabelsOnTheLeaderboard(t *testing.T) {
	r := newRig(t)
	first, second := r.user("Саша"), r.user("Саша")
	group := r.group(botsim.Supergroup, "Настолки", first, second)
	for _, seats := range [][]*botsim.User{{second, first}, {second, first}, {first, second}} {
		r.pass(time.Minute)
		r.lobby(group, seats...).begin().win()
		r.wantText(group.Last(), map[*botsim.User]string{first: "Побеждает Саша!", second: "Побеждает Саша 2!"}[seats[0]])
	}
	r.wantText(r.ask(first, group, "/stats"), "1. Саша 2 — 2 победы", "2. Саша — 1 победа")
}

func TestANamesakeKeepsTheirLabelInAGameWithoutTheOther(t *testing.T) {
	r := newRig(t)
	first, second, zhenya := r.user("Саша"), r.user("Саша"), r.user("Женя")
	group := r.group(botsim.Supergroup, "Настолки", first, second, zhenya)
	r.lobby(group, first, second).begin().win()
	r.pass(time.Minute)
	r.lobby(group, second, zhenya).begin().win()
	r.wantText(group.Last(), "Побеждает Саша 2!")
}

func TestNoComputersNameIsCut(t *testing.T) {
	m := newRig(t).gathering(1)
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
