package search

import (
	"math"

	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// Style is a rule of thumb for choosing a move. Two are levels; Master uses all
// four to explain the others' moves and to play rounds out.
type Style uint8

// The styles.
const (
	Eager      Style = iota // Apprentice
	Patient                 // Painter
	thrifty                 // Painter's plan, with some thought for which card to lay
	thoughtful              // goes by merit; stands for Master and for any other thoughtful player
	styles
)

// habits gives, for each style, the share of strangers that Master expects to have it, and
// the randomness: how often such a player makes any legal move instead. Since that is never
// zero, a bluff can make a hand look unlikely but never impossible.
var habits = [styles]struct{ share, randomness float64 }{
	Eager:      {share: 1, randomness: 0.03},
	Patient:    {share: 6, randomness: 0.02},
	thrifty:    {share: 3, randomness: 0.03},
	thoughtful: {share: 4, randomness: 0.1},
}

// Choose returns the style's move for a viewer who is on turn.
func (s Style) Choose(view *game.View, seed uint64) game.Move {
	p := packed.PositionOf(&view.Board, view.Hand)
	return p.Move(s.choose(&p, newDice(seed)))
}

// options returns the cards that a player of a simple style would lay: all together, or any one.
func (s Style) options(p *packed.Position) (cards packed.Cards, together bool) {
	useful := p.Hand.Common(p.Lacks)
	smears := p.Hand.Outside(p.Lacks)
	switch {
	case useful == p.Lacks: // a sale
		return useful, true
	case s == Eager && useful != 0:
		return useful, true
	case useful == 0: // there is nothing to do but smear
		return smears.Colours(), false
	case smears != 0 && p.Smeared < lastSafeSmear:
		return smears.Colours(), false
	default:
		return useful.Colours(), false
	}
}

// choose serves the simple styles; the thoughtful one makes [bestMove].
func (s Style) choose(p *packed.Position, random *dice) packed.Cards {
	cards, together := s.options(p)
	// The number is drawn even if it is not needed, so that all playouts of one deal get the same numbers.
	skip := random.below(cards.Count())
	switch {
	case together:
		return cards
	case s == thrifty:
		return thriftiest(p, cards)
	}
	for range skip {
		cards -= cards.First()
	}
	return cards.First()
}

func thriftiest(p *packed.Position, cards packed.Cards) packed.Cards {
	best := cards.First()
	for rest := cards - best; rest != 0; rest -= rest.First() {
		card := rest.First()
		if thrift(p, card) > thrift(p, best) {
			best = card
		}
	}
	return best
}

// thrift is higher for a smear that the next painting can spare, and for a stroke
// that comes nearer to using up its colour. Each point makes a card twice as likely.
func thrift(p *packed.Position, card packed.Cards) int {
	count := func(cards packed.Cards) int { return cards.Inside(card).Count() }
	lacked := count(p.Lacks)
	switch lacked {
	case 0:
		return count(p.Hand) - count(p.Next)
	case 1:
		return 3
	default:
		return 2 - 2*lacked
	}
}

// likelihood returns the chance that a player of this style makes a legal move.
func (s Style) likelihood(p *packed.Position, move packed.Cards) float64 {
	var moves, total float64
	for other := range p.Moves {
		moves++
		total += s.appeal(p, other)
	}
	randomness := habits[s].randomness
	atRandom := randomness / moves
	onPurpose := (1 - randomness) * s.appeal(p, move) / total
	return atRandom + onPurpose
}

// appeal is in proportion to how often the style makes a move.
func (s Style) appeal(p *packed.Position, move packed.Cards) float64 {
	if s == thoughtful {
		return math.Ldexp(1, merit(p, move)/meritToDouble)
	}
	cards, together := s.options(p)
	switch {
	case together && move == cards:
		return 1
	case together, move.Count() > 1, !cards.Contains(move):
		return 0
	case s == thrifty:
		return math.Ldexp(1, thrift(p, move))
	default:
		return 1
	}
}
