package simulation

import (
	"context"
	"fmt"
	"slices"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/telegram"
)

const processTimeout = 25 * time.Second

// event is an update, with what the simulation knows of it.
type event struct {
	body []byte
	made time.Time
	by   *player // of a tap, a link or a pest's text

	tap          *botsim.Tap
	button       buttonData
	inaccessible bool
	outOf        []*club // for a link, the groups that its follower was not in
	pest         *int    // counts the answers to its burst
}

// process is one run of the bot, for an update or a sweep.
type process struct {
	event  *event // nil for a sweep
	name   string
	stop   context.CancelFunc
	dead   bool
	cutOff bool // it gave up on the store, or ran out of time
	began  time.Time

	clockAhead  time.Duration // how wrong its clock is
	askedInVain bool          // Telegram did not tell it whether someone is in a group
	leased      []*history    // the games whose lease it has taken

	posted  []*posting
	repaint *apiCall             // its edit for a pick
	floods  []flood              // that it was told of, and has not recorded yet
	read    map[string]time.Time // when it last saw each game
}

func (p *process) wrongClock() bool { return p.clockAhead > 0 }

type processKey struct{}

func processOf(ctx context.Context) *process { return ctx.Value(processKey{}).(*process) }

// post hands updates to the webhook, each with a delay of its own.
func (w *world) post(updates ...[]byte) {
	for _, body := range updates {
		w.postEvent(&event{body: body})
	}
}

func (w *world) postEvent(e *event) {
	e.made = time.Now()
	if h := w.histories[e.button.game]; h != nil && e.button.verb == "move" {
		h.unhandled = append(lastOf(10, h.unhandled), e)
	}
	delay := 100 * time.Millisecond
	if w.inject(0.02) {
		delay = time.Minute // so that later ones overtake it
	}
	w.startDelivery(e, delay)
	if w.inject(0.03) {
		w.startDelivery(e, oneOf(w, 100*time.Millisecond, 2*time.Second, 2*time.Minute))
	}
}

// startDelivery repeats an update as Telegram does, until it is accepted or too old.
func (w *world) startDelivery(e *event, delay time.Duration) {
	w.pending++
	w.backlog++
	expires := time.Now().Add(wholeDay)
	if e.tap != nil {
		expires = time.Now().Add(telegram.TapLife)
	}
	w.within(delay, func() {
		var pause time.Duration
		for !w.over && time.Now().Before(expires) {
			h := oneOf(w, w.handlers...)
			if e.pest != nil {
				h = w.handlers[0] // each handler keeps its own ration
			}
			accepted := w.runProcess(e, h, 0)
			if accepted {
				w.noteHandled(e)
				break
			}
			w.telegram.FailWebhook("Wrong response from the webhook: 500")
			w.sleep(pause + w.upTo(50*time.Millisecond))
			pause = max(2*pause, 2*time.Second)
			pause = min(pause, time.Minute)
		}
		w.pending--
		w.backlog--
		if e.tap != nil {
			e.by.readAnswer(e)
		}
	})
}

func (w *world) noteHandled(e *event) {
	if h := w.histories[e.button.game]; h != nil {
		h.unhandled = slices.DeleteFunc(h.unhandled, func(other *event) bool { return other == e })
	}
}

// lastOf returns at most so many of a list's last items.
func lastOf[T any](count int, items []T) []T { return items[max(0, len(items)-count):] }

func (w *world) startSweep(delay time.Duration) {
	w.pending++
	w.within(delay, func() {
		w.runProcess(nil, oneOf(w, w.handlers...), 0)
		w.pending--
	})
}

// jumpClock has a machine whose clock is ahead sweep for a few seconds, and perhaps take a command.
func (w *world) jumpClock(ahead time.Duration, command []byte) {
	h := w.newHandler(func() time.Time { return time.Now().Add(ahead) })
	w.faults++
	w.pending++
	w.within(time.Second, func() {
		run := func(e *event) {
			w.clockWasWrong = time.Now()
			w.runProcess(e, h, ahead)
			w.sleep(time.Second)
		}
		run(nil)
		if command != nil {
			run(&event{body: command})
		}
		run(nil)
		w.pending--
	})
}

// runProcess handles an update, or with none sweeps. It reports whether the process lived, and returned no error.
func (w *world) runProcess(e *event, h *handler.Handler, clockAhead time.Duration) bool {
	if w.isDown("the bot") {
		return false
	}
	w.processes++
	p := &process{
		event: e, name: fmt.Sprint("p", w.processes), began: time.Now(),
		clockAhead: clockAhead, read: map[string]time.Time{},
	}
	ctx, stop := context.WithTimeout(context.WithValue(context.Background(), processKey{}, p), processTimeout)
	defer stop()
	p.stop = stop
	work := h.Sweep
	if e != nil {
		work = func(ctx context.Context) error { return h.Update(ctx, e.body) }
	}
	if e != nil && e.tap != nil {
		w.trace("%s begins: %d taps %v", p.name, e.by.ID, e.button)
	} else if e != nil {
		w.trace("%s begins: %s", p.name, e.body)
	}

	w.Unlock()
	err := work(ctx)
	w.Lock()
	for _, posted := range p.posted {
		posted.idLost = posted.idLost || p.dead || p.cutOff
	}
	// A pick stores nothing, so only its own process knows to mend what it overwrote.
	if edit := p.repaint; edit != nil {
		diedBeforeItLanded := p.dead && edit.Outcome == ""
		lostTheStore := !p.dead && p.cutOff
		if diedBeforeItLanded || lostTheStore {
			w.posting(telegram.Ref{Chat: edit.Chat, ID: edit.Message}).staleText = edit.Text
		}
	}
	return err == nil && !p.dead
}

// mayKill ends a process now and then. It is called before and after each call.
func (w *world) mayKill(p *process) {
	if !p.dead && w.inject(0.002) {
		w.trace("%s dies", p.name)
		p.dead = true
		p.stop()
	}
}
