package coach

import (
	"fmt"
	"slices"

	"finaltouch/game/internal/search"
)

// Reason is what sets a move apart from another.
type Reason string

// The reasons. "You" is the player's side, and "a rival" is any other.
const (
	Forced Reason = "forced" // there is no other move
	Lost   Reason = "lost"   // every move loses the game at once
	Equal  Reason = "equal"  // the other move is about as good
	Wins   Reason = "wins"   // it wins the game
	Sells  Reason = "sells"  // it sells the painting

	OtherLoses Reason = "other_loses" // the other move ruins the painting and so loses the game
	OtherRuins Reason = "other_ruins" // the other move ruins a painting that is worth a fight

	// The move ruins the painting.
	MustRuin    Reason = "must_ruin"    // so would any; it keeps Cards, if any, for the next painting
	Denies      Reason = "denies"       // Figure: a rival would finish it
	RuinsAnyway Reason = "ruins_anyway" // Figure: you would ruin it later; it keeps Cards, if any, for the next

	// The move changes who sells the painting.
	Safe     Reason = "safe"     // Figure: the next player holds all that is left to lay
	Guards   Reason = "guards"   // Figure: a rival finishes the painting, sooner or later
	Blocks   Reason = "blocks"   // it leaves Cards to lay, which the next player seems to lack
	Prepares Reason = "prepares" // Figure: you finish it

	// The move changes who ruins it.
	UsesUp      Reason = "uses_up"      // the painting will lack no more of Cards; Figure: a rival ruins it
	SecondSmear Reason = "second_smear" // after it a rival must lay strokes or ruin; Figure: they ruin it
	Corners     Reason = "corners"      // Figure: a rival ruins it
	KeepsOut    Reason = "keeps_out"    // it keeps Cards to lay in place of a third smear; Figure: you ruin it
	LaysScarce  Reason = "lays_scarce"  // it lays a colour that a rival may use up, and keeps Cards; Figure as before
	SmearsLater Reason = "smears_later" // the other move is a smear that brings the third nearer; Figure as before

	// The move changes what is left in the hand.
	Saves  Reason = "saves"  // it keeps Cards, which the next painting needs
	Spares Reason = "spares" // it gives up Cards, of which you hold more, where the other gives up a colour's last card
	Clears Reason = "clears" // it gets rid of Cards, which the next painting does not need

	Better Reason = "better" // no one thing stands out; Figure: you win the game
)

var reasons = []Reason{
	Forced, Lost, Equal, Wins, Sells, OtherLoses, OtherRuins,
	MustRuin, Denies, RuinsAnyway,
	Safe, Guards, Blocks, Prepares,
	UsesUp, SecondSmear, Corners, KeepsOut, LaysScarce, SmearsLater,
	Saves, Spares, Clears, Better,
}

// UnmarshalText reads a reason, and refuses any other text.
func (r *Reason) UnmarshalText(text []byte) error {
	*r = Reason(text)
	if !slices.Contains(reasons, *r) {
		return fmt.Errorf("no reason is called %q", text)
	}
	return nil
}

// compare says why one move is better than another: by what happens at once if that
// tells, and otherwise by the cause that makes up most of the gap between them.
func (s *study) compare(good, other *search.Forecast) Advice {
	pair := contrast{study: s, good: good, other: other}
	var c cause
	switch {
	case wins(s.view, good.Move):
		c.reason = Wins
	case good.Move.Cards == s.view.Lacks:
		c.reason = Sells
	case s.loses(good.Move) && s.loses(other.Move):
		c.reason = Lost
	case good == other:
		c.reason = Forced
	case s.ruins(good.Move) && s.view.Hand.Common(s.view.Lacks).Count() == 0:
		c = cause{reason: MustRuin, cards: pair.savedForNext()}
	case s.loses(other.Move):
		c.reason = OtherLoses
	case !clearlyBetter(good, other):
		c.reason = Equal
	case s.ruins(other.Move) && !s.ruins(good.Move):
		c.reason = OtherRuins
	case s.ruins(good.Move) && !s.ruins(other.Move):
		c = pair.whyRuin()
	default:
		c = pair.mainCause()
	}
	return Advice{
		Move:   good.Move,
		Other:  other.Move,
		Reason: c.reason,
		Cards:  c.cards,
		Figure: c.figure,
		Chance: percents(good.Chance, other.Chance),
	}
}
