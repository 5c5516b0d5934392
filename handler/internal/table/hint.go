package table

import (
	"finaltouch/game"
	"finaltouch/game/coach"
)

// Tip is the present turn's hint, kept so that it is searched for once and stays the
// same while it is shown. The JSON names and the reasons are a stored format.
type Tip struct {
	Move   game.Cards   `json:"move"`
	Other  game.Cards   `json:"other"`
	Reason coach.Reason `json:"reason"`
	Cards  game.Cards   `json:"cards,omitzero"`
	Figure [2]int       `json:"figure,omitzero"`
}

// Hint takes a solo game out of the statistics, which is the price of [Table.Advice].
type Hint struct{ Turn int }

func (a Hint) apply(t *Table, c Cause) Refusal {
	refusal := t.ToMove(c.By, a.Turn)
	switch {
	case refusal != Accepted:
		return refusal
	case t.Place.Kind != Solo:
		return Stale
	case t.Turn.Advised:
		return Unchanged
	}
	advice := coach.Hint(t.Game.View(t.Game.Seat))
	t.Hinted = true
	t.Turn.Advised = true
	t.Tip = Tip{
		Move:   advice.Move.Cards,
		Other:  advice.Other.Cards,
		Reason: advice.Reason,
		Cards:  advice.Cards,
		Figure: [2]int{advice.Figure.Move, advice.Figure.Other},
	}
	return Accepted
}

// Advice returns the hint of the player on turn. With none, it has no reason.
func (t *Table) Advice() coach.Advice {
	return coach.Advice{
		Move:   game.NewMove(t.Tip.Move, t.Game.Lacks),
		Other:  game.NewMove(t.Tip.Other, t.Game.Lacks),
		Reason: t.Tip.Reason,
		Cards:  t.Tip.Cards,
		Figure: coach.Percents{Move: t.Tip.Figure[0], Other: t.Tip.Figure[1]},
	}
}
