package table

import (
	"finaltouch/game"
	"finaltouch/game/ai"
)

// Recap is what a game's end changed outside it, for its result to tell.
type Recap struct {
	// Meetings are the wins, by seat, in all the games among these same sides.
	Meetings [game.MaxPlayers]int `json:"meetings,omitzero"`
	// NewLeaders have come to the top of the group's leaderboard.
	NewLeaders []int64 `json:"new_leaders,omitempty"`
	// LastMonth is set in a group's first result of a month.
	LastMonth Champions `json:"last_month,omitzero"`
	// NewPaintings are, by seat, those that are new to the person's gallery.
	NewPaintings [game.MaxPlayers]game.Collection `json:"new_paintings,omitzero"`
	// NextOpponent is whom the person of a solo game should play now.
	NextOpponent ai.Level `json:"next_opponent,omitempty"`
}

// MaxChampions keeps a result's record small. Any more who share a month's lead are only counted.
const MaxChampions = 3

// Champions are those who led a month, with the wins that they share and the games of the first.
type Champions struct {
	Names  []string `json:"names"`
	Others int      `json:"others,omitempty"`
	Wins   int      `json:"wins"`
	Games  int      `json:"games"`
}

// Earnings are what a person is credited with.
type Earnings struct {
	Money    int             `json:"money,omitempty"`
	Finished game.Collection `json:"finished,omitempty"`
	Ruined   game.Collection `json:"ruined,omitempty"`
}

// Earnings returns a seat's, which for someone who has left stop where they left.
func (t *Table) Earnings(seat int) Earnings {
	if t.Seats[seat].Away == Left {
		return t.Seats[seat].Took
	}
	return Earnings{t.Game.Money[seat], t.Game.Finished[seat], t.Game.Ruined[seat]}
}

// Counts reports whether an ended game enters the statistics of a seat's person.
func (t *Table) Counts(seat int) bool {
	s := t.Seats[seat]
	if t.Open() || t.Hinted || s.Computer() {
		return false
	}
	// A game with no winner counts only against someone who has left it.
	return t.Game.Over() || s.Away == Left
}

// Wins reports whether a seat's person has won. One who left has not, whatever the computer did.
func (t *Table) Wins(seat int) bool { return t.Game.Won[seat] && t.Seats[seat].Staying() }
