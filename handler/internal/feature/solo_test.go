package feature_test

import (
	"testing"
	"time"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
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
	m.WantText(m.ask(sasha, m.chat, "/new"), "[Начать: Подмастерье, до $25]", "[Знаток]")
	m.win()
	m.Press(sasha, m.chat, "Дальше: Копиист")
	m.wantOpponent(m.Only(m.chat, "Ваш ход"), ai.Copyist)
	m.WantText(m.ask(sasha, m.chat, "/new"), "[Начать: Копиист, до $25]")

	resign := func() botsim.Message {
		m.ask(sasha, m.chat, "/stop")
		m.Press(sasha, m.chat, "Сдаться")
		return m.chat.Last()
	}
	m.WantText(resign(), "!Полегче")
	m.Press(sasha, m.chat, "Реванш")
	m.WantText(resign(), "[Полегче: Подмастерье, до $25]")
	m.WantText(m.ask(sasha, m.chat, "/new"), "[Начать: Подмастерье, до $25]")
}

func TestAnyOpponentCanBeChosenForUpToThreeGames(t *testing.T) {
	m := newRig(t).solo()
	sasha := m.players[0]
	m.Say(sasha, m.chat, "/new")
	m.Press(sasha, m.chat, "Мастер")
	m.WantText(m.chat.Last(), "Угадывает ваши карты", "[✓ Мастер]")
	m.Press(sasha, m.chat, "Начать: Мастер")
	m.wantOpponent(m.Only(m.chat, "Против компьютера №2"), ai.Master)
	m.Press(sasha, m.chat, "Оформитель")
	m.Press(sasha, m.chat, "Начать: Оформитель")
	m.moveIn("№3")
	m.WantText(chattest.PopUp(m.Press(sasha, m.chat, "Начать: Оформитель")), "Все три мольберта")
}

func TestALobbysComputerIsChosenOnOneScreen(t *testing.T) {
	r := newRig(t)
	users := r.Users(2)
	sasha, bystander := users[0], users[1]
	m := r.lobby(r.Group(botsim.Supergroup, "Настолки", users...), sasha)
	r.Press(sasha, m.chat, "Компьютер")
	r.WantText(chattest.PopUp(r.Press(bystander, m.chat, "Подмастерье")), "займите место")
	r.WantNone(m.chat, "[Знаток]")

	r.Press(sasha, m.chat, "Подмастерье")
	r.WantText(m.chat.Last(), "[✓ Подмастерье] [Копиист]", "[Мастер]")
	r.WantText(chattest.PopUp(r.Press(bystander, m.chat, "Мастер")), "займите место")
	r.WantText(chattest.PopUp(r.Press(sasha, m.chat, "Знаток")), "Прикидывает шансы")
	r.WantNone(m.chat, "[Мастер]")
	r.wait(time.Minute)
	r.WantText(m.chat.Last(), "Саша и 🤖 Знаток")

	r.Press(sasha, m.chat, "Знаток")
	late := r.TapOn(sasha, m.chat, "Мастер")
	m.begin()
	r.WantText(chattest.PopUp(r.Deliver(late)), "уже началась")
	r.WantNone(m.chat, "[Мастер]")
	if level := m.state().Seats[1].Level; level != ai.Expert {
		t.Errorf("the game is against %v", level)
	}
}

func (m *match) moveIn(label string) {
	m.matchOf(m.Only(m.chat, label).Buttons()[0], m.chat, m.players...).move()
}

func TestAHint(t *testing.T) {
	m := newRig(t).solo().set(opening)
	sasha := m.players[0]
	m.Press(sasha, m.chat, "Подсказка")
	m.Only(m.chat, "💡")
	m.WantText(m.hand(sasha), "[❤️] [✓⭐] [💧] [💧] [🟫]")
	m.win()
	m.WantText(m.Only(m.chat, "🏆"), "в зачёт не идёт")
	m.Say(sasha, m.chat, "/stats")
	m.WantText(m.chat.Last(), "партий пока нет")
}

func TestASecondSaleIgnoresATapInItsFirstSecond(t *testing.T) {
	m := newRig(t).solo().set("hands=gyyrr/nnnnn painting=ninth-wave lacks=g next=black-square")
	sasha := m.players[0]
	m.Press(sasha, m.chat, "Закончить")
	m.pass(300 * time.Millisecond)
	m.wantPopUp(m.TapOn(sasha, m.chat, "Закончить"), "двойное")
	m.pass(time.Second)
	m.Press(sasha, m.chat, "Закончить")
	m.WantText(m.hand(sasha), "Вы продаёте шедевр: +$4")
}

func TestTheSameSoloGameIsDealtAgainOnlyAfterAMoveInTheFirst(t *testing.T) {
	m := newRig(t).solo()
	sasha := m.players[0]
	m.wantPopUp(m.TapOn(sasha, m.chat, "Начать партию с компьютером"))
	m.move()
	m.Press(sasha, m.chat, "Начать партию с компьютером")
	if games := m.person(sasha).Games; len(games) != 2 {
		t.Errorf("the open games are %v", games)
	}
}
