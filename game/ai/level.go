// Package ai holds the computer players. They are pure, and they are given a
// player's view, never the whole game: a view and a seed always give the same move.
package ai

import (
	"fmt"
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/game/internal/search"
)

// Level is how well a computer plays. The zero value means no computer.
type Level uint8

// The levels, weakest first.
const (
	// Random makes any legal move.
	Random Level = iota + 1
	// Apprentice lays every useful card, or else smears.
	Apprentice
	// Painter finishes when it can; or else smears, unless that would ruin the
	// painting; or else lays one stroke; or else ruins it.
	Painter
	// Master weighs the hands that the others may hold, and searches.
	Master
)

var levelNames = []string{"random", "apprentice", "painter", "master"}

// String returns the level's English name in lower case, or "none" for zero.
func (l Level) String() string {
	if l < Random || l > Master {
		return "none"
	}
	return levelNames[l-Random]
}

// MarshalText writes the level's name, and nothing for zero.
func (l Level) MarshalText() ([]byte, error) {
	if l == 0 {
		return nil, nil
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads what [Level.MarshalText] writes.
func (l *Level) UnmarshalText(text []byte) error {
	index := slices.Index(levelNames, string(text))
	if index < 0 && len(text) > 0 {
		return fmt.Errorf("no level is called %q: the levels are %s", text, strings.Join(levelNames, ", "))
	}
	*l = Level(index + 1)
	return nil
}

// Choose returns the level's move for the viewer. If the viewer is not on turn
// it returns the zero move, which is never legal.
func (l Level) Choose(view game.View, seed uint64) game.Move {
	if view.Over() || view.Viewer != view.Seat {
		return game.Move{}
	}
	switch l {
	case Apprentice:
		return search.Eager.Choose(&view, seed)
	case Painter:
		return search.Patient.Choose(&view, seed)
	case Master:
		return search.New(&view, seed).Rank()[0]
	default:
		return search.AnyMove(&view, seed)
	}
}

// Advice is what [Master] thinks of one move.
type Advice struct {
	Move game.Move
	// Risk is the chance, from 0 to 1, that the next opponent can then finish the
	// painting on the easel. After a move that ends the round, that is the next one.
	Risk float64
}

// Advise returns every legal move of the viewer, the best first. The first is
// what [Master] chooses with the same seed.
func Advise(view game.View, seed uint64) []Advice {
	if len(view.Moves()) == 0 {
		return nil
	}
	var advice []Advice
	s := search.New(&view, seed)
	for _, move := range s.Rank() {
		advice = append(advice, Advice{move, s.Risk(move)})
	}
	return advice
}
