// Package game holds the rules of Final Touch. It is pure: it has no clock, no
// input or output and no global randomness, so a seed and a list of moves
// always give the same game.
package game

import (
	"errors"
	"fmt"
	"slices"
)

// The numbers of the rules.
const (
	MinPlayers    = 2
	MaxPlayers    = 4
	HandSize      = 5
	Goal          = 25 // dollars
	ShortGoal     = 12 // of a short game, which is a house rule
	RuinousSmears = 3

	cardsPerColour = 12
)

// ErrIllegal refuses a move or a resignation that the rules do not allow.
var ErrIllegal = errors.New("illegal move")

// State is a whole game, secrets included. It is a plain value: assignment
// copies it and == compares it.
//
// The pile has no order. Each card is drawn from it at random, which no player
// can tell from a shuffle and which takes less room to store.
type State struct {
	Board
	Hands  [MaxPlayers]Cards
	Pile   Cards
	Random uint64 // the generator's position
}

// New deals a game for 2, 3 or 4 players and draws the opener at random.
func New(players int, seed uint64) (State, error) { return NewTo(Goal, players, seed) }

// NewTo is [New] for a game to [Goal] or [ShortGoal]. A seed deals the same cards for both.
func NewTo(goal, players int, seed uint64) (State, error) {
	short, err := isShort(goal)
	if err != nil {
		return State{}, err
	}
	if players < MinPlayers || players > MaxPlayers {
		return State{}, fmt.Errorf("a game needs %d to %d players, not %d", MinPlayers, MaxPlayers, players)
	}
	s := State{Board: Board{Players: players, short: short}, Random: seed}
	s.Seat = s.randomBelow(players)
	s.Next = Masterpiece(s.randomBelow(int(Masterpieces)))
	s.turnUpPainting()
	s.Pile = s.faceDown()
	for seat := range players {
		s.refill(seat)
	}
	return s, nil
}

func isShort(goal int) (bool, error) {
	if goal != Goal && goal != ShortGoal {
		return false, fmt.Errorf("a game goes to $%d or $%d, not $%d", Goal, ShortGoal, goal)
	}
	return goal == ShortGoal, nil
}

// View returns what the player in a seat may know.
func (s *State) View(seat int) View {
	return View{Board: s.Board, Viewer: seat, Hand: s.Hands[seat]}
}

// AppendMoves appends the legal moves of the player on turn. It allocates
// nothing if moves has room for [MaxMoves] more.
func (s *State) AppendMoves(moves []Move) []Move {
	if s.Over() {
		return moves
	}
	return appendMoves(moves, s.Hands[s.Seat], s.Lacks)
}

// Play makes a move for the player on turn. An illegal one changes nothing.
func (s *State) Play(move Move) error {
	var room [MaxMoves]Move
	if !slices.Contains(s.AppendMoves(room[:0]), move) {
		return ErrIllegal
	}
	mover := s.Seat
	s.Hands[mover] = s.Hands[mover].Minus(move.Cards)
	event := s.lay(move)
	s.refill(mover)
	if event.EndedRound() && !s.Over() {
		s.Discards = s.Discards.Plus(s.laidCards())
		s.turnUpPainting()
	}
	return nil
}

// Resign ends the game: the seat's side loses, and the richest of the others win.
func (s *State) Resign(seat int) error {
	if s.Over() || seat < 0 || seat >= s.Players {
		return ErrIllegal
	}
	richest := 0
	for other := range s.Players {
		if s.Side(other) != s.Side(seat) {
			richest = max(richest, s.Money[other])
		}
	}
	for other := range s.Players {
		s.Won[other] = s.Side(other) != s.Side(seat) && s.Money[other] == richest
	}
	return nil
}

// refill draws a hand back up to five cards.
func (s *State) refill(seat int) {
	for range HandSize - s.Hands[seat].Count() {
		if s.Pile == (Cards{}) {
			s.Pile = s.Discards
			s.Discards = Cards{}
		}
		place := s.randomBelow(s.Pile.Count())
		colour := s.Pile.nth(place)
		s.Pile[colour]--
		s.Hands[seat][colour]++
	}
}

// turnUpPainting puts the next painting on the easel, and draws the one after it from those not yet seen.
func (s *State) turnUpPainting() {
	s.Painting = s.Next
	s.Lacks = s.Painting.Needs()
	s.Smeared = 0
	s.Smears = [RuinousSmears]Colour{}
	seen := s.Played().With(s.Painting)
	skip := s.randomBelow(int(Masterpieces) - seen.Count())
	for m := range Masterpieces {
		if seen.Has(m) {
			continue
		}
		if skip == 0 {
			s.Next = m
			return
		}
		skip--
	}
}

// randomBelow returns a number from 0 to n-1, from SplitMix64. The generator is spelled out
// because stored games depend on its exact sequence and one-word state.
func (s *State) randomBelow(n int) int {
	s.Random += 0x9E3779B97F4A7C15
	z := s.Random
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	z ^= z >> 31
	// The top 32 bits are a fraction of 2³², which is scaled to n.
	scaled := (z >> 32) * uint64(n)
	return int(scaled >> 32)
}
