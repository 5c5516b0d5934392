package stats

import (
	"testing"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/table"
)

func TestTheNextOpponentIsUpAfterAWinAndDownAfterTwoLosses(t *testing.T) {
	win := func(level ai.Level) *table.Table { return ended(1, -int64(level)) }
	loss := func(level ai.Level) *table.Table { return ended(-int64(level), 1) }

	var c Career
	for n, step := range []struct {
		game *table.Table
		want ai.Level
	}{
		{loss(ai.Apprentice), ai.Apprentice},
		{loss(ai.Apprentice), ai.Apprentice}, // there is no one weaker
		{win(ai.Apprentice), ai.Copyist},
		{loss(ai.Copyist), ai.Copyist},
		{win(ai.Copyist), ai.Decorator},
		{loss(ai.Decorator), ai.Decorator},
		{loss(ai.Decorator), ai.Copyist},
		{loss(ai.Copyist), ai.Copyist}, // the losses are counted afresh
		{win(ai.Painter), ai.Expert},
		{win(ai.Master), ai.Master},
		{loss(ai.Master), ai.Master},
		{loss(ai.Master), ai.Expert},
	} {
		c.Ladder.Add(step.game, step.game.Seats.Index(1))
		if got := c.NextOpponent(); got != step.want {
			t.Errorf("after game %d it is %v, want %v", n, got, step.want)
		}
	}
}

func TestACareerWithNoLadderGoesOnFromTheStrongestBeaten(t *testing.T) {
	c := Career{Against: map[ai.Level]Results{
		ai.Apprentice: {Games: 3, Wins: 3},
		ai.Painter:    {Games: 9, Wins: 1},
		ai.Master:     {Games: 1},
	}}
	if got := c.NextOpponent(); got != ai.Expert {
		t.Errorf("got %v", got)
	}
	if got := new(Career).NextOpponent(); got != ai.Apprentice {
		t.Errorf("a newcomer gets %v", got)
	}
}
