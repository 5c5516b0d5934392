package books

import (
	"context"
	"testing"

	"finaltouch/game"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

// Positions in which a red card ends the round of «Крик».
const (
	aboutToSell = "hands=rrybb/ggnnn painting=scream lacks=r next=mona"
	aboutToRuin = "hands=rrybb/ggnnn painting=scream lacks=y smears=gg next=mona"
)

// dealAt deals a game between a person and an opponent, and puts it at a position.
func (o *office) dealAt(group, person int64, position string) (id string) {
	o.t.Helper()
	id = o.open(group, 0, person, person+100)
	o.do(id, person, table.Start{})
	o.commit(func(ctx context.Context, tx *records.Tx) error {
		g := must(tx.Game(ctx, id))
		g.Table.Game = must(game.Parse(position))
		tx.Put(g)
		return nil
	})
	return id
}

// jokeAfterRed lays a red card, and returns the number of the joke that the round gets.
func (o *office) jokeAfterRed(id string) int {
	o.t.Helper()
	o.do(id, o.game(id).Table.OnTurn().ID, table.Move{Cards: game.Card(game.Red)})
	t := o.game(id).Table
	last, _ := t.Game.LastRound()
	return t.Stories.Jokes.Number(last)
}

func TestAGroupHearsEveryJokeBeforeAnyRepeatsEvenAtTablesDealtTogether(t *testing.T) {
	o := newOffice(t)
	var tables []string
	for person := range int64(4) {
		tables = append(tables, o.dealAt(group, person+1, aboutToSell))
	}
	var jokes []int
	for _, id := range tables {
		jokes = append(jokes, o.jokeAfterRed(id))
	}
	expect(t, "the jokes", jokes, []int{0, 1, 2, 0})
	expect(t, "the other fate's", o.jokeAfterRed(o.dealAt(group, 1, aboutToRuin)), 0)
	expect(t, "another group's", o.jokeAfterRed(o.dealAt(group-1, 1, aboutToSell)), 0)
}

func TestOutsideGroupsEachPersonHearsTheJokesInTurn(t *testing.T) {
	o := newOffice(t)
	var jokes []int
	for _, person := range []int64{1, 1, 2, 1} {
		jokes = append(jokes, o.jokeAfterRed(o.dealAt(0, person, aboutToSell)))
	}
	expect(t, "the jokes", jokes, []int{0, 1, 0, 2})
}

func TestLaterMovesUseUpNoJoke(t *testing.T) {
	o := newOffice(t)
	id := o.dealAt(group, 1, aboutToSell)
	o.jokeAfterRed(id)
	next := o.game(id).Table
	o.do(id, next.OnTurn().ID, table.Move{Turn: 1, Cards: game.Card(game.Green)})
	expect(t, "the next game's joke", o.jokeAfterRed(o.dealAt(group, 2, aboutToSell)), 1)
}
