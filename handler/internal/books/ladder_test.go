package books

import (
	"testing"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
)

func TestOnlyASoloGameMovesTheLadderAndHintsDoNotHoldItBack(t *testing.T) {
	o := newOffice(t)
	resign := func(group int64, hinted bool) table.Table {
		id := o.open(group, 0, 1)
		o.do(id, 1, table.Hire{Number: 1, Level: ai.Painter}, table.Start{})
		o.change(id, func(tb *table.Table) { tb.Hinted = hinted })
		o.do(id, 1, table.Resign{})
		return o.game(id).Table
	}

	resign(group, false)
	expect(t, "the ladder after a game in a group", o.person(1).Career.Ladder, stats.Ladder{})

	expect(t, "the suggestion after one loss", resign(0, false).Recap.NextOpponent, ai.Painter)
	expect(t, "the suggestion after a second, with hints", resign(0, true).Recap.NextOpponent, ai.Restorer)
	expect(t, "games counted", o.person(1).Career.Games, 2)
}
