package coach

import (
	"cmp"

	"finaltouch/game"
	"finaltouch/game/internal/search"
)

// contrast sets a good move against one that is clearly worse.
type contrast struct {
	*study
	good, other *search.Forecast
}

// cause is a reason that is true of two moves. The zero cause is no reason.
type cause struct {
	reason Reason
	figure Percents
	cards  game.Cards
	// weight is how much of the gap between their chances it makes.
	weight float64
}

// whyRuin says what would go wrong if the player laid a stroke in place of the third smear.
func (c contrast) whyRuin() cause {
	if c.other.Share[search.OwnRuin] > c.other.Share[search.RivalSale] {
		return cause{reason: RuinsAnyway, figure: c.shares(search.OwnRuin), cards: c.savedForNext()}
	}
	return cause{reason: Denies, figure: c.shares(search.RivalSale)}
}

// mainCause splits the gap in three: who sells the painting, who ruins it, and what
// is left in the hand. A cause that makes under a quarter of the gap is no reason.
func (c contrast) mainCause() cause {
	main := cause{
		reason: Better,
		figure: percents(c.good.Chance, c.other.Chance),
		weight: (c.good.Chance - c.other.Chance) / 4,
	}
	// Two smears leave the same painting, so they differ only in the hand.
	if c.good.Move.Smear && c.other.Move.Smear {
		return cmp.Or(c.whatIsLeft(), main)
	}
	for _, found := range []cause{c.whoSells(), c.whoRuins(), c.whatIsLeft()} {
		if found.weight > main.weight {
			main = found
		}
	}
	return main
}

// whoSells looks for a cause in how the two moves change who sells the painting.
func (c contrast) whoSells() cause {
	fewerForRival := c.gain(search.RivalSale)
	moreForUs := c.gain(search.OwnSale)
	rivalSales := c.shares(search.RivalSale)
	risk := percents(c.search.Risk(c.good.Move), c.search.Risk(c.other.Move))
	// The danger is urgent if over half of the rival's extra sales come in the very next move.
	extraSales := rivalSales.Other - rivalSales.Move
	extraSalesAtOnce := risk.Other - risk.Move
	urgent := fewerForRival > 0 && 2*extraSalesAtOnce > extraSales
	leavesMore := c.lacks(c.good).Count() > c.lacks(c.other).Count()

	var found cause
	switch {
	case !leavesMore && c.blocked().Count() > 0:
		found = cause{reason: Blocks, cards: c.blocked()}
	case urgent && risk.Other > 50:
		found = cause{reason: Safe, figure: risk}
	case moreForUs > fewerForRival && c.withinReach(1):
		found = cause{reason: Prepares, figure: c.shares(search.OwnSale)}
	case urgent:
		found = cause{reason: Safe, figure: risk}
	case fewerForRival > 0 && leavesMore:
		found = cause{reason: Guards, figure: rivalSales}
	case moreForUs > 0 && c.withinReach(2):
		found = cause{reason: Prepares, figure: c.shares(search.OwnSale)}
	default:
		return cause{}
	}
	found.weight = fewerForRival + moreForUs
	return found
}

// whoRuins looks for a cause in how the two moves change who ruins the painting.
func (c contrast) whoRuins() cause {
	moreForRival := c.gain(search.RivalRuin)
	fewerForUs := c.gain(search.OwnRuin)
	rivalRuins := c.shares(search.RivalRuin)
	ownRuins := c.shares(search.OwnRuin)
	usedUp := surplus(colours(c.lacks(c.other)), colours(c.lacks(c.good)))
	spareMoves := surplus(c.useful(c.good), c.useful(c.other)).Common(c.other.Move.Cards)
	secondSmear := c.good.Move.Smear && !c.other.Move.Smear && c.view.Smeared == game.RuinousSmears-2

	var found cause
	switch {
	case moreForRival > 0 && usedUp.Count() > 0:
		found = cause{reason: UsesUp, figure: rivalRuins, cards: usedUp}
	case moreForRival > 0 && secondSmear:
		found = cause{reason: SecondSmear, figure: rivalRuins}
	case fewerForUs > 0 && spareMoves.Count() > 0:
		found = cause{reason: KeepsOut, figure: ownRuins, cards: spareMoves}
	case fewerForUs > 0 && c.other.Move.Smear && !c.good.Move.Smear:
		found = cause{reason: SmearsLater, figure: ownRuins}
	case moreForRival > 0 && c.blocked().Count() > 0:
		found = cause{reason: Blocks, cards: c.blocked()}
	case fewerForUs > 0 && c.laysScarcer():
		found = cause{reason: LaysScarce, figure: ownRuins, cards: c.other.Move.Cards}
	case moreForRival > 0:
		found = cause{reason: Corners, figure: rivalRuins}
	default:
		return cause{}
	}
	found.weight = moreForRival + fewerForUs
	return found
}

