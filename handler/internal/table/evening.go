package table

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"finaltouch/game"
)

// Evening ties together the two tables of five to eight friends, and the final of their winners.
type Evening struct {
	// Other is the id of the other of the two tables.
	Other string `json:"other,omitempty"`
	// OtherEnded is set once that has ended, and Finalists are then its winners.
	OtherEnded bool  `json:"other_ended,omitempty"`
	Finalists  Seats `json:"finalists,omitempty"`
	// Final is set on the winners' own game.
	Final bool `json:"final,omitempty"`
}

// keepHalfByLot leaves a lobby with the people of its first table, which is the larger.
func keepHalfByLot(t *Table) {
	seats := t.Seats.Ready()
	lot := rand.New(rand.NewPCG(t.Seeds.Computers, 0))
	lot.Shuffle(len(seats), func(a, b int) { seats[a], seats[b] = seats[b], seats[a] })
	t.Seats = seats[:(len(seats)+1)/2]
	t.Evening.Other = sequelID(t, "second")
}

// Sequel returns the game that a change to a table opens, if any: the second table when an
// evening is dealt, or the final when the last of its two tables ends. The caller numbers it.
func Sequel(before, after *Table, now time.Time) (Table, bool) {
	switch {
	case before.InLobby() && after.Dealt() && after.Evening.Other != "":
		others := slices.DeleteFunc(before.Seats.Ready(), func(s Seat) bool { return after.Seats.Of(s.ID) != nil })
		return sequel(after, "second", dealSecondTable{after.ID, others}, now), true
	case before.Open() && !after.Open() && after.Evening.OtherEnded:
		finalists := winnersByTable(after)
		return sequel(after, "final", holdFinal{finalists}, now), len(finalists) > 0
	default:
		return Table{}, false
	}
}

// sequel makes a table from this one alone, so that a repeated attempt makes the same.
func sequel(t *Table, name string, setUp Action, now time.Time) Table {
	random := rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, t.Seeds, name)))
	seeds := Seeds{Cards: random.Uint64(), Computers: random.Uint64()}
	place := t.Place
	place.Anchor = 0
	place.reopen() // the new table finds out for itself
	blank := New(sequelID(t, name), t.Bot, place, t.Settings, seeds, now)
	next, _ := blank.Apply(Cause{Now: now}, setUp) // neither way to set up refuses
	return next
}

// sequelID has the length and the letters of any other game's id.
func sequelID(t *Table, name string) string {
	sum := sha256.Sum256([]byte(t.ID + name))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:]))[:len(t.ID)]
}

type dealSecondTable struct {
	first string
	seats []Seat
}

func (a dealSecondTable) apply(t *Table, c Cause) Refusal {
	t.Seats = a.seats
	t.Evening.Other = a.first
	t.seating().deal(c)
	return Accepted
}

// Winners returns the seats of the people who have won, and are still in the group.
func (t *Table) Winners() []Seat {
	var winners []Seat
	for n, seat := range t.Seats {
		if t.Game.Over() && t.Wins(n) && seat.Away != OutOfGroup {
			winners = append(winners, seat)
		}
	}
	return winners
}

// OtherTableEnded is the news that an evening's other table has ended, with these winners or with none.
type OtherTableEnded struct{ Winners []Seat }

func (a OtherTableEnded) apply(t *Table, _ Cause) Refusal {
	if !t.Open() || t.Evening.OtherEnded {
		return Unchanged
	}
	t.Evening.OtherEnded = true
	t.Evening.Finalists = nil
	for _, seat := range a.Winners {
		// The record has room only for what a held seat needs.
		finalist := Seat{Person: seat.Person, Preferences: seat.Preferences, Acted: seat.Acted, Topic: seat.Topic}
		t.Evening.Finalists = append(t.Evening.Finalists, finalist)
	}
	return Accepted
}

// winnersByTable returns the winners of each of the evening's tables that has any.
func winnersByTable(t *Table) [][]Seat {
	var tables [][]Seat
	for _, winners := range [][]Seat{t.Evening.Finalists, t.Winners()} {
		if len(winners) > 0 {
			tables = append(tables, winners)
		}
	}
	return tables
}

// holdFinal holds a seat for each table's winners. With only one table's, it closes at once, and so tells them why.
type holdFinal struct{ tables [][]Seat }

func (a holdFinal) apply(t *Table, c Cause) Refusal {
	t.Evening.Final = true
	t.Lobby.Reserved = true
	// The tables' winners sit alternately, so that two teams meet as teams.
	for n := range game.MaxPlayers / 2 {
		for _, winners := range a.tables {
			if n < len(winners) {
				t.Seats = append(t.Seats, heldFor(winners[n]))
			}
		}
	}
	if len(a.tables) < 2 {
		t.end(Abandoned, c)
		return Accepted
	}
	for _, winner := range a.tables[0] {
		t.Lobby.FirstTable = append(t.Lobby.FirstTable, winner.ID)
	}
	holdSeats(t, c)
	return Accepted
}

// bothTablesAmong reports whether some of a final's seats could play it. The winners of
// one table cannot, or partners would play each other for a title that no one has contested.
func (l Lobby) bothTablesAmong(seats Seats) bool {
	fromFirst := func(s Seat) bool { return slices.Contains(l.FirstTable, s.ID) }
	fromSecond := func(s Seat) bool { return !fromFirst(s) }
	return seats.any(fromFirst) && seats.any(fromSecond)
}

// holdSeats gives a final's people their time to come, which is shorter at a faster pace.
// For someone who is asleep, it counts from the morning's call.
func holdSeats(t *Table, c Cause) {
	for n := range t.Seats {
		seat := &t.Seats[n]
		if !seat.Held {
			continue
		}
		seat.ringLaterIfAsleep(t.Settings, c)
		called := later(c.Now, seat.RingAt)
		until := called.Add(lobbyPatience)
		zone := t.Settings.Location(seat.Preferences)
		switch t.Settings.Pace {
		case Blitz:
			until = afterWaking(called, 15*time.Minute, zone)
		case Hourly:
			until = afterWaking(called, time.Hour, zone)
		}
		t.Lobby.HeldUntil = later(t.Lobby.HeldUntil, until)
	}
}
