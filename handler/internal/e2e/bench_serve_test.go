package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"strconv"
	"sync"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
	"finaltouch/persistence/bolt"
)

// unlogged is how long to wait for an update's line, since serve leaves out a warning that keeps coming.
const unlogged = 30 * time.Second

// mailbox queues many groups' updates for one serve, and learns from its log when each is handled.
type mailbox struct {
	b   *testing.B
	sim *botsim.Sim

	mutex   sync.Mutex
	last    int
	waiting map[string]chan struct{} // by update id
	moves   []time.Duration          // from the queue to the log's line
	untimed int                      // updates whose line was left out
}

func newMailbox(b *testing.B, sim *botsim.Sim) *mailbox {
	return &mailbox{b: b, sim: sim, waiting: map[string]chan struct{}{}}
}

func (m *mailbox) deliver(updates ...[]byte) {
	for _, update := range updates {
		began := time.Now()
		logged := true
		select {
		case <-m.post(update):
		case <-time.After(unlogged):
			logged = false
		}
		m.mutex.Lock()
		switch {
		case !logged:
			m.untimed++
		case verbOf(update) == input.Move:
			m.moves = append(m.moves, time.Since(began))
		}
		m.mutex.Unlock()
	}
}

// post numbers an update anew, since groups that play at once may queue theirs out of order.
func (m *mailbox) post(update []byte) (handled chan struct{}) {
	var fields map[string]json.RawMessage
	check(m.b, json.Unmarshal(update, &fields))
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.last++
	id := strconv.Itoa(m.last)
	fields["update_id"] = json.RawMessage(id)
	m.waiting[id] = make(chan struct{})
	update, err := json.Marshal(fields)
	check(m.b, err)
	m.sim.Queue(update)
	return m.waiting[id]
}

// follow reads a server's log until it exits.
func (m *mailbox) follow(server *process) {
	handled := regexp.MustCompile(`msg=update update=(\d+) `)
	read := 0
	for !server.hasExited() {
		time.Sleep(2 * time.Millisecond)
		lines := server.linesFrom(read)
		read += len(lines)
		m.mutex.Lock()
		for _, line := range handled.FindAllStringSubmatch(lines, -1) {
			if waiter, found := m.waiting[line[1]]; found {
				close(waiter)
				delete(m.waiting, line[1])
			}
		}
		m.mutex.Unlock()
	}
}

// linesFrom returns the whole lines that have been printed after so many bytes.
func (p *process) linesFrom(offset int) string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	rest := p.printed.Bytes()[offset:]
	return string(rest[:bytes.LastIndexByte(rest, '\n')+1])
}

// serveAtOnce stops the server before and after the play, to read its database.
func serveAtOnce(b *testing.B, name string, groups int) (allIntact bool) {
	host := newSoleMachine(b)
	path := host.useDatabase()
	mail := newMailbox(b, host.sim)
	whileServing := func(play func()) *bolt.Store {
		go mail.follow(host.serve())
		play()
		host.server.stop()
		store, err := bolt.Open(path)
		check(b, err)
		return store
	}

	var parties []*party
	store := whileServing(func() {
		for n := range groups {
			p := newParty(b, host.sim, 2+n%3, mail.deliver)
			p.deliver(p.players[0].Say(p.players[0].Private, "/start")) // or each /new would log a warning
			p.begin()
			parties = append(parties, p)
		}
	})
	var matches []*match
	for _, p := range parties {
		matches = append(matches, matchOf(p, store))
	}
	check(b, store.Close())

	var took time.Duration
	var peak float64
	store = whileServing(func() {
		took = timed(func() { playTogether(matches) })
		peak = peakMB(b, strconv.Itoa(host.server.command.Process.Pid))
	})
	for _, m := range matches {
		m.store = store
	}
	allIntact = reportPlay(name, matches, took)
	file, err := os.Stat(path)
	check(b, err)
	figure("", "a move, with its wait in the queue: %s", spread(mail.moves))
	figure("", "updates that were not timed, since their warning was a repeat and was not logged: %d", mail.untimed)
	figure("", "peak memory %.0f MB, database %.1f MB", peak, float64(file.Size())/1e6)
	check(b, store.Close())
	return allIntact
}

func BenchmarkServe(b *testing.B) {
	manyIntact := serveAtOnce(b, "measured", 200)
	oneIntact := serveAtOnce(b, "baseline", 1)
	target(b, manyIntact && oneIntact, "every game ends, and no move is lost")
}
