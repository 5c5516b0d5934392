package handler_test

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"
	"unicode"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/picture"
)

// invite has someone ask for a link to send, and returns the link.
func (w *world) invite(host *botsim.User) string {
	w.t.Helper()
	w.ask(host, host.Private, "/help")
	w.Press(host, host.Private, "Позвать друга")
	_, share := w.Find(host.Private, "Отправить ссылку")
	address, err := url.Parse(share.URL)
	if err != nil || address.Path != "/share/url" {
		w.t.Fatalf("the button leads to %q", share.URL)
	}
	return address.Query().Get("url")
}

// byLink has friends who have never met the bot open a host's link.
func (w *world) byLink(friends ...string) *match {
	w.t.Helper()
	players := []*botsim.User{w.User("Саша")}
	link := w.invite(players[0])
	for _, friend := range friends {
		players = append(players, w.Sim.NewUser(friend))
		w.handle(players[len(players)-1].Follow(link, nil)...)
	}
	_, cancel := w.Find(players[0].Private, "Отменить")
	return w.matchOf(cancel, players[0].Private, players...)
}

func TestADuelByLinkIsAWholeGame(t *testing.T) {
	m := newWorld(t).byLink("Женя")
	sasha, zhenya := m.players[0], m.players[1]
	m.WantText(zhenya.Private.Last(), "До $12, час на ход", "Партию начнёт Саша", "последний штрих", "![Начать]")
	if call := sasha.Private.Last(); call.Silent || !call.Edited.IsZero() {
		t.Errorf("the host was not rung by %v", call)
	}
	m.begin().set(opening)
	m.WantText(m.hand(sasha), "«Саша, Женя» №1", "!Подсказка")

	m.wait(10 * time.Minute)
	m.Press(zhenya, zhenya.Private, "Поторопить")
	m.WantText(sasha.Private.Last(), "Женя ждёт")
	m.wait(time.Hour)
	m.WantText(m.hand(zhenya), "Время вышло")
	m.Press(sasha, sasha.Private, "темп")
	m.Press(sasha, sasha.Private, "Сутки")
	m.Press(zhenya, zhenya.Private, "Да, сменить")

	m.win()
	m.WantText(m.Only(zhenya.Private, "🏆"), "Саша", "[Разбор]", "[Реванш]")
	if career := m.person(sasha).Career; career.Wins != 1 || len(m.person(sasha).Games) != 0 {
		t.Errorf("the winner's record is %+v", m.person(sasha))
	}

	m.pass(time.Minute)
	m.handleAtOnce(m.TapOn(sasha, sasha.Private, "Реванш").Update, m.TapOn(zhenya, zhenya.Private, "Реванш").Update)
	games := m.person(sasha).Games
	if len(games) != 1 {
		t.Fatalf("two taps on «Реванш» opened %v", games)
	}
	m.seatedAt(games[0], sasha.Private, m.players).win()
	m.WantText(zhenya.Private.Last(), "Счёт серии: Саша — Женя 2:0")
}

func TestAShortGameNeverSpeaksOfTheLongGoal(t *testing.T) {
	skipIfShort(t)
	m := newWorld(t).shortGame(2)
	m.players[0].RestrictBot(m.chat, botsim.NoPhotos) // so that the table has the goal in its text
	m.Sim.TakeCalls()
	m.move()
	m.WantText(m.table(), "$12")
	for m.state().Open() {
		if money := m.state().Game.Money; max(money[0], money[1]) >= 12 {
			t.Fatalf("the game goes on at %v", money)
		}
		m.move()
	}
	m.Only(m.chat, "🏆")
	for _, call := range m.Sim.TakeCalls() {
		if strings.Contains(call.Text, "$25") {
			t.Errorf("said %s", call.Text)
		}
	}
	for _, scene := range m.takeScenes() {
		if scene.Board.Goal() != 12 {
			t.Fatalf("drew a game to $%d", scene.Board.Goal())
		}
	}
	m.WantText(m.ask(m.players[0], m.chat, "/stats"), "1 победа в 1 партии")

	m.Press(m.players[0], m.chat, "Реванш")
	m.WantText(m.chat.Last(), "До $12")
}

