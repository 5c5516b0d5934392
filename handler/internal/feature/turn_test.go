package feature_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func TestAFirstTurnSaysHowToMove(t *testing.T) {
	m := newRig(t).game(2)
	for _, position := range []string{
		"hands=rybbn/rrggn painting=ninth-wave next=scream",
		"hands=rrrnn/rrggn painting=ninth-wave next=scream",
		"hands=rrggn/rybbn painting=ninth-wave next=scream seat=1 turn=1",
	} {
		m.WantText(m.set(position).hand(m.onTurn()), "Отметьте карты")
	}
	m.WantText(m.set(opening).hand(m.onTurn()), "!Отметьте карты")
}

func TestTheWaitingHandLeadsBackWhereTelegramHasALink(t *testing.T) {
	r := newRig(t)
	users := r.Users(2)
	m := r.lobby(r.Group(botsim.Group, "Настолки", users...), users...).begin().set(opening)
	r.WantText(r.Only(users[1].Private, "В руке"), "![В группу]")
	supergroup, signs := users[0].Upgrade(m.chat)
	r.handle(signs...)
	r.Say(users[0], supergroup, "/table")
	_, back := r.Find(users[1].Private, "В группу")
	if !strings.HasPrefix(back.URL, "https://t.me/c/"+fmt.Sprint(supergroup.ID)[len("-100"):]+"/") {
		t.Errorf("%v leads to no chat %d", back, supergroup.ID)
	}
}

func TestHelpExplainsTimeOutsAndPauses(t *testing.T) {
	m := newRig(t).gathering(1)
	for _, chat := range []*botsim.Chat{m.chat, m.players[0].Private} {
		m.WantText(m.ask(m.players[0], chat, "/help"), "⏰", "компьютер", "пауз")
	}
}

func TestHurryingRingsOnceATurn(t *testing.T) {
	m := newRig(t).withoutClock(3).set(openingOfThree)
	sasha, zhenya, valya := m.players[0], m.players[1], m.players[2]
	hurry := func(u *botsim.User) *botsim.Tap { return m.TapOn(u, u.Private, "Поторопить") }
	m.pass(2 * time.Minute)
	m.wantPopUp(hurry(zhenya), "минут")

	m.pass(10 * time.Minute)
	calls := m.callsOf(func() { m.Deliver(hurry(zhenya)) })
	if call := sasha.Private.Last(); call.Silent || chattest.WritesTo(sasha.Private, calls) != 1 || chattest.WritesTo(m.chat, calls) > 0 {
		t.Errorf("want one ring in private, got %v", calls)
	}
	m.WantText(sasha.Private.Last(), "Женя", "«Настолки» №1")
	m.wantPopUp(hurry(zhenya), "уже")
	m.wantPopUp(hurry(valya), "уже")

	stale := m.Only(zhenya.Private, "В руке")
	m.lay(sasha, "r")
	m.WantNone(sasha.Private, "👋")
	m.wantPopUp(zhenya.Tap(stale, "nudge:"+m.id+":0:"), "ваш ход")
	m.wantPopUp(hurry(sasha), "минут")
	m.pass(10 * time.Minute)
	m.wantPopUp(m.watcher("Оля").Tap(m.table(), "nudge:"+m.id+":0:"), "без карт")
	m.Deliver(hurry(valya))
	m.WantText(zhenya.Private.Last(), "👋", "Валя")
}

