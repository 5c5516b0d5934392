package input

import (
	"strconv"
	"strings"

	"finaltouch/game"
)

// placesMark parts a pick's cards from their places, as in "ybb.22".
const placesMark = "."

// Selection is which cards of a hand are ticked: a bit for each place, the leftmost lowest.
// The cards alone would not tell which of two like ones was tapped.
type Selection uint8

// Select returns the selection of the leftmost such cards in a hand.
func Select(hand, cards game.Cards) Selection {
	var s Selection
	for place, colour := range hand.List() {
		card := game.Card(colour)
		if cards.Contains(card) {
			cards = cards.Minus(card)
			s = s.Toggle(place)
		}
	}
	return s
}

// Has reports whether the card in a place is ticked.
func (s Selection) Has(place int) bool { return s&(1<<place) != 0 }

// Toggle returns the selection with one place ticked or unticked.
func (s Selection) Toggle(place int) Selection { return s ^ (1 << place) }

// Cards returns the ticked cards of a hand.
func (s Selection) Cards(hand game.Cards) game.Cards {
	var cards game.Cards
	for place, colour := range hand.List() {
		if s.Has(place) {
			cards = cards.Plus(game.Card(colour))
		}
	}
	return cards
}

// Value writes the selection for a button. The places are left out if they are the leftmost.
func (s Selection) Value(hand game.Cards) string {
	cards := s.Cards(hand)
	if s == Select(hand, cards) {
		return cards.String()
	}
	return cards.String() + placesMark + strconv.Itoa(int(s))
}

// ParseSelection reads a [Selection.Value]. Places that do not hold its cards are ignored.
func ParseSelection(value string, hand game.Cards) Selection {
	spelt, places, _ := strings.Cut(value, placesMark)
	cards, _ := game.ParseCards(spelt) // nonsense reads as no cards
	bits, err := strconv.ParseUint(places, 10, hand.Count())
	s := Selection(bits)
	if err == nil && s.Cards(hand) == cards {
		return s
	}
	return Select(hand, cards)
}
