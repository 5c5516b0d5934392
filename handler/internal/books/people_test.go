package books

import (
	"context"
	"reflect"
	"testing"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
)

var aWin, aLoss = stats.Results{Games: 1, Wins: 1}, stats.Results{Games: 1}

func (o *office) erase(id int64) {
	o.t.Helper()
	o.commit(Erase(id))
}

func TestAPersonsOpenGamesAreListed(t *testing.T) {
	o := newOffice(t)
	first, second := o.open(group, 0, 1, 2, 3), o.open(0, 0, 1)
	o.do(first, 3, table.Quit{})
	o.do(first, 2, table.Start{}, table.Leave{})
	o.do(second, 1, table.Hire{Number: 1, Level: ai.Apprentice}, table.Start{})
	expect(t, "games", [][]string{o.person(1).Games, o.person(2).Games, o.person(3).Games}, [][]string{{first, second}, {first}, nil})
	expect(t, "a computer has a record", o.person(-1).Exists(), false)

	o.do(second, 1, table.Resign{})
	expect(t, "games", o.person(1).Games, []string{first})
	expect(t, "groups", o.person(1).Groups, []int64{group})
	expect(t, "career", o.person(1).Career.Results, aLoss)
	expect(t, "rows for a solo game", len(o.board(0)), 0)
}

func TestAMoveReadsOneRecord(t *testing.T) {
	o := newOffice(t)
	id := o.open(group, 0, 1, 2)
	o.do(id, 1, table.Start{})
	tb := o.game(id).Table
	o.reads = 0
	o.do(id, tb.OnTurn().ID, table.Move{Cards: tb.Game.AppendMoves(nil)[0].Cards})
	expect(t, "reads", o.reads, 1)
}

func TestAGameIsCountedOnce(t *testing.T) {
	o := newOffice(t)
	ended := o.win(group, 1, 2)
	o.do(ended.ID, 0, table.StoryTold{Round: 1})
	o.do(ended.ID, 0, table.ChatClosed{Chat: group})
	expect(t, "the leaderboard", o.board(group), map[int64]stats.Results{1: aWin, 2: aLoss})
	expect(t, "the winner's score", o.person(1).Career.Score, stats.Score{Results: aWin, Money: 26, Finished: 1})
	expect(t, "the recap", o.game(ended.ID).Table.Recap, ended.Recap)
}

func TestAGameWithNoWinnerCountsOnlyForALeaver(t *testing.T) {
	o := newOffice(t)
	id := o.open(group, 0, 1, 2)
	o.do(id, 2, table.Start{}, table.Leave{})
	expect(t, "rows while they may return", len(o.board(group)), 0)
	o.do(id, 2, table.CallOff{Admin: true})
	expect(t, "the leaderboard", o.board(group), map[int64]stats.Results{2: aLoss})
}

func TestTheRecapTellsWhatTheGameChanged(t *testing.T) {
	o := newOffice(t)
	scream := must(game.Parse("hands=rrybb/ggnnn painting=scream next=mona")).Painting
	newToWinner := [game.MaxPlayers]game.Collection{game.Collection(0).With(scream)}
	for n, step := range []struct {
		winner, loser int64
		want          table.Recap
	}{
		{1, 2, table.Recap{Meetings: [...]int{1, 0, 0, 0}, NewPaintings: newToWinner}},
		{2, 3, table.Recap{Meetings: [...]int{1, 0, 0, 0}, NewPaintings: newToWinner, NewLeaders: []int64{2}}}, // on money
		{2, 1, table.Recap{Meetings: [...]int{1, 1, 0, 0}}},
	} {
		if got := o.win(group, step.winner, step.loser).Recap; !reflect.DeepEqual(got, step.want) {
			t.Errorf("game %d: got %+v, want %+v", n+1, got, step.want)
		}
	}
}

func TestAnUnreadableRecordStopsNoGameAndStaysUntouched(t *testing.T) {
	for _, c := range []struct {
		partition, name string
		secondHasRow    bool
	}{
		{"person/1", "person", true}, {"person/2", "person", false}, {"standings/-100", "1", true},
		{"topics/-100", "0", true}, {"waiting/-100", "waiting", true}, {"game/game1", "game", true},
	} {
		t.Run(c.partition, func(t *testing.T) {
			o := newOffice(t)
			o.open(group, 0, 8, 9)
			spoilt := o.spoil(c.partition, c.name)
			expect(t, "the ending", o.win(group, 1, 2).Ending, table.Won)
			expect(t, "that record", o.item(c.partition, c.name), spoilt)

			_, hasRow := o.board(group)[2]
			expect(t, "the loser has a row", hasRow, c.secondHasRow)
			if c.secondHasRow {
				expect(t, "the loser's career and games", []any{o.person(2).Career.Results, len(o.person(2).Games)}, []any{aLoss, 0})
			} else {
				expect(t, "the leaderboard", o.board(group), map[int64]stats.Results{1: aWin})
			}
		})
	}
}

func TestAPersonStaysInTheirLatestGroupsAndOneCommitErasesThemAll(t *testing.T) {
	const latest = -MaxGroups - 1
	o := newOffice(t)
	o.win(-1, 1, 2)
	o.win(-2, 1, 2)
	o.win(-1, 1, 2)
	for group := int64(-3); group >= latest; group-- {
		o.commit(func(ctx context.Context, tx *records.Tx) error {
			row := must(tx.Standing(ctx, group, 1))
			row.Person.ID = 1
			tx.Put(row)
			return Call(group, guest(1))(ctx, tx)
		})
	}
	expect(t, "groups", len(o.person(1).Groups), MaxGroups)
	expect(t, "rows in the group played in longest ago, and in the next", []int{len(o.board(-2)), len(o.board(-1))}, []int{1, 2})

	o.erase(1)
	for group := int64(-1); group >= latest; group-- {
		if _, kept := o.board(group)[1]; kept {
			t.Errorf("the row in group %d is kept", group)
		}
	}
	expect(t, "waiting in the latest group", o.waiting(latest), nil)
	expect(t, "the record exists", o.person(1).Exists(), false)
	expect(t, "someone else's row", o.board(-1), map[int64]stats.Results{2: {Games: 2}})
}

func TestErasingKeepsOnlyWhatOpenGamesNeed(t *testing.T) {
	o := newOffice(t)
	o.win(group, 1, 2)
	id := o.open(group, 0, 1, 2)
	o.do(id, 1, table.Start{})
	o.erase(1)
	p := o.person(1)
	expect(t, "what is left", []any{p.Games, p.Career, len(p.Groups)}, []any{[]string{id}, stats.Career{}, 0})

	o.do(id, 1, table.Resign{})
	expect(t, "the new row", o.board(group)[1], aLoss)
	o.erase(1)
	expect(t, "rows after erasing again", len(o.board(group)), 1)
}

func TestAGameKnowsItsPlayersNamesakesOnTheLeaderboard(t *testing.T) {
	o := newOffice(t)
	o.win(group, 1, 9)
	namesake := func(id, of int64) table.Guest { return table.Guest{Person: table.Person{ID: id, Name: guest(of).Name}} }
	surnamed := namesake(6, 1)
	surnamed.Surname = "Белая"
	id := o.gather(table.Place{Group: group, Chat: group}, []table.Guest{namesake(5, 1), namesake(4, 1), surnamed, guest(3)})
	o.do(id, 3, table.Start{})
	o.do(id, 0, table.ShowTable{})
	var before []int
	for _, seat := range o.game(id).Table.Seats {
		before = append(before, seat.Namesakes)
	}
	expect(t, "namesakes with lower ids", before, []int{2, 1, 0, 0})
}
