package feature_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

// threeGames seats two people in №1, where it is the first one's turn, and in №2 and №3, where it is not.
func (r *rig) threeGames() (games []*match) {
	r.t.Helper()
	users := r.Users(2)
	group := r.Group(botsim.Supergroup, "Настолки", users...)
	for _, seat := range []string{" seat=0", " seat=1", " seat=1"} {
		r.pass(2 * time.Minute)
		games = append(games, r.lobby(group, users...).begin().set(opening+seat))
	}
	return games
}

func TestTheButtonUnderATableBringsThatGamesHand(t *testing.T) {
	games := newRig(t).threeGames()
	r, sasha := games[0].rig, games[0].players[0]
	for n, want := range []string{"Ваш ход", "В руке", "В руке"} {
		number := fmt.Sprint("№", n+1)
		play, _ := r.Only(games[n].chat, number).Button("Ходить")
		r.handle(sasha.Follow(play.URL, nil)...)
		r.WantText(sasha.Private.Last(), number, want)
		r.Only(sasha.Private, number)
	}

	olya := games[0].watcher("Оля")
	_, play := r.Find(games[0].chat, "Ходить")
	r.handle(olya.Follow(play.URL, nil)...)
	r.WantText(olya.Private.Last(), "без карт")
	games[2].win()
	r.handle(sasha.Follow(play.URL, nil)...)
	r.WantText(sasha.Private.Last(), "закончилась")
}

func TestCommandsTakeAGamesNumber(t *testing.T) {
	games := newRig(t).threeGames()
	r, sasha, group := games[0].rig, games[0].players[0], games[0].chat
	for _, command := range []string{"/table 1", "/table №2", "/table@" + botsim.Username + " 1", "/table #3", "/table № 2"} {
		r.WantText(r.ask(sasha, group, command), "№"+command[len(command)-1:], "[Мои карты]")
	}
	r.ask(sasha, group, "/hand 2")
	r.WantText(sasha.Private.Last(), "№2", "В руке")
	r.WantText(r.ask(sasha, sasha.Private, "/hand 3"), "№3", "В руке")
	for _, command := range []string{"/table 4", "/hand 4", "/stop 4", "/leave 4"} {
		r.WantText(r.ask(sasha, group, command), "с таким номером")
	}

	r.WantText(r.ask(sasha, group, "/leave 2"), "№2")
	r.Press(sasha, group, "Да, выйти")
	r.WantText(r.ask(sasha, sasha.Private, "/stop 1"), "№1")
	r.Press(sasha, sasha.Private, "Сдаться")
	if games[0].state().Open() || games[1].state().Seats.Plays(sasha.ID) ||
		!games[2].state().Seats.Plays(sasha.ID) || !games[2].state().Open() {
		t.Error("want №1 resigned, №2 left, and №3 untouched")
	}
	r.WantText(r.ask(sasha, group, "/stop"), "№3", "[Сдаться]") // the one that Саша still plays
}

func TestCommandsAskWhichGame(t *testing.T) {
	games := newRig(t).threeGames()
	r, sasha, group := games[0].rig, games[0].players[0], games[0].chat
	for command, want := range map[string]string{"/table": "[Мои карты]", "/hand": "личк", "/stop": "[Сдаться]", "/leave": "[Да, выйти]"} {
		r.WantText(r.ask(sasha, group, command), "[№1", "[№2", "[№3")
		r.Press(sasha, group, "№2")
		r.WantText(group.Last(), "№2", want)
		r.WantNone(group, "[№1")
	}
	r.WantText(sasha.Private.Last(), "№2", "В руке")
	for command, want := range map[string]string{"/stop": "[Сдаться]", "/leave": "[Да, выйти]"} {
		r.WantText(r.ask(sasha, sasha.Private, command), "№1]", "№2]", "№3]")
		r.Press(sasha, sasha.Private, "№1")
		r.WantText(sasha.Private.Last(), "«Настолки» №1", want)
	}
}

func TestHandEndsWithTheGamesThatWait(t *testing.T) {
	games := newRig(t).threeGames()
	r, sasha := games[0].rig, games[0].players[0]
	for _, command := range []string{"/hand", "/table", "/start"} {
		before := sasha.Private.Last().ID
		r.WantText(r.ask(sasha, sasha.Private, command), "Ваш ход", "№1")
		if r.Only(sasha.Private, "№2").ID < before || r.Only(sasha.Private, "№3").ID < before {
			t.Errorf("%s left a hand where it was", command)
		}
	}
}

func TestAResultIsPostedWhereThePlayerIsLooking(t *testing.T) {
	for command, labels := range map[string][]string{"/stop": {"Сдаться", "Отменить игру"}, "/leave": {"Да, выйти"}} {
		for _, label := range labels {
			t.Run(label+" alone", func(t *testing.T) {
				m := newRig(t).solo()
				m.ask(m.players[0], m.chat, "/help")
				m.ask(m.players[0], m.chat, command)
				m.Press(m.players[0], m.chat, label)
				m.WantText(m.chat.Last(), "[Реванш до $25]")
				m.WantNone(m.chat, "Ваш ход")
			})
		}
	}
	t.Run("among friends", func(t *testing.T) {
		m := newRig(t).game(2)
		sasha := m.players[0]
		m.Say(sasha, m.chat, "кто за пиццей?")
		m.ask(sasha, sasha.Private, "/stop")
		m.Press(sasha, sasha.Private, "Сдаться")
		for _, chat := range []*botsim.Chat{m.chat, sasha.Private, m.players[1].Private} {
			m.WantText(chat.Last(), "🏆")
		}
	})
}

func TestAnythingSentInPrivateGetsAnAnswer(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	for _, text := range []string{"привет", "❤️", "?", strings.Repeat("а", 4000)} {
		m.WantText(m.ask(zhenya, zhenya.Private, text), "/hand", "/help")
	}
	for _, attachment := range []botsim.Attachment{botsim.Sticker, botsim.Voice} {
		m.handle(zhenya.Send(zhenya.Private, botsim.Draft{Attachment: attachment}))
		m.WantText(zhenya.Private.Last(), "/help")
	}
	m.WantText(m.ask(sasha, sasha.Private, "как ходить?"), "ваш ход")
	m.Press(sasha, sasha.Private, "№1")
	m.WantText(sasha.Private.Last(), "[Выберите карты]")
}
