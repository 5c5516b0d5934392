package e2e

// Each benchmark is one whole measurement, and prints its own figures: run it
// with -benchtime 1x, as bench/run does.

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/persistence"
	"finaltouch/persistence/dynamo"
)

// callTime is added to each Telegram call, where a benchmark says so.
const callTime = 50 * time.Millisecond

func figure(name, format string, values ...any) {
	fmt.Printf("  %-10s %s\n", name, fmt.Sprintf(format, values...))
}

// beside prints a figure of this code's, and the same one of the earlier release's.
func beside(name, format string, now, then any) {
	figure(name, "%-50s earlier release: %s", fmt.Sprintf(format, now), fmt.Sprintf(format, then))
}

// earlier stands in for a builder, with a program that bench/run has built from an earlier release.
func earlier(b *testing.B, name string) func() (string, error) {
	folder := os.Getenv("FINALTOUCH_EARLIER_RELEASE")
	if folder == "" {
		b.Skip("needs a folder with an earlier release's programs in FINALTOUCH_EARLIER_RELEASE; bench/run builds them")
	}
	return func() (string, error) { return filepath.Join(folder, name), nil }
}

// target fails the benchmark if it is missed.
func target(b *testing.B, met bool, text string) {
	if met {
		figure("met", "%s", text)
	} else {
		figure("MISSED", "%s", text)
		b.Fail()
	}
}

func percentile[T cmp.Ordered](values []T, percent float64) T {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(percent/100*float64(len(values))))-1]
}

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func spread(times []time.Duration) string {
	return fmt.Sprintf("median %s, p99 %s", ms(percentile(times, 50)), ms(percentile(times, 99)))
}

func timed(step func()) time.Duration {
	began := time.Now()
	step()
	return time.Since(began)
}

func verbOf(update []byte) input.Verb {
	request, _ := input.Parse(update) // an unreadable one has no verb
	return request.Verb
}

// storeOf opens the table that a function's environment names.
func storeOf(b *testing.B, env []string) persistence.Store {
	var table string
	for _, setting := range env {
		if name, found := strings.CutPrefix(setting, "FINALTOUCH_TABLE="); found {
			table = name
		}
	}
	store, err := dynamo.Open(b.Context(), table)
	check(b, err)
	return store
}

// match is a party that plays in earnest, as Painter would, with the fewest taps.
// It makes each move on its own copy of the game too, so that a lost one shows.
type match struct {
	*party
	store persistence.Store
	id    string
	seats []*botsim.User
	state game.State
	// unanswered counts the taps that got no answer in time. Their moves must count all the same.
	unanswered int
}

func newMatch(b *testing.B, sim *botsim.Sim, store persistence.Store, size int, deliver func(...[]byte)) *match {
	p := newParty(b, sim, size, deliver)
	p.begin()
	return matchOf(p, store)
}

// matchOf reads the game that a party has begun.
func matchOf(p *party, store persistence.Store) *match {
	m := &match{party: p, store: store}
	person, err := records.Begin(store, time.Time{}).Person(p.t.Context(), m.players[0].ID)
	check(p.t, err)
	m.id = person.Games[0]
	dealt := m.stored().Table
	m.state = dealt.Game
	for _, seat := range dealt.Seats {
		m.seats = append(m.seats, m.players[slices.IndexFunc(m.players, func(u *botsim.User) bool { return u.ID == seat.ID })])
	}
	return m
}

func (m *match) stored() *records.Game {
	g, err := records.Begin(m.store, time.Time{}).Game(m.t.Context(), m.id)
	check(m.t, err)
	return g
}

func (m *match) play(move game.Move) {
	player := m.seats[m.state.Seat]
	waitUntil(m.t, "the turn is shown", func() bool { // a sweep may be delivering it
		return slices.ContainsFunc(player.Private.Last().Buttons(), func(b botsim.Button) bool {
			return strings.Contains(b.Data, fmt.Sprintf(":%s:%d:", m.id, m.state.Turn))
		})
	})
	waitUntil(m.t, "the move's button is shown", func() bool {
		made := m.tapIfShown(player, input.Move, move.Cards)
		if !made {
			m.pickTowards(player, move.Cards)
		}
		return made
	})
	check(m.t, m.state.Play(move))
}

// pickTowards taps the card that leaves most of a move picked. Like a person, it
// taps the same one again if an overloaded bot has not shown the last pick.
func (m *match) pickTowards(player *botsim.User, cards game.Cards) {
	for _, colour := range slices.Backward(cards.List()) {
		if m.tapIfShown(player, input.Pick, cards) {
			return
		}
		cards = cards.Minus(game.Card(colour))
	}
}

func (m *match) tapIfShown(player *botsim.User, verb input.Verb, cards game.Cards) (shown bool) {
	hand := player.Private.Last()
	data := input.Intent{Verb: verb, GameID: m.id, Number: int64(m.state.Turn), Value: cards.String()}.Data()
	for _, button := range hand.Buttons() {
		if button.Data == data {
			tap := player.Tap(hand, data)
			m.deliver(tap.Update)
			if _, answered := tap.Answer(); !answered {
				m.unanswered++
			}
			return true
		}
	}
	return false
}

func (m *match) move() { m.play(ai.Painter.Choose(m.state.View(m.state.Seat), m.random.Uint64())) }

func (m *match) playOut() {
	for !m.state.Over() {
		m.move()
	}
	waitUntil(m.t, "every chat shows the winner", m.over)
}

// intact reports whether the stored game has ended just as the copy did.
func (m *match) intact() bool {
	return m.state.Over() && m.stored().Table.Game.String() == m.state.String()
}
