package e2e

import (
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
)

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
	person, err := records.Begin(store, time.Time{}).Person(p.t.Context(), p.players[0].ID)
	check(p.t, err)
	m := &match{party: p, store: store, id: person.Games[0]}
	dealt := m.stored().Table
	m.state = dealt.Game
	for _, seat := range dealt.Seats {
		n := slices.IndexFunc(p.players, func(player *botsim.User) bool { return player.ID == seat.ID })
		m.seats = append(m.seats, p.players[n])
	}
	return m
}

func (m *match) stored() *records.Game {
	g, err := records.Begin(m.store, time.Time{}).Game(m.t.Context(), m.id)
	check(m.t, err)
	return g
}

// play picks a move's cards, and confirms it.
func (m *match) play(move game.Move) {
	player := m.seats[m.state.Seat]
	waitUntil(m.t, "the turn is shown", func() bool { // a sweep may be delivering it
		return showsTurn(player.Private.Last(), m.state.Turn)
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

// tapIfShown taps the button that picks or plays exactly these cards, and reports whether there was one.
func (m *match) tapIfShown(player *botsim.User, verb input.Verb, cards game.Cards) bool {
	hand := player.Private.Last()
	for _, button := range buttonsFor(hand, verb) {
		fields := strings.Split(button.Data, ":") // verb, game, turn, cards
		if fields[3] != cards.String() {
			continue
		}
		tap := player.Tap(hand, button.Data)
		m.deliver(tap.Update)
		if _, answered := tap.Answer(); !answered {
			m.unanswered++
		}
		return true
	}
	return false
}

func (m *match) move() {
	view := m.state.View(m.state.Seat)
	m.play(ai.Painter.Choose(view, m.random.Uint64()))
}

func (m *match) playOut() {
	for !m.state.Over() {
		m.move()
	}
	m.waitUntil("every chat shows the winner", m.over)
}

// intact reports whether the stored game has ended just as the copy did.
func (m *match) intact() bool {
	return m.state.Over() && m.stored().Table.Game.String() == m.state.String()
}
