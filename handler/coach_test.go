package handler_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/picture"
)

// inEnglish changes the language of a person's private chat.
func (w *world) inEnglish(u *botsim.User) {
	w.say(u, u.Private, "/settings")
	w.press(u, u.Private, "English")
}

func hintIn(hand botsim.Message) string {
	_, hint, _ := strings.Cut(hand.Text, "💡 ")
	hint, _, _ = strings.Cut(asRead.Replace(hint), "\n")
	return hint
}

func TestEachReasonInWords(t *testing.T) {
	for _, c := range []struct{ position, russian, english string }{
		{"ggggg painting=black-square next=adam", "Замажьте 🍀. Другого хода нет.", "Smear 🍀. There is no other move."},
		{"rrygg painting=mona smears=bb next=alyonushka", "эти ходы примерно равны", "about equal"},
		{"rrbbn painting=venus lacks=b next=mona money=20/9", "Положите 💧. Это последний штрих — и победа", "wins the game"},
		{"rggbn painting=red-horse lacks=rb next=knight", "Положите ❤️💧. Это последний штрих: шедевр продан, и $7 ваши.", "the $7 is yours"},
		{"ryggn painting=ermine lacks=nn smears=bb next=pine-forest money=22/24", "партия проиграна", "loses the game"},
		{"bbnnn painting=sunflowers smears=rr next=starry-night money=15/10", "Если замазать 💧, третья клякса подарит сопернику $4", "hands your opponent $4"},
		{"rgggg painting=scream lacks=rb smears=nn next=mona money=20/19", "только $3, а если положить ❤️, он может закончить шедевр и взять $6", "finish it for $6"},
		{"rrbbn painting=great-wave lacks=bbb smears=yy next=peaches", "в 25% случаев, а если положить 💧💧 — в 68%", "25% of the time, against 68% if you lay 💧💧"},
		{"ryggn painting=knight smears=b next=ermine money=22/18", "реже достаётся сопернику", "gets the last stroke less often"},
		{"rybnn painting=pine-forest lacks=ggnn smears=yy next=merchants-wife", "чаще достаётся вам", "more often yours"},
		{"ggbnn painting=venus lacks=ygbbb smears=nn next=napoleon money=12/0", "Положите 🍀. Так 🍀 больше не понадобится", "no room for 🍀"},
		{"yygbn painting=gothic lacks=rgggnn smears=yy next=starry-night", "полцены берёте вы", "which pays you"},
		{"rggbn painting=mona smears=r next=alyonushka", "Замажьте 💧. Так вы придержите 🍀", "keeps 🍀"},
		{"rrryy painting=napoleon lacks=bnnn smears=gg next=red-horse", "Замажьте ⭐. Это лучше, чем замазать ❤️, ведь следующему шедевру не хватает ❤️", "next painting needs ❤️"},
		{"yggbn painting=napoleon smears=y next=sunflowers money=20/5", "шансы на победу выше", "better chance to win"},
	} {
		t.Run(c.english, func(t *testing.T) {
			m := newWorld(t).solo().set("hands=" + strings.Replace(c.position, " ", "/rygbn ", 1))
			sasha := m.players[0]
			m.press(sasha, m.chat, "Подсказка")
			russian := hintIn(m.hand(sasha))
			m.inEnglish(sasha)
			for got, want := range map[string]string{russian: c.russian, hintIn(m.hand(sasha)): c.english} {
				if !strings.Contains(got, want) || strings.Count(got, "%") > 3 || strings.Count(got, ".") != 2 {
					t.Errorf("%s: want a move, and one sentence with %q, got %q", c.position, want, got)
				}
			}
		})
	}
}

func TestAHintLastsItsTurnAndCostsTheGameItsCount(t *testing.T) {
	m := newWorld(t).solo().set(opening)
	sasha := m.players[0]
	m.wantText(m.hand(sasha), "!💡", "[Подсказка (партия вне зачёта)]")
	m.press(sasha, m.chat, "Подсказка")
	hint := hintIn(m.hand(sasha))
	m.restart()
	lay := m.layTap(sasha, "yb")
	if m.wantText(m.hand(sasha), "✓", "![Подсказка"); hint == "" || hintIn(m.hand(sasha)) != hint {
		t.Errorf("the hint %q became %q with cards picked", hint, hintIn(m.hand(sasha)))
	}
	m.deliver(lay)
	m.wantText(m.hand(sasha), "!💡", "вне зачёта", "[Подсказка]")
	m.win()
	m.wantText(m.only(m.chat, "🏆"), "в зачёт не идёт")
	m.say(sasha, m.chat, "/stats")
	m.wantText(m.chat.Last(), "партий пока нет")
}

// review taps a player's button, and returns the messages that it brings.
func (m *match) review(u *botsim.User, label string) []botsim.Message {
	m.t.Helper()
	before := len(u.Private.BotMessages())
	m.press(u, u.Private, label)
	return u.Private.BotMessages()[before:]
}

