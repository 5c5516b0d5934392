// Package ai holds the computer players. They are pure, and they are given a
// player's view, never the whole game: a view and a seed always give the same move.
package ai

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"finaltouch/game"
	"finaltouch/game/internal/chance"
	"finaltouch/game/internal/packed"
	"finaltouch/game/internal/search"
)

// Level is how well a computer plays. The zero value means no computer.
type Level uint8

// The levels. Their numbers never change, so they are not in order of strength: [Ladder] is.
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
	// Copyist makes Painter's move on about a third of its turns, and Apprentice's on the rest.
	Copyist
	// Decorator makes Painter's move on three turns in five, and Apprentice's on the rest.
	Decorator
	// Restorer makes Painter's move on five turns in six, and Apprentice's on the rest.
	Restorer
	// Expert makes the move that leaves it the best learnt chance to win. It takes
	// no notice of what the others have laid, and does not search.
	Expert
)

// Ladder returns the levels that people play against, weakest first. Each beats the
// one before it in about two games of three.
func Ladder() []Level {
	return []Level{Apprentice, Copyist, Decorator, Restorer, Painter, Expert, Master}
}

var levelNames = map[Level]string{
	Random:     "random",
	Apprentice: "apprentice",
	Copyist:    "copyist",
	Decorator:  "decorator",
	Restorer:   "restorer",
	Painter:    "painter",
	Expert:     "expert",
	Master:     "master",
}

// painterShare is the percentage of turns on which a level between Apprentice and
// Painter makes Painter's move. The shares make the steps of the ladder about equal.
var painterShare = map[Level]uint64{Copyist: 35, Decorator: 60, Restorer: 83}

// String returns the level's English name in lower case, or "none" for zero.
func (l Level) String() string {
	return cmp.Or(levelNames[l], "none")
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
	if len(text) == 0 {
		*l = 0
		return nil
	}
	var names []string
	for _, level := range append([]Level{Random}, Ladder()...) {
		if level.String() == string(text) {
			*l = level
			return nil
		}
		names = append(names, level.String())
	}
	return fmt.Errorf("no level is called %q: the levels are %s", text, strings.Join(names, ", "))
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
	case Copyist, Decorator, Restorer:
		return l.imitates(seed).Choose(view, seed)
	case Painter:
		return search.Patient.Choose(&view, seed)
	case Expert:
		return expertMove(&view)
	case Master:
		return search.New(&view, seed).Rank()[0]
	default:
		return search.AnyMove(&view, seed)
	}
}

// imitates chooses at random whose move a level between Apprentice and Painter makes on one turn.
func (l Level) imitates(seed uint64) Level {
	// The level is the second seed, so that this number does not follow the one that chooses among equal cards.
	percent := rand.NewPCG(seed, uint64(l)).Uint64() % 100
	if percent < painterShare[l] {
		return Painter
	}
	return Apprentice
}

// expertMove always takes a sale, as Master does: where the net prefers another move,
// that is as a rule the net's own error.
func expertMove(view *game.View) game.Move {
	if view.Hand.Contains(view.Lacks) {
		return game.Move{Cards: view.Lacks}
	}
	position := packed.PositionOf(&view.Board, view.Hand)
	cards, _ := chance.For(view.Players).Best(&position)
	return position.Move(cards)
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
