package search

import (
	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// deal gives each other player a hand and a style drawn from the reading of their moves,
// and shuffles the other unseen cards into a pile.
func (s *Search) deal() {
	p := &s.dealt
	left := s.unseen
	for seat := range s.view.Players {
		if seat == s.view.Viewer {
			continue
		}
		g := s.guessWithin(seat, left)
		hand := g.hand.Unpack().Common(left)
		p.hands[seat] = packed.Pack(hand)
		p.styles[seat] = g.style
		left = left.Minus(hand)
	}
	p.pile = s.shuffleUnder(p.pile[:0], left)
	// A hand that the cards left could not supply is made up from the bottom of the pile.
	for seat := range s.view.Players {
		for p.hands[seat].Count() < game.HandSize {
			p.hands[seat] += p.pile[len(p.pile)-1]
			p.pile = p.pile[:len(p.pile)-1]
		}
	}
	if len(p.pile) < mostLaid {
		p.pile = s.shuffleUnder(p.pile, s.view.Discards)
	}
	p.random = *newDice(s.random.source.Uint64())
}

// guessWithin looks for a guess that the cards left can supply. When the pile is
// low few can, so it soon gives up, and the deal makes up what is short at random.
func (s *Search) guessWithin(seat int, left game.Cards) guess {
	const retries = 8
	g := s.readings[seat].pick(s.random)
	for range retries {
		if left.Contains(g.hand.Unpack()) {
			break
		}
		g = s.readings[seat].pick(s.random)
	}
	return g
}

// shuffleUnder adds cards to the bottom of a pile, in a random order.
func (s *Search) shuffleUnder(pile []packed.Cards, cards game.Cards) []packed.Cards {
	top := len(pile)
	for colour := range game.Colours {
		for range cards[colour] {
			pile = append(pile, packed.Card(colour))
			last := len(pile) - 1
			other := top + s.random.below(len(pile)-top)
			pile[last], pile[other] = pile[other], pile[last]
		}
	}
	return pile
}
