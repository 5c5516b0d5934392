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

// BackingOpen reports whether watchers may choose: from when the sides are known
// until the first painting leaves the easel.
func (f *Facts) BackingOpen(board *game.Board) bool {
	return (f.Dealt() || f.Evening.Final) && board.Played() == 0
}

// followBacked keeps each watcher with the people whom they chose, after some seats have
// gone from a final's lobby. A watcher whose whole side has gone backs no one.
func followBacked(t *Table, before Seats) {
	var kept []Backer
	for _, backer := range t.Backers {
		for n := backer.Side; n < len(before); n += before.Sides() {
			if now := t.Seats.Index(before[n].ID); now >= 0 {
				kept = append(kept, Backer{backer.Person, now % t.Seats.Sides()})
				break
			}
		}
	}
	t.Backers = kept
}

// Back is a watcher's choice of a side. They may change it for as long as it is open.
type Back struct{ Side int }

func (a Back) apply(t *Table, c Cause) Refusal {
	n := slices.IndexFunc(t.Backers, func(b Backer) bool { return b.ID == c.By.ID })
	switch {
	case !t.Open():
		return Ended
	case t.Seats.Of(c.By.ID) != nil:
		return NotAWatcher
	case !t.BackingOpen(&t.Game.Board):
		return BackingClosed
	case a.Side < 0 || a.Side >= t.Seats.Sides(), n >= 0 && t.Backers[n].Side == a.Side:
		return Unchanged
	case n >= 0:
		t.Backers[n].Side = a.Side
	case len(t.Backers) >= MaxBackers:
		return StandsFull
	default:
		watcher := Person{ID: c.By.ID, Name: c.By.Name} // with no surname, to keep the record small
		t.Backers = append(t.Backers, Backer{watcher, a.Side})
	}
	return Accepted
}