// whatIsLeft looks for a cause in the cards that stay in the hand. Its weight is what the
// good move gains in the deals where the round ends the same way after both moves.
func (c contrast) whatIsLeft() cause {
	laid := c.good.Move.Cards
	needlessForNext := c.view.Hand.Minus(c.view.Next.Needs())
	unwanted := laid.Common(needlessForNext).Minus(c.other.Move.Cards)
	keepsMoreColours := colours(c.kept(c.good)).Count() > colours(c.kept(c.other)).Count()

	var found cause
	switch {
	case c.savedForNext().Count() > 0:
		found = cause{reason: Saves, cards: c.savedForNext()}
	case laid.Count() == 1 && c.kept(c.good).Contains(laid) && keepsMoreColours:
		found = cause{reason: Spares, cards: laid}
	case unwanted.Count() > 0 && unwanted.Common(c.view.Next.Needs()).Count() == 0:
		found = cause{reason: Clears, cards: unwanted}
	default:
		return cause{}
	}
	for ending := range search.Endings {
		both := min(c.good.Share[ending], c.other.Share[ending])
		// The conversion keeps arm64 from fusing the product with the sum.
		found.weight += float64(both * (c.good.Worth[ending] - c.other.Worth[ending]))
	}
	return found
}

// shares returns how often the round has an ending after each move.
func (c contrast) shares(ending search.Ending) Percents {
	return percents(c.good.Share[ending], c.other.Share[ending])
}

// gain is the chance to win that the good move adds by making a welcome ending more
// common, or an unwelcome one rarer. A shift the wrong way, or a tiny one, adds nothing.
func (c contrast) gain(ending search.Ending) float64 {
	const leastShift = 3 // points
	shares := c.shares(ending)
	shift := shares.Move - shares.Other
	worth := c.good.Worth[ending] - c.other.Chance
	if ending == search.RivalSale || ending == search.OwnRuin {
		shift = -shift
		worth = c.good.Chance - c.other.Worth[ending]
	}
	if shift < leastShift {
		return 0
	}
	return float64(shift) * max(worth, 0) / 100
}

// lacks returns what the painting lacks after a move.
func (s *study) lacks(f *search.Forecast) game.Cards { return s.view.After(f.Move).Lacks }

// kept returns what is left in the hand after a move.
func (s *study) kept(f *search.Forecast) game.Cards { return s.view.Hand.Minus(f.Move.Cards) }

// useful returns those of the kept cards that the painting still lacks.
func (s *study) useful(f *search.Forecast) game.Cards { return s.kept(f).Common(s.lacks(f)) }

// savedForNext returns the cards for the next painting that only the good move keeps.
func (c contrast) savedForNext() game.Cards {
	needs := c.view.Next.Needs()
	return surplus(c.kept(c.good).Common(needs), c.kept(c.other).Common(needs))
}

// withinReach reports whether the good move leaves the player with some of what the sale
// needs, and at most so many cards short.
func (c contrast) withinReach(short int) bool {
	held := c.useful(c.good).Count()
	return held > 0 && held+short >= c.lacks(c.good).Count()
}

// blocked returns a card that the other move lays, of a colour that the good one leaves
// untouched and that the next player probably does not hold.
func (c contrast) blocked() game.Cards {
	const unlikely = 0.4
	onlyOtherLays := c.lacks(c.good).Minus(c.lacks(c.other))
	for _, colour := range onlyOtherLays.List() {
		if c.good.Move.Cards[colour] == 0 && c.search.NextHolds(colour) < unlikely {
			return game.Card(colour)
		}
	}
	return game.Cards{}
}

// laysScarcer reports whether each move lays one stroke, and the painting lacks fewer of the good move's colour.
func (c contrast) laysScarcer() bool {
	good := c.good.Move.Cards.List()
	other := c.other.Move.Cards.List()
	if c.good.Move.Smear || len(good) > 1 || len(other) > 1 {
		return false
	}
	return c.view.Lacks[good[0]] < c.view.Lacks[other[0]]
}

// colours returns one card of each colour that is present.
func colours(cards game.Cards) game.Cards { return cards.Common(game.Cards{1, 1, 1, 1, 1}) }

// surplus returns the cards that only a has, if a is the larger set.
func surplus(a, b game.Cards) game.Cards {
	if a.Count() <= b.Count() {
		return game.Cards{}
	}
	return a.Minus(b)
}