func TestAWholeGameInEnglish(t *testing.T) {
	skipIfShort(t)
	w := newWorld(t)
	ann := w.User("Ann")
	w.Say(ann, ann.Private, "/settings")
	w.Press(ann, ann.Private, "English")
	w.Press(ann, ann.Private, "$12")
	w.Sim.TakeCalls()
	for _, command := range []string{"/start", "/help", "/rules", "/new"} {
		w.Say(ann, ann.Private, command)
	}
	w.Press(ann, ann.Private, "Start: Apprentice")
	_, hint := w.Find(ann.Private, "Hint")
	w.matchOf(hint, ann.Private, ann).playOut()
	w.Say(ann, ann.Private, "/stats")
	for _, call := range w.Sim.TakeCalls() {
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

// inEnglish changes the language of a person's private chat.
func (w *world) inEnglish(u *botsim.User) {
	w.Say(u, u.Private, "/settings")
	w.Press(u, u.Private, "English")
}

// review taps a player's button, and returns the messages that it brings.
func (m *match) review(u *botsim.User, label string) []botsim.Message {
	m.t.Helper()
	before := len(u.Private.BotMessages())
	m.Press(u, u.Private, label)
	return u.Private.BotMessages()[before:]
}

func TestAReviewInEnglishAndWithoutPictures(t *testing.T) {
	skipIfShort(t)
	m := newWorld(t).solo()
	sasha := m.players[0]
	m.inEnglish(sasha)
	m.playOut()
	m.restart()
	m.errorsExpected = true
	m.bot.SetDraw(func(picture.Scene) ([]byte, error) { return nil, errors.New("no ink") })
	messages := m.review(sasha, "Review")
	m.WantText(messages[0], "Accuracy")
	m.Press(sasha, m.chat, "Mistakes")
	m.WantText(m.chat.Last(), "Mistake", "You held", "It was better to", "of your chances", "You $", "Next")
	for _, message := range messages {
		if strings.ContainsAny(message.Text, "аеио") {
			t.Errorf("not all English: %v", message)
		}
	}
}

func TestAWholeGame(t *testing.T) {
	skipIfShort(t)
	for players := 2; players <= 4; players++ {
		t.Run(fmt.Sprint(players, " players"), func(t *testing.T) {
			m := newWorld(t).game(players)
			m.pass(time.Minute) // the lobby has used some of this one's writes
			for m.state().Open() {
				m.WantText(m.table(), "Ход: "+m.onTurn().Profile().FirstName, "!В руке", "!придётся", "!🏆")
				for _, u := range m.players {
					if u == m.onTurn() {
						m.Only(u.Private, "Ваш ход")
						m.WantNone(u.Private, "В руке")
					} else {
						m.Only(u.Private, "В руке")
						m.WantNone(u.Private, "Ваш ход")
					}
				}
				m.move()
			}
			m.WantText(m.Only(m.chat, "🏆"), "[Реванш]", "[Новая партия]")
			for _, u := range m.players {
				m.WantText(m.Only(u.Private, "🏆"), "«Настолки» №1", "[Реванш]", "[В группу]")
				m.WantNone(u.Private, "В руке")
				m.WantNone(u.Private, "Ваш ход")
			}
			if left := m.chat.BotMessages(); len(left) != 2+len(m.stories()) {
				t.Errorf("want the greeting, the stories and the result, got %v", left)
			}
			if due := m.record().Due; !due.IsZero() {
				t.Errorf("a finished game is due at %v", due)
			}
		})
	}
}

func TestASoloGameIsOneMessage(t *testing.T) {
	skipIfShort(t)
	m := newWorld(t).solo()
	sasha := m.players[0]
	first := m.hand(sasha)
	m.WantText(first, "Против компьютера", "!до ")
	m.wait(7 * 24 * time.Hour)
	if m.state().HasMoved(sasha.ID) {
		t.Error("a solo game has a clock")
	}
	m.playOut()
	if result := m.Only(m.chat, "🏆"); result.ID != first.ID || len(m.chat.BotMessages()) != 2 {
		t.Errorf("want the welcome and one edited message, got %v", m.chat.BotMessages())
	}

	tap, again := m.TapOn(sasha, m.chat, "Реванш"), m.TapOn(sasha, m.chat, "Реванш")
	m.handleAtOnce(tap.Update, again.Update)
	m.wantOpponent(m.Only(m.chat, "Ваш ход"), ai.Apprentice)
}
