package books

import (
	"context"
	"slices"

	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
)

// countResult enters a game that has just ended in its people's careers and its
// group's leaderboard, and notes in the table what that has changed.
func countResult(ctx context.Context, tx *records.Tx, c change) error {
	t := c.after
	var counted []int
	for seat := range t.Seats {
		if c.ended() && t.Counts(seat) {
			counted = append(counted, seat)
		}
	}
	if len(counted) == 0 {
		return nil
	}
	before, err := leaderboard(ctx, tx, t)
	if err != nil {
		return err
	}
	for _, seat := range counted {
		if err := unlessUnreadable(countSeat(ctx, tx, t, seat)); err != nil {
			return err
		}
	}
	after, err := leaderboard(ctx, tx, t)
	if err != nil {
		return err
	}
	t.Recap.NewLeaders = newLeaders(before, after)
	t.Recap.LastMonth = lastMonthsChampions(t, before)
	return nil
}

// leaderboard is empty for a game that has no group.
func leaderboard(ctx context.Context, tx *records.Tx, t *table.Table) ([]stats.Standing, error) {
	if t.Place.Kind != table.InGroup {
		return nil, nil
	}
	return tx.Standings(ctx, t.Place.Group)
}

// countSeat leaves the leaderboard alone if the person's own record is unreadable:
// a row that their record does not list could not be erased.
func countSeat(ctx context.Context, tx *records.Tx, t *table.Table, seat int) error {
	id := t.Seats[seat].ID
	p, err := tx.Person(ctx, id)
	if err != nil {
		return err
	}
	had := p.Career.Gallery
	p.Career.Add(t, seat)
	t.Recap.NewPaintings[seat] = p.Career.Gallery &^ had
	tx.Put(p)
	if t.Place.Kind != table.InGroup {
		return nil
	}
	row, err := tx.Standing(ctx, t.Place.Group, id)
	if err != nil {
		return err
	}
	row.Add(t, seat)
	t.Recap.Meetings[seat] = row.Companies.Of(stats.Company(t)).Wins
	tx.Put(row)
	return nil
}

// newLeaders returns who has come to the top of a leaderboard. Its first winners are no news.
func newLeaders(before, after []stats.Standing) []int64 {
	old := stats.Leaders(before)
	var risen []int64
	for _, leader := range stats.Leaders(after) {
		wasLeader := slices.ContainsFunc(old, func(row stats.Standing) bool { return row.Person.ID == leader.Person.ID })
		if len(old) > 0 && !wasLeader {
			risen = append(risen, leader.Person.ID)
		}
	}
	return risen
}

// lastMonthsChampions is for a group's first result of a month.
func lastMonthsChampions(t *table.Table, before []stats.Standing) table.Champions {
	zone := t.Settings.Location(table.Preferences{})
	if len(stats.InMonth(before, stats.Month(t.EndedAt, zone))) > 0 {
		return table.Champions{}
	}
	leaders := stats.Leaders(stats.InMonth(before, stats.MonthBefore(t.EndedAt, zone)))
	if len(leaders) == 0 {
		return table.Champions{}
	}
	champions := table.Champions{Wins: leaders[0].Wins, Games: leaders[0].Games}
	for _, row := range leaders {
		if len(champions.Names) < table.MaxChampions {
			champions.Names = append(champions.Names, row.Person.Name)
		} else {
			champions.Others++
		}
	}
	return champions
}
