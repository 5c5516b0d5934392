package table

import (
	"slices"

	"finaltouch/game"
)

// MaxBackers keeps their names within a result's caption.
const MaxBackers = 10

// Backer is a watcher who has said which side will win.
type Backer struct {
	Person
	Side int `json:"side"`
}

// BackingOpen reports whether watchers may still choose: until the first painting leaves the easel.
func BackingOpen(board *game.Board) bool { return board.Players > 0 && board.Played() == 0 }

// Back is a watcher's choice of a side. They may change it for as long as it is open.
type Back struct{ Side int }

func (a Back) apply(t *Table, c Cause) Refusal {
	n := slices.IndexFunc(t.Backers, func(b Backer) bool { return b.ID == c.By.ID })
	switch {
	case !t.Open():
		return Ended
	case t.Seat(c.By.ID) != nil:
		return NotAWatcher
	case !BackingOpen(&t.Game.Board):
		return BackingClosed
	case a.Side < 0 || a.Side >= t.Game.Sides(), n >= 0 && t.Backers[n].Side == a.Side:
		return Unchanged
	case n >= 0:
		t.Backers[n].Side = a.Side
	case len(t.Backers) >= MaxBackers:
		return StandsFull
	default:
		t.Backers = append(t.Backers, Backer{c.By, a.Side})
	}
	return Accepted
}
