package search

import (
	"finaltouch/game"
	"finaltouch/game/internal/chance"
	"finaltouch/game/internal/packed"
)

// certain is the score of a game that is won. Scores are whole numbers so that
// every processor ranks the moves alike.
const certain = 10_000

// Ending is how a round ends, as the viewer's side sees it.
type Ending uint8

// The endings, and their number.
const (
	OwnSale Ending = iota
	RivalSale
	OwnRuin
	RivalRuin
	Endings
)

// afterOneRound plays a move out on the present deal, and scores the viewer's chance
// when the round has ended. It is quick and steady, and its causes can be put in words.
func (s *Search) afterOneRound(move packed.Cards) (score int, ending Ending) {
	p := s.dealt
	sold := p.playRound(move)
	own := s.view.Side(p.seat) == s.view.Side(s.view.Viewer)
	switch {
	case sold && own:
		ending = OwnSale
	case sold:
		ending = RivalSale
	case own:
		ending = OwnRuin
	default:
		ending = RivalRuin
	}
	p.turnTo(s.view.Viewer)
	score = s.scores.get(keyOf(&p.Position), func() int { return scoreOf(p.Position) })
	return score, ending
}

// afterTwoRounds also plays the next painting out, which makes more of the reading
// and of the cards that are left, and so wins more games.
func (s *Search) afterTwoRounds(move packed.Cards) int {
	p := s.dealt
	p.playRound(move)
	if !p.Over() {
		p.playRound(p.nextMove())
	}
	p.turnTo(s.view.Viewer)
	// So far ahead, neither the hand nor the painting is known. The score is that of
	// a hand with one card of each colour, averaged over the paintings that may come.
	p.Hand = packed.OneOfEach
	if p.Behind == 0 {
		p.Hand -= packed.Card(game.Red) // the last mover has yet to draw
	}
	p.Lacks = 0
	return s.scores.get(keyOf(&p.Position), func() int { return s.meanScore(p.Position) })
}

// meanScore averages a position over the paintings that may come next.
func (s *Search) meanScore(p packed.Position) int {
	shown := s.view.Played().With(s.view.Painting).With(s.view.Next)
	total := 0
	for m := range game.Masterpieces {
		if !shown.Has(m) {
			p.Lacks = packed.Pack(m.Needs())
			p.Price = int8(m.Price())
			total += scoreOf(p)
		}
	}
	paintings := int(game.Masterpieces) - shown.Count()
	return total / max(1, paintings)
}

func scoreOf(p packed.Position) int {
	net := chance.For(int(p.Players))
	return int(certain * net.Of(&p))
}

// keyOf tells apart the positions between two rounds that one search can meet.
func keyOf(p *packed.Position) uint64 {
	// Within a search, the painting on the easel is either the known next one or unknown.
	paintingKnown := min(p.Lacks, 1)
	key := uint64(p.Hand)
	key = key<<6 | uint64(paintingKnown)
	key = key<<2 | uint64(p.Behind)
	for _, toGo := range p.ToGo {
		key = key<<8 | uint64(uint8(toGo))
	}
	return key
}
