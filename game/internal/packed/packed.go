// Package packed counts cards at four bits a colour, so that a search handles all
// five colours in one step.
package packed

import "finaltouch/game"

// Cards is a hand, a move or what a painting lacks. No count exceeds 7, which leaves
// each colour's top bit free to catch a carry. The operators + and - work on it.
type Cards uint32

const (
	oneOfEach Cards = 0x11111
	topBits   Cards = 0x88888
)

// Card returns a set of one card.
func Card(colour game.Colour) Cards { return 1 << (4 * colour) }

// Pack packs a set with at most 7 of a colour.
func Pack(cards game.Cards) Cards {
	var c Cards
	for colour := range game.Colours {
		c += Cards(cards[colour]) * Card(colour)
	}
	return c
}

// Unpack undoes [Pack].
func (c Cards) Unpack() game.Cards {
	var cards game.Cards
	for colour := range game.Colours {
		cards[colour] = uint8(c.Of(colour))
	}
	return cards
}

// Of returns the number of cards of one colour.
func (c Cards) Of(colour game.Colour) int { return int(c >> (4 * colour) & 0xF) }

// Count returns the number of cards. The product adds all five counts up in the last colour's place.
func (c Cards) Count() int { return int(c * oneOfEach >> 16 & 0xF) }

// Colours returns one card of each colour that is present. Adding 7 sets the top bit of any count but zero.
func (c Cards) Colours() Cards { return (c + 7*oneOfEach) & topBits >> 3 }

// Contains reports whether every card of other is in c. A colour's top bit survives
// the subtraction only if c has enough of it.
func (c Cards) Contains(other Cards) bool { return ((c|topBits)-other)&topBits == topBits }

// Common returns the cards that are in both sets.
func (c Cards) Common(other Cards) Cards {
	enough := ((c | topBits) - other) & topBits // as in Contains
	atLeastOther := enough >> 3 * 0xF           // all four bits of each such colour
	return other&atLeastOther | c&^atLeastOther
}

// Outside returns the cards whose colours other does not have.
func (c Cards) Outside(other Cards) Cards { return c &^ (other.Colours() * 0xF) }

// First returns one card of the first colour in a set from [Cards.Colours].
func (c Cards) First() Cards { return c & -c }
