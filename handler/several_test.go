package handler_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

// threeGames seats two people in №1, where it is the first one's turn, and in №2 and №3, where it is not.
func (w *world) threeGames() (games []*match) {
	w.t.Helper()
	users := w.users(2)
	group := w.group(botsim.Supergroup, "Настолки", users...)
	for _, seat := range []string{" seat=0", " seat=1", " seat=1"} {
		w.pass(2 * time.Minute)
		games = append(games, w.lobby(group, users...).begin().set(opening+seat))
	}
	return games
}

func TestTheButtonUnderATableBringsThatGamesHand(t *testing.T) {
	games := newWorld(t).threeGames()
	w, sasha := games[0].world, games[0].players[0]
	for n, want := range []string{"Ваш ход", "В руке", "В руке"} {
		number := fmt.Sprint("№", n+1)
		play, _ := w.only(games[n].chat, number).Button("Ходить")
		w.handle(sasha.Follow(play.URL, nil)...)
		w.wantText(sasha.Private.Last(), number, want)
		w.only(sasha.Private, number)
	}

	olya := games[0].watcher("Оля")
	_, play := w.find(games[0].chat, "Ходить")
	w.handle(olya.Follow(play.URL, nil)...)
	w.wantText(olya.Private.Last(), "без карт")
	games[2].win()
	w.handle(sasha.Follow(play.URL, nil)...)
	w.wantText(sasha.Private.Last(), "закончилась")
}

func TestCommandsTakeAGamesNumber(t *testing.T) {
	games := newWorld(t).threeGames()
	w, sasha, group := games[0].world, games[0].players[0], games[0].chat
	for _, command := range []string{"/table 1", "/table №2", "/table@" + botsim.Username + " 1", "/table #3", "/table № 2"} {
		w.wantText(w.ask(sasha, group, command), "№"+command[len(command)-1:], "[Мои карты]")
	}
	w.ask(sasha, group, "/hand 2")
	w.wantText(sasha.Private.Last(), "№2", "В руке")
	w.wantText(w.ask(sasha, sasha.Private, "/hand 3"), "№3", "В руке")
	for _, command := range []string{"/table 4", "/hand 4", "/stop 4", "/leave 4"} {
		w.wantText(w.ask(sasha, group, command), "с таким номером")
	}

	w.wantText(w.ask(sasha, group, "/leave 2"), "№2")
	w.press(sasha, group, "Да, выйти")
	w.wantText(w.ask(sasha, sasha.Private, "/stop 1"), "№1")
	w.press(sasha, sasha.Private, "Сдаться")
	if games[0].state().Open() || games[1].state().Seats.Plays(sasha.ID) || !games[2].state().Seats.Plays(sasha.ID) || !games[2].state().Open() {
		t.Error("want №1 resigned, №2 left, and №3 untouched")
	}
	w.wantText(w.ask(sasha, group, "/stop"), "№3", "[Сдаться]") // the one that Саша still plays
}

func TestCommandsAskWhichGame(t *testing.T) {
	games := newWorld(t).threeGames()
	w, sasha, group := games[0].world, games[0].players[0], games[0].chat
	for command, want := range map[string]string{"/table": "[Мои карты]", "/hand": "личк", "/stop": "[Сдаться]", "/leave": "[Да, выйти]"} {
		w.wantText(w.ask(sasha, group, command), "[№1", "[№2", "[№3")
		w.press(sasha, group, "№2")
		w.wantText(group.Last(), "№2", want)
		w.wantNone(group, "[№1")
	}
	w.wantText(sasha.Private.Last(), "№2", "В руке")
	for command, want := range map[string]string{"/stop": "[Сдаться]", "/leave": "[Да, выйти]"} {
		w.wantText(w.ask(sasha, sasha.Private, command), "№1]", "№2]", "№3]")
		w.press(sasha, sasha.Private, "№1")
		w.wantText(sasha.Private.Last(), "«Настолки» №1", want)
	}
}

