package e2e

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
	"finaltouch/persistence"
)

const (
	// thinkingTime is long enough for each move to post the table anew, which is the dearest case.
	thinkingTime = 20 * time.Minute
	// logLineOverhead is what CloudWatch adds to the size of a log line.
	logLineOverhead = 26
)

// usage is what one update or sweep took.
type usage struct {
	verb       input.Verb
	nextPlayer int64 // after a move, whose turn it is; 0 if the game is over

	began     time.Time
	took      time.Duration
	calls     []botsim.Call // each with the real time of its arrival
	sentBytes int
	logBytes  int

	readUnits, writeUnits, indexUnits float64
	gameSizes                         []int // of each write of a game
}

// meter runs the handler on DynamoDB Local, one update at a time, and stands between it and
// Telegram, the store and the log. Its clock is its own, or a game played this fast would be
// paced and skip most of its writes to the group.
type meter struct {
	b       *testing.B
	sim     *botsim.Sim
	store   persistence.Store // reading through this one is not counted
	bot     *handler.Handler
	updates []usage

	mutex   sync.Mutex
	clock   time.Time
	current usage
}

// newMeter returns one that adds a latency to each Telegram call.
func newMeter(b *testing.B, latency time.Duration) *meter {
	_, env := newStack(b)
	m := &meter{b: b, store: storeOf(b, env), clock: time.Now()}
	m.sim = botsim.New(botsim.Config{Now: m.now})
	m.sim.SetHook(func(call botsim.Call) botsim.Fault {
		call.Time = time.Now()
		m.count(func(u *usage) { u.calls = append(u.calls, call) })
		return botsim.Fault{Delay: latency}
	})
	server := httptest.NewServer(m)
	b.Cleanup(server.Close)
	m.bot = handler.New(handler.Config{
		Token:  botsim.Token,
		APIURL: server.URL,
		Store:  newMeteredStore(m),
		Now:    m.now,
		Log:    slog.New(slog.NewJSONHandler(m, nil)),
	})
	return m
}

// measureGames plays games with callTime added to each Telegram call.
func measureGames(b *testing.B, games int) *meter {
	m := newMeter(b, callTime)
	m.playGames(1) // DynamoDB Local is slow until Java has compiled it
	m.updates = nil
	m.playGames(games)
	return m
}

// playGames plays games of two, three and four in turn.
func (m *meter) playGames(count int) {
	for n := range count {
		match := newMatch(m.b, m.sim, m.store, 2+n%3, m.deliver)
		for !match.state.Over() {
			m.move(match)
		}
		if !match.intact() || !match.over() || match.unanswered > 0 {
			m.b.Fatal("a move was lost, the winner not shown, or a tap not answered")
		}
	}
}

// move plays one, lets the next player think, and counts whatever came due meanwhile.
func (m *meter) move(match *match) {
	match.move()
	if !match.state.Over() {
		m.updates[len(m.updates)-1].nextPlayer = match.seats[match.state.Seat].ID
	}
	m.pass(thinkingTime)
	sweep := m.sweep()
	if sweep.readUnits > 0 {
		m.updates = append(m.updates, sweep)
	}
}

func (m *meter) deliver(updates ...[]byte) {
	for _, update := range updates {
		m.pass(5 * time.Second)
		used := m.measure(func() error { return m.bot.Update(m.b.Context(), update) })
		used.verb = verbOf(update)
		m.updates = append(m.updates, used)
	}
}

func (m *meter) sweep() usage {
	return m.measure(func() error { return m.bot.Sweep(m.b.Context()) })
}

func (m *meter) measure(work func() error) usage {
	began := time.Now()
	check(m.b, work())
	took := time.Since(began)

	m.mutex.Lock()
	defer m.mutex.Unlock()
	used := m.current
	m.current = usage{}
	used.began = began
	used.took = took
	return used
}

// count adds to the usage of the update that is being handled.
func (m *meter) count(add func(*usage)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	add(&m.current)
}

func (m *meter) now() time.Time {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.clock
}

func (m *meter) pass(d time.Duration) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.clock = m.clock.Add(d)
}

// only returns the updates with one verb.
func (m *meter) only(verb input.Verb) []usage {
	return slices.DeleteFunc(slices.Clone(m.updates), func(u usage) bool { return u.verb != verb })
}

// perMove shares all that was used, with the picks, lobbies and results, among the moves.
func (m *meter) perMove(value func(usage) float64) float64 {
	var total float64
	for _, u := range m.updates {
		total += value(u)
	}
	return total / float64(len(m.only(input.Move)))
}

// ServeHTTP counts a call's bytes on its way to Telegram.
func (m *meter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // the simulation refuses one that is cut short
	r.Body = io.NopCloser(bytes.NewReader(body))
	m.count(func(u *usage) { u.sentBytes += len(body) })
	m.sim.ServeHTTP(w, r)
}

// Write counts a line of the log.
func (m *meter) Write(line []byte) (int, error) {
	m.count(func(u *usage) { u.logBytes += len(line) + logLineOverhead })
	return len(line), nil
}
