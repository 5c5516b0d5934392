package demo

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"finaltouch/handler/internal/botsim"
)

const (
	cardMarks = "❤⭐🍀💧🟫"
	cup       = "🏆"
)

// moveButtons returns the labels of the buttons that pick or make a move in a chat's last message.
func moveButtons(chat *botsim.Chat) (labels []string) {
	for _, button := range chat.Last().Buttons() {
		if strings.ContainsAny(button.Text, cardMarks) {
			labels = append(labels, button.Text)
		}
	}
	return labels
}

// onTurn returns the player who has a move to make, or nil.
func (b *browser) onTurn() *botsim.User {
	i := slices.IndexFunc(b.players, func(p *botsim.User) bool { return moveButtons(p.Private) != nil })
	if i < 0 {
		return nil
	}
	return b.players[i]
}

// tapMove makes one tap as a beginner would: the last stroke if it can, and else one
// card, a needed one if there is any, and then the button under the cards.
func (b *browser) tapMove(player *botsim.User) {
	b.t.Helper()
	b.skipped.Add(int64(5 * time.Second)) // at a person's pace no tap looks double, and the table keeps up
	labels := moveButtons(player.Private)
	_, needs, _ := strings.Cut(player.Private.Last().Text, "Нужны:")
	needs, _, _ = strings.Cut(needs, "\n")
	choice := slices.IndexFunc(labels, func(label string) bool { return strings.Contains(label, " ") })
	if choice < 0 {
		choice = max(0, slices.IndexFunc(labels, func(card string) bool { return strings.Contains(needs, card) }))
	}
	b.tap(player.Profile().FirstName, labels[choice])
}

// playUntil taps for whoever is on turn.
func (b *browser) playUntil(enough func() bool) {
	b.t.Helper()
	for range 1000 {
		var player *botsim.User
		b.await("a turn", func() bool { player = b.onTurn(); return player != nil || enough() })
		if enough() {
			return
		}
		b.tapMove(player)
	}
	b.t.Fatal("the game goes on and on")
}

func won(chat *botsim.Chat) func() bool {
	return func() bool { return strings.Contains(chat.Last().Text, cup) }
}

// seat opens a lobby as the first player. The guests have never started the
// bot, so each goes through the deep link.
func (b *browser) seat(guests ...string) {
	b.t.Helper()
	b.tap(groupTitle, "Новая партия")
	for _, guest := range guests {
		b.actAs(guest)
		b.tap(groupTitle, "Присоединиться")
		b.click(pane(guest)+".start", "")
		b.awaitText(pane(guest)+".keyboard", "Начать")
	}
}

func TestAGroupGameIsPlayedByClicking(t *testing.T) {
	b := openDesktop(t)
	b.seat("Женя")
	b.tap(groupTitle, "$12")
	b.tap(groupTitle, "Начать")
	b.tap(groupTitle, "Мои карты")
	b.awaitText("dialog", "В руке")
	b.click("dialog button", "ОК")
	waiting := playerNames[1-slices.Index(b.players, b.onTurn())]
	b.tap(waiting, "В группу")
	b.awaitText(".actors label:has(:checked)", waiting)
	b.tap(groupTitle, "Ходить")
	b.awaitText(pane(waiting)+".message:last-child", "когда сходит")
	b.await("the table's picture", func() bool {
		return evaluate[bool](b, `(chat) => [...document.querySelectorAll(chat + ".photo")].some((p) => p.naturalWidth > 0)`, pane(groupTitle))
	})

	b.playUntil(won(b.group))
	for _, chat := range []string{groupTitle, "Саша", "Женя"} {
		b.awaitText(pane(chat), cup)
	}
}

func TestANewcomerIsMovingWithinThreeClicks(t *testing.T) {
	b := openPhone(t)
	sasha := b.players[0]
	b.click(".keyboard button", "компьютером")
	b.await("a turn", func() bool { return b.onTurn() == sasha })
	before := sasha.Private.Last().PhotoID
	moved := func() bool { return sasha.Private.Last().PhotoID != before } // only a move repaints the table
	b.tapMove(sasha)
	if !moved() {
		b.tapMove(sasha)
	}
	if !moved() {
		t.Errorf("three clicks made no move:\n%s", sasha.Private.Last())
	}
	for _, window := range []int64{320, phoneWidth, 560, 768, 800, 1300, 1540} {
		b.do(chromedp.EmulateViewport(window, phoneHeight))
		b.await(fmt.Sprintf("the page to fit %d pixels", window), func() bool {
			return evaluate[int64](b, `() => document.documentElement.scrollWidth`) == window
		})
	}
}

func TestMovingTheClockRunsATurnOut(t *testing.T) {
	b := openDesktop(t)
	b.seat("Женя")
	b.tap(groupTitle, "Начать")
	late := b.onTurn()
	b.click(".clock button", "+1 ч")
	if b.onTurn() != late {
		t.Fatal("the turn passed after an hour")
	}
	b.click(".clock button", "+сутки")
	if next := b.onTurn(); next == late || next == nil {
		t.Errorf("the turn did not pass after a day:\n%s", b.group.Last())
	}
}
