package chance

import (
	"finaltouch/game"
	"finaltouch/game/internal/packed"
)

// A fact is one input of the net, which either holds of a position or does not.
// The facts are numbered: those about colours first, then those about money.
const (
	counts = 5 // of one colour: 0 to 3, and 4 or more
	// A stage is the smears and the next painting's need of a colour or, between
	// two rounds, how far the player sits behind the last mover.
	stages      = game.RuinousSmears*counts + game.MaxPlayers
	aboutColour = stages * counts * counts

	sums    = 2 + 3*packed.MaxSides // the sums of money that moneyFacts lists
	dollars = game.Goal + 1         // the values that a sum can have
	facts   = aboutColour + sums*dollars
)

// colourFacts tells for each colour how many cards are held and lacked, and at which
// stage. The colours share these facts, so the net treats them all alike.
func colourFacts(p *packed.Position) (list [game.Colours]int) {
	const most = (counts - 1) * packed.OneOfEach
	hand := p.Hand.Common(most)
	lacks := p.Lacks.Common(most)
	next := p.Next.Common(most)
	for colour := range game.Colours {
		stage := int(p.Smeared)*counts + next.Of(colour)
		if next == 0 {
			stage = game.RuinousSmears*counts + int(p.Behind)
		}
		// The fact's number has three digits: the stage, the cards lacked and the cards held.
		fact := stage
		fact = fact*counts + lacks.Of(colour)
		fact = fact*counts + hand.Of(colour)
		list[colour] = fact
	}
	return list
}

// moneyFacts fills an empty list with both prices, and with each side's way to the
// goal: now, after a sale, and after another side's ruin.
func moneyFacts(list []int, p *packed.Position) []int {
	add := func(sum int8) {
		// Each place in the list has a fact of its own for every value.
		first := aboutColour + len(list)*dollars
		list = append(list, first+int(max(sum, 0)))
	}
	add(p.Price)
	add(int8(p.Next.Count()))
	for _, toGo := range p.ToGo[:p.Sides()] {
		add(toGo)
		add(toGo - p.Price)
		add(toGo - p.Price/2)
	}
	return list
}
