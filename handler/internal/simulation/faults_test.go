package simulation

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"io"
	"iter"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/picture"
	"finaltouch/persistence"
)

var (
	errInjected  = errors.New("injected fault")
	errNoPicture = errors.New("injected failure to draw")
)

// faultState is the state of the faults.
type faultState struct {
	severity float64 // scales the chance of every fault
	outage   outage
	tooNew   tooNew
	badChats map[int64]badChat
	renamed  time.Time // when the bot last was
	// clockWasWrong is when a process last ran on a clock that was ahead.
	clockWasWrong time.Time
	backlog       int          // updates that wait at Telegram
	arriving      botsim.Call  // the call that is being made
	nextFault     botsim.Fault // and what befalls it
	lastDue       []persistence.Key
	processes     int
}

// outage is a while for which one part does not work at all.
type outage struct {
	of          string // "Telegram", "the bot", "the store", or "the disk", which refuses writes
	from, until time.Time
}

// covers reports whether Telegram was down for the whole of a period.
func (o outage) covers(from, until time.Time) bool {
	return o.of == "Telegram" && !from.Before(o.from) && until.Before(o.until)
}

// isDown counts a fault if the answer is yes.
func (w *world) isDown(part string) bool {
	down := w.outage.of == part && time.Now().Before(w.outage.until)
	if down {
		w.faults++
	}
	return down
}

const asideTime = time.Hour // how long the bot leaves an unreadable record alone

// tooNew is a while for which one game reads as a later release's, as after a rollback.
type tooNew struct {
	partition        string
	until, lastAside time.Time
	reports          int // by sweeps that went on to set it aside
}

var knownFormat, laterFormat = []byte(`{"format":3,`), []byte(`{"format":999,`)

func (n *tooNew) hides(key persistence.Key) bool {
	return key.Partition == n.partition && time.Now().Before(n.until)
}

// badChat is a while for which all calls to one chat hang, or are refused in unknown words.
type badChat struct {
	fault botsim.Fault
	until time.Time
}

const strangeRefusal = "SOMETHING_NEW"

// inject decides whether a fault with this chance happens, and counts it if so.
func (w *world) inject(p float64) bool {
	if !w.chance(p * w.severity) {
		return false
	}
	w.faults++
	return true
}

// diceFor serves calls that set off together, and must still take different times.
// These dice depend on what is asked, as well as on when.
func (w *world) diceFor(request []byte) *rand.Rand {
	seed := w.seed<<32 | uint64(crc32.ChecksumIEEE(request))
	return rand.New(rand.NewPCG(seed, uint64(time.Now().UnixNano())))
}

// travel takes a request to its server. One that has left arrives even if its sender dies.
func (w *world) travel(ctx context.Context, request []byte, latency time.Duration) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w.sleep(1 + time.Duration(w.diceFor(request).Int64N(int64(latency))))
	p := processOf(ctx)
	if p.dead {
		return nil
	}
	w.mayKill(p)
	if p.dead {
		return errInjected
	}
	return nil
}

// travelBack brings a reply, now and then slowly, unless its reader has died or given up.
func (w *world) travelBack(ctx context.Context, slowest time.Duration) error {
	if w.inject(0.01) {
		deadline, _ := ctx.Deadline()
		untilReaderGivesUp := time.Until(deadline) + w.upTo(time.Millisecond)
		w.sleep(min(w.upTo(slowest), untilReaderGivesUp))
	}
	w.mayKill(processOf(ctx))
	if ctx.Err() != nil {
		return fmt.Errorf("%w: %w", errInjected, ctx.Err())
	}
	return nil
}

// faultyStore is the store as the bot's processes reach it.
type faultyStore struct{ *world }

// call makes one, with all that can go wrong. Calls that differ must differ in their
// request, or they could arrive together.
func (s faultyStore) call(ctx context.Context, request string, writes bool, do func(context.Context) error) error {
	s.Lock()
	defer s.Unlock()
	if err := s.travel(ctx, []byte(request), 20*time.Millisecond); err != nil {
		return err
	}
	if s.isDown("the store") || writes && s.isDown("the disk") || s.inject(0.005) {
		return errInjected
	}
	err := do(context.WithoutCancel(ctx))
	// A reply can take so long that a living process loses its lease.
	slowest := oneOf(s.world, time.Second, time.Second, deliver.LeaseTime+2*time.Second)
	if late := s.travelBack(ctx, slowest); late != nil {
		return late
	}
	if s.inject(0.005) {
		s.trace("%s loses the store's reply", processOf(ctx).name)
		return errInjected
	}
	return err
}

func (s faultyStore) Get(ctx context.Context, key persistence.Key) (item persistence.Item, err error) {
	err = s.call(ctx, fmt.Sprint("get ", key), false, func(ctx context.Context) (err error) {
		processOf(ctx).read[key.Partition] = time.Now()
		item, err = s.store.Get(ctx, key)
		if s.tooNew.hides(key) {
			item.Data = bytes.Replace(item.Data, knownFormat, laterFormat, 1)
		}
		return err
	})
	return item, err
}

func (s faultyStore) List(ctx context.Context, partition string) (items []persistence.Item, err error) {
	err = s.call(ctx, "list "+partition, false, func(ctx context.Context) (err error) {
		items, err = s.store.List(ctx, partition)
		return err
	})
	return items, err
}

