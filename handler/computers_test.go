package handler_test

import (
	"testing"
	"time"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/botsim"
)

func TestASoloGameIsOneMessage(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	m := newWorld(t).solo()
	sasha := m.players[0]
	first := m.hand(sasha)
	m.wantText(first, "Против компьютера", "!до ")
	m.wait(7 * 24 * time.Hour)
	if m.state().HasMoved(sasha.ID) {
		t.Error("a solo game has a clock")
	}
	m.playOut()
	if result := m.only(m.chat, "🏆"); result.ID != first.ID || len(m.chat.BotMessages()) != 2 {
		t.Errorf("want the welcome and one edited message, got %v", m.chat.BotMessages())
	}

	tap, again := m.tapOn(sasha, m.chat, "Реванш"), m.tapOn(sasha, m.chat, "Реванш")
	m.handleAtOnce(tap.Update, again.Update)
	m.wantOpponent(m.only(m.chat, "Ваш ход"), ai.Apprentice)
}

func (w *world) wantOpponent(turn botsim.Message, want ai.Level) {
	w.t.Helper()
	if got := w.matchOf(turn.Buttons()[0], nil).state().Opponent(); got != want {
		w.t.Errorf("want %v, got %v in %v", want, got, turn)
	}
}

func TestAWinOffersTheNextLevelAndTwoLossesThePrevious(t *testing.T) {
	m := newWorld(t).solo()
	sasha := m.players[0]
	m.wantText(m.ask(sasha, m.chat, "/new"), "[Начать: Подмастерье, до $25]", "[Знаток]")
	m.win()
	m.press(sasha, m.chat, "Дальше: Копиист")
	m.wantOpponent(m.only(m.chat, "Ваш ход"), ai.Copyist)
	m.wantText(m.ask(sasha, m.chat, "/new"), "[Начать: Копиист, до $25]")

	resign := func() botsim.Message {
		m.ask(sasha, m.chat, "/stop")
		m.press(sasha, m.chat, "Сдаться")
		return m.chat.Last()
	}
	m.wantText(resign(), "!Полегче")
	m.press(sasha, m.chat, "Реванш")
	m.wantText(resign(), "[Полегче: Подмастерье, до $25]")
	m.wantText(m.ask(sasha, m.chat, "/new"), "[Начать: Подмастерье, до $25]")
}

func TestAnyOpponentCanBeChosenForUpToThreeGames(t *testing.T) {
	m := newWorld(t).solo()
	sasha := m.players[0]
	m.say(sasha, m.chat, "/new")
	m.press(sasha, m.chat, "Мастер")
	m.wantText(m.chat.Last(), "Угадывает ваши карты", "[✓ Мастер]")
	m.press(sasha, m.chat, "Начать: Мастер")
	m.wantOpponent(m.only(m.chat, "Против компьютера №2"), ai.Master)
	m.press(sasha, m.chat, "Оформитель")
	m.press(sasha, m.chat, "Начать: Оформитель")
	m.moveIn("№3")
	m.wantText(popUp(m.press(sasha, m.chat, "Начать: Оформитель")), "Все три мольберта")
}

func TestALobbysComputerIsChosenOnOneScreen(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	sasha, bystander := users[0], users[1]
	m := w.lobby(w.group(botsim.Supergroup, "Настолки", users...), sasha)
	w.press(sasha, m.chat, "Компьютер")
	w.wantText(popUp(w.press(bystander, m.chat, "Подмастерье")), "займите место")
	w.wantNone(m.chat, "[Знаток]")

	w.press(sasha, m.chat, "Подмастерье")
	w.wantText(m.chat.Last(), "[✓ Подмастерье] [Копиист]", "[Мастер]")
	w.wantText(popUp(w.press(bystander, m.chat, "Мастер")), "займите место")
	w.wantText(popUp(w.press(sasha, m.chat, "Знаток")), "Прикидывает шансы")
	w.wantNone(m.chat, "[Мастер]")
	w.wait(time.Minute)
	w.wantText(m.chat.Last(), "Саша и 🤖 Знаток")

	w.press(sasha, m.chat, "Знаток")
	late := w.tapOn(sasha, m.chat, "Мастер")
	m.begin()
	w.wantText(popUp(w.deliver(late)), "уже началась")
	w.wantNone(m.chat, "[Мастер]")
	if level := m.state().Seats[1].Level; level != ai.Expert {
		t.Errorf("the game is against %v", level)
	}
}

