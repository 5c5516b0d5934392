package stats

import (
	"maps"
	"slices"
	"testing"
	"time"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/table"
)

var march = time.Date(2027, time.March, 10, 12, 0, 0, 0, time.UTC)

// ended is a game that the first side has won. A negative id is the computer of that level.
func ended(ids ...int64) *table.Table {
	t := &table.Table{Facts: table.Facts{ID: "abcdefgh23", Place: table.Place{Kind: table.Solo}, Ending: table.Won, Settings: table.Settings{}.OrDefaults()}}
	t.EndedAt, t.Game.Players = march, len(ids)
	for seat, id := range ids {
		t.Seats = append(t.Seats, table.Seat{Person: table.Person{ID: id}, Level: ai.Level(max(0, -id))})
		t.Game.Won[seat] = t.Game.Side(seat) == 0
	}
	t.Game.Money, t.Game.Finished[0], t.Game.Ruined[0] = [...]int{26, 9, 0, 0}, 0b111, 0b11000
	return t
}

const apprentice, painter, master = -int64(ai.Apprentice), -int64(ai.Painter), -int64(ai.Master)

func TestACareerAddsUpItsGames(t *testing.T) {
	var c Career
	second := ended(2, 1)
	second.Game.Finished[1] = 0b100100
	c.Add(ended(1, 2), 0)
	c.Add(second, 1)
	if want := (Score{Results{Games: 2, Wins: 1}, 35, 5, 2}); c.Score != want || c.Gallery != 0b100111 || c.Against != nil {
		t.Errorf("got %+v, want %+v and four paintings", c, want)
	}
}

func TestALeaverGetsALossAndOnlyWhatTheyHadEarned(t *testing.T) {
	tb := ended(1, master)
	tb.Seats[0].Away, tb.Seats[0].Took = table.Left, table.Earnings{Money: 4, Finished: 0b1}
	var c Career
	var row Standing
	c.Add(tb, 0)
	row.Add(tb, 0)
	loss := Results{Games: 1}
	if want := (Score{Results: loss, Money: 4, Finished: 1}); c.Score != want || row.Score != want {
		t.Errorf("got %+v and %+v, want %+v", c.Score, row.Score, want)
	}
	if c.Gallery != 0b1 || c.Against[ai.Master] != loss || c.Months.Of("2027-03") != loss || row.Companies.Of(Company(tb)) != loss {
		t.Errorf("got %+v and %+v", c, row)
	}
}

func TestAComputerIsFacedOnceAGameAndNotAsAPartner(t *testing.T) {
	var c Career
	c.Add(ended(1, painter, master, painter), 0)
	c.Add(ended(painter, 1), 1)
	if want := (map[ai.Level]Results{ai.Painter: {Games: 2, Wins: 1}}); !maps.Equal(c.Against, want) {
		t.Errorf("got %v, want %v", c.Against, want)
	}
}

func TestAMonthEndsByTheReadersOwnClock(t *testing.T) {
	tb := ended(1, 2)
	tb.EndedAt, tb.Seats[0].Zone = time.Date(2027, time.March, 31, 21, 30, 0, 0, time.UTC), "Europe/Berlin"
	var c Career
	var row Standing
	c.Add(tb, 0)
	row.Add(tb, 0)
	if c.Months.Of("2027-03").Games != 1 || row.Months.Of("2027-04").Games != 1 {
		t.Errorf("in Berlin %v, and in the Moscow group %v", c.Months, row.Months)
	}
}

func TestAGameUnderAWrongClockDoesNotPushOutThisMonth(t *testing.T) {
	var c Career
	for _, monthsOn := range []int{-2, -1, 0, 36, 0} {
		tb := ended(1, 2)
		tb.EndedAt = march.AddDate(0, monthsOn, 0)
		c.Add(tb, 0)
	}
	if c.Months.Of("2027-03").Games != 2 || len(c.Months) > keptMonths {
		t.Errorf("got %v", c.Months)
	}
}

func TestACompanyIsItsPeopleInAnyOrder(t *testing.T) {
	const stored = "9a67bf37"
	if got := Company(ended(1, 23)); got != stored || Company(ended(23, master, 1)) != stored {
		t.Errorf("the name, which is stored, is now %s", got)
	}
	if Company(ended(12, 3)) == stored || Company(ended(1, 23, 4)) == stored {
		t.Error("another company has the same name")
	}
}

func TestARowRemembersItsLatestCompaniesAndName(t *testing.T) {
	var row Standing
	for other := range int64(MaxCompanies) {
		row.Add(ended(1, 2), 0)
		tb := ended(1, 100+other)
		tb.Seats[0].Name = "Саша"
		row.Add(tb, 0)
	}
	usual, oldest := row.Companies.Of(Company(ended(1, 2))), row.Companies.Of(Company(ended(1, 100)))
	if len(row.Companies) != MaxCompanies || usual.Wins != MaxCompanies || oldest.Games != 0 || row.Person.Name != "Саша" {
		t.Errorf("got %+v", row)
	}
}

func standing(id int64, wins, money, games int) Standing {
	return Standing{Person: table.Person{ID: id}, Score: Score{Results: Results{games, wins}, Money: money}}
}

func TestRankGoesByWinsThenMoneyThenFewerGames(t *testing.T) {
	want := []Standing{standing(1, 3, 10, 9), standing(2, 2, 90, 8), standing(3, 2, 50, 2), standing(4, 2, 50, 3), standing(5, 0, 99, 1)}
	rows := slices.Clone(want)
	slices.Reverse(rows)
	if rows = Ranked(rows); !slices.EqualFunc(rows, want, func(a, b Standing) bool { return a.Person == b.Person }) {
		t.Errorf("got %v", rows)
	}
	if len(Leaders(nil))+len(Leaders(want[4:])) != 0 {
		t.Error("someone leads with no win")
	}
}

func TestEqualFiguresShareAPlaceAndTheLead(t *testing.T) {
	rows := []Standing{standing(1, 2, 50, 2), standing(2, 1, 90, 8), standing(3, 2, 50, 3)}
	places := []int{Place(rows[0], rows), Place(rows[1], rows), Place(rows[2], rows)}
	if !slices.Equal(places, []int{1, 3, 1}) || len(Leaders(rows)) != 2 {
		t.Errorf("the places are %v, and the leaders %v", places, Leaders(rows))
	}
}

func TestTheSamePeopleInOtherTeamsAreAnotherCompany(t *testing.T) {
	teams := Company(ended(1, 2, 3, 4))
	if Company(ended(4, 3, 2, 1)) != teams || Company(ended(1, 3, 2, 4)) == teams {
		t.Error("a company should be its teams, in whatever seats")
	}
}

func TestTheMonthBefore(t *testing.T) {
	for day, want := range map[string]string{"2027-03-31": "2027-02", "2027-01-01": "2026-12"} {
		at, _ := time.Parse(time.DateOnly, day)
		if got := MonthBefore(at, time.UTC); got != want {
			t.Errorf("before %s is %s", day, got)
		}
	}
}
