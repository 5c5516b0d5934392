package table

import (
	"slices"

	"finaltouch/game"
)

// Seats are a table's, in the order of play.
type Seats []Seat

func (seats Seats) any(match func(Seat) bool) bool { return slices.ContainsFunc(seats, match) }

// Index returns the number of the seat with this id, or -1.
func (seats Seats) Index(id int64) int {
	return slices.IndexFunc(seats, func(s Seat) bool { return s.ID == id })
}

// Of returns the seat with this id, or nil.
func (seats Seats) Of(id int64) *Seat {
	if n := seats.Index(id); n >= 0 {
		return &seats[n]
	}
	return nil
}

// Sides returns how many sides the seats make. Seat n plays for side n modulo that.
func (seats Seats) Sides() int {
	board := game.Board{Players: len(seats)}
	return board.Sides()
}

// Opponents reports whether two ids sit on different sides.
func (seats Seats) Opponents(a, b int64) bool {
	first := seats.Index(a)
	second := seats.Index(b)
	return first >= 0 && second >= 0 && first%seats.Sides() != second%seats.Sides()
}

// Plays reports whether a person has a seat, and has not left it.
func (seats Seats) Plays(id int64) bool {
	seat := seats.Of(id)
	return seat != nil && seat.Staying()
}

// Opposed reports whether a person who has not left plays against this one.
func (seats Seats) Opposed(id int64) bool {
	return seats.any(func(s Seat) bool { return s.Staying() && seats.Opponents(s.ID, id) })
}

// Accompanied reports whether another person is there to play.
func (seats Seats) Accompanied(id int64) bool {
	return seats.any(func(s Seat) bool { return s.Present() && s.ID != id })
}

// Ready returns the seats that can be dealt to: all but the people to whom the bot cannot write.
func (seats Seats) Ready() Seats {
	return slices.DeleteFunc(slices.Clone(seats), func(s Seat) bool { return s.Blocked })
}

// Awaited returns the people whose seats are still held.
func (seats Seats) Awaited() []Person {
	var people []Person
	for _, seat := range seats {
		if seat.Held {
			people = append(people, seat.Person)
		}
	}
	return people
}

// CountPresent returns how many people are there to play.
func (seats Seats) CountPresent() int {
	people := 0
	for _, seat := range seats {
		if seat.Present() {
			people++
		}
	}
	return people
}

// CouldStart reports whether a lobby has enough people, and waits for no one.
func (seats Seats) CouldStart() bool {
	return len(seats.Ready()) >= game.MinPlayers && len(seats.Awaited()) == 0
}

// TwoTables reports whether a lobby has too many people for one.
func (seats Seats) TwoTables() bool { return len(seats.Ready()) > game.MaxPlayers }
