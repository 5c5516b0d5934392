package handler_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode"

	"finaltouch/handler/internal/botsim"
)

func TestARematch(t *testing.T) {
	w := newWorld(t)
	users := w.users(3)
	m := w.lobby(w.group(botsim.Supergroup, "Настолки", users...), users...)
	for _, label := range []string{"Компьютер", "Подмастерье", "темп", "напарник"} {
		w.press(users[0], m.chat, label)
	}
	m.begin().set("hands=rygbn/rrggn/yyyyy/bbbbb painting=ninth-wave lacks=ygb next=scream money=20/15/20/15")
	w.press(users[0], users[0].Private, "Победить")
	w.pass(time.Minute)

	w.handleAtOnce(w.tapOn(users[2], m.chat, "Реванш").Update, w.tapOn(users[2], m.chat, "Реванш").Update,
		w.tapOn(users[1], users[1].Private, "Реванш").Update)
	w.wantText(w.only(m.chat, "Реванш!"), "!из 4", "🤖 Художник", "Ждём: Саша", "час на ход")
	w.press(users[0], m.chat, "Присоединиться")
	w.wantText(m.table(), "№2", "Саша + Женя]", "🤖 Художник + Валя]")
	w.wantNoWrite("a late «Реванш»", func() { w.wantText(popUp(w.press(users[0], m.chat, "Реванш")), "уже началась") })
}

func TestARematchWithANewFaceWaitsForStart(t *testing.T) {
	m := newWorld(t).game(2)
	m.win()
	m.press(m.players[0], m.chat, "Реванш")
	m.press(m.user("Оля"), m.chat, "Присоединиться")
	m.press(m.players[1], m.chat, "Реванш")
	m.wantText(m.only(m.chat, "Реванш!"), "[Начать втроём]", "!Ждём")
}

func TestARematchJoinsNoOtherLobby(t *testing.T) {
	m := newWorld(t).game(2)
	m.win()
	m.lobby(m.chat, m.user("Оля"))
	m.wantNoWrite("«Реванш»", func() { m.wantText(popUp(m.press(m.players[0], m.chat, "Реванш")), "другой набор") })
}

func TestNoRematchFromOutsideTheGroup(t *testing.T) {
	m := newWorld(t).game(2)
	m.win()
	zhenya := m.players[1]
	m.handle(zhenya.Leave(m.chat))
	m.wantNoWrite("«Реванш»", func() { m.wantText(popUp(m.press(zhenya, zhenya.Private, "Реванш")), "больше нет") })
}

func TestStatistics(t *testing.T) {
	m := newWorld(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	winning := m.set(lastMove).tapOn(sasha, sasha.Private, "Победить")
	m.handleAtOnce(winning.Update, winning.Update)
	m.wait(time.Minute)
	m.handle(winning.Update)
	m.lobby(m.chat, sasha, zhenya).begin()
	m.say(zhenya, m.chat, "/stop")
	m.press(zhenya, m.chat, "Сдаться")

	m.say(zhenya, m.chat, "/stats")
	m.wantText(m.chat.Last(), "1. Саша — 2 победы в 2 партиях\n$28 · 💰 2 · 💥 0", "2. Женя — 0 побед в 2 партиях\n$15 · 💰 0 · 💥 1")

	m.press(sasha, sasha.Private, "Начать партию с компьютером")
	_, hint := m.find(sasha.Private, "Подсказка")
	m.matchOf(hint, sasha.Private, sasha).win()
	m.say(sasha, sasha.Private, "/stats")
	record := sasha.Private.Last()
	m.wantText(record, "3 победы в 3 партиях", "Заработано: $56", "Подмастерье: 1 победа в 1 партии", "В галерее: 2 из 25")
	if record.PhotoID == "" {
		t.Error("no gallery")
	}
}

func TestALongLeaderboardStaysShort(t *testing.T) {
	w := newWorld(t)
	host := w.user("Хозяин")
	group := w.group(botsim.Supergroup, "Клуб", host)
	var guest *botsim.User
	for n := range 14 {
		w.pass(time.Minute)
		guest = w.user(fmt.Sprint("Гость ", n))
		w.lobby(group, host, guest).begin().win()
	}
	w.say(guest, group, "/stats")
	w.wantText(group.Last(), "15 игроков", "1. Хозяин — 14 побед", "10. ", "!11. ", "15. Гость 13")
}

func TestErasingOnesRecord(t *testing.T) {
	m := newWorld(t).game(2)
	sasha, zhenya := m.players[0], m.players[1]
	m.win()
	other := m.group(botsim.Group, "Дача", sasha, zhenya)
	m.lobby(other, sasha, zhenya).begin().win()
	running := m.lobby(other, sasha, zhenya).begin()

	m.say(sasha, sasha.Private, "/stats")
	m.press(sasha, sasha.Private, "Стереть мои данные")
	m.say(sasha, sasha.Private, "/stats")
	m.wantText(sasha.Private.Last(), "2 победы")
	question, _ := m.find(sasha.Private, "Да, стереть")
	m.press(sasha, sasha.Private, "Да, стереть")
	question, _ = sasha.Private.Message(question.ID)
	m.wantText(question, "Досье уничтожено", "![")
	for _, group := range []*botsim.Chat{m.chat, other} {
		m.say(zhenya, group, "/stats")
		m.wantText(group.Last(), "Женя", "!Саша")
	}
	m.say(sasha, sasha.Private, "/stats")
	m.wantText(sasha.Private.Last(), "партий пока нет", "0 из 25")

	running.win()
	m.say(sasha, sasha.Private, "/stats")
	m.wantText(sasha.Private.Last(), "1 победа в 1 партии")
}

func TestAWholeGameInEnglish(t *testing.T) {
	w := newWorld(t)
	ann := w.user("Ann")
	w.say(ann, ann.Private, "/settings")
	w.press(ann, ann.Private, "English")
	w.press(ann, ann.Private, "$12")
	w.sim.TakeCalls()
	for _, command := range []string{"/start", "/help", "/rules", "/new"} {
		w.say(ann, ann.Private, command)
	}
	w.press(ann, ann.Private, "Start: Apprentice")
	_, hint := w.find(ann.Private, "Hint")
	w.matchOf(hint, ann.Private, ann).playOut()
	w.say(ann, ann.Private, "/stats")
	for _, call := range w.sim.TakeCalls() {
		if strings.ContainsFunc(call.Text, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
			t.Errorf("said %s", call.Text)
		}
	}
	for _, scene := range w.takeScenes() {
		if scene.Language != "en" {
			t.Fatalf("drew in %q", scene.Language)
		}
	}
}