// cardMarks shows cards as the bot does.
func cardMarks(cards game.Cards) string {
	return strings.NewReplacer("r", "❤️", "y", "⭐", "g", "🍀", "b", "💧", "n", "🟫").Replace(cards.String())
}

func TestAReviewShowsItsReaderTheirOwnMoves(t *testing.T) {
	m := newWorld(t).game(2)
	m.playOut()
	m.wait(time.Minute)
	m.wantNone(m.chat, "[Разбор]")
	record, _ := m.state().Replay()
	for seat, reader := range m.players {
		var messages []botsim.Message
		m.restart() // or it would send the pictures of the game again, by their ids
		m.takeScenes()
		calls, _, _ := m.cost(func() { messages = m.review(reader, "Разбор") })
		scenes := m.takeScenes()
		if len(messages) != 4 || len(scenes) != 4 || len(calls) != 5 || calls[0].Method != "answerCallbackQuery" {
			t.Fatalf("want the answer and then four pictures, got the calls %v", calls)
		}
		m.wantText(messages[0], "Разбор", "Точность", "Ваш лучший ход", "!ошибок нет")
		for n, scene := range scenes {
			then := record.Start
			for _, move := range record.Moves[:scene.Board.Turn] {
				m.must(then.Play(move))
			}
			if scene.Board != then.Board || then.Seat != seat || messages[n].Photo() == nil {
				t.Errorf("seat %d is shown %+v", seat, scene.Board)
			}
			m.wantText(messages[n], fmt.Sprintf("ход %d,", then.Turn+1), "У вас были: "+cardMarks(then.Hands[seat])+"\n", "Шансы на победу", "!💡")
			if n > 0 {
				m.wantText(messages[n], fmt.Sprintf("Ошибка %d из 3", n), cardMarks(record.Moves[then.Turn].Cards)+", а лучше было", "% → ")
			}
		}
	}
}

func TestAReviewAnswersTheTapBeforeItsWork(t *testing.T) {
	m := newWorld(t).solo()
	m.playOut()
	tap := m.tapOn(m.players[0], m.chat, "Разбор")
	m.restart()
	m.bot.SetDraw(func(picture.Scene) ([]byte, error) {
		if _, answered := tap.Answer(); !answered {
			t.Error("the tap waits for the review")
		}
		return tinyPhoto(), nil
	})
	m.wantText(popUp(m.deliver(tap)), "Разбираю")
}

func TestAReviewInEnglishAndWithoutPictures(t *testing.T) {
	m := newWorld(t).solo()
	sasha := m.players[0]
	m.inEnglish(sasha)
	m.playOut()
	m.restart()
	m.errorsExpected = true
	m.bot.SetDraw(func(picture.Scene) ([]byte, error) { return nil, errors.New("no ink") })
	messages := m.review(sasha, "Review")
	m.wantText(messages[0], "Accuracy")
	m.wantText(m.chat.Last(), "Mistake", "You held", "but it was better to", "Chance to win", "You $", "Next")
	for _, message := range messages {
		if strings.ContainsAny(message.Text, "аеио") {
			t.Errorf("not all English: %v", message)
		}
	}
}

func TestAReviewLeavesOutTheMovesMadeForItsReader(t *testing.T) {
	m := newWorld(t).game(2)
	absent := m.onTurn()
	for m.state().Open() {
		if m.onTurn() == absent {
			m.wait(m.state().Deadline().Sub(m.config.Now()) + time.Minute)
		} else {
			m.move()
		}
	}
	if messages := m.review(absent, "Разбор"); len(messages) != 1 {
		t.Errorf("got %v", messages)
	}
	m.wantText(absent.Private.Last(), "Разбирать нечего", "!Точность")
}

func TestAGameWithNoFullRecordSaysSo(t *testing.T) {
	m := newWorld(t).solo()
	m.win()
	m.wantText(popUp(m.press(m.players[0], m.chat, "Разбор")), "не разобрать")
	m.wantNone(m.chat, "Точность")
}

func TestAReviewIsOnlyForAPlayerInPrivateAfterTheGame(t *testing.T) {
	m := newWorld(t).game(2)
	sasha, watcher := m.players[0], m.user("Гость")
	refused := func(u *botsim.User, chat *botsim.Chat) {
		t.Helper()
		calls, _, _ := m.cost(func() { m.deliver(u.Tap(chat.Last(), "review:"+m.id+":0:")) })
		if slices.ContainsFunc(calls, func(c botsim.Call) bool { return c.Chat != 0 || strings.Contains(c.Text, "Разбираю") }) {
			t.Errorf("got %v", calls)
		}
	}
	m.move()
	m.move()
	refused(sasha, sasha.Private)
	m.playOut()
	m.wait(time.Minute)
	refused(sasha, m.chat)
	refused(watcher, watcher.Private)
	m.wantText(popUp(m.deliver(sasha.Tap(sasha.Private.Last(), "review:"+m.id+":0:"))), "Разбираю")
}