func (m *match) moveIn(label string) {
	m.matchOf(m.only(m.chat, label).Buttons()[0], m.chat, m.players...).move()
}

func TestComputersMoveWithThePersonBeforeThem(t *testing.T) {
	w := newWorld(t)
	sasha := w.user("Саша")
	m := w.lobby(w.group(botsim.Supergroup, "Настолки", sasha), sasha)
	for range 3 {
		w.press(sasha, m.chat, "Компьютер")
	}
	m.begin().set("hands=rybbn/rrrny/rrnng/nnnrb painting=merchants-wife next=scream")
	m.pass(time.Minute)
	tap := m.layTap(sasha, "n")
	calls, reads, writes := w.cost(func() { w.deliver(tap) })
	if m.turn() != 4 || reads != 1 || writes != 2 || writesTo(m.chat, calls) != 1 {
		t.Errorf("turn %d after %d reads, %d writes and the calls %v", m.turn(), reads, writes, calls)
	}
	// Four moves would not fit one screen, so the caption leaves the first three to the picture.
	w.wantText(m.table(), "Подмастерье 3 кладёт 💧", "!🤖:")
	w.wantText(m.hand(sasha), "Подмастерье 3 кладёт 💧", "!🤖:")
	m.playOut()
	w.only(m.chat, "🏆 Побеждают")
}

func TestAHint(t *testing.T) {
	m := newWorld(t).solo().set(opening)
	sasha := m.players[0]
	m.press(sasha, m.chat, "Подсказка")
	m.only(m.chat, "💡")
	m.wantText(m.hand(sasha), "[❤️] [✓⭐] [💧] [💧] [🟫]")
	m.win()
	m.wantText(m.only(m.chat, "🏆"), "в зачёт не идёт")
	m.say(sasha, m.chat, "/stats")
	m.wantText(m.chat.Last(), "партий пока нет")
}

func TestASecondSaleIgnoresATapInItsFirstSecond(t *testing.T) {
	m := newWorld(t).solo().set("hands=gyyrr/nnnnn painting=ninth-wave lacks=g next=black-square")
	sasha := m.players[0]
	m.press(sasha, m.chat, "Закончить")
	m.pass(300 * time.Millisecond)
	m.wantPopUp(m.tapOn(sasha, m.chat, "Закончить"), "двойное")
	m.pass(time.Second)
	m.press(sasha, m.chat, "Закончить")
	m.wantText(m.hand(sasha), "Вы продаёте шедевр: +$4")
}

func TestWhatATapBringsUpIgnoresTheNextTapEvenInAnotherProcess(t *testing.T) {
	for name, taps := range map[string][]string{
		"dealing": {"Новая партия", "Начать"},
		"a hint":  {"Начать партию с компьютером", "Подсказка"},
		"erasing": {"Стереть", "Да, стереть"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			sasha := w.user("Саша")
			for _, command := range []string{"/help", "/stats", "/settings"} {
				w.say(sasha, sasha.Private, command)
			}
			w.press(sasha, sasha.Private, taps[0])
			w.restart()
			w.pass(300 * time.Millisecond)
			w.wantPopUp(w.tapOn(sasha, sasha.Private, taps[1]), "двойное")
			w.pass(time.Second)
			if _, _, writes := w.cost(func() { w.press(sasha, sasha.Private, taps[1]) }); writes == 0 {
				t.Error("a tap a second later did nothing")
			}
		})
	}
}

func TestTapsThatWaitedThroughARestartAreNoSlips(t *testing.T) {
	m := newWorld(t).game(2).set(lastMove)
	sasha := m.players[0]
	m.ask(sasha, sasha.Private, "/help")
	rules, finish := m.tapOn(sasha, sasha.Private, "Правила"), m.tapOn(sasha, sasha.Private, "Победить")
	m.restart()
	m.deliver(rules)
	m.pass(50 * time.Millisecond)
	m.deliver(finish)
	m.only(m.chat, "🏆")
}
