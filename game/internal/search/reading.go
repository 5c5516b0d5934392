package search

import (
	"slices"

	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

const (
	shortHands = 126              // the sets of up to four cards that five colours make
	allHands   = shortHands + 126 // and with them, the sets of five cards
)

// hands lists those sets, the smaller first. handIndex finds one in the list, and
// grown finds a short hand with one more card of a colour.
var hands, handIndex, grown = listHands()

func listHands() (list []packed.Cards, index map[packed.Cards]int, grown [shortHands][game.Colours]int) {
	list = []packed.Cards{0}
	index = map[packed.Cards]int{0: 0}
	for i := range shortHands {
		for colour := range game.Colours {
			hand := list[i] + packed.Card(colour)
			if _, listed := index[hand]; !listed {
				index[hand] = len(list)
				list = append(list, hand)
			}
			grown[i][colour] = index[hand]
		}
	}
	return list, index, grown
}

// weights holds a number for each of the hands.
type weights [allHands]float64

// refill passes each short hand's weight on to the full hands that it can become,
// once for each order in which the cards can come.
func (w *weights) refill() {
	for short := range shortHands {
		for _, larger := range grown[short] {
			w[larger] += w[short]
		}
	}
}

// follow weighs each hand by how well it explains a seat's moves in one style.
// It takes every colour to be as easily drawn as any other.
func follow(view *game.View, seat int, s Style) weights {
	w := weights{0: 1} // the empty hand, from which every full one is drawn
	w.refill()
	history := view.History()
	for turn, event := range history {
		if event.Seat != seat {
			continue
		}
		var after weights
		move := packed.Pack(event.Cards)
		p := &packed.Position{
			Lacks:   packed.Pack(event.Lacks),
			Next:    packed.Pack(nextAt(view, history[turn:]).Needs()),
			Smeared: int8(event.Smeared),
			Price:   int8(event.Painting.Price()),
		}
		for i := shortHands; i < allHands; i++ {
			p.Hand = hands[i]
			if p.Hand.Contains(move) {
				after[handIndex[p.Hand-move]] = w[i] * s.likelihood(p, move)
			}
		}
		after.refill()
		w = after
	}
	return w
}

// nextAt returns the painting that was next before a move. The events go from that move to the present.
func nextAt(view *game.View, latest []game.Event) game.Masterpiece {
	ended := slices.IndexFunc(latest, game.Event.EndedRound)
	switch ended {
	case -1: // the round is still on
		return view.Next
	case len(latest) - 1: // it has only just ended
		return view.Painting
	default:
		return latest[ended+1].Painting
	}
}

// guess is one answer to what a player holds and how they play.
type guess struct {
	hand   packed.Cards
	style  Style
	weight float64
}

// reading is every guess about one player that the unseen cards allow.
type reading struct {
	guesses []guess
	upTo    []float64 // the running total of their weights
}

// read weighs each hand and style that a seat may have, by how well they explain its
// moves and by how likely the hand is among the unseen cards.
func read(view *game.View, seat int) reading {
	var r reading
	var total float64
	unseen := view.Unseen()
	for s := range styles {
		explains := follow(view, seat, s)
		for i := shortHands; i < allHands; i++ {
			ways := float64(waysToDraw(hands[i].Unpack(), unseen))
			// The conversion rounds the product. Without it arm64 would fuse
			// it with the sum below, and might choose another move than amd64.
			weight := float64(habits[s].share * explains[i] * ways)
			if weight > 0 {
				total += weight
				r.guesses = append(r.guesses, guess{hands[i], s, weight})
				r.upTo = append(r.upTo, total)
			}
		}
	}
	return r
}

// waysToDraw counts the ways to draw a hand's cards in one given order.
func waysToDraw(hand, from game.Cards) int {
	ways := 1
	for colour := range game.Colours {
		for drawn := range int(hand[colour]) {
			ways *= int(from[colour]) - drawn
		}
	}
	return ways
}

func (r *reading) total() float64 { return r.upTo[len(r.upTo)-1] }

// pick draws a guess at random, in proportion to its weight.
func (r *reading) pick(random *dice) guess {
	target := random.fraction() * r.total()
	i, _ := slices.BinarySearch(r.upTo, target)
	return r.guesses[i]
}

func (r *reading) chanceOfHolding(cards packed.Cards) float64 {
	holding := 0.0
	for _, g := range r.guesses {
		if g.hand.Contains(cards) {
			holding += g.weight
		}
	}
	return holding / r.total()
}
