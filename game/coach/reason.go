package coach

import (
	"fmt"
	"slices"

	"finaltouch/game"
	"finaltouch/game/internal/search"
)

// Reason is what sets a move apart from another.
type Reason string

// The reasons. "You" is the player's side, and "a rival" is any other.
const (
	Forced Reason = "forced" // there is no other move
	Equal  Reason = "equal"  // the other move is about as good
	Wins   Reason = "wins"   // it wins the game
	Sells  Reason = "sells"  // it sells the painting

	OtherLoses Reason = "other_loses" // the other move ruins the painting and so loses the game
	OtherRuins Reason = "other_ruins" // the other move ruins a painting that is worth a fight

	Denies   Reason = "denies"   // it ruins the painting; Figure: a rival would finish it
	Safe     Reason = "safe"     // Figure: the next player holds all that is left to lay
	Guards   Reason = "guards"   // Figure: a rival finishes the painting, sooner or later
	Prepares Reason = "prepares" // Figure: you finish it

	UsesUp   Reason = "uses_up"   // the painting will lack no more of Cards; Figure: a rival ruins it
	Corners  Reason = "corners"   // Figure: a rival ruins it
	KeepsOut Reason = "keeps_out" // it keeps Cards to lay in place of a third smear; Figure: you ruin it

	Saves  Reason = "saves"  // it keeps Cards, which the next painting needs
	Better Reason = "better" // no one thing stands out; Figure: you win the game
)

// UnmarshalText reads a reason, and refuses any other text.
func (r *Reason) UnmarshalText(text []byte) error {
	known := []Reason{Forced, Equal, Wins, Sells, OtherLoses, OtherRuins, Denies, Safe, Guards, Prepares, UsesUp, Corners, KeepsOut, Saves, Better}
	if *r = Reason(text); !slices.Contains(known, *r) {
		return fmt.Errorf("no reason is called %q", text)
	}
	return nil
}

// compare says why one move is better than another: by what happens at once if that
// tells, and otherwise by the cause that makes up most of the gap between them.
func (s *study) compare(good, other *search.Forecast) Advice {
	a := Advice{Move: good.Move, Other: other.Move, Chance: percents(good.Chance, other.Chance)}
	after := s.view.After(other.Move)
	switch {
	case wins(s.view, good.Move):
		a.Reason = Wins
	case good.Move.Cards == s.view.Lacks:
		a.Reason = Sells
	case good == other:
		a.Reason = Forced
	case !outdoes(good, other) || a.Chance.Move == a.Chance.Other:
		a.Reason = Equal
	case s.ruins(other.Move) && after.Over():
		a.Reason = OtherLoses
	case s.ruins(other.Move) && !s.ruins(good.Move):
		a.Reason = OtherRuins
	default:
		c := s.mainCause(good, other)
		if c.reason == Better && a.Chance.Move-a.Chance.Other == 1 { // one point, with nothing behind it, is no reason
			c = cause{reason: Equal}
		}
		a.Reason, a.Cards, a.Figure = c.reason, c.cards, c.figure
	}
	return a
}

func (s *study) ruins(move game.Move) bool {
	return game.Event{Move: move, Smeared: s.view.Smeared}.Ruined()
}