func TestHandEndsWithTheGamesThatWait(t *testing.T) {
	games := newWorld(t).threeGames()
	w, sasha := games[0].world, games[0].players[0]
	for _, command := range []string{"/hand", "/table", "/start"} {
		before := sasha.Private.Last().ID
		w.wantText(w.ask(sasha, sasha.Private, command), "Ваш ход", "№1")
		if w.only(sasha.Private, "№2").ID < before || w.only(sasha.Private, "№3").ID < before {
			t.Errorf("%s left a hand where it was", command)
		}
	}
}

func TestNothingStopsAtTenGames(t *testing.T) {
	w := newWorld(t)
	users := w.users(2)
	sasha := users[0]
	var games []*match
	for n := range 12 { // only the oldest waits for Саша
		group := w.group(botsim.Supergroup, fmt.Sprint("Клуб ", n), users...)
		games = append(games, w.lobby(group, users...).begin().set(fmt.Sprint(opening, " seat=", min(n, 1))))
	}

	before := sasha.Private.Last().ID
	w.wantText(w.ask(sasha, sasha.Private, "/hand"), "Ваш ход", "«Клуб 0»")
	rest := w.only(sasha.Private, "[«Клуб")
	for _, button := range rest.Buttons() {
		w.deliver(sasha.Tap(rest, button.Data))
		w.wantText(sasha.Private.Last(), button.Text, "В руке")
	}
	for _, hand := range showing(sasha.Private, "В руке") {
		if hand.ID < before {
			t.Errorf("neither sent nor offered: %v", hand)
		}
	}
	for _, command := range []string{"/stop", "/leave", "/stop 1"} {
		if question := w.ask(sasha, sasha.Private, command); strings.Count(question.String(), "[«Клуб") != len(games) {
			t.Errorf("%s offers %v", command, question)
		}
	}

	w.ask(sasha, sasha.Private, "/settings")
	w.press(sasha, sasha.Private, "English")
	w.wantNone(sasha.Private, "В руке")
	w.handle(sasha.Block()...)
	for n, m := range games {
		if m.state().Seats.Of(sasha.ID).Present() {
			t.Errorf("game %d has not heard that Саша is gone", n)
		}
	}
}

func TestAResultIsPostedWhereThePlayerIsLooking(t *testing.T) {
	for command, labels := range map[string][]string{"/stop": {"Сдаться", "Отменить игру"}, "/leave": {"Да, выйти"}} {
		for _, label := range labels {
			t.Run(label+" alone", func(t *testing.T) {
				m := newWorld(t).solo()
				m.ask(m.players[0], m.chat, "/help")
				m.ask(m.players[0], m.chat, command)
				m.press(m.players[0], m.chat, label)
				m.wantText(m.chat.Last(), "[Реванш до $25]")
				m.wantNone(m.chat, "Ваш ход")
			})
		}
	}
	t.Run("among friends", func(t *testing.T) {
		m := newWorld(t).game(2)
		sasha := m.players[0]
		m.say(sasha, m.chat, "кто за пиццей?")
		m.ask(sasha, sasha.Private, "/stop")
		m.press(sasha, sasha.Private, "Сдаться")
		for _, chat := range []*botsim.Chat{m.chat, sasha.Private, m.players[1].Private} {
			m.wantText(chat.Last(), "🏆")
		}
	})
}

func TestAnythingSentInPrivateGetsAnAnswer(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	for _, text := range []string{"привет", "❤️", "?", strings.Repeat("а", 4000)} {
		m.wantText(m.ask(zhenya, zhenya.Private, text), "/hand", "/help")
	}
	for _, attachment := range []botsim.Attachment{botsim.Sticker, botsim.Voice} {
		m.handle(zhenya.Send(zhenya.Private, botsim.Draft{Attachment: attachment}))
		m.wantText(zhenya.Private.Last(), "/help")
	}
	m.wantText(m.ask(sasha, sasha.Private, "как ходить?"), "ваш ход")
	m.press(sasha, sasha.Private, "№1")
	m.wantText(sasha.Private.Last(), "[Выберите карты]")
}
