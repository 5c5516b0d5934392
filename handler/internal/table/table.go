// Package table is a game among people: its lobby, seats, clock and ending.
// It is pure: applying an [Action] at a given time gives a new table or a [Refusal].
package table

import (
	"errors"
	"slices"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
)

// Table is one game from its lobby to its result. The JSON names are a stored format.
type Table struct {
	Facts
	Seeds Seeds      `json:"seeds"`
	Game  game.State `json:"game,omitzero"` // zero in the lobby
	Moves MoveLog    `json:"moves,omitempty"`
	Tip   Tip        `json:"tip,omitzero"`
}

// Facts are the parts of a table, outside the game itself, that anyone may know.
type Facts struct {
	ID  string `json:"id"`
	Bot string `json:"bot"` // the bot's username, for links

	// The parts that have no JSON name are stored too: see json.go.
	Place    Place    `json:"-"`
	Settings Settings `json:"-"`
	Lobby    Lobby    `json:"-"`
	Turn     Turn     `json:"-"`
	Offer    Offer    `json:"-"`
	Stories  Stories  `json:"-"`

	Seats   Seats    `json:"seats"`
	Backers []Backer `json:"backers,omitempty"`
	// Hired counts the computers ever added, so that each has an id of its own.
	Hired int `json:"hired,omitempty"`
	// RematchOf is the game that this one repeats.
	RematchOf string  `json:"rematch_of,omitempty"`
	Evening   Evening `json:"evening,omitzero"`

	// Fresh counts the moves that came with the latest one: a person's and the computers'.
	Fresh int `json:"fresh,omitempty"`
	// Late has a bit for each recent move, the latest lowest, set if time ran out on it.
	Late     uint16   `json:"late,omitempty"`
	Hinted   bool     `json:"hinted,omitempty"`
	Declined Declined `json:"declined,omitzero"`
	// PlaysOn is set once those whom all opponents have left choose not to take the win.
	PlaysOn bool `json:"plays_on,omitempty"`

	Ending   Ending    `json:"ending,omitempty"`
	EndedAt  time.Time `json:"ended_at,omitzero"`
	Resigned int64     `json:"resigned,omitempty"` // who did
	Recap    Recap     `json:"recap,omitzero"`

	Touched time.Time `json:"touched"` // when a player last did anything
	// Posts counts the times that the table was posted anew in the group.
	Posts    int       `json:"posts,omitempty"`
	PostedAt time.Time `json:"posted_at"`
}

// Seeds are all the randomness of a game. They are separate so that the
// computers' choices say nothing of the cards.
type Seeds struct {
	Cards     uint64 `json:"cards,string"`
	Computers uint64 `json:"computers,string"`
}

// New returns an empty lobby.
func New(id, bot string, place Place, settings Settings, seeds Seeds, now time.Time) Table {
	facts := Facts{ID: id, Bot: bot, Place: place, Settings: settings.OrDefaults(), Touched: now, PostedAt: now}
	return Table{Facts: facts, Seeds: seeds}
}

// Open reports whether the table exists and has not ended.
func (f *Facts) Open() bool { return f.ID != "" && f.Ending == "" }

// Dealt reports whether the game got past its lobby.
func (f *Facts) Dealt() bool { return !f.Turn.Began.IsZero() }

// InLobby reports whether seats can still be taken.
func (f *Facts) InLobby() bool { return f.Open() && !f.Dealt() }

// Playing reports whether the game is under way, even if paused.
func (f *Facts) Playing() bool { return f.Open() && f.Dealt() }

// Paused reports whether the game waits because every person is away.
func (f *Facts) Paused() bool { return f.Playing() && !f.Seats.any(Seat.Present) }

// Active reports whether the table is open and not paused, and so takes up one of its group's places.
func (f *Facts) Active() bool { return f.Open() && !f.Paused() }

// Check refuses a stored table whose parts do not fit together.
func (t *Table) Check() error {
	badSeat := func(s Seat) bool { return s.ID == 0 || s.Computer() != (s.Level != 0) }
	switch {
	case t.ID == "" || len(t.Seats) > MaxSeats || t.Seats.any(badSeat):
		return errors.New("the table's seats are damaged")
	case t.Dealt() != (t.Game.Players > 0), t.Dealt() && t.Game.Players != len(t.Seats):
		return errors.New("the seats do not match the game")
	case !slices.Contains(kinds, t.Place.Kind) || !t.Settings.valid() || t.Fresh < 0:
		return errors.New("the table's settings are damaged")
	case slices.ContainsFunc(t.Backers, func(b Backer) bool { return b.Side < 0 || b.Side >= len(t.Seats) }):
		return errors.New("a watcher backs no side")
	case !slices.Contains(endings, t.Ending) || t.Game.Over() != t.Ending.hasWinner():
		return errors.New("the ending does not match the game")
	}
	return nil
}

// OnTurn returns the seat that moves now, in a game that has been dealt.
func (t *Table) OnTurn() *Seat { return &t.Seats[t.Game.Seat] }

// Awaits reports whether the game waits for this person's move.
func (t *Table) Awaits(id int64) bool { return t.awaitsMove() && t.OnTurn().ID == id }

// Opponent returns the level of a solo game's computer.
func (f *Facts) Opponent() ai.Level {
	n := slices.IndexFunc(f.Seats, Seat.Computer)
	if n >= 0 && f.Place.Kind == Solo {
		return f.Seats[n].Level
	}
	return 0
}

// awaitsMove reports whether the game waits for a person's move.
func (f *Facts) awaitsMove() bool { return f.Playing() && !f.Paused() }
