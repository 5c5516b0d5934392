package books

import (
	"context"
	"slices"

	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

// chooseJokes gives each painting that has just left the easel the next joke that its
// group has not heard. A game with no group goes by what its first person has heard.
// The choice waits for the round's end, so that two tables of one group differ too.
func chooseJokes(ctx context.Context, tx *records.Tx, c change) error {
	t := c.after
	for _, move := range t.Game.History() {
		if !move.EndedRound() || c.before.Game.Played().Has(move.Painting) {
			continue
		}
		unheard, err := unheardJokes(ctx, tx, t)
		if err != nil {
			return err
		}
		chosen := unheard.Number(move)
		t.Stories.Jokes = t.Stories.Jokes.With(move, chosen)
		*unheard = unheard.With(move, chosen+1)
	}
	return nil
}

// unheardJokes returns the next jokes for a table's audience, in a record that the commit will write.
func unheardJokes(ctx context.Context, tx *records.Tx, t *table.Table) (*table.Jokes, error) {
	if t.Place.Group != 0 {
		group, err := tx.Group(ctx, t.Place.Group)
		if err != nil {
			return nil, err
		}
		tx.Put(group)
		return &group.Jokes, nil
	}
	first := slices.IndexFunc(t.Seats, func(s table.Seat) bool { return !s.Computer() })
	person, err := tx.Person(ctx, t.Seats[first].ID)
	if err != nil {
		return nil, err
	}
	tx.Put(person)
	return &person.Jokes, nil
}
