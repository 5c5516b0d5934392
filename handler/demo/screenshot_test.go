//go:build screenshot

package demo

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// TestScreenshot makes the README's picture anew.
func TestScreenshot(t *testing.T) {
	b := midGame(t)
	for b == nil {
		b = midGame(t)
	}
	b.actAs("Валя")
	b.say(groupTitle, "Это же лучше оригинала 😂")
	b.actAs("Саша")
	b.say(groupTitle, "Женя, только не замазывай!")
	b.do(chromedp.Evaluate[chromedp.Void](`document.activeElement.blur()`), chromedp.Sleep(2*time.Second)) // the bell stops swinging
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(t, err)
	must(t, os.WriteFile("../../docs/images/playground.png", picture, 0o644))
}

// midGame plays a game for two, on a Moscow evening, until both have made money, the
// painting has a smear, and Zhenya has picked a card that improves it. It returns nil if
// the game ends first.
func midGame(t *testing.T) *browser {
	b := openBrowser(t, chromedp.EmulateViewport(1160, 1080, chromedp.EmulateScale(1.25)))
	must(t, b.skip(t.Context(), 7*time.Hour))
	b.seat("Женя")
	b.tap(groupTitle, "Начать")
	over := won(b.players[0].Private)
	b.playUntil(func() bool {
		var scored, smeared bool
		for _, m := range b.group.BotMessages() {
			if len(m.Keyboard) == 0 {
				scored = !strings.Contains(m.Text, "$0")
			}
			smeared = strings.Contains(m.Text, "клякс\u00a01")
		}
		_, picked := b.players[1].Private.Last().Button("Улучшить")
		return scored && smeared && picked || over()
	})
	if over() {
		return nil
	}
	return b
}
