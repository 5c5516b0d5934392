package table

import "finaltouch/game/ai"

// Hint takes a solo game out of the statistics, which is the price of [Table.Advice].
type Hint struct{ Turn int }

func (a Hint) apply(t *Table, c Cause) Refusal {
	switch refusal := t.ToMove(c.By, a.Turn); {
	case refusal != Accepted:
		return refusal
	case !t.Solo():
		return Stale
	case t.Advised:
		return Unchanged
	case !t.Hinted && t.justFinished(c):
		return TooQuick
	}
	t.Hinted, t.Advised = true, true
	return Accepted
}

// Advice is what Master makes of the position of the player on turn.
func (t *Table) Advice() []ai.Advice { return ai.Advise(t.Game.View(t.Game.Seat), t.turnSeed()) }
