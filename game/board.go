package game

import "slices"

// historyLength outlasts the longest round, of 14 moves, so the history always
// reaches back to the end of the round before.
const historyLength = 16

// Board is what everyone at the table can see. It holds no hand and no pile.
type Board struct {
	Players int
	Turn    int // the number of moves made
	Seat    int // who moves now

	Painting Masterpiece // on the easel; when the game is over, the last one played
	Next     Masterpiece
	Lacks    Cards
	Smeared  int                   // the number of smears on the painting
	Smears   [RuinousSmears]Colour // their colours, in the order laid
	Discards Cards

	// By seat. Teammates show the same money and win together.
	Money    [MaxPlayers]int
	Finished [MaxPlayers]Collection
	Ruined   [MaxPlayers]Collection
	Won      [MaxPlayers]bool

	short      bool // the goal is ShortGoal
	history    [historyLength]Event
	remembered int // how much of history is filled
}

// Goal returns the dollars that win this game.
func (b *Board) Goal() int {
	if b.short {
		return ShortGoal
	}
	return Goal
}

// Sides returns the number of rivals: players, or teams when four play.
func (b *Board) Sides() int {
	if b.Players == MaxPlayers {
		return 2
	}
	return b.Players
}

// Side returns the side of a seat, from 0. Side n includes seat n.
func (b *Board) Side(seat int) int { return seat % b.Sides() }

// Over reports whether the game has a winner.
func (b *Board) Over() bool { return b.Won != [MaxPlayers]bool{} }

// Improvements returns the strokes laid on the painting.
func (b *Board) Improvements() Cards { return b.Painting.Needs().Minus(b.Lacks) }

// Played returns the masterpieces whose rounds have ended.
func (b *Board) Played() Collection {
	var played Collection
	for seat := range b.Players {
		played |= b.Finished[seat] | b.Ruined[seat]
	}
	return played
}

// History returns the last moves, at most 16, oldest first.
func (b *Board) History() []Event { return slices.Clone(b.history[:b.remembered]) }

// RoundMoves returns the moves made on the current painting, oldest first.
func (b *Board) RoundMoves() []Event {
	return slices.DeleteFunc(b.History(), func(e Event) bool { return e.Painting != b.Painting })
}

// LastRound returns the move that ended the latest round, if one has ended.
func (b *Board) LastRound() (Event, bool) {
	for _, event := range slices.Backward(b.history[:b.remembered]) {
		if event.EndedRound() {
			return event, true
		}
	}
	return Event{}, false
}

func (b *Board) remember(event Event) {
	if b.remembered == historyLength {
		copy(b.history[:], b.history[1:]) // drop the oldest
		b.remembered--
	}
	b.history[b.remembered] = event
	b.remembered++
}

// laidCards returns the cards laid on the current painting: its improvements and its smears.
func (b *Board) laidCards() Cards {
	cards := b.Improvements()
	for _, colour := range b.Smears[:b.Smeared] {
		cards[colour]++
	}
	return cards
}

// faceDown returns the cards in the hands and the pile.
func (b *Board) faceDown() Cards {
	all := Cards{cardsPerColour, cardsPerColour, cardsPerColour, cardsPerColour, cardsPerColour}
	return all.Minus(b.Discards).Minus(b.laidCards())
}

// lay puts the cards of a legal move beside the painting, and pays for it if
// that ends the round.
func (b *Board) lay(move Move) Event {
	event := Event{Move: move, Seat: b.Seat, Painting: b.Painting, Lacks: b.Lacks, Smeared: b.Smeared}
	b.remember(event)
	if move.Smear {
		b.Smears[b.Smeared] = Colour(slices.Index(move.Cards[:], 1))
		b.Smeared++
	} else {
		b.Lacks = b.Lacks.Minus(move.Cards)
	}
	if event.EndedRound() {
		b.payFor(event)
	}
	b.Turn++
	b.Seat = (b.Seat + 1) % b.Players
	return event
}

// payFor settles the painting that a move has sold or ruined, and names the winners if that ends the game.
func (b *Board) payFor(last Event) {
	var toOwn, toOthers int
	if last.Ruined() {
		toOthers = b.Painting.RuinedPrice()
		b.Ruined[b.Seat] = b.Ruined[b.Seat].With(b.Painting)
	} else {
		toOwn = b.Painting.Price()
		b.Finished[b.Seat] = b.Finished[b.Seat].With(b.Painting)
	}
	for seat := range b.Players {
		if b.Side(seat) == b.Side(b.Seat) {
			b.Money[seat] += toOwn
		} else {
			b.Money[seat] += toOthers
		}
	}
	richest := slices.Max(b.Money[:])
	if richest >= b.Goal() {
		for seat := range b.Players {
			b.Won[seat] = b.Money[seat] == richest
		}
	}
}

// View is what one player knows: the board and their own hand.
type View struct {
	Board
	Viewer int // the player's seat
	Hand   Cards
}

// Moves returns the viewer's legal moves, improvements first. There are none
// out of turn or after the game.
func (v View) Moves() []Move {
	if v.Over() || v.Viewer != v.Seat {
		return nil
	}
	return LegalMoves(v.Hand, v.Lacks)
}

// Unseen returns the cards that are in the other hands or the pile.
func (v View) Unseen() Cards { return v.faceDown().Minus(v.Hand) }

// After returns the board as it would stand after one of the viewer's
// [View.Moves], before any new card or painting is turned up.
func (v View) After(move Move) Board {
	v.lay(move)
	return v.Board
}