func TestNoOneIsHurriedInTheirOwnNight(t *testing.T) {
	m := newRig(t).withoutClock(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	m.Say(sasha, sasha.Private, "/settings Камчатка") // where it is 21:00
	m.wait(3 * time.Hour)
	m.wantPopUp(m.TapOn(zhenya, zhenya.Private, "Поторопить"), "ночь")
	m.wait(10 * time.Hour) // now it is night in Moscow
	m.Press(zhenya, zhenya.Private, "Поторопить")
	if m.Only(sasha.Private, "👋").Silent {
		t.Error("it did not ring")
	}
}

func TestAMoveTakesBackTheOfferOfASilentSeat(t *testing.T) {
	m := newRig(t).withoutClock(3).set(openingOfThree)
	m.wait(73 * time.Hour)
	late := m.TapOn(m.players[2], m.players[2].Private, "Отдать")
	m.lay(m.players[0], "r")
	m.wantPopUp(late, "три дня")
	m.WantNone(m.players[2].Private, "Отдать")
	m.WantNone(m.chat, "Отдать")
}

// offerPace has a waiting player propose another pace.
func (m *match) offerPace(u *botsim.User, label string) {
	m.t.Helper()
	m.pass(time.Minute)
	m.Press(u, u.Private, "темп")
	m.Press(u, u.Private, label)
}

func TestAllMustAgreeToChangeThePace(t *testing.T) {
	m := newRig(t).game(4).set(openingOfFour)
	sasha, zhenya, valya, partner := m.players[0], m.players[1], m.players[2], m.players[3]
	m.wait(time.Hour)
	m.offerPace(zhenya, "Без часов")
	m.Press(sasha, sasha.Private, "Да, сменить")
	old, yes := m.Find(partner.Private, "Да, сменить")
	m.Press(valya, m.chat, "Оставить")
	m.WantText(zhenya.Private.Last(), "Валя не хочет")

	m.offerPace(zhenya, "2 минуты")
	m.wantPopUp(partner.Tap(old, yes.Data), "снято")
	m.wantPopUp(m.TapOn(zhenya, m.chat, "Да, сменить"), "не вам")
	m.wantPopUp(m.TapOn(m.watcher("Оля"), m.chat, "Да, сменить"), "без карт")
	m.wantPopUp(sasha.Tap(m.table(), "agree:"+m.id+":0:"), "снято")
	for _, u := range []*botsim.User{valya, partner, sasha} {
		m.WantText(m.table(), "Женя предлагает", "2 минуты")
		m.Press(u, u.Private, "Да, сменить")
	}
	m.WantText(m.table(), "!предлагает")
	m.WantText(m.hand(sasha), m.now.Add(3*time.Hour+2*time.Minute).Format("15:04:05"))

	m.wait(110 * time.Second)
	m.WantNone(m.chat, "Время вышло")
	m.wait(20 * time.Second)
	m.WantText(m.table(), "Время вышло")
}

func TestAPausedGameTakesUpNoPlace(t *testing.T) {
	games := newRig(t).threeGames()
	m, olya := games[0], games[0].watcher("Оля")
	m.WantText(m.ask(olya, m.chat, "/new"), "заняты")
	for _, u := range m.players {
		m.handle(u.Block()...)
	}
	m.WantText(m.ask(olya, m.chat, "/new"), "№4", "[Присоединиться]")
}

func TestWhoeverOfferedAPaceLearnsThatItHolds(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	m.offerPace(zhenya, "2 минуты")
	m.Press(sasha, sasha.Private, "Да, сменить")
	m.Only(zhenya.Private, "2 минуты")
}

func TestAfterThreeSilentDaysTheOthersMayHandTheSeatOver(t *testing.T) {
	m := newRig(t).withoutClock(3).set(openingOfThree)
	sasha, zhenya, valya := m.players[0], m.players[1], m.players[2]
	m.wait(71 * time.Hour)
	m.WantText(m.table(), "!Отдать")
	m.wantPopUp(zhenya.Tap(m.table(), "replace:"+m.id+":9:"), "три дня")

	m.wait(2 * time.Hour)
	m.wantPopUp(m.TapOn(m.watcher("Оля"), m.chat, "Отдать"), "без карт")
	m.wantPopUp(m.TapOn(sasha, m.chat, "Отдать"), "ваш ход", "!Торопить")
	late := m.TapOn(valya, m.chat, "Отдать")
	m.Press(zhenya, zhenya.Private, "Отдать")
	m.wantPopUp(late, "три дня")
	m.WantText(m.table(), "Ход: Женя", "играет компьютер", "!Отдать")
	m.WantText(sasha.Private.Last(), "три дня", "[Вернуться в партию]")

	m.Press(sasha, sasha.Private, "Вернуться")
	m.WantText(m.table(), "!играет компьютер")
}

func TestTheBotsOwnReminderIsNotPutInAPlayersMouth(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	m.wait(10 * time.Minute)
	m.Press(zhenya, zhenya.Private, "Поторопить")
	hurried := sasha.Private.Last()
	m.wait(8 * time.Hour)
	if again := sasha.Private.Last(); again.ID != hurried.ID {
		m.WantText(again, "!👋")
	}
}

func TestANewPaceIsToldToAnAbsentPlayerAndALapsedOfferToItsMaker(t *testing.T) {
	m := newRig(t).game(3).set("hands=rybbn/rrggn/yygbn painting=merchants-wife next=bogatyrs")
	sasha, zhenya, valya := m.players[0], m.players[1], m.players[2]
	m.handle(valya.Leave(m.chat))
	offerBlitz := func() {
		m.Press(zhenya, zhenya.Private, "Сменить темп")
		m.Press(zhenya, zhenya.Private, "2 минуты")
	}

	offerBlitz()
	m.wait(time.Hour)
	m.Only(zhenya.Private, "предложение снято")
	m.WantNone(sasha.Private, "предлагает")

	m.Say(zhenya, zhenya.Private, "/hand")
	offerBlitz()
	m.Press(sasha, sasha.Private, "Да, сменить")
	m.move()
	m.WantText(m.Only(valya.Private, "За вас играет компьютер"), "новом темпе", "2 минуты")
}