func (s faultyStore) Commit(ctx context.Context, items ...persistence.Item) error {
	request := fmt.Sprint("commit ", items[0].Key, string(items[0].Data))
	return s.call(ctx, request, true, func(ctx context.Context) error {
		items := slices.Clone(items)
		for n := range items {
			if bytes.HasPrefix(items[n].Data, laterFormat) { // it is being set aside
				items[n].Data = bytes.Replace(items[n].Data, laterFormat, knownFormat, 1)
				s.tooNew.lastAside = time.Now()
				if processOf(ctx).wrongClock() {
					s.tooNew.lastAside = s.tooNew.lastAside.Add(time.Hour) // the shorter jump is believed
				}
			}
		}
		err := s.store.Commit(ctx, items...)
		if err == nil {
			s.judgeCommit(processOf(ctx), items)
		}
		return err
	})
}

func (s faultyStore) Due(ctx context.Context, now time.Time) iter.Seq2[persistence.Key, error] {
	var keys []persistence.Key
	err := s.call(ctx, "due", false, func(ctx context.Context) (err error) {
		if s.inject(0.1) {
			keys = s.lastDue // the index lags
			return nil
		}
		keys, err = dueKeys(ctx, s.store, now)
		s.lastDue = keys
		return err
	})
	return yieldKeys(keys, err)
}

func dueKeys(ctx context.Context, store persistence.Store, now time.Time) (keys []persistence.Key, _ error) {
	for key, err := range store.Due(ctx, now) {
		if err != nil {
			return keys, err
		}
		keys = append(keys, key)
	}
	return keys, nil
}

func yieldKeys(keys []persistence.Key, err error) iter.Seq2[persistence.Key, error] {
	return func(yield func(persistence.Key, error) bool) {
		for _, key := range keys {
			if !yield(key, nil) {
				return
			}
		}
		if err != nil {
			yield(persistence.Key{}, err)
		}
	}
}

// faultyNetwork is Telegram as the bot's processes reach it.
type faultyNetwork struct{ *world }

func (n faultyNetwork) RoundTrip(r *http.Request) (*http.Response, error) {
	form, err := takeForm(r)
	if err != nil {
		return nil, err
	}
	ctx := r.Context()
	n.Lock()
	defer n.Unlock()
	defer func() {
		if ctx.Err() != nil && bytes.Contains(form, []byte(`; filename="`)) {
			n.uploadHung = time.Now()
		}
	}()
	c := n.beginCall(processOf(ctx), form)
	if err := n.travel(ctx, form, 200*time.Millisecond); err != nil {
		n.callFailed[chatOf(form)] = time.Now()
		return nil, err
	}

	n.collectLateCalls()
	n.nextFault = n.chooseFault()
	n.telegram.SetBacklog(n.backlog)
	hangs := false
	if chat := chatOf(form); time.Now().Before(n.badChats[chat].until) {
		n.faults++
		n.nextFault = n.badChats[chat].fault
		hangs = n.nextFault.LoseReply
	}
	unheard := n.nextFault.LoseReply || n.nextFault.LandAfter > 0
	response, err := n.telegram.RoundTrip(r.WithContext(context.WithoutCancel(ctx)))
	n.judgeCall(c)
	if hangs || unheard && n.chance(0.5) { // it hangs, rather than breaking off
		deadline, _ := ctx.Deadline()
		n.sleep(max(time.Until(deadline), 0) + n.upTo(time.Millisecond))
	}
	late := n.travelBack(ctx, 5*time.Second)
	if late != nil {
		response = nil
		err = late
	}
	n.endCall(c, err == nil)
	return response, err
}

var chatField = regexp.MustCompile(`name="chat_id"\s+(-?\d+)`)

func chatOf(form []byte) (chat int64) {
	if found := chatField.FindSubmatch(form); found != nil {
		chat, _ = strconv.ParseInt(string(found[1]), 10, 64)
	}
	return chat
}

// takeForm returns a copy of a request's body, without the random boundary between its fields.
func takeForm(r *http.Request) ([]byte, error) {
	if r.Body == nil {
		return nil, nil
	}
	body, err := io.ReadAll(r.Body)
	err = errors.Join(err, r.Body.Close())
	r.Body = io.NopCloser(bytes.NewReader(body))
	boundary, _, _ := bytes.Cut(body, []byte("\r\n"))
	return bytes.ReplaceAll(body, boundary, nil), err
}

func (w *world) chooseFault() botsim.Fault {
	switch {
	case w.isDown("Telegram"):
		return botsim.Fault{Refuse: botsim.BadGateway()}
	case w.inject(0.02):
		return oneOf(w,
			botsim.Fault{Refuse: botsim.TooManyRequests(oneOf(w, 1, 9, 30, 200))},
			botsim.Fault{Refuse: oneOf(w, botsim.ServerError(), botsim.BadGateway()), LoseReply: w.chance(0.5)},
			botsim.Fault{LoseReply: true},
		)
	case w.inject(0.01):
		delay := w.upTo(deliver.LeaseTime)
		w.inspectAfterLanding(delay)
		return botsim.Fault{LandAfter: delay}
	}
	return botsim.Fault{}
}

// draw stands in for the real drawing, which is slow, and sometimes fails.
func (w *world) draw(scene picture.Scene) ([]byte, error) {
	photo, err := fakePicture(scene)
	w.Lock()
	defer w.Unlock()
	if w.diceFor(photo).Float64() < 0.005*w.severity {
		w.faults++
		w.drawingFailed = time.Now()
		return nil, errNoPicture
	}
	return photo, err
}

var blankJPEG = sync.OnceValues(func() ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1)), nil)
	return file.Bytes(), err
})

// fakePicture is a JPEG of one pixel, followed by words that tell its scene from others.
func fakePicture(scene picture.Scene) ([]byte, error) {
	blank, err := blankJPEG()
	b := &scene.Board
	label := fmt.Sprint(b.Turn, b.Painting, b.Lacks, b.Over(), scene.RoundEnded, scene.Names, scene.Language)
	return slices.Concat(blank, []byte(label)), err
}
