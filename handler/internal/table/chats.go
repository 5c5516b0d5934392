package table

import (
	"slices"
	"time"
)

// repost has the table posted anew at the end of its group.
func (t *Table) repost(c Cause) {
	t.Posts++
	t.PostedAt = c.Now
	t.Place.Retry.At = time.Time{}
}

// ShowTable posts the table anew at the end of its chat, or of a thread there, and
// so also finds out whether the bot may write and send photos again.
type ShowTable struct{ Thread int }

func (a ShowTable) apply(t *Table, c Cause) Refusal {
	if !t.Open() {
		return Ended
	}
	if a.Thread != 0 && a.Thread != t.Place.Thread {
		t.Place.Thread = a.Thread
		t.Place.Anchor = 0 // it is under another post
	}
	t.Place.TextOnly = false
	t.repost(c)
	return Accepted
}

// ShowHand posts the person's hand anew. If they had blocked the bot, they are back.
type ShowHand struct{}

func (ShowHand) apply(t *Table, c Cause) Refusal {
	seat := t.Seats.Of(c.By.ID)
	if seat == nil || !t.Open() {
		return Unchanged
	}
	seat.Blocked = false
	seat.Posts++
	seat.noteTopic(c)
	t.seating().dealIfAllCame(c)
	return Accepted
}

// ChatClosed is the news that the bot cannot write to the group's chat or a person's.
type ChatClosed struct{ Chat int64 }

func (a ChatClosed) apply(t *Table, c Cause) Refusal {
	seat := t.Seats.Of(a.Chat)
	switch {
	case a.Chat == t.Place.Chat && t.Place.Shown():
		t.Place.close(c.Now)
	case seat != nil && t.InLobby() && t.Place.Kind == ByLink:
		t.seating().unseat(seat.ID, c) // no group could call them back
	case seat != nil && !seat.Computer() && !seat.Blocked:
		seat.Blocked = true
	case t.Lobby.Invites(a.Chat):
		t.Lobby.uninvite(a.Chat)
	default:
		return Unchanged
	}
	return Accepted
}

// ChatOpened is the news that the bot may write to the group's chat or a person's again.
type ChatOpened struct{ Chat int64 }

func (a ChatOpened) apply(t *Table, c Cause) Refusal {
	if a.Chat == t.Place.Chat && (t.Place.Closed || t.Place.TextOnly) {
		return ShowTable{}.apply(t, c)
	}
	if seat := t.Seats.Of(a.Chat); seat != nil && seat.Blocked {
		return ShowHand{}.apply(t, c)
	}
	return Unchanged
}

// BackInGroup is the news that a group that was unreachable shows the table.
type BackInGroup struct{}

func (BackInGroup) apply(t *Table, _ Cause) Refusal {
	if !t.Place.Closed {
		return Unchanged
	}
	t.Place.reopen()
	t.Stories.Latest = 0 // it would come under the table, so it becomes a line of the next
	return Accepted
}

// NoPhotos is the news that the group forbids the bot photos.
type NoPhotos struct{}

func (NoPhotos) apply(t *Table, _ Cause) Refusal {
	if t.Place.TextOnly {
		return Unchanged
	}
	t.Place.TextOnly = true
	return Accepted
}

// Migrated is the news that the group has become a supergroup with a new chat id.
type Migrated struct{ To int64 }

func (a Migrated) apply(t *Table, c Cause) Refusal {
	if t.Place.Kind != InGroup || t.Place.Chat == a.To {
		return Unchanged
	}
	t.Place.Chat = a.To
	t.Place.Anchor = 0 // a supergroup numbers its messages anew
	t.repost(c)
	return Accepted
}

// MemberGone is the news that a person is no longer in the group.
type MemberGone struct{ Person int64 }

func (a MemberGone) apply(t *Table, c Cause) Refusal {
	seat := t.Seats.Of(a.Person)
	switch {
	case t.InLobby() && (seat != nil || t.Lobby.Invites(a.Person)):
		t.seating().unseat(a.Person, c)
	case t.Playing() && t.Seats.Plays(a.Person) && seat.Away != OutOfGroup:
		seat.Away = OutOfGroup
	case t.Open() && t.Evening.Finalists.Of(a.Person) != nil:
		gone := func(s Seat) bool { return s.ID == a.Person }
		t.Evening.Finalists = slices.DeleteFunc(slices.Clone(t.Evening.Finalists), gone)
	default:
		return Unchanged
	}
	return Accepted
}

// Restored is the news that the table comes from a copy, so that neither its
// messages nor its clocks can be trusted.
type Restored struct{}

func (Restored) apply(t *Table, c Cause) Refusal {
	if !t.Open() {
		return Ended
	}
	t.repostAll(c)
	t.clock().restartAll(c)
	t.Stories.Told = t.Game.Played().Count()
	return Accepted
}

// repostAll has the table and every hand posted anew.
func (t *Table) repostAll(c Cause) {
	t.repost(c)
	for n := range t.Seats {
		t.Seats[n].Posts++
	}
}
