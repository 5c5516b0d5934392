package table

import (
	"finaltouch/game"
	"finaltouch/game/ai"
)

// Ending is how a table closed.
type Ending string

// The endings.
const (
	Won       Ending = "won"
	Resigned  Ending = "resigned"
	Forfeited Ending = "forfeited" // all the opponents left, and whoever stayed took the win
	Abandoned Ending = "abandoned" // everyone left
	CalledOff Ending = "called_off"
	Expired   Ending = "expired" // silent for too long
)

var endings = []Ending{"", Won, Resigned, Forfeited, Abandoned, CalledOff, Expired}

func (e Ending) hasWinner() bool { return e == Won || e == Resigned || e == Forfeited }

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
// It does for everyone if it has a winner, and for someone who left however it ended.
func (t *Table) Counts(seat int) bool {
	s := t.Seats[seat]
	return !t.Open() && !t.Hinted && !s.Computer() && (t.Game.Over() || s.Away == Left)
}

// Wins reports whether a seat's person has won. One who left has not, whatever the computer did.
func (t *Table) Wins(seat int) bool { return t.Game.Won[seat] && t.Seats[seat].Staying() }

func (t *Table) end(how Ending, c Cause) {
	t.Ending = how
	t.EndedAt = c.Now
	t.Offer = Offer{}
	t.Declined = Declined{}
	t.Lobby = Lobby{}

	// A result is posted anew, where people are looking, unless they are looking at it already.
	switch {
	case t.Place.Kind == Solo && how == Won:
	case t.Dealt():
		t.repostAll(c)
	default:
		announceClosing(t, c)
	}
}

// announceClosing posts a closed lobby anew only where it is news: in the group if it was
// called off, and to those who had come and were waiting for the others.
func announceClosing(t *Table, c Cause) {
	if t.Ending == CalledOff {
		t.repost(c)
	}
	for n, seat := range t.Seats {
		if seat.Present() && seat.ID != c.By.ID {
			t.Seats[n].Posts++
		}
	}
}

// Leave hands the person's seat to the computer.
type Leave struct{}

func (Leave) apply(t *Table, c Cause) Refusal {
	if refusal := t.AtPlay(c.By); refusal != Accepted {
		return refusal
	}
	n := t.Seats.Index(c.By.ID)
	if t.Seats[n].Away == Left {
		return Unchanged
	}
	t.Seats[n].Took = t.Earnings(n)
	t.Seats[n].Away = Left
	if !t.Seats.any(Seat.Staying) {
		t.end(Abandoned, c)
	}
	return Accepted
}

// Resign ends the game with a loss for the person's side.
type Resign struct{}

func (Resign) apply(t *Table, c Cause) Refusal {
	if refusal := t.playing(c.By); refusal != Accepted {
		return refusal
	}
	_ = t.Game.Resign(t.Seats.Index(c.By.ID)) // any seat of a game under way may
	passOverLeavers(t, c.By.ID)
	t.Resigned = c.By.ID
	t.end(Resigned, c)
	return Accepted
}

// passOverLeavers gives a resigned game of three to the one who stayed, however rich the one who left was.
func passOverLeavers(t *Table, resigned int64) {
	var stayed []int
	for n, seat := range t.Seats {
		if t.Seats.Opponents(seat.ID, resigned) && seat.Away != Left {
			stayed = append(stayed, n)
		}
	}
	if len(t.Seats) == 3 && len(stayed) == 1 {
		t.Game.Won = [game.MaxPlayers]bool{}
		t.Game.Won[stayed[0]] = true
	}
}

// Deserted reports whether all of a player's opponents were people, and have left.
func (f *Facts) Deserted(id int64) bool {
	return f.Playing() && f.Seats.Plays(id) && !f.Seats.any(func(s Seat) bool { return f.Seats.Opponents(s.ID, id) && s.Away != Left })
}

// Claim is the choice of a [Facts.Deserted] player: to take the win, or to play on.
type Claim struct{ Win bool }

func (a Claim) apply(t *Table, c Cause) Refusal {
	switch refusal := t.playing(c.By); {
	case refusal != Accepted:
		return refusal
	case !t.Deserted(c.By.ID):
		return NotDeserted
	case !a.Win && t.PlaysOn:
		return Unchanged
	case !a.Win:
		t.PlaysOn = true
		t.Seats.Of(c.By.ID).Posts++ // as after answering an offer
		return Accepted
	}
	for n, seat := range t.Seats {
		t.Game.Won[n] = !t.Seats.Opponents(seat.ID, c.By.ID)
	}
	t.end(Forfeited, c)
	return Accepted
}
