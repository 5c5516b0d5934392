package handler_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestOnePersonsRation(t *testing.T) {
	for name, ration := range map[string]int{"in a group": 6, "in private": 20} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			chat, users := w.crowd()
			pest, other, otherChat := users[0], users[1], chat
			if name == "in private" {
				chat, otherChat = pest.Private, other.Private
			}
			for range ration + 1 {
				w.say(pest, chat, "/help")
				w.restart() // the count is in the store, for all handlers
			}
			w.wantCount(chat, helpText, ration)
			w.wantText(chat.Last(), noticeText)

			calls, _, writes := w.cost(func() {
				for _, command := range []string{"/help", "/rules", "/stats", "/new", "/table", "/settings", "/start"} {
					w.say(pest, chat, command)
				}
			})
			if writesTo(chat, calls) > 0 || writes > 0 {
				t.Errorf("over the ration: %d writes, and %v", writes, calls)
			}
			w.say(other, otherChat, "/help")
			w.wantText(otherChat.Last(), helpText)
			w.wait(rationWindow)
			w.say(pest, chat, "/help")
			w.wantText(chat.Last(), helpText)
		})
	}
}

func TestACommandEverySecondCostsNoMoreThanTheRation(t *testing.T) {
	w := newWorld(t)
	group, users := w.crowd()
	calls, _, writes := w.cost(func() {
		for range 180 {
			w.say(users[0], group, "/help")
			w.pass(time.Second)
		}
	})
	if sent := writesTo(group, calls); sent != 3*7 || writes != 3*7 {
		t.Errorf("%d messages and %d writes in three minutes", sent, writes)
	}
}

func TestWhateverBringsAMessageInPrivateIsRationed(t *testing.T) {
	w := newWorld(t)
	pest := w.user("Саша")
	w.pass(rationWindow)
	for range 10 {
		w.say(pest, pest.Private, "ау")
		w.press(pest, pest.Private, "Новая партия")
	}
	before := len(pest.Private.BotMessages())
	w.wantText(popUp(w.press(pest, pest.Private, "Правила")), noticeText)
	w.handle(pest.Send(pest.Private, botsim.Draft{Attachment: botsim.Sticker}))
	if more := pest.Private.BotMessages()[before:]; len(more) > 0 {
		t.Errorf("over the ration: %v", more)
	}
}

func TestMovesAndPicksAreNeverRationed(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha := m.players[0]
	for range 21 {
		m.say(sasha, sasha.Private, "/help")
	}
	m.only(sasha.Private, noticeText)
	for range 22 {
		if answer := m.press(sasha, sasha.Private, "⭐"); answer.Text != "" {
			t.Fatalf("a pick got %q", answer.Text)
		}
	}
	tap := m.smear()
	if _, reads, writes := m.cost(func() { m.deliver(tap) }); reads != 1 || writes != 2 {
		t.Errorf("the move made %d reads and %d writes", reads, writes)
	}
	m.wantText(m.table(), "Ход: Женя")
}
