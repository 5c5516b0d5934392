package game

import (
	"fmt"
	"strings"
)

// Colour is the colour of a stroke card.
type Colour uint8

// The five colours.
const (
	Red Colour = iota
	Yellow
	Green
	Blue
	Brown
)

// Colours is the number of colours; range over it to visit each.
const Colours Colour = 5

// letters spell the colours in the notation. Blue has b, so brown has n.
const letters = "rygbn"

// String returns the colour's English name in lower case.
func (c Colour) String() string {
	return [Colours]string{"red", "yellow", "green", "blue", "brown"}[c]
}

// Cards is a set of stroke cards, counted by colour.
type Cards [Colours]uint8

// Card returns a set of one card.
func Card(colour Colour) Cards {
	var c Cards
	c[colour] = 1
	return c
}

// ParseCards reads what [Cards.String] writes, in any order.
func ParseCards(text string) (Cards, error) {
	var c Cards
	for _, letter := range text {
		colour := strings.IndexRune(letters, letter)
		if colour < 0 || c[colour] == cardsPerColour {
			return Cards{}, fmt.Errorf("cards %q: want at most %d each of the letters %s", text, cardsPerColour, letters)
		}
		c[colour]++
	}
	return c, nil
}

// String spells one letter for each card: r, y, g, b, and n for brown.
func (c Cards) String() string {
	var text strings.Builder
	for _, colour := range c.List() {
		text.WriteByte(letters[colour])
	}
	return text.String()
}

// List returns the cards one by one, in the order of the colours.
func (c Cards) List() []Colour {
	var list []Colour
	for colour := range Colours {
		for range c[colour] {
			list = append(list, colour)
		}
	}
	return list
}

// nth returns what List()[n] would, without making the list.
func (c Cards) nth(n int) Colour {
	colour := Red
	for n >= int(c[colour]) {
		n -= int(c[colour])
		colour++
	}
	return colour
}

// Count returns the number of cards.
func (c Cards) Count() int {
	return int(c[Red]) + int(c[Yellow]) + int(c[Green]) + int(c[Blue]) + int(c[Brown])
}

// Plus returns both sets together.
func (c Cards) Plus(other Cards) Cards {
	for colour := range Colours {
		c[colour] += other[colour]
	}
	return c
}

// Minus returns the cards that are left when those in other are taken away.
func (c Cards) Minus(other Cards) Cards {
	for colour := range Colours {
		c[colour] -= min(c[colour], other[colour])
	}
	return c
}

// Common returns the cards that are in both sets.
func (c Cards) Common(other Cards) Cards {
	for colour := range Colours {
		c[colour] = min(c[colour], other[colour])
	}
	return c
}

// Contains reports whether every card of other is in c.
func (c Cards) Contains(other Cards) bool {
	return c.Common(other) == other
}
