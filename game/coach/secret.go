package coach

import (
	"fmt"
	"slices"

	"finaltouch/game"
)

// SecretKind is what a [Secret] reveals.
type SecretKind string

// The kinds of secret.
const (
	// MissedSale: the player held Cards, all that the painting lacked, and their side never sold it.
	MissedSale SecretKind = "missed_sale"
	// NeedlessRuin: the player ruined the painting, though they could have laid a stroke. Cards
	// are colours that it would still have lacked, and that the rival did not hold.
	NeedlessRuin SecretKind = "needless_ruin"
	// Bluff: the player chose to leave one stroke, Cards, which they did not hold. The rival,
	// who moved next, ruined the painting.
	Bluff SecretKind = "bluff"
)

// Secret is a moment of a game that only its hidden cards explain. The zero value is none.
type Secret struct {
	Kind     SecretKind
	Painting game.Masterpiece
	// Seat made the move, and Rival moved after them.
	Seat, Rival int
	Cards       game.Cards
}

// fearedStrokes is the most that a painting may lack for a player to fear that the next one will finish it.
const fearedStrokes = 3

// Reveal replays a game that is over and returns its best secret, if it has one: a missed
// sale, else a needless ruin, else a bluff, and of one kind that of the dearest painting.
// It looks only at the turns for which own reports that a person moved.
func Reveal(start game.State, moves []game.Move, own func(turn int) bool) (Secret, error) {
	// states[n] is the position before moves[n].
	states := []game.State{start}
	for n, move := range moves {
		next := states[n]
		if err := next.Play(move); err != nil {
			return Secret{}, fmt.Errorf("move %d: %w", next.Turn+1, err)
		}
		states = append(states, next)
	}
	var best Secret
	for n := range moves {
		if !own(states[n].Turn) {
			continue
		}
		found := secretOf(states[n:], moves[n:])
		if found.outranks(best) {
			best = found
		}
	}
	return best, nil
}

// outranks puts the rarer kind first, and then the dearer painting.
func (s Secret) outranks(other Secret) bool {
	if s.Kind == other.Kind {
		return s.Painting.Price() > other.Painting.Price()
	}
	rarestLast := []SecretKind{"", Bluff, NeedlessRuin, MissedSale}
	return slices.Index(rarestLast, s.Kind) > slices.Index(rarestLast, other.Kind)
}

// secretOf returns the secret of the first of some moves, given the positions from there to the game's end.
func secretOf(states []game.State, moves []game.Move) Secret {
	before := &states[0]
	after := &states[1]
	end := &states[len(states)-1]
	secret := Secret{Painting: before.Painting, Seat: before.Seat, Rival: after.Seat}
	switch {
	case missedSale(before, end):
		secret.Kind = MissedSale
		secret.Cards = before.Lacks
	case after.Ruined[before.Seat].Has(before.Painting):
		secret.Kind = NeedlessRuin
		secret.Cards = safelyLeft(before, before.Hands[after.Seat])
	case len(moves) > 1 && bluffed(before, moves[0], after, &states[2]):
		secret.Kind = Bluff
		secret.Cards = after.Lacks
	}
	if secret.Cards.Count() == 0 {
		return Secret{}
	}
	return secret
}

// missedSale reports whether the player on turn could sell a painting that their side had not sold by the end.
func missedSale(now, end *game.State) bool {
	if !now.Hands[now.Seat].Contains(now.Lacks) {
		return false
	}
	for seat := range now.Players {
		if now.Side(seat) == now.Side(now.Seat) && end.Finished[seat].Has(now.Painting) {
			return false
		}
	}
	return true
}

// safelyLeft looks for an improvement that leaves a few strokes to lay, some of them of
// colours that the rival lacks. It returns a card of each such colour, or no cards.
func safelyLeft(now *game.State, rival game.Cards) game.Cards {
	var most game.Cards
	for _, move := range now.AppendMoves(nil) {
		left := now.Lacks.Minus(move.Cards)
		if move.Smear || left.Count() > fearedStrokes {
			continue
		}
		missing := colours(left).Minus(rival)
		if missing.Count() > most.Count() {
			most = missing
		}
	}
	return most
}

// bluffed reports whether a player chose to leave one stroke that they did not hold, even
// after drawing, and the next player answered with the third smear.
func bluffed(before *game.State, move game.Move, after, answered *game.State) bool {
	if move.Smear || after.Painting != before.Painting {
		return false
	}
	hadChoice := len(before.AppendMoves(nil)) > 1
	holdsNone := after.Hands[before.Seat].Common(after.Lacks).Count() == 0
	rivalRuined := answered.Ruined[after.Seat].Has(before.Painting)
	return hadChoice && holdsNone && rivalRuined && after.Lacks.Count() == 1
}
