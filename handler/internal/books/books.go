// Package books holds the rules for what follows from a change to a table: the
// lists of open games, the statistics, who waits for the next lobby. They share one
// commit with the game, so each happens exactly once.
package books

import (
	"context"
	"errors"
	"slices"

	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

// change is a table before and after an action.
type change struct{ before, after *table.Table }

func (c change) opened() bool { return c.before.ID == "" }
func (c change) dealt() bool  { return !c.before.Dealt() && c.after.Dealt() }
func (c change) ended() bool  { return c.before.Open() && !c.after.Open() }

// Enter puts a game with a new table, and all that follows from it. A move within a
// round changes nothing else, and reads nothing.
func Enter(ctx context.Context, tx *records.Tx, g *records.Game, after table.Table) error {
	before := g.Table
	g.Table = after
	tx.Put(g)

	rules := []func(context.Context, *records.Tx, change) error{listForPeople, countResult, suggestOpponent, noteDeal, chooseJokes}
	if after.Place.Kind == table.InGroup {
		rules = append(rules, numberGame, listInTopic, countNamesakes, stopSharing, spendCalls, rememberTerms)
		rules = append(rules, followMigration, tellOtherTable, openSequel)
	}
	for _, rule := range rules {
		if err := unlessUnreadable(rule(ctx, tx, change{&before, &g.Table})); err != nil {
			return err
		}
	}
	return nil
}

// unlessUnreadable lets a game go on, and end, without a record that cannot be read.
// That one stays untouched.
func unlessUnreadable(err error) error {
	if errors.Is(err, records.ErrUnreadable) {
		return nil
	}
	return err
}

// listed returns the list with the value at its end, or without it.
func listed[T comparable](list []T, value T, wanted bool) []T {
	list = slices.DeleteFunc(list, func(v T) bool { return v == value })
	if wanted {
		return append(list, value)
	}
	return list
}
