package table

import (
	"slices"
	"time"
)

// offerLife is short, so that no one is held to what they offered in other circumstances.
const offerLife = time.Hour

// Offer is a player's proposal to call the game off or, with a pace, to change to that.
type Offer struct {
	OfferedBy   int64     `json:"offered_by,omitempty"`
	OfferedPace Pace      `json:"offered_pace,omitempty"`
	OfferEndsAt time.Time `json:"offer_ends_at,omitzero"`
	Agreed      []int64   `json:"agreed,omitempty"`
}

// Declined tells whoever made the last offer that it has failed, until they move.
type Declined struct {
	To   int64 `json:"to"`
	By   int64 `json:"by,omitempty"` // 0 if the offer has lapsed
	Pace Pace  `json:"pace,omitempty"`
}

// Asked reports whether the offer awaits this seat's answer. A pace concerns
// everyone who is there; for calling off, one person answers for a side.
func (f *Facts) Asked(s Seat) bool {
	if f.OfferedPace != "" {
		return s.Present() && s.ID != f.OfferedBy && !slices.Contains(f.Agreed, s.ID)
	}
	sameSide := func(id int64) bool { return !f.Opponents(id, s.ID) }
	return s.Staying() && f.Opponents(s.ID, f.OfferedBy) && !slices.ContainsFunc(f.Agreed, sameSide)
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
	case !t.Plays(c.By.ID) && !a.Admin:
		return NeedsOpponent
	case !t.Plays(c.By.ID), !t.Dealt():
		t.end(CalledOff, c)
		return Accepted
	}
	return t.propose("", c)
}

// OfferPace proposes another pace for the rest of the game.
type OfferPace struct{ Pace Pace }

func (a OfferPace) apply(t *Table, c Cause) Refusal {
	if refusal := t.playing(c.By); refusal != Accepted {
		return refusal
	}
	if !a.Pace.Valid() || a.Pace == t.Pace || t.Kind == Solo {
		return Unchanged
	}
	return t.propose(a.Pace, c)
}

// propose makes an offer. To make the one that is open already is to agree to it.
func (t *Table) propose(pace Pace, c Cause) Refusal {
	t.dropLapsedOffer(c)
	open := t.OfferedBy != 0
	same := open && t.OfferedPace == pace
	switch {
	case same && t.Asked(*t.Seat(c.By.ID)):
		t.Agreed = append(t.Agreed, c.By.ID)
	case same && !t.agreed():
		return Unchanged
	case same:
		// Those who had not answered have gone away since.
	case open && t.OfferedPace == "" && t.OfferedBy != c.By.ID:
		return OtherOffer
	default:
		t.Offer = Offer{OfferedBy: c.By.ID, OfferedPace: pace, OfferEndsAt: c.Now.Add(offerLife)}
		t.Declined = Declined{}
	}
	t.carryOutIfAgreed(c)
	return Accepted
}

// agreed reports whether all who are asked and present have said yes. Someone who
// is away is waited for only if no one else can answer.
func (t *Table) agreed() bool {
	return !t.anySeat(func(s Seat) bool { return t.Asked(s) && (s.Present() || len(t.Agreed) == 0) })
}

func (t *Table) carryOutIfAgreed(c Cause) {
	if !t.agreed() {
		return
	}
	if t.OfferedPace == "" {
		t.end(CalledOff, c)
	} else {
		t.changePace(c)
	}
}

func (t *Table) changePace(c Cause) {
	t.Pace = t.OfferedPace
	t.Offer = Offer{}
	t.Restarts = 0
	if t.Awaits(c.By.ID) { // only a player's own word brings their deadline nearer
		t.TurnEndsAt = time.Time{}
		t.OnTurn().RingAt = time.Time{}
	}
	t.restartTurn(c)
	for n := range t.Seats {
		if seat := &t.Seats[n]; !seat.Computer() {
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
	t.dropLapsedOffer(c)
	seat := t.Seat(c.By.ID)
	switch {
	case t.OfferedBy == 0 || t.OfferedPace != a.Pace:
		return NoOffer
	case t.OfferedBy == seat.ID && !a.Given:
		t.Offer = Offer{}
		return Accepted
	case !t.Asked(*seat):
		return NotAsked
	}
	// The question goes, and must not let a hand with cards picked slide under the finger.
	seat.Posts++
	if a.Given {
		t.Agreed = append(t.Agreed, seat.ID)
		t.carryOutIfAgreed(c)
	} else {
		t.decline(seat.ID)
	}
	return Accepted
}

func (t *Table) decline(by int64) {
	t.Declined = Declined{To: t.OfferedBy, By: by, Pace: t.OfferedPace}
	t.Offer = Offer{}
}

func (t *Table) dropLapsedOffer(c Cause) {
	if !t.OfferEndsAt.IsZero() && !c.Now.Before(t.OfferEndsAt) {
		t.decline(0)
	}
}

// dropIdleOffer forgets an offer whose maker, or all whom it asks, have gone.
func (t *Table) dropIdleOffer() {
	if !t.Plays(t.OfferedBy) || !t.anySeat(t.Asked) {
		t.Offer = Offer{}
	}
}
