package coach

import (
	"finaltouch/game"
	"finaltouch/game/internal/search"
)

// cause is a reason that is true of two moves, and how much of the gap between their chances it makes.
type cause struct {
	reason Reason
	weight float64
	figure Percents
	cards  game.Cards
}

func heavier(a, b cause) cause {
	if b.weight > a.weight {
		return b
	}
	return a
}

// mainCause splits the gap in three: who sells the painting, who ruins it, and what
// is left in the hand. A cause that makes under a quarter of the gap is no reason.
func (s *study) mainCause(good, other *search.Forecast) cause {
	none := cause{reason: Better, weight: (good.Chance - other.Chance) / 4, figure: percents(good.Chance, other.Chance)}
	return heavier(heavier(none, s.whoSells(good, other)), heavier(s.whoRuins(good, other), s.whatIsLeft(good, other)))
}

func (s *study) whoSells(good, other *search.Forecast) cause {
	rival, own := shifted(Guards, search.RivalSale, good, other), shifted(Prepares, search.OwnSale, good, other)
	risk := percents(s.search.Risk(good.Move), s.search.Risk(other.Move))
	c := heavier(rival, own)
	switch {
	case rival.weight == 0:
	case s.ruins(good.Move):
		c.reason = Denies
	case 2*(risk.Other-risk.Move) > rival.figure.Other-rival.figure.Move: // most of the danger is in the very next move
		c = cause{reason: Safe, figure: risk}
	}
	c.weight = rival.weight + own.weight
	return c
}

func (s *study) whoRuins(good, other *search.Forecast) cause {
	rival, own := shifted(Corners, search.RivalRuin, good, other), shifted(KeepsOut, search.OwnRuin, good, other)
	lacks, otherLacks := s.view.After(good.Move).Lacks, s.view.After(other.Move).Lacks
	oneOfEach := game.Cards{1, 1, 1, 1, 1}
	usedUp := surplus(otherLacks.Common(oneOfEach), lacks.Common(oneOfEach))
	outs := surplus(s.kept(good).Common(lacks), s.kept(other).Common(otherLacks)).Common(other.Move.Cards)
	c := rival
	switch {
	case usedUp.Count() > 0 && rival.weight > 0:
		c = cause{reason: UsesUp, figure: rival.figure, cards: usedUp}
	case outs.Count() > 0 && own.weight > 0:
		c = cause{reason: KeepsOut, figure: own.figure, cards: outs}
	case rival.weight == 0:
		return cause{}
	}
	c.weight = rival.weight + own.weight
	return c
}

// whatIsLeft weighs what a move gains in the rounds that end as they would after the other.
func (s *study) whatIsLeft(good, other *search.Forecast) cause {
	next := s.view.Next.Needs()
	c := cause{reason: Saves, cards: surplus(s.kept(good).Common(next), s.kept(other).Common(next))}
	if c.cards.Count() == 0 {
		return cause{}
	}
	for ending := range search.Endings {
		// The conversion keeps arm64 from fusing the product with the sum.
		c.weight += float64(min(good.Share[ending], other.Share[ending]) * (good.Worth[ending] - other.Worth[ending]))
	}
	return c
}

func (s *study) kept(f *search.Forecast) game.Cards { return s.view.Hand.Minus(f.Move.Cards) }

// shifted weighs how much more often a move brings a welcome ending, or how much less
// often an unwelcome one. A shift the wrong way, or too small to show, weighs nothing.
func shifted(reason Reason, ending search.Ending, good, other *search.Forecast) cause {
	const visible = 3 // points
	c := cause{reason: reason, figure: percents(good.Share[ending], other.Share[ending])}
	gained := c.figure.Move - c.figure.Other
	worth := good.Worth[ending] - other.Chance
	if ending == search.RivalSale || ending == search.OwnRuin {
		gained, worth = -gained, good.Chance-other.Worth[ending]
	}
	if gained >= visible {
		c.weight = float64(gained) * max(worth, 0) / 100
	}
	return c
}

// surplus returns the cards that only a has, if a is the larger set.
func surplus(a, b game.Cards) game.Cards {
	if a.Count() <= b.Count() {
		return game.Cards{}
	}
	return a.Minus(b)
}
