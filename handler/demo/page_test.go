package demo

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"finaltouch/handler/internal/botsim"
)

// asBot is a client of the test's own, for what the page must show whether or not the game uses it.
func (b *browser) asBot() *bot.Bot {
	api, err := bot.New(botsim.Token, bot.WithSkipGetMe(), bot.WithServerURL(botsim.URL), bot.WithHTTPClient(patience, b.telegram.Client()))
	must(b.t, err)
	return api
}

func (b *browser) post(params bot.SendMessageParams, row ...models.InlineKeyboardButton) {
	b.t.Helper()
	params.ParseMode = models.ParseModeHTML
	if row != nil {
		params.ReplyMarkup = models.InlineKeyboardMarkup{InlineKeyboard: [][]models.InlineKeyboardButton{row}}
	}
	_, err := b.asBot().SendMessage(b.ctx, &params)
	must(b.t, err)
	b.do()
}

func (b *browser) count(selector string) int {
	return evaluate[int](b, `(selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility()).length`, selector)
}

func (b *browser) wantCount(selector string, want int) {
	b.t.Helper()
	b.await(fmt.Sprintf("%d of %s", want, selector), func() bool { return b.count(selector) == want })
}

func (b *browser) prefer(theme string) {
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}},
	})
	must(b.t, err)
}

func TestTypedTextStaysTextAndSurvivesAReload(t *testing.T) {
	b := openDesktop(t)
	const typed = `<img src=x onerror=alert(1)><b>&amp;`
	b.actAs("Валя")
	b.say(groupTitle, typed)
	b.do(chromedp.Reload())
	b.awaitText(pane(groupTitle)+".own", typed)
	b.wantCount(".own .text :is(img, b)", 0)
	if last := b.group.Last(); last.From != b.players[2].ID {
		t.Errorf("the last message is not Valya's: %+v", last)
	}
}

func TestFormattingAndButtons(t *testing.T) {
	b := openPhone(t)
	deadline := b.now().Add(3 * time.Hour).Unix()
	b.post(bot.SendMessageParams{ChatID: b.players[0].ID, Text: fmt.Sprintf(
		`🍀 <b>жирный <i>курсив</i></b> <tg-time unix="%d" format="r">потом</tg-time> <a href="tg://user?id=%d">Валя</a>`+
			"<blockquote expandable>1\n2\n3\n4\n5</blockquote>", deadline, b.players[2].ID)},
		models.InlineKeyboardButton{Text: "нельзя", Disabled: &models.DisabledButton{}},
		models.InlineKeyboardButton{Text: "сайт", URL: "https://example.invalid/", Style: "danger"},
	)
	b.awaitText("b i", "курсив")
	b.wantCount(".keyboard button:disabled", 1)

	b.awaitText(".text time", "через 3 часа")
	b.click(".clock button", "+1 ч")
	b.awaitText(".text time", "через 2 часа")

	height := func() int { return evaluate[int](b, `() => document.querySelector("blockquote").offsetHeight`) }
	folded := height()
	b.click("blockquote", "")
	if height() <= folded {
		t.Error("the quote did not open")
	}

	b.click("button.danger.link", "сайт")
	b.awaitText("dialog", "https://example.invalid/")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.click(".text a", "Валя")
	b.wantCount(pane("Валя")+".start", 1)
}

func TestAQuietAnswerIsAToast(t *testing.T) {
	b := openPhone(t)
	api := b.asBot()
	b.telegram.SetHook(func(botsim.Call) botsim.Fault { // answer the first tap before the handler can
		b.telegram.SetHook(nil)
		if _, err := api.AnswerCallbackQuery(b.ctx, &bot.AnswerCallbackQueryParams{CallbackQueryID: "1", Text: "Готово"}); err != nil {
			t.Error(err)
		}
		return botsim.Fault{}
	})
	b.tap(groupTitle, "Правила")
	b.awaitText(".toast", "Готово")
	b.wantCount("dialog", 0)
}

func TestOnlyALoudMessageRings(t *testing.T) {
	b := openDesktop(t)
	b.post(bot.SendMessageParams{ChatID: b.group.ID, Text: "тихо", DisableNotification: true})
	b.wantCount(".badge", 1)
	b.wantCount(".badge.rang, .bell", 0)
	b.post(bot.SendMessageParams{ChatID: b.group.ID, Text: "громко"})
	b.awaitText(".badge.rang", "2")
	b.wantCount(pane(groupTitle)+".bell", 1)
	b.click(".tab", groupTitle)
	b.wantCount(".badge, .bell", 0)
}

func TestAStartGroupLinkAsksFirst(t *testing.T) {
	b := openPhone(t)
	b.tap("Саша", "Добавить в группу")
	b.click("dialog button", "Отмена")
	if messages := b.group.Messages(); len(messages) != 1 {
		t.Fatalf("the group has more than its greeting: %v", messages)
	}
	b.tap("Саша", "Добавить в группу")
	b.click("dialog button", "Добавить")
	b.awaitText(pane(groupTitle)+".own", "/start@"+botsim.Username)
}

func TestTheKeyboardAloneIsEnough(t *testing.T) {
	b := openDesktop(t)
	tabTo := func(selector string) {
		t.Helper()
		b.await("Tab to reach "+selector, func() bool {
			b.do(chromedp.KeyEvent(kb.Tab))
			return evaluate[bool](b, `(selector) => document.activeElement.matches(selector)`, selector)
		})
	}
	tabTo(pane(groupTitle) + ".composer input")
	b.do(chromedp.KeyEvent("/he" + kb.ArrowDown + kb.Enter))
	b.awaitText(pane(groupTitle)+".own", "/help@"+botsim.Username)

	tabTo(pane("Саша") + ".keyboard button.success")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.await("a turn", func() bool { return b.onTurn() != nil })
	b.do()
	b.do(chromedp.KeyEvent(kb.Tab))
	if !evaluate[bool](b, `(turn) => document.activeElement.matches(turn)`, pane("Саша")+".message:last-child .keyboard button") {
		t.Errorf("one Tab led to %q, not to the turn's buttons", b.text(":focus"))
	}
}

func TestTheThemeFollowsTheSystem(t *testing.T) {
	b := openPhone(t)
	redIn := func(theme string) int {
		b.prefer(theme)
		return evaluate[int](b, `() => Number(getComputedStyle(document.querySelector(".bubble")).backgroundColor.match(/\d+/)[0])`)
	}
	if light, dark := redIn("light"), redIn("dark"); light < 200 || dark > 60 {
		t.Errorf("a bubble's red is %d in the light theme and %d in the dark", light, dark)
	}
}
