package feature_test

import (
	"testing"
	"time"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/botsim"
)

func (r *rig) wantOpponent(turn botsim.Message, want ai.Level) {
	r.t.Helper()
	if got := r.matchOf(turn.Buttons()[0], nil).state().Opponent(); got != want {
		r.t.Errorf("want %v, got %v in %v", want, got, turn)
	}
}

func TestAWinOffersTheNextLevelAndTwoLossesThePrevious(t *testing.T) {
	m := newRig(t).solo()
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
	m := newRig(t).solo()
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
	r := newRig(t)
	users := r.users(2)
	sasha, bystander := users[0], users[1]
	m := r.lobby(r.group(botsim.Supergroup, "Настолки", users...), sasha)
	r.press(sasha, m.chat, "Компьютер")
	r.wantText(popUp(r.press(bystander, m.chat, "Подмастерье")), "займите место")
	r.wantNone(m.chat, "[Знаток]")

	r.press(sasha, m.chat, "Подмастерье")
	r.wantText(m.chat.Last(), "[✓ Подмастерье] [Копиист]", "[Мастер]")
	r.wantText(popUp(r.press(bystander, m.chat, "Мастер")), "займите место")
	r.wantText(popUp(r.press(sasha, m.chat, "Знаток")), "Прикидывает шансы")
	r.wantNone(m.chat, "[Мастер]")
	r.wait(time.Minute)
	r.wantText(m.chat.Last(), "Саша и 🤖 Знаток")

	r.press(sasha, m.chat, "Знаток")
	late := r.tapOn(sasha, m.chat, "Мастер")
	m.begin()
	r.wantText(popUp(r.deliver(late)), "уже началась")
	r.wantNone(m.chat, "[Мастер]")
	if level := m.state().Seats[1].Level; level != ai.Expert {
		t.Errorf("the game is against %v", level)
	}
}

func (m *match) moveIn(label string) {
	m.matchOf(m.only(m.chat, label).Buttons()[0], m.chat, m.players...).move()
}

func TestAHint(t *testing.T) {
	m := newRig(t).solo().set(opening)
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
	m := newRig(t).solo().set("hands=gyyrr/nnnnn painting=ninth-wave lacks=g next=black-square")
	sasha := m.players[0]
	m.press(sasha, m.chat, "Закончить")
	m.pass(300 * time.Millisecond)
	m.wantPopUp(m.tapOn(sasha, m.chat, "Закончить"), "двойное")
	m.pass(time.Second)
	m.press(sasha, m.chat, "Закончить")
	m.wantText(m.hand(sasha), "Вы продаёте шедевр: +$4")
}

func TestTheSameSoloGameIsDealtAgainOnlyAfterAMoveInTheFirst(t *testing.T) {
	m := newRig(t).solo()
	sasha := m.players[0]
	m.wantPopUp(m.tapOn(sasha, m.chat, "Начать партию с компьютером"))
	m.move()
	m.press(sasha, m.chat, "Начать партию с компьютером")
	if games := m.person(sasha).Games; len(games) != 2 {
		t.Errorf("the open games are %v", games)
	}
}
