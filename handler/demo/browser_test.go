package demo

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	phoneWidth, phoneHeight     = 360, 640
	desktopWidth, desktopHeight = 1200, 860
	patience                    = 30 * time.Second
)

// browser is the page in Chromium, worked by real mouse and key events. Any
// error or warning in its console fails the test.
type browser struct {
	*playground
	ctx context.Context
}

// openPhone opens the page as a phone does, with its viewport and its touch screen.
func openPhone(t *testing.T) *browser {
	return openBrowser(t, phone(phoneWidth))
}

func openDesktop(t *testing.T) *browser {
	return openBrowser(t, chromedp.EmulateViewport(desktopWidth, desktopHeight))
}

func phone(width int64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(width, phoneHeight, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

func openBrowser(t *testing.T, device chromedp.Action[chromedp.Void]) *browser {
	ctx, stop := chromedp.NewContext(context.WithoutCancel(t.Context()), chromedp.WithAllocatorOptions(
		chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	))
	b := &browser{playground: newPlayground(t), ctx: ctx}
	console, consoleRead := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(consoleRead)
		for message, err := range console {
			if err != nil {
				return
			}
			if slices.Contains([]chromedp.ConsoleType{"error", "warning", chromedp.ConsoleException}, message.Type) {
				t.Errorf("in the console: %v", message)
			}
		}
	}()
	t.Cleanup(func() { stop(); <-consoleRead })
	b.do(device, chromedp.Navigate(b.url))
	return b
}

func findChromium(t *testing.T) string {
	if testing.Short() {
		t.Skip("needs Chromium, which -short leaves out")
	}
	for _, name := range []string{os.Getenv("FINALTOUCH_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("needs Chromium, on the PATH or named in FINALTOUCH_CHROMIUM")
	return ""
}

// do runs the steps, and waits until the page has caught up with the bot.
func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
	b.await("the page to show what the simulated Bot API holds", func() bool {
		return evaluate[string](b, outlineOfPage) == outline(b.view())
	})
}

const outlineOfPage = `() => document.querySelector("[aria-busy]") ? "busy" :
	[...document.querySelectorAll(".message")].map((m) =>
		m.dataset.id + (m.querySelector(".photo").getAttribute("src") ?? "") +
		[...m.querySelectorAll(".keyboard button")].map((b) => "[" + b.textContent + "]").join("") + "\n").join("")`

// outline lists every message's id, photo and buttons, as outlineOfPage does.
func outline(v view) string {
	var text strings.Builder
	for _, chat := range append([]chatView{v.Group}, v.Players...) {
		for _, m := range chat.Messages {
			fmt.Fprint(&text, m.ID)
			if m.Photo != nil {
				text.WriteString(m.Photo.URL)
			}
			for _, button := range slices.Concat(m.Keyboard...) {
				text.WriteString("[" + button.Text + "]")
			}
			text.WriteString("\n")
		}
	}
	return text.String()
}

func (b *browser) await(what string, happened func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s; the page reads:\n%s", what, b.text("body"))
		}
	}
}

// evaluate calls a JavaScript function in the page.
func evaluate[T any](b *browser, function string, arguments ...any) T {
	b.t.Helper()
	list, err := json.Marshal(append([]any{}, arguments...))
	must(b.t, err)
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf("(%s)(...%s)", function, list), chromedp.EvalAwaitPromise))
	must(b.t, err)
	return result
}

// text is what can be read in the visible elements that match a selector.
func (b *browser) text(selector string) string {
	return evaluate[string](b, `(selector) => [...document.querySelectorAll(selector)]
		.filter((e) => e.checkVisibility()).map((e) => e.innerText).join("\n")`, selector)
}

func (b *browser) awaitText(selector, want string) {
	b.t.Helper()
	b.await(fmt.Sprintf("%q in %s", want, selector), func() bool {
		text := b.text(selector)
		return text != "" && strings.Contains(text, want)
	})
}

// click clicks the last visible element that matches a selector and contains a
// text. It waits for one that nothing covers.
func (b *browser) click(selector, text string) {
	b.t.Helper()
	var point []float64
	b.await(fmt.Sprintf("%s with %q to click", selector, text), func() bool {
		point = evaluate[[]float64](b, `(selector, text) => {
			const target = [...document.querySelectorAll(selector)].findLast((e) => e.checkVisibility() && e.textContent.includes(text));
			if (!target) return null;
			target.scrollIntoView({ block: "nearest" });
			const box = target.getClientRects()[0], point = [box.x + box.width / 2, box.y + box.height / 2];
			return target.contains(document.elementFromPoint(...point)) ? point : null;
		}`, selector, text)
		return point != nil
	})
	b.do(chromedp.MouseClickXY(point[0], point[1]))
}

func pane(name string) string { return fmt.Sprintf(".chat[aria-label=%q] ", name) }

// tap opens a chat if it is not on screen, and clicks a button of the bot's there.
func (b *browser) tap(chat, label string) {
	b.t.Helper()
	b.open(chat)
	b.click(pane(chat)+".keyboard button", label)
}

func (b *browser) open(chat string) {
	b.t.Helper()
	if b.text(pane(chat)) == "" {
		b.click(".tab", chat)
	}
}

func (b *browser) actAs(player string) {
	b.t.Helper()
	b.open(groupTitle)
	b.click(".actors label", player)
}

func (b *browser) say(chat, text string) {
	b.t.Helper()
	b.open(chat)
	b.click(pane(chat)+".composer input", "")
	b.do(chromedp.KeyEvent(text + "\r"))
	b.awaitText(pane(chat)+".own", text)
}
