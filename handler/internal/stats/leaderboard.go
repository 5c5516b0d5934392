package stats

import (
	"cmp"
	"slices"

	"finaltouch/handler/internal/table"
)

// Standing is a row of a group's leaderboard.
type Standing struct {
	Person table.Person `json:"person"`
	Score
	// Finals counts the evenings of which the person was a champion.
	Finals    int     `json:"finals,omitempty"`
	Months    Tallies `json:"months,omitempty"`
	Companies Tallies `json:"companies,omitempty"`
}

// Add counts one seat's part in an ended game.
func (s *Standing) Add(t *table.Table, seat int) {
	s.Person = t.Seats[seat].Person
	s.add(t, seat)
	if t.Evening.Final && t.Wins(seat) {
		s.Finals++
	}
	s.Months = s.Months.with(Month(t.EndedAt, t.Settings.Location(table.Preferences{})), keptMonths, t, seat)
	s.Companies = s.Companies.with(Company(t), MaxCompanies, t, seat)
}

// compare puts the better of two rows first: by wins, and then by money.
func compare(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Money, a.Money))
}

// Ranked returns a leaderboard's rows, the best first. Of two that share a place, the one with fewer games is listed first.
func Ranked(rows []Standing) []Standing {
	return slices.SortedStableFunc(slices.Values(rows), func(a, b Standing) int {
		return cmp.Or(compare(a, b), cmp.Compare(a.Games, b.Games))
	})
}

// Place returns a row's place among others, from 1. Equal figures share a place.
func Place(row Standing, among []Standing) int {
	place := 1
	for _, other := range among {
		if compare(other, row) < 0 {
			place++
		}
	}
	return place
}

// Leaders returns all who share the first place, or no one if no one has won.
func Leaders(rows []Standing) []Standing {
	if len(rows) == 0 {
		return nil
	}
	best := slices.MinFunc(rows, compare)
	return slices.DeleteFunc(slices.Clone(rows), func(row Standing) bool { return row.Wins == 0 || compare(row, best) != 0 })
}

// InMonth returns the leaderboard of one month, the best first. It has only games and wins,
// so equal wins share a place, and are listed as they rank over all time.
func InMonth(rows []Standing, month string) []Standing {
	var played []Standing
	for _, row := range Ranked(rows) {
		if results := row.Months.Of(month); results.Games > 0 {
			played = append(played, Standing{Person: row.Person, Score: Score{Results: results}})
		}
	}
	slices.SortStableFunc(played, compare)
	return played
}
