package stats

import (
	"slices"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/table"
)

// lossesToStepDown is how many losses running make the bot suggest a weaker opponent.
const lossesToStepDown = 2

// Ladder is how a person's latest games against a computer, one to one, have gone.
type Ladder struct {
	// Last is the opponent of the latest game.
	Last ai.Level `json:"last"`
	// Losses counts the games lost running to that opponent. After a win it is zero.
	Losses int `json:"losses,omitempty"`
}

// Add notes how a person's ended game against one computer went.
func (l *Ladder) Add(t *table.Table, seat int) {
	opponent := t.Opponent()
	if opponent != l.Last || t.Wins(seat) {
		*l = Ladder{Last: opponent}
	}
	if !t.Wins(seat) {
		l.Losses++
	}
}

// NextOpponent returns the level to suggest: the next after a win, the previous after two
// losses running, and otherwise the same again.
func (c *Career) NextOpponent() ai.Level {
	switch {
	case c.Ladder.Last == 0:
		return c.afterStrongestBeaten()
	case c.Ladder.Losses == 0:
		return step(c.Ladder.Last, +1)
	case c.Ladder.Losses >= lossesToStepDown:
		return step(c.Ladder.Last, -1)
	default:
		return c.Ladder.Last
	}
}

// afterStrongestBeaten places someone whose wins were in groups, or came before the ladder was kept.
func (c *Career) afterStrongestBeaten() ai.Level {
	for _, level := range slices.Backward(table.Levels) {
		if c.Against[level].Wins > 0 {
			return step(level, +1)
		}
	}
	return table.Levels[0]
}

// step returns the level so many steps up the ladder from another, stopping at either end.
func step(from ai.Level, steps int) ai.Level {
	n := slices.Index(table.Levels, from) + steps
	return table.Levels[min(max(n, 0), len(table.Levels)-1)]
}
