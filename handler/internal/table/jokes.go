package table

import (
	"strings"

	"finaltouch/game"
)

// JokesPerFate is how many jokes a painting has for its sale, and how many for its ruin.
const JokesPerFate = 3

// Jokes has a joke's number, from 0, for each fate of each painting. In a game it is the joke to
// show. In a group's or a person's record it is the first that they have not heard yet.
// It is stored as a digit for each, and a missing digit is 0.
type Jokes string

// Number returns the joke for the painting and the fate of a move that ended a round.
func (j Jokes) Number(last game.Event) int {
	place := jokePlace(last)
	if place >= len(j) {
		return 0
	}
	return int(j[place]-'0') % JokesPerFate
}

// With returns a copy with a new number for a painting's fate. After the last joke comes the first.
func (j Jokes) With(last game.Event, number int) Jokes {
	digits := []byte(string(j) + strings.Repeat("0", 2*int(game.Masterpieces)))
	digits[jokePlace(last)] = '0' + byte(number%JokesPerFate)
	return Jokes(strings.TrimRight(string(digits), "0"))
}

func jokePlace(last game.Event) int {
	place := 2 * int(last.Painting)
	if last.Ruined() {
		place++
	}
	return place
}
