package books

import (
	"context"
	"slices"
	"strings"

	"finaltouch/handler/internal/daily"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

// MaxGroups is in how many leaderboards a person stays. It lets one commit, of at
// most 100 items, erase them all.
const MaxGroups = 90

// GamesErased is how many open games can forget a person's preferences in that commit too.
const GamesErased = 5

// listForPeople keeps each person's list of open games. At the deal it looks at everyone
// again, since a seat that an upgrade has made is on no list.
func listForPeople(ctx context.Context, tx *records.Tx, c change) error {
	sits := func(t *table.Table, id int64) bool { return t.Open() && t.Seats.Of(id) != nil }
	for _, seat := range slices.Concat(c.before.Seats, c.after.Seats) {
		sitsNow := sits(c.after, seat.ID)
		if seat.Computer() || sitsNow == sits(c.before, seat.ID) && !c.dealt() {
			continue
		}
		if err := unlessUnreadable(listForPerson(ctx, tx, seat.ID, c.after, sitsNow)); err != nil {
			return err
		}
	}
	return nil
}

func listForPerson(ctx context.Context, tx *records.Tx, id int64, t *table.Table, sits bool) error {
	p, err := tx.Person(ctx, id)
	if err != nil || slices.Contains(p.Games, t.ID) == sits {
		return err
	}
	p.Games = listed(p.Games, t.ID, sits)
	tx.Put(p)
	return NoteGroup(ctx, tx, id, t.Place.Group)
}

// NoteGroup remembers a group that knows of a person, so that erasing finds it. Group 0 is none.
func NoteGroup(ctx context.Context, tx *records.Tx, person, group int64) error {
	p, err := tx.Person(ctx, person)
	if err != nil || group == 0 {
		return err
	}
	tx.Put(p)
	p.Groups = listed(p.Groups, group, true)
	if len(p.Groups) <= MaxGroups {
		return nil
	}
	oldest := p.Groups[0]
	p.Groups = p.Groups[1:]
	return dropStanding(ctx, tx, oldest, person)
}

func dropStanding(ctx context.Context, tx *records.Tx, group, person int64) error {
	row, err := tx.Standing(ctx, group, person)
	if err == nil {
		tx.Delete(row)
	}
	return unlessUnreadable(err)
}

// Erase removes a person's statistics, settings, puzzles, rows in leaderboards and places in
// waiting lists. What is left lets them go on with their open games.
func Erase(id int64) Entry {
	return func(ctx context.Context, tx *records.Tx) error { return erase(ctx, tx, id) }
}

func erase(ctx context.Context, tx *records.Tx, id int64) error {
	p, err := tx.Person(ctx, id)
	if err != nil {
		return err
	}
	// Puzzle posts and then waiting lists take the rest of the commit. Any others expire.
	room := 99 - len(p.Groups) - GamesErased
	posts := p.Puzzles.Posts[max(0, len(p.Puzzles.Posts)-room):]
	for _, post := range posts {
		if err := TellBoard(post.Group, func(b *daily.Board) { b.Erase(id) })(ctx, tx); err != nil {
			return err
		}
	}
	waitingLists := room - len(posts)
	for n, group := range p.Groups {
		err := dropStanding(ctx, tx, group, id)
		if err == nil && n >= len(p.Groups)-waitingLists {
			err = unlessUnreadable(StopWaiting(group, id)(ctx, tx))
		}
		if err != nil {
			return err
		}
	}
	p.Clear()
	if len(p.Games) == 0 {
		tx.Delete(p)
	} else {
		tx.Put(p)
	}
	return nil
}

// countNamesakes lets a game, from its deal, number its people as the leaderboard does: by their ids.
func countNamesakes(ctx context.Context, tx *records.Tx, c change) error {
	t := c.after
	if !c.dealt() {
		return nil
	}
	rows, err := tx.Standings(ctx, t.Place.Group)
	known := map[int64]table.Person{}
	for _, row := range rows {
		known[row.Person.ID] = row.Person
	}
	for _, seat := range t.Seats {
		known[seat.ID] = seat.Person
	}
	t.Seats = slices.Clone(t.Seats)
	for n, seat := range t.Seats {
		for _, other := range known {
			sameNames := strings.EqualFold(other.Name, seat.Name) && strings.EqualFold(other.Surname, seat.Surname)
			if sameNames && !other.Computer() && other.ID < seat.ID {
				t.Seats[n].Namesakes++
			}
		}
	}
	return err
}
