package table

import (
	"strings"

	"finaltouch/game"
)

// Record is a whole game as it was played, secrets included.
type Record struct {
	Start game.State
	Moves []game.Move
	// ByStandIn tells, for each move, whether the computer made it in a person's place.
	ByStandIn []bool
	// ByHint tells, for each move, whether a hint gave it.
	ByHint []bool
	Rounds []game.Round
}

// Unaided reports whether the move of a turn was its player's own choice.
func (r Record) Unaided(turn int) bool { return !r.ByStandIn[turn] && !r.ByHint[turn] }

// MoveLog holds the cards of each move, with spaces between. Capitals mark a move that
// the computer made in a person's place, and hintMark follows one that a hint gave.
type MoveLog string

const hintMark = "*"

// add writes down one more move.
func (l *MoveLog) add(move game.Move, byStandIn, byHint bool) {
	written := move.Cards.String()
	if byStandIn {
		written = strings.ToUpper(written)
	} else if byHint {
		written += hintMark
	}
	if *l != "" {
		*l += " "
	}
	*l += MoveLog(written)
}

// byStandIn has a bit for each recent move, the latest lowest, set if the computer made it for a person.
func (l *MoveLog) byStandIn() (bits uint16) {
	for written := range strings.FieldsSeq(string(*l)) {
		bits <<= 1
		if written != strings.ToLower(written) {
			bits |= 1
		}
	}
	return bits
}

// Replay plays the game again from its seed. It reports false if the moves do not
// lead to the present position, as in a game that began when only the last few were kept.
func (t *Table) Replay() (Record, bool) {
	state, err := game.NewTo(t.Settings.Goal, t.Game.Players, t.Seeds.Cards)
	if err != nil {
		return Record{}, false
	}
	record := Record{Start: state}
	for written := range strings.FieldsSeq(string(t.Moves)) {
		written, byHint := strings.CutSuffix(written, hintMark)
		spelt := strings.ToLower(written)
		cards, _ := game.ParseCards(spelt) // nonsense reads as no cards, which is no move
		move := game.NewMove(cards, state.Lacks)
		painting := state.Painting
		if state.Play(move) != nil {
			return Record{}, false
		}
		record.Moves = append(record.Moves, move)
		record.ByStandIn = append(record.ByStandIn, written != spelt)
		record.ByHint = append(record.ByHint, byHint)
		if state.Played().Has(painting) {
			last, _ := state.LastRound()
			record.Rounds = append(record.Rounds, game.Round{Event: last, Money: state.Money})
		}
	}
	state.Won = t.Game.Won // a game can also be won without a move
	return record, state == t.Game
}

// rounds returns the rounds that have ended or, without a full record, the last of them.
func rounds(t *Table) []game.Round {
	if record, whole := t.Replay(); whole {
		return record.Rounds
	}
	if last, ended := t.Game.LastRound(); ended {
		return []game.Round{{Event: last, Money: t.Game.Money}}
	}
	return nil
}
