package feature_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func hintIn(hand botsim.Message) string {
	_, hint, _ := strings.Cut(hand.Text, "💡 ")
	hint, _, _ = strings.Cut(asRead.Replace(hint), "\n")
	return hint
}

func TestAHintLastsItsTurnAndCostsTheGameItsCount(t *testing.T) {
	m := newRig(t).solo().set(opening)
	sasha := m.players[0]
	m.wantText(m.hand(sasha), "!💡", "[Подсказка (партия вне зачёта)]")
	m.press(sasha, m.chat, "Подсказка")
	hint := hintIn(m.hand(sasha))
	m.wantText(m.hand(sasha), "✓", "![Подсказка", "![Выберите карты]")
	m.say(sasha, m.chat, "/hand")
	if again := hintIn(m.hand(sasha)); hint == "" || again != hint {
		t.Errorf("the hint %q became %q", hint, again)
	}
	buttons := m.hand(sasha).Buttons()
	m.press(sasha, m.chat, buttons[len(buttons)-1].Text) // one tap makes the advised move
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

func TestAReviewIsOneMessageWhosePagesEndInARematch(t *testing.T) {
	m := newRig(t).game(2)
	m.playOut()
	m.wait(time.Minute)
	m.wantNone(m.chat, "[Разбор]")
	sasha := m.players[0]
	opened := m.review(sasha, "Разбор")
	if len(opened) != 1 {
		t.Fatalf("got %v", opened)
	}
	m.wantText(opened[0], "Точность", "![Реванш")
	for {
		page := sasha.Private.Last()
		if page.ID != opened[0].ID || page.Photo() == nil {
			t.Fatalf("want the first message with a picture, got %v", page)
		}
		if _, more := page.Button("›"); !more {
			break
		}
		m.pass(5 * time.Second)
		m.press(sasha, sasha.Private, "›")
	}
	m.wantText(sasha.Private.Last(), "В руке", "[Реванш]", "[‹ Назад]")
	m.press(sasha, sasha.Private, "Реванш")
	m.only(m.chat, "Реванш!")
}

func TestAReviewLeavesOutTheMovesMadeForItsReader(t *testing.T) {
	m := newRig(t).game(2)
	absent := m.onTurn()
	for m.state().Open() {
		if m.onTurn() == absent {
			m.wait(m.state().Deadline().Sub(m.now) + time.Minute)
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
	m := newRig(t).solo()
	m.win()
	m.wantText(popUp(m.press(m.players[0], m.chat, "Разбор")), "не разобрать")
	m.wantNone(m.chat, "Точность")
}

func TestAReviewIsOnlyForAPlayerInPrivateAfterTheGame(t *testing.T) {
	m := newRig(t).game(2)
	sasha, watcher := m.players[0], m.user("Гость")
	refused := func(u *botsim.User, chat *botsim.Chat) {
		t.Helper()
		calls := m.callsOf(func() { m.deliver(u.Tap(chat.Last(), "review:"+m.id+":0:")) })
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
