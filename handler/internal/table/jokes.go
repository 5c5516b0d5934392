package table

import (
	"strings"

	"finaltouch/game"
)

// JokesPerFate is how many jokes a painting has for its sale, and how many for its ruin.
const JokesPerFate = 3

// Jokes counts, for each fate of each painting, the jokes that have been heard since
// they last ran out. It is stored as a digit for each, and a missing digit is 0.
type Jokes string

// Heard returns the count for the painting and the fate of a move that ended a round.
// That is also the number, from 0, of the joke to tell next.
func (j Jokes) Heard(last game.Event) int {
	place := jokePlace(last)
	if place >= len(j) {
		return 0
	}
	return int(j[place]-'0') % JokesPerFate
}

// With returns the counts with a new one for a painting's fate. After the last joke comes the first.
func (j Jokes) With(last game.Event, heard int) Jokes {
	digits := []byte(string(j) + strings.Repeat("0", 2*int(game.Masterpieces)))
	digits[jokePlace(last)] = '0' + byte(heard%JokesPerFate)
	return Jokes(strings.TrimRight(string(digits), "0"))
}

func jokePlace(last game.Event) int {
	place := 2 * int(last.Painting)
	if last.Ruined() {
		place++
	}
	return place
}
