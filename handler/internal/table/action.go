package table

import (
	"cmp"
	"slices"
	"time"
)

// Action is anything that changes a table: a tap, a command, a time-out, or
// news that a chat has changed.
type Action interface {
	apply(t *Table, c Cause) Refusal
}

// Cause is when an action happens and, if it comes from an update, what else that tells.
type Cause struct {
	Now    time.Time
	By     Person
	Title  string // the group's present title
	Bot    string // the bot's present username
	Anchor int    // a message in the group that will stay there: see [Place]
	// InPrivate is set if the person acts in their private chat. Topic is where in it.
	InPrivate bool
	Topic     int
}

// Refusal is why an action changed nothing. Its value names a message in the catalogues.
type Refusal string

// The refusals, after Accepted for none.
const (
	Accepted      Refusal = ""
	Unchanged     Refusal = "unchanged" // repeated, or already so
	Stale         Refusal = "stale"
	Ended         Refusal = "ended"
	Started       Refusal = "started"
	Full          Refusal = "full"
	Alone         Refusal = "alone"
	NotReady      Refusal = "not_ready"
	StillAwaited  Refusal = "still_awaited"
	NotSeated     Refusal = "not_seated"
	NoComputers   Refusal = "no_computers"
	NotHost       Refusal = "not_host"
	ForFinalists  Refusal = "for_finalists"
	SeatsHeld     Refusal = "seats_held"
	Spectator     Refusal = "spectator"
	NotYourTurn   Refusal = "not_your_turn"
	Illegal       Refusal = "illegal"
	OtherTerms    Refusal = "other_terms"
	NeedsOpponent Refusal = "needs_opponent"
	NotAsked      Refusal = "not_asked"
	NoOffer       Refusal = "no_offer"
	OtherOffer    Refusal = "other_offer"
	NotDeserted   Refusal = "not_deserted"
	OwnTurn       Refusal = "own_turn"
	TooSoon       Refusal = "too_soon"
	Sleeping      Refusal = "sleeping"
	NudgedAlready Refusal = "nudged_already"
	NotStalled    Refusal = "not_stalled"
	NotAWatcher   Refusal = "not_a_watcher"
	BackingClosed Refusal = "backing_closed"
	StandsFull    Refusal = "stands_full"
)

// Apply returns the table after the actions and the computers' moves that
// follow them or, with a refusal, the table as it was.
func (t *Table) Apply(c Cause, actions ...Action) (Table, Refusal) {
	next := *t
	next.Facts = t.clone()
	next.clock().resetIfAhead(c.Now)
	for _, action := range actions {
		if refusal := action.apply(&next, c); refusal != Accepted {
			return *t, refusal
		}
	}
	noteCause(&next, c)
	if next.Playing() {
		if next.Offer.pointless(next.Seats) {
			next.Offer = Offer{}
		}
		playOn(&next, t, c)
	}
	return next, Accepted
}

func (f *Facts) clone() Facts {
	own := *f
	own.Seats = slices.Clone(f.Seats)
	own.Backers = slices.Clone(f.Backers)
	own.Offer.Agreed = slices.Clone(f.Offer.Agreed)
	own.Lobby.Invited = slices.Clone(f.Lobby.Invited)
	own.Lobby.Refused = slices.Clone(f.Lobby.Refused)
	return own
}

// noteCause keeps what an update tells besides its action.
func noteCause(t *Table, c Cause) {
	t.Place.Title = cmp.Or(c.Title, t.Place.Title)
	t.Bot = cmp.Or(c.Bot, t.Bot)
	t.Place.Anchor = cmp.Or(c.Anchor, t.Place.Anchor)
	if seat := t.Seats.Of(c.By.ID); seat != nil {
		seat.noteActed(c)
		t.Touched = c.Now
	}
}

// AtPlay refuses all but a seated person in a game under way.
func (t *Table) AtPlay(by Person) Refusal {
	switch {
	case !t.Open():
		return Ended
	case !t.Dealt():
		return Stale
	case t.Seats.Of(by.ID) == nil:
		return Spectator
	}
	return Accepted
}

// playing is [Table.AtPlay] that also refuses someone who has left.
func (t *Table) playing(by Person) Refusal {
	refusal := t.AtPlay(by)
	if refusal == Accepted && !t.Seats.Plays(by.ID) {
		return Spectator
	}
	return refusal
}
