//go:build screenshot

package demo

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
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

// midGame plays a game for two, on a Moscow evening, until money has been made,
// the painting has strokes and a smear, and Zhenya is on turn with a choice. It returns nil
// if the game ends first.
func midGame(t *testing.T) *browser {
	b := openDesktop(t)
	_, err := chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/Moscow"})
	must(t, err)
	const day = 24 * time.Hour
	b.skipped.Add(int64((time.Until(time.Now().Truncate(day).Add(16*time.Hour)) + day) % day))
	b.do(chromedp.EmulateViewport(1160, 950, chromedp.EmulateScale(1.25)), chromedp.Reload())
	b.seat("Женя")
	b.tap(groupTitle, "Начать")
	over := won(b.players[0].Private)
	b.playUntil(func() bool {
		b.skipped.Add(int64(5 * time.Second)) // at a person's pace the table is never held back
		player := b.onTurn()
		if player != b.players[1] {
			return over()
		}
		table, moves := b.group.Last().Text, strings.Join(moveButtons(player.Private), "")
		return strings.Contains(table, "Замазано: 1") && strings.Contains(table, " 🖼 ") && !strings.Contains(table, "$0") &&
			strings.Contains(moves, "🖌") && strings.Contains(moves, "Замазать")
	})
	if over() {
		return nil
	}
	return b
}
