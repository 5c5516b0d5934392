package e2e

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
	"finaltouch/persistence"
)

// thinkingTime is long enough for each move to post the table anew, which is the dearest case.
const thinkingTime = 20 * time.Minute

var buildProbe = builder("bench/probe")

// usage is what one update or sweep took. The exported fields are bench/probe's reply.
type usage struct {
	Began                             time.Time
	Done                              time.Duration
	ReadUnits, WriteUnits, IndexUnits float64
	LogBytes                          int
	GameSizes                         []int

	verb      input.Verb
	calls     []botsim.Call // each with the real time of its arrival
	sentBytes int
	next      int64 // after a move, the chat of the player on turn, if there is one
}

// first returns when the first call of a kind arrived.
func (u usage) first(kind func(botsim.Call) bool) (after time.Duration, found bool) {
	i := slices.IndexFunc(u.calls, kind)
	if i < 0 {
		return 0, false
	}
	return u.calls[i].Time.Sub(u.Began), true
}

// meter plays on a probe, one update at a time, and stands between it and
// Telegram. Its clock is its own, or a game played this fast would be paced and
// skip most of its writes to the group.
type meter struct {
	b       *testing.B
	sim     *botsim.Sim
	store   persistence.Store
	address string
	updates []usage

	mutex   sync.Mutex
	clock   time.Time
	current usage
}

func newMeter(b *testing.B, probe func() (string, error), latency time.Duration) *meter {
	_, env := newStack(b)
	m := &meter{b: b, store: storeOf(b, env), clock: time.Now()}
	m.sim = botsim.New(botsim.Config{Now: m.now})
	m.sim.SetHook(func(call botsim.Call) botsim.Fault {
		defer m.lock()()
		call.Time = time.Now()
		m.current.calls = append(m.current.calls, call)
		return botsim.Fault{Delay: latency}
	})
	server := httptest.NewServer(m)
	b.Cleanup(server.Close)
	program, err := probe()
	check(b, err)
	m.address, _ = freeAddresses(b)
	start(b, append(env, "TELEGRAM_API_URL="+server.URL), program, m.address)
	waitToListen(b, m.address)
	return m
}

// compare plays as many games of two, three and four on this code and on the
// earlier release. They move in turn, so a busy machine slows both alike.
func compare(b *testing.B, games int) (now, then *meter) {
	now, then = newMeter(b, buildProbe, callTime), newMeter(b, earlier(b, "probe"), callTime)
	playGames(1, now, then) // DynamoDB Local is slow until Java has compiled it
	now.updates, then.updates = nil, nil
	playGames(games, now, then)
	return now, then
}

func playGames(count int, meters ...*meter) {
	for n := range count {
		var matches []*match
		for _, m := range meters {
			matches = append(matches, newMatch(m.b, m.sim, m.store, 2+n%3, m.deliver))
		}
		for slices.ContainsFunc(matches, func(game *match) bool { return !game.state.Over() }) {
			for i, m := range meters {
				m.move(matches[i])
			}
		}
		for i, game := range matches {
			if game.playOut(); !game.intact() || game.unanswered > 0 {
				meters[i].b.Fatal("a move was lost, or a tap not answered")
			}
		}
	}
}

// move plays one, lets the next player think, and counts whatever came due meanwhile.
func (m *meter) move(game *match) {
	if game.state.Over() {
		return
	}
	if game.move(); !game.state.Over() {
		m.updates[len(m.updates)-1].next = game.seats[game.state.Seat].ID
	}
	m.pass(thinkingTime)
	if sweep := m.measure(nil); sweep.ReadUnits > 0 {
		m.updates = append(m.updates, sweep)
	}
}

func (m *meter) lock() (unlock func()) {
	m.mutex.Lock()
	return m.mutex.Unlock
}

func (m *meter) now() time.Time {
	defer m.lock()()
	return m.clock
}

func (m *meter) pass(d time.Duration) {
	defer m.lock()()
	m.clock = m.clock.Add(d)
}

func (m *meter) deliver(updates ...[]byte) {
	for _, update := range updates {
		m.pass(2 * time.Second)
		m.updates = append(m.updates, m.measure(update))
	}
}

// measure has the probe handle an update or, given none, sweep.
func (m *meter) measure(update []byte) usage {
	request, err := http.NewRequestWithContext(m.b.Context(), http.MethodPost, "http://"+m.address, bytes.NewReader(update))
	check(m.b, err)
	request.Header.Set("Now", m.now().Format(time.RFC3339Nano))
	response, err := http.DefaultClient.Do(request)
	check(m.b, err)
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(response.Body)
	check(m.b, err)

	defer m.lock()()
	used := m.current
	m.current, used.verb = usage{}, verbOf(update)
	if json.Unmarshal(reply, &used) != nil {
		m.b.Fatalf("the probe says %s", reply)
	}
	return used
}

func (m *meter) only(verb input.Verb) []usage {
	return slices.DeleteFunc(slices.Clone(m.updates), func(u usage) bool { return u.verb != verb })
}

// perMove shares all that was used, with the picks, lobbies and results, among the moves.
func (m *meter) perMove(value func(usage) float64) (share float64) {
	for _, u := range m.updates {
		share += value(u)
	}
	return share / float64(len(m.only(input.Move)))
}

func (m *meter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // the simulation refuses one that is cut short
	r.Body = io.NopCloser(bytes.NewReader(body))
	unlock := m.lock()
	m.current.sentBytes += len(body)
	unlock()
	m.sim.ServeHTTP(w, r)
}
