package feature_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

func hintIn(hand botsim.Message) string {
	_, hint, _ := strings.Cut(hand.Text, "💡 ")
	hint, _, _ = strings.Cut(chattest.AsRead(hint), "\n")
	return hint
}

func TestAHintLastsItsTurnAndCostsTheGameItsCount(t *testing.T) {
	m := newRig(t).solo().set(opening)
	sasha := m.players[0]
	m.WantText(m.hand(sasha), "!💡", "[Подсказка (партия вне зачёта)]")
	m.Press(sasha, m.chat, "Подсказка")
	hint := hintIn(m.hand(sasha))
	m.WantText(m.hand(sasha), "✓", "![Подсказка", "![Выберите карты]")
	m.Say(sasha, m.chat, "/hand")
	if again := hintIn(m.hand(sasha)); hint == "" || again != hint {
		t.Errorf("the hint %q became %q", hint, again)
	}
	buttons := m.hand(sasha).Buttons()
	m.Press(sasha, m.chat, buttons[len(buttons)-1].Text) // one tap makes the advised move
	m.WantText(m.hand(sasha), "!💡", "вне зачёта", "[Подсказка]")
	m.win()
	m.WantText(m.Only(m.chat, "🏆"), "в зачёт не идёт")
	m.Say(sasha, m.chat, "/stats")
	m.WantText(m.chat.Last(), "партий пока нет")
}

// review taps a player's button, and returns the messages that it brings.
func (m *match) review(u *botsim.User, label string) []botsim.Message {
	m.t.Helper()
	before := len(u.Private.BotMessages())
	m.Press(u, u.Private, label)
	return u.Private.BotMessages()[before:]
}

func TestAReviewIsOneMessageWhosePagesEndInARematch(t *testing.T) {
	m := newRig(t).game(2)
	m.playOut()
	m.wait(time.Minute)
	m.WantNone(m.chat, "[Разбор]")
	sasha := m.players[0]
	opened := m.review(sasha, "Разбор")
	if len(opened) != 1 {
		t.Fatalf("got %v", opened)
	}
	m.WantText(opened[0], "Точность", "![Реванш")
	for {
		page := sasha.Private.Last()
		if page.ID != opened[0].ID || page.Photo() == nil {
			t.Fatalf("want the first message with a picture, got %v", page)
		}
		if _, more := page.Button("›"); !more {
			break
		}
		m.pass(5 * time.Second)
		m.Press(sasha, sasha.Private, "›")
	}
	m.WantText(sasha.Private.Last(), "В руке", "[Реванш]", "[‹ Назад]")
	m.Press(sasha, sasha.Private, "Реванш")
	m.Only(m.chat, "Реванш!")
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
	m.WantText(absent.Private.Last(), "Разбирать нечего", "!Точность")
}

func TestAGameWithNoFullRecordSaysSo(t *testing.T) {
	m := newRig(t).solo()
	m.win()
	m.WantText(chattest.PopUp(m.Press(m.players[0], m.chat, "Разбор")), "не разобрать")
	m.WantNone(m.chat, "Точность")
}

func TestAReviewIsOnlyForAPlayerInPrivateAfterTheGame(t *testing.T) {
	m := newRig(t).game(2)
	sasha, watcher := m.players[0], m.User("Гость")
	refused := func(u *botsim.User, chat *botsim.Chat) {
		t.Helper()
		calls := m.callsOf(func() { m.Deliver(u.Tap(chat.Last(), "review:"+m.id+":0:")) })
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
	m.WantText(chattest.PopUp(m.Deliver(sasha.Tap(sasha.Private.Last(), "review:"+m.id+":0:"))), "Разбираю")
}
