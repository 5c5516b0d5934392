package table

import (
	"slices"
	"time"
)

// offerLife is short, so that no one is held to what they offered in other circumstances.
const offerLife = time.Hour

// Offer is a player's proposal to call the game off or, with a pace, to change to that.
type Offer struct {
	By     int64     `json:"offered_by,omitempty"`
	Pace   Pace      `json:"offered_pace,omitempty"`
	EndsAt time.Time `json:"offer_ends_at,omitzero"`
	Agreed []int64   `json:"agreed,omitempty"`
}

// Open reports whether an offer has been made, and awaits its answer.
func (o *Offer) Open() bool { return o.By != 0 }

// Asks reports whether the offer awaits the answer of one of these seats. A pace concerns
// everyone who is there; for calling off, one person answers for a side.
func (o *Offer) Asks(seats Seats, s Seat) bool {
	if o.Pace != "" {
		return s.Present() && s.ID != o.By && !slices.Contains(o.Agreed, s.ID)
	}
	sameSide := func(id int64) bool { return !seats.Opponents(id, s.ID) }
	return s.Staying() && seats.Opponents(s.ID, o.By) && !slices.ContainsFunc(o.Agreed, sameSide)
}

// agreedByAll reports whether all who are asked and present have said yes. Someone who
// is away is waited for only if no one else can answer.
func (o *Offer) agreedByAll(seats Seats) bool {
	waitedFor := func(s Seat) bool { return o.Asks(seats, s) && (s.Present() || len(o.Agreed) == 0) }
	return !seats.any(waitedFor)
}

// pointless reports whether the offer's maker, or all whom it asks, have gone.
func (o *Offer) pointless(seats Seats) bool {
	asked := func(s Seat) bool { return o.Asks(seats, s) }
	return !seats.Plays(o.By) || !seats.any(asked)
}

func (o *Offer) lapsed(now time.Time) bool { return !o.EndsAt.IsZero() && !now.Before(o.EndsAt) }

// Declined tells whoever made the last offer that it has failed, until they move.
type Declined struct {
	To   int64 `json:"to"`
	By   int64 `json:"by,omitempty"` // 0 if the offer has lapsed
	Pace Pace  `json:"pace,omitempty"`
}

// CallOff closes the table with no result. A player only offers that, unless
// there is no opponent to ask. An Admin who is not playing needs no one's consent.
type CallOff struct {
	Admin     bool
	LobbyOnly bool // the question was about the lobby, and the game may have begun since
}

func (a CallOff) apply(t *Table, c Cause) Refusal {
	switch {
	case !t.Open():
		return Ended
	case a.LobbyOnly && t.Dealt():
		return Started
	case t.Host() != 0 && t.Host() != c.By.ID:
		return NotHost
	case !t.Seats.Plays(c.By.ID) && !a.Admin:
		return NeedsOpponent
	case !t.Seats.Plays(c.By.ID), !t.Dealt():
		t.end(CalledOff, c)
		return Accepted
	}
	return propose(t, "", c)
}

// OfferPace proposes another pace for the rest of the game.
type OfferPace struct{ Pace Pace }

func (a OfferPace) apply(t *Table, c Cause) Refusal {
	if refusal := t.playing(c.By); refusal != Accepted {
		return refusal
	}
	if !a.Pace.Valid() || a.Pace == t.Settings.Pace || t.Place.Kind == Solo {
		return Unchanged
	}
	return propose(t, a.Pace, c)
}

// propose makes an offer. To make the one that is open already is to agree to it.
func propose(t *Table, pace Pace, c Cause) Refusal {
	dropLapsedOffer(t, c)
	open := t.Offer.Open()
	same := open && t.Offer.Pace == pace
	switch {
	case same && t.Offer.Asks(t.Seats, *t.Seats.Of(c.By.ID)):
		t.Offer.Agreed = append(t.Offer.Agreed, c.By.ID)
	case same && !t.Offer.agreedByAll(t.Seats):
		return Unchanged
	case same:
		// Those who had not answered have gone away since.
	case open && t.Offer.Pace == "" && t.Offer.By != c.By.ID:
		return OtherOffer
	default:
		t.Offer = Offer{By: c.By.ID, Pace: pace, EndsAt: c.Now.Add(offerLife)}
		t.Declined = Declined{}
	}
	carryOutIfAgreed(t, c)
	return Accepted
}

func carryOutIfAgreed(t *Table, c Cause) {
	if !t.Offer.agreedByAll(t.Seats) {
		return
	}
	if t.Offer.Pace == "" {
		t.end(CalledOff, c)
	} else {
		changePace(t, c)
	}
}

func changePace(t *Table, c Cause) {
	t.Settings.Pace = t.Offer.Pace
	t.Offer = Offer{}
	t.Turn.Restarts = 0
	if t.Awaits(c.By.ID) { // only a player's own word brings their deadline nearer
		t.Turn.EndsAt = time.Time{}
		t.OnTurn().RingAt = time.Time{}
	}
	t.clock().restartTurn(c)
	for n := range t.Seats {
		seat := &t.Seats[n]
		if !seat.Computer() {
			seat.NewPace = true
			seat.Posts++ // an edit would not ring
		}
	}
}

// Consent answers an offer to call the game off.
type Consent struct{ Given bool }

func (a Consent) apply(t *Table, c Cause) Refusal { return PaceConsent{Given: a.Given}.apply(t, c) }

// PaceConsent answers an offer of this pace. Whoever made an offer may say no to it too.
type PaceConsent struct {
	Pace  Pace
	Given bool
}

func (a PaceConsent) apply(t *Table, c Cause) Refusal {
	if refusal := t.playing(c.By); refusal != Accepted {
		return refusal
	}
	dropLapsedOffer(t, c)
	seat := t.Seats.Of(c.By.ID)
	switch {
	case !t.Offer.Open() || t.Offer.Pace != a.Pace:
		return NoOffer
	case t.Offer.By == seat.ID && !a.Given:
		t.Offer = Offer{}
		return Accepted
	case !t.Offer.Asks(t.Seats, *seat):
		return NotAsked
	}
	// The question goes, and must not let a hand with cards picked slide under the finger.
	seat.Posts++
	if a.Given {
		t.Offer.Agreed = append(t.Offer.Agreed, seat.ID)
		carryOutIfAgreed(t, c)
	} else {
		decline(t, seat.ID)
	}
	return Accepted
}

func decline(t *Table, by int64) {
	t.Declined = Declined{To: t.Offer.By, By: by, Pace: t.Offer.Pace}
	t.Offer = Offer{}
}

func dropLapsedOffer(t *Table, c Cause) {
	if t.Offer.lapsed(c.Now) {
		decline(t, 0)
	}
}
