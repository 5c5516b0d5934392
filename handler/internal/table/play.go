package table

import (
	"cmp"
	"slices"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
)

// buriedAfter is when chatter has probably pushed the table out of sight.
const buriedAfter = 15 * time.Minute

// Move lays cards on one particular turn. The position says whether they
// improve or smear.
type Move struct {
	Turn  int
	Cards game.Cards
}

func (a Move) apply(t *Table, c Cause) Refusal {
	move, refusal := t.Legal(c.By, a)
	if refusal != Accepted {
		return refusal
	}
	seat := t.OnTurn()
	seat.Misses = 0
	seat.NewPace = false
	if t.Declined.To == seat.ID {
		t.Declined = Declined{}
	}
	play(t, move, false)
	return Accepted
}

// Legal returns the rules' move that a person asks for, or why they cannot make it.
func (t *Table) Legal(by Person, asked Move) (game.Move, Refusal) {
	if refusal := t.ToMove(by, asked.Turn); refusal != Accepted {
		return game.Move{}, refusal
	}
	for _, move := range t.Game.AppendMoves(nil) {
		if move.Cards == asked.Cards {
			return move, Accepted
		}
	}
	return game.Move{}, Illegal
}

// ToMove refuses all but the person whose turn this is, and that turn now.
func (t *Table) ToMove(by Person, turn int) Refusal {
	if refusal := t.AtPlay(by); refusal != Accepted {
		return refusal
	}
	if turn != t.Game.Turn || !t.Seats.Of(by.ID).Present() {
		return Stale
	}
	if t.OnTurn().ID != by.ID {
		return NotYourTurn
	}
	return Accepted
}

// HasMoved reports whether a seat is among those that made the last moves,
// which span several rounds of turns.
func (t *Table) HasMoved(id int64) bool {
	return slices.ContainsFunc(t.Game.History(), func(e game.Event) bool { return t.Seats[e.Seat].ID == id })
}

// FreshMoves returns the moves that came with the latest one, oldest first.
func (t *Table) FreshMoves() []game.Event {
	history := t.Game.History()
	return history[max(0, len(history)-t.Fresh):]
}

// RoundEnded reports whether one of the fresh moves ended a round.
func (t *Table) RoundEnded() bool { return slices.ContainsFunc(t.FreshMoves(), game.Event.EndedRound) }

func turnSeed(t *Table) uint64 { return t.Seeds.Computers + uint64(t.Game.Turn) }

func play(t *Table, move game.Move, byStandIn bool) {
	if err := t.Game.Play(move); err != nil {
		panic(err) // every move here comes from the list of legal ones
	}
	byHint := move.Cards == t.Tip.Move
	t.Moves.add(move, byStandIn, byHint)
	t.Late <<= 1
	t.Tip = Tip{}
}

// playForSeat moves for a computer at its level, and for a person as Painter.
func playForSeat(t *Table) {
	seat := t.OnTurn()
	level := cmp.Or(seat.Level, ai.Painter)
	play(t, level.Choose(t.Game.View(t.Game.Seat), turnSeed(t)), !seat.Computer())
}

// playOn follows every action in a game: the computers move until a person
// must, and the new turn or the result is announced.
func playOn(t, before *Table, c Cause) {
	for !t.Game.Over() && !t.Paused() && !t.OnTurn().Present() {
		playForSeat(t)
	}
	moves := t.Game.Turn - before.Game.Turn
	if moves > 0 {
		t.Fresh = moves
		storyAdded := false
		if t.RoundEnded() {
			storyAdded = t.Stories.add(t.Game.Played().Count(), c.Now)
		}
		buried := c.Now.Sub(t.PostedAt) > buriedAfter
		if storyAdded || buried || t.Place.Closed {
			t.repost(c)
		}
	}
	sameTurn := moves == 0 && before.Dealt() && before.Paused() == t.Paused()
	if sameTurn {
		return
	}
	t.Turn = Turn{Began: c.Now}
	if t.Game.Over() {
		t.end(Won, c)
		return
	}
	t.clock().start(c)
	// Only a new message rings, but whoever has just tapped in their hand needs no call.
	seat := t.OnTurn()
	if seat.Present() && (seat.ID != c.By.ID || !before.Dealt()) {
		seat.Posts++
	}
}
