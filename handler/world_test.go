package handler_test

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"iter"
	"log/slog"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/picture"
	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

// noon is a Monday's, in Moscow.
var noon = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

// world is the real handler and client, a real store, and a simulated Telegram.
type world struct {
	chattest.People
	t       *testing.T
	store   *spyStore
	config  handler.Config
	bot     *handler.Handler
	elapsed atomic.Int64
	seeds   atomic.Uint64
	log     lockedBuffer
	// errorsExpected lets a test end with lines in the log that would raise the alarm.
	errorsExpected bool
	limitGroups    bool

	mu     sync.Mutex
	scenes []picture.Scene
}

// newWorld talks HTTP over loopback, and its clock stands until it is moved.
func newWorld(t *testing.T) *world { return overHTTP(&world{t: t}) }

// newLimitedWorld's Telegram refuses a group's 21st write in a minute.
func newLimitedWorld(t *testing.T) *world { return overHTTP(&world{t: t, limitGroups: true}) }

func overHTTP(w *world) *world {
	w.t.Parallel()
	w.start(func() time.Time { return noon.Add(time.Duration(w.elapsed.Load())) })
	server := httptest.NewServer(w.Sim)
	w.t.Cleanup(server.Close)
	w.config.APIURL, w.config.HTTPClient = server.URL, server.Client()
	w.restart()
	return w
}

// skipIfShort marks a slow test.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
}

// newBubbleWorld is for testing/synctest, where waiting costs nothing.
func newBubbleWorld(t *testing.T) *world {
	w := &world{t: t}
	w.start(time.Now)
	w.config.APIURL, w.config.HTTPClient = botsim.URL, w.Sim.Client()
	w.restart()
	return w
}

func (w *world) start(now func() time.Time) {
	store, err := bolt.OpenTemp()
	w.must(err)
	w.store = &spyStore{Store: store}
	sim := botsim.New(botsim.Config{Now: now, KeepCalls: true, LimitGroups: w.limitGroups})
	w.People = chattest.People{T: w.t, Sim: sim, Handle: w.handle}
	w.config = handler.Config{Token: botsim.Token, Store: w.store, Now: now, Log: slog.New(slog.NewJSONHandler(&w.log, nil))}
	w.t.Cleanup(func() {
		w.must(store.Close())
		for line := range strings.Lines(w.log.String()) {
			if strings.Contains(line, botsim.Token) || !w.errorsExpected && strings.Contains(line, `"level":"ERROR"`) {
				w.t.Errorf("logged %s", line)
			}
		}
	})
}

// restart replaces the handler, as a cold start does.
func (w *world) restart() {
	w.bot = handler.New(w.config)
	w.bot.SetRandom(func() uint64 { return w.seeds.Add(1) })
	w.bot.SetDraw(func(scene picture.Scene) ([]byte, error) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.scenes = append(w.scenes, scene)
		// A comment after the picture's end makes each scene's bytes its own.
		return append(slices.Clone(tinyPhoto()), deliver.Digest(scene)...), nil
	})
}

var tinyPhoto = sync.OnceValue(func() []byte {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		panic(err)
	}
	return photo.Bytes()
})

func (w *world) takeScenes() []picture.Scene {
	w.mu.Lock()
	defer w.mu.Unlock()
	scenes := w.scenes
	w.scenes = nil
	return scenes
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) handle(updates ...[]byte) {
	w.t.Helper()
	for _, update := range updates {
		w.must(w.bot.Update(w.t.Context(), update))
	}
}

func (w *world) handleAtOnce(updates ...[]byte) {
	var running sync.WaitGroup
	for _, update := range updates {
		running.Go(func() {
			if err := w.bot.Update(w.t.Context(), update); err != nil {
				w.t.Error(err)
			}
		})
	}
	running.Wait()
}

func (w *world) pass(d time.Duration) { w.elapsed.Add(int64(d)) }

// sweepAfter lets time pass with no sweep, as in an outage of the bot, and then sweeps once.
func (w *world) sweepAfter(d time.Duration) {
	w.t.Helper()
	w.pass(d)
	w.must(w.bot.Sweep(w.t.Context()))
}

// wait lets time pass with a sweep whenever something comes due, and each minute while it stays so.
func (w *world) wait(d time.Duration) {
	w.t.Helper()
	end := w.config.Now().Add(d)
	for swept := false; !swept || w.config.Now().Before(end); swept = true {
		now, next := w.config.Now(), end
		for key, err := range w.store.Store.Due(w.t.Context(), end) {
			w.must(err)
			item, err := w.store.Store.Get(w.t.Context(), key)
			w.must(err)
			if due := item.Due; due.After(now) && due.Before(next) {
				next = due
			} else if again := now.Add(time.Minute); !due.After(now) && !swept {
				next = now
			} else if !due.After(now) && again.Before(next) {
				next = again
			}
		}
		w.sweepAfter(next.Sub(now))
	}
}

func to(chat *botsim.Chat) func(botsim.Call) bool {
	return func(call botsim.Call) bool { return call.Chat == chat.ID }
}

func anyCall(botsim.Call) bool { return true }

// spyStore counts calls, and lets a test stand between the handler and the store.
type spyStore struct {
	persistence.Store
	reads, writes atomic.Int64
	around        func(write bool, call func() error) error
}

func (s *spyStore) call(write bool, call func() error) error {
	if write {
		s.writes.Add(1)
	} else {
		s.reads.Add(1)
	}
	if s.around != nil {
		return s.around(write, call)
	}
	return call()
}

func (s *spyStore) Get(ctx context.Context, key persistence.Key) (item persistence.Item, err error) {
	err = s.call(false, func() (err error) { item, err = s.Store.Get(ctx, key); return err })
	return item, err
}

func (s *spyStore) List(ctx context.Context, partition string) (items []persistence.Item, err error) {
	err = s.call(false, func() (err error) { items, err = s.Store.List(ctx, partition); return err })
	return items, err
}

func (s *spyStore) Commit(ctx context.Context, items ...persistence.Item) error {
	return s.call(true, func() error { return s.Store.Commit(ctx, items...) })
}

func (s *spyStore) Due(ctx context.Context, now time.Time) iter.Seq2[persistence.Key, error] {
	s.reads.Add(1)
	return s.Store.Due(ctx, now)
}

// cost returns the calls made to Telegram and to the store by a step.
func (w *world) cost(step func()) (calls []botsim.Call, reads, writes int64) {
	w.Sim.TakeCalls()
	reads, writes = w.store.reads.Load(), w.store.writes.Load()
	step()
	return w.Sim.TakeCalls(), w.store.reads.Load() - reads, w.store.writes.Load() - writes
}

// wantNoWrite runs a step that must leave the state as it is.
func (w *world) wantNoWrite(what string, step func()) {
	w.t.Helper()
	if _, _, writes := w.cost(step); writes > 0 {
		w.t.Errorf("%s made %d writes", what, writes)
	}
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
