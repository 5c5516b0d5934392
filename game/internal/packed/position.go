package packed

import "finaltouch/game"

// MaxSides is the most rivals that a game can have.
const MaxSides = 3

// Position is what a player sees on their turn, without the history and the discards.
// It repeats the rules without their checks, which makes it several times as fast as
// a [game.State]. A move in it is just its cards: they are a smear if not lacked.
type Position struct {
	Hand, Lacks Cards
	Next        Cards // what the next painting needs, or zero before it is turned up
	Smeared     int8
	Price       int8
	Players     int8
	// Behind is how many seats after the last mover the player sits, once a move is laid.
	Behind int8
	// ToGo is how many dollars each side is short of the goal: the player's own,
	// then those that move next.
	ToGo [MaxSides]int8
}

// PositionOf returns the position of the player on turn, who holds hand.
func PositionOf(board *game.Board, hand game.Cards) Position {
	p := Position{
		Hand:    Pack(hand),
		Lacks:   Pack(board.Lacks),
		Next:    Pack(board.Next.Needs()),
		Smeared: int8(board.Smeared),
		Price:   int8(board.Painting.Price()),
		Players: int8(board.Players),
	}
	for side := range board.Sides() {
		money := board.Money[board.Side(board.Seat+side)]
		p.ToGo[side] = int8(board.Goal() - money)
	}
	return p
}

// Sides returns the number of rivals: players, or teams when four play.
func (p *Position) Sides() int {
	if p.Players == MaxSides {
		return MaxSides
	}
	return 2
}

// Moves yields the legal moves: the improvements, from the largest, and then the smears.
func (p *Position) Moves(yield func(Cards) bool) {
	useful := p.Hand.Common(p.Lacks)
	move := useful
	for move != 0 {
		if !yield(move) {
			return
		}
		// Count down as with the digits of a number: take one card of the first colour
		// that has any, and give the colours before it all their useful cards again.
		first := move.Colours().First()
		earlierColours := first - 1 // a mask
		move -= first
		move += useful & earlierColours
	}
	smears := p.Hand.Outside(p.Lacks).Colours()
	for smears != 0 {
		smear := smears.First()
		if !yield(smear) {
			return
		}
		smears -= smear
	}
}

// Move returns the move that lays the cards.
func (p *Position) Move(cards Cards) game.Move {
	return game.NewMove(cards.Unpack(), p.Lacks.Unpack())
}

// Lay makes a move, and reports whether it ended the round. The position is still the
// mover's, who has drawn no card yet.
func (p *Position) Lay(move Cards) (ended bool) {
	p.Hand -= move
	p.Behind = 0
	switch {
	case move == p.Lacks: // a sale
		p.ToGo[0] -= p.Price
	case p.Lacks.Contains(move):
		p.Lacks -= move
		return false
	case p.Smeared < game.RuinousSmears-1:
		p.Smeared++
		return false
	default: // a ruin
		for side := 1; side < p.Sides(); side++ {
			p.ToGo[side] -= p.Price / 2
		}
	}
	p.Lacks = p.Next
	p.Price = int8(p.Next.Count())
	p.Next = 0
	p.Smeared = 0
	return true
}

// Pass turns the position to the next player, who holds hand.
func (p *Position) Pass(hand Cards) {
	p.Hand = hand
	p.Behind++
	// The next side comes first, and this one goes last.
	g := &p.ToGo
	if p.Sides() == MaxSides {
		g[0], g[1], g[2] = g[1], g[2], g[0]
	} else {
		g[0], g[1] = g[1], g[0]
	}
}

// Over reports whether a side has reached the goal.
func (p *Position) Over() bool {
	over, _ := p.Result()
	return over
}

// Result reports whether the game is over, and if so whether the player's side has won.
func (p *Position) Result() (over, won bool) {
	least := min(p.ToGo[0], p.ToGo[1])
	if p.Sides() == MaxSides {
		least = min(least, p.ToGo[2])
	}
	over = least <= 0
	won = over && p.ToGo[0] == least
	return over, won
}
