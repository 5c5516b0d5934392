package search

import (
	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// deal gives each other player a hand and a style by their reading, and shuffles the rest.
func (s *Search) deal() {
	left, p := s.unseen, &s.dealt
	for seat := range s.view.Players {
		if seat != s.view.Viewer {
			g := s.guessWithin(seat, left)
			hand := g.hand.Unpack().Common(left)
			p.hands[seat], p.styles[seat], left = packed.Pack(hand), g.style, left.Minus(hand)
		}
	}
	p.pile = s.shuffleUnder(p.pile[:0], left)
	for seat := range s.view.Players {
		for p.hands[seat].Count() < game.HandSize {
			p.hands[seat] += p.pile[len(p.pile)-1]
			p.pile = p.pile[:len(p.pile)-1]
		}
	}
	if len(p.pile) < mostLaid {
		p.pile = s.shuffleUnder(p.pile, s.view.Discards)
	}
	p.luck = *newDice(s.luck.source.Uint64())
}

// guessWithin looks for a guess that the cards left can supply. When the pile is
// low few can, so it soon gives up, and the deal makes up what is short by lot.
func (s *Search) guessWithin(seat int, left game.Cards) guess {
	g := s.readings[seat].pick(s.luck)
	for tries := 8; tries > 0 && !left.Contains(g.hand.Unpack()); tries-- {
		g = s.readings[seat].pick(s.luck)
	}
	return g
}

func (s *Search) shuffleUnder(pile []packed.Cards, cards game.Cards) []packed.Cards {
	top := len(pile)
	for colour := range game.Colours {
		for range cards[colour] {
			pile = append(pile, packed.Card(colour))
			last, other := len(pile)-1, top+s.luck.below(len(pile)-top)
			pile[last], pile[other] = pile[other], pile[last]
		}
	}
	return pile
}
