package demo

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"finaltouch/handler/internal/botsim"
)

// touch puts a finger on the last button with a label, where it is now: nothing
// is scrolled into view first.
func (b *browser) touch(label string) {
	b.t.Helper()
	point := evaluate[[]float64](b, `async (label) => {
		await new Promise(requestAnimationFrame);
		const box = [...document.querySelectorAll("button")].findLast((e) => e.checkVisibility() && e.textContent.includes(label)).getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, label)
	for _, event := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: point[0], Y: point[1]}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event)
		must(b.t, err)
	}
}

func TestAPhoneShowsOneWholeChatAndTheFirstTouchHits(t *testing.T) {
	b := openPhone(t)
	for _, load := range []string{"the first load", "a reload"} {
		layout := evaluate[string](b, `() => [...document.querySelectorAll(".chat")].filter((e) => e.checkVisibility())
			.map((e) => e.getBoundingClientRect()).map((box) => box.left + "-" + box.right) + " of " + innerWidth + "×" + innerHeight`)
		if layout != "0-360 of 360×640" {
			t.Errorf("after %s the chats stand at %s", load, layout)
		}
		b.touch("Добавить в группу")
		b.awaitText("dialog", "Добавить бота в группу")
		b.do(chromedp.Reload())
	}
}

func TestAllEightFriendsFitTheNarrowestPhone(t *testing.T) {
	b := openBrowser(t, phone(320))
	for _, name := range playerNames {
		b.actAs(name)
		b.say(groupTitle, "Это я, "+name)
		b.open(name)
	}
	b.say("Саша", "привет")
	b.open(groupTitle)
	if wide := evaluate[[]string](b, `() => [...document.querySelectorAll(".bar, nav, .clock, .actors")]
		.filter((e) => e.scrollWidth > e.clientWidth || e.offsetWidth > 320).map((e) => e.innerText)`); len(wide) > 0 {
		t.Errorf("too wide: %q", wide)
	}
	if last := b.group.Last(); last.From != b.players[7].ID {
		t.Errorf("the last message is not Nika's: %+v", last)
	}
}

func TestLinksLeadBetweenTheGroupAndThePrivateChat(t *testing.T) {
	b := openPhone(t)
	b.post(bot.SendMessageParams{ChatID: b.group.ID, Text: "стол"},
		models.InlineKeyboardButton{Text: "туда", URL: "https://t.me/" + botsim.Username + "?start=x"})
	table := b.group.Last()
	b.post(bot.SendMessageParams{ChatID: b.group.ID, Text: strings.Repeat("болтовня\n", 50)})
	olya := b.players[4]
	b.actAs("Оля")
	b.tap(groupTitle, "туда")
	b.click(pane("Оля")+".start", "")
	if first := olya.Private.Messages()[0]; first.Text != "/start x" {
		t.Errorf("the link gave %q", first.Text)
	}

	b.actAs("Петя")
	b.do(chromedp.Reload())
	link := fmt.Sprintf("https://t.me/c/%d/%d", -b.group.ID-1e12, table.ID)
	b.post(bot.SendMessageParams{ChatID: olya.ID, Text: "рука"}, models.InlineKeyboardButton{Text: "обратно", URL: link})
	b.tap("Оля", "обратно")
	b.awaitText(".actors label:has(:checked)", "Оля")
	b.awaitText(".message:focus", "стол")
	if top := evaluate[float64](b, `() => document.activeElement.getBoundingClientRect().top`); top < 0 {
		t.Errorf("the table is %v pixels above the screen", -top)
	}
}

func TestTheClockShowsMoscowsDayAndNight(t *testing.T) {
	b := openPhone(t)
	b.awaitText(".clock time", "☀️")
	for range 11 {
		b.click(".clock button", "+1 ч")
	}
	b.awaitText(".clock time", "🌙")
	b.awaitText(".clock time", " 23:0")
}
