// Package stats turns ended games into people's figures. It is pure.
package stats

import (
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
	// machine's clock is wrong does not push out the present month or the last.
	keptMonths = 3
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

// Score is one person's figures over some games. It is stored both in their [Career] and in each
// leaderboard's [Standing], so a figure that only their own /stats shows belongs in Career.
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

// MonthBefore names the month before that of a time.
func MonthBefore(at time.Time, zone *time.Location) string {
	local := at.In(zone)
	return Month(local.AddDate(0, 0, -local.Day()), zone)
}

// Company names the people at a table and, if they play in teams, who is with whom.
// The name does not give their ids away.
func Company(t *table.Table) string {
	var people []int64
	for _, seat := range t.Seats {
		if !seat.Computer() {
			people = append(people, seat.ID)
		}
	}
	slices.Sort(people)
	name := fmt.Sprint(people)
	for _, seat := range t.Seats {
		isPartner := len(people) > 0 && seat.ID != people[0] && !t.Seats.Opponents(seat.ID, people[0])
		if isPartner {
			name += fmt.Sprint(" with ", max(seat.ID, 0)) // any computer is as good as another
		}
	}
	sum := fnv.New32a()
	_, _ = fmt.Fprint(sum, name) // a hash takes every write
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

// Add counts one seat's part in an ended game. The ladder is moved apart from this, since hints do not hold it back.
func (c *Career) Add(t *table.Table, seat int) {
	c.add(t, seat)
	c.Months = c.Months.with(Month(t.EndedAt, t.Settings.Location(t.Seats[seat].Preferences)), keptMonths, t, seat)
	c.Gallery |= t.Earnings(seat).Finished
	for _, level := range table.Levels {
		faced := func(s table.Seat) bool { return s.Level == level && t.Seats.Opponents(s.ID, t.Seats[seat].ID) }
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
