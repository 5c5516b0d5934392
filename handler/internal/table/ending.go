package table

import (
	"finaltouch/game"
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

func (t *Table) end(how Ending, c Cause) {
	t.Ending = how
	t.EndedAt = c.Now
	t.Offer = Offer{}
	t.Declined = Declined{}
	t.Lobby = Lobby{Refused: t.Lobby.Refused}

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
	callThoseWaiting(t, c)
}

// callThoseWaiting posts anew the own messages of those who have come to a lobby, so that its news rings.
func callThoseWaiting(t *Table, c Cause) {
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
	stillOpposes := func(s Seat) bool { return f.Seats.Opponents(s.ID, id) && s.Away != Left }
	return f.Playing() && f.Seats.Plays(id) && !f.Seats.any(stillOpposes)
}

// Claim is the choice of a [Facts.Deserted] player: to take the win, or to play on.
type Claim struct{ Win bool }

func (a Claim) apply(t *Table, c Cause) Refusal {
	refusal := t.playing(c.By)
	switch {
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
