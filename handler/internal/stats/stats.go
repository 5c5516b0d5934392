// Package stats turns ended games into people's figures. It is pure.
package stats

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/table"
)

const (
	// keptMonths is one more than is shown, so that a game that ends while the
	// machine's clock is wrong does not push out the present month.
	keptMonths = 2
	// MaxCompanies is in how many companies of people a person's wins are remembered.
	MaxCompanies = 16
)

// Results counts games and wins. The JSON names here and below are a stored format.
type Results struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
}

func (r *Results) add(t *table.Table, seat int) {
	r.Games++
	if t.Wins(seat) {
		r.Wins++
	}
}

// Score is one person's figures over some games.
type Score struct {
	Results
	Money    int `json:"money"`
	Finished int `json:"finished"`
	Ruined   int `json:"ruined"`
}

func (s *Score) add(t *table.Table, seat int) {
	s.Results.add(t, seat)
	earned := t.Earnings(seat)
	s.Money += earned.Money
	s.Finished += earned.Finished.Count()
	s.Ruined += earned.Ruined.Count()
}

// Tally is a person's results under a name: of a month, or of a company of people.
type Tally struct {
	Name string `json:"name"`
	Results
}

// Tallies are the ones last added to, the latest last.
type Tallies []Tally

// Of returns the results under a name, which are zero if there are none.
func (p Tallies) Of(name string) Results {
	if n := slices.IndexFunc(p, func(e Tally) bool { return e.Name == name }); n >= 0 {
		return p[n].Results
	}
	return Results{}
}

func (p Tallies) with(name string, keep int, t *table.Table, seat int) Tallies {
	entry := Tally{name, p.Of(name)}
	entry.add(t, seat)
	others := slices.DeleteFunc(slices.Clone(p), func(e Tally) bool { return e.Name == name })
	return append(others[max(0, len(others)+1-keep):], entry)
}

// Month names the month of a time, in a zone.
func Month(at time.Time, zone *time.Location) string { return at.In(zone).Format("2006-01") }

// Company names the set of people at a table. The name does not give their ids away.
func Company(t *table.Table) string {
	var people []int64
	for _, seat := range t.Seats {
		if !seat.Computer() {
			people = append(people, seat.ID)
		}
	}
	slices.Sort(people)
	sum := fnv.New32a()
	_, _ = fmt.Fprint(sum, people) // a hash takes every write
	return fmt.Sprintf("%08x", sum.Sum32())
}

// Career is one person's figures over all their games.
type Career struct {
	Score
	Months  Tallies              `json:"months,omitempty"`
	Against map[ai.Level]Results `json:"against,omitempty"`
	Gallery game.Collection      `json:"gallery,omitempty"`
	Ladder  Ladder               `json:"ladder,omitzero"`
}

// Add counts one seat's part in an ended game.
func (c *Career) Add(t *table.Table, seat int) {
	c.add(t, seat)
	c.Months = c.Months.with(Month(t.EndedAt, t.Location(t.Seats[seat].Preferences)), keptMonths, t, seat)
	c.Gallery |= t.Earnings(seat).Finished
	c.Ladder.add(t, seat)
	for _, level := range table.Levels {
		faced := func(s table.Seat) bool { return s.Level == level && t.Opponents(s.ID, t.Seats[seat].ID) }
		if !slices.ContainsFunc(t.Seats, faced) {
			continue
		}
		if c.Against == nil {
			c.Against = map[ai.Level]Results{}
		}
		results := c.Against[level]
		results.add(t, seat)
		c.Against[level] = results
	}
}

// Standing is a row of a group's leaderboard.
type Standing struct {
	Person table.Person `json:"person"`
	Score
	Months    Tallies `json:"months,omitempty"`
	Companies Tallies `json:"companies,omitempty"`
}

// Add counts one seat's part in an ended game.
func (s *Standing) Add(t *table.Table, seat int) {
	s.Person = t.Seats[seat].Person
	s.add(t, seat)
	s.Months = s.Months.with(Month(t.EndedAt, t.Location(table.Preferences{})), keptMonths, t, seat)
	s.Companies = s.Companies.with(Company(t), MaxCompanies, t, seat)
}

// Rank sorts a leaderboard: by wins, then by money, then by fewer games.
func Rank(rows []Standing) {
	slices.SortStableFunc(rows, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Money, a.Money), cmp.Compare(a.Games, b.Games))
	})
}

// Leader returns the id of whoever tops a leaderboard, or 0 if no one there has won.
func Leader(rows []Standing) int64 {
	rows = slices.Clone(rows)
	if Rank(rows); len(rows) == 0 || rows[0].Wins == 0 {
		return 0
	}
	return rows[0].Person.ID
}
