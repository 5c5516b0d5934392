// Package packed counts cards at four bits a colour, so that a search handles all
// five colours in one step.
package packed

import "finaltouch/game"

// Cards is a hand, a move or what a painting lacks. No count exceeds 7, which leaves
// each colour's top bit free to catch a carry. The operators + and - work on it.
type Cards uint32

// OneOfEach is one card of every colour.
const OneOfEach Cards = 0x11111

const (
	bitsPerColour = 4
	// countMask covers the count of the first colour. Times a set that has at most one card
	// of a colour, it covers the counts of that set's colours.
	countMask = 0xF
	// topBits is the top bit of every colour's count.
	topBits = 8 * OneOfEach
)

// Card returns a set of one card.
func Card(colour game.Colour) Cards { return 1 << (bitsPerColour * colour) }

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
func (c Cards) Of(colour game.Colour) int {
	shifted := c >> (bitsPerColour * colour)
	return int(shifted & countMask)
}

// Count returns the number of cards.
func (c Cards) Count() int {
	// The product has the sum of all five counts in the last colour's place.
	sums := c * OneOfEach
	return sums.Of(game.Colours - 1)
}

// Colours returns one card of each colour that is present.
func (c Cards) Colours() Cards {
	// Adding 7 sets the top bit of any count but zero.
	present := (c + 7*OneOfEach) & topBits
	return present >> (bitsPerColour - 1)
}

// atLeast returns the top bit of each colour of which c has as many cards as other, or more.
// The subtraction borrows the top bit of the other colours.
func (c Cards) atLeast(other Cards) Cards {
	difference := (c | topBits) - other
	return difference & topBits
}

// Contains reports whether every card of other is in c.
func (c Cards) Contains(other Cards) bool { return c.atLeast(other) == topBits }

// Common returns the cards that are in both sets.
func (c Cards) Common(other Cards) Cards {
	// The smaller count is other's in these colours, and c's in the rest.
	colours := c.atLeast(other) >> (bitsPerColour - 1)
	mask := colours * countMask
	return (other & mask) | (c &^ mask)
}

// Inside returns the cards whose colours other has.
func (c Cards) Inside(other Cards) Cards { return c & (other.Colours() * countMask) }

// Outside returns the cards whose colours other does not have.
func (c Cards) Outside(other Cards) Cards { return c &^ (other.Colours() * countMask) }

// First returns one card of the first colour in a set from [Cards.Colours], which is its lowest bit.
func (c Cards) First() Cards { return c & -c }
