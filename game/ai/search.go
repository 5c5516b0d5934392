package ai

import (
	"cmp"
	"math"
	"slices"

	"finaltouch/game"
)

const (
	// budget is the number of playouts after which a search starts no new heat.
	// It is a count and not a time, so that games replay.
	budget = 16_000
	// heatDeals is the number of deals between two chances to drop a move.
	heatDeals = 100
	// A move is dropped when this many standard errors would not put it ahead of
	// the leader by more than a trifle.
	doubt  = 2
	trifle = certain / 1000
)

// search is Master's work on one decision.
type search struct {
	view     *game.View
	unseen   game.Cards
	readings [game.MaxPlayers]reading
	luck     *dice
	dealt    playout
}

func newSearch(view *game.View, luck *dice) *search {
	s := &search{view: view, unseen: view.Unseen(), luck: luck}
	s.dealt = playout{
		players: view.Players, sides: view.Sides(), goal: view.Goal(),
		seat: view.Seat, position: *positionOf(view), known: new(craftyMoves),
	}
	copy(s.dealt.money[:], view.Money[:view.Sides()])
	s.dealt.hands[view.Viewer], s.dealt.styles[view.Viewer] = pack(view.Hand), crafty
	for seat := range view.Players {
		if seat != view.Viewer {
			s.readings[seat] = read(view, seat)
		}
	}
	return s
}

// candidate is a move with its score in each deal so far.
type candidate struct {
	move   game.Move
	scores []int16
	total  int
}

// rank sorts the moves, the best first. They race: all are played out on the same
// deals, and those that fall behind leave the budget to the rest.
func (s *search) rank(moves []game.Move) {
	all := make([]candidate, len(moves))
	for i, move := range moves {
		all[i].move = move
	}
	// Among moves that all seem to win, the largest is the one that finishes.
	slices.SortStableFunc(all, func(a, b candidate) int { return b.move.Cards.Count() - a.move.Cards.Count() })
	for racing, spent := all, 0; len(racing) > 1 && spent < budget; racing = dropLaggards(racing) {
		for range heatDeals {
			s.deal()
			for i := range racing {
				c := &racing[i]
				score := s.dealt.run(pack(c.move.Cards))
				c.scores, c.total = append(c.scores, int16(score)), c.total+score
			}
		}
		spent += heatDeals * len(racing)
	}
	for i := range all {
		moves[i] = all[i].move
	}
}

// dropLaggards sorts the candidates, and cuts off the last while they are out of the race.
func dropLaggards(racing []candidate) []candidate {
	slices.SortStableFunc(racing, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
	for len(racing) > 1 && !racing[len(racing)-1].mayOvertake(&racing[0]) {
		racing = racing[:len(racing)-1]
	}
	return racing
}

func (c *candidate) mayOvertake(leader *candidate) bool {
	var squares int64
	for deal, score := range c.scores {
		gap := int64(leader.scores[deal] - score)
		squares += gap * gap
	}
	return c.total+doubt*int(math.Sqrt(float64(squares))) > leader.total+trifle*len(c.scores)
}

// deal gives each other player a hand and a style by their reading, and shuffles the rest.
func (s *search) deal() {
	left, p := s.unseen, &s.dealt
	for seat := range p.players {
		if seat != s.view.Viewer {
			g := s.guessWithin(seat, left)
			hand := g.hand.unpack().Common(left)
			p.hands[seat], p.styles[seat], left = pack(hand), g.style, left.Minus(hand)
		}
	}
	p.pile = s.shuffleUnder(p.pile[:0], left)
	for seat := range p.players {
		for p.hands[seat].count() < game.HandSize {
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
func (s *search) guessWithin(seat int, left game.Cards) guess {
	g := s.readings[seat].pick(s.luck)
	for tries := 8; tries > 0 && !left.Contains(g.hand.unpack()); tries-- {
		g = s.readings[seat].pick(s.luck)
	}
	return g
}

func (s *search) shuffleUnder(pile []packed, cards game.Cards) []packed {
	top := len(pile)
	for colour := range game.Colours {
		for range cards[colour] {
			pile = append(pile, card(colour))
			last, other := len(pile)-1, top+s.luck.below(len(pile)-top)
			pile[last], pile[other] = pile[other], pile[last]
		}
	}
	return pile
}
