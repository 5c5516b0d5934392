package table

import (
	"slices"
	"time"
)

// Place is where a game is shown. A game with no group has only its kind and a number.
type Place struct {
	Kind   Kind   `json:"kind,omitempty"`
	Group  int64  `json:"group,omitempty"` // the group's permanent id
	Chat   int64  `json:"chat,omitempty"`
	Topic  int    `json:"topic,omitempty"`
	Thread int    `json:"thread,omitempty"` // the channel's post under which the game was asked for
	Title  string `json:"title,omitempty"`
	Number int    `json:"number,omitempty"` // tells a group's games apart
	// Anchor is where links to the game lead: the latest story, or command about it. The table's
	// own message would not do, since it is often deleted and posted anew. It is 0 if none is known.
	Anchor int `json:"anchor,omitempty"`
	// TextOnly is set while the bot may not send photos there.
	TextOnly bool `json:"text_only,omitempty"`
	// Unreachable is set while the bot cannot write there. Telegram does not always
	// say when that ends, so the table is tried again now and then.
	Unreachable bool  `json:"hidden,omitempty"`
	Retry       Retry `json:"retry,omitzero"`
}

// Retry is when to try an unreachable group again. It is zero while a try is under way.
type Retry struct {
	At time.Time `json:"at,omitzero"`
	// Count is how many tries have failed.
	Count int `json:"count,omitempty"`
}

// Shown reports whether the table should be in its group, or is being tried there.
func (f *Facts) Shown() bool { return f.Kind == InGroup && f.Retry.At.IsZero() }

func (t *Table) repost(c Cause) {
	t.Posts++
	t.PostedAt, t.Retry.At = c.Now, time.Time{}
}

// ShowTable posts the table anew at the end of its chat, or of a thread there, and
// so also finds out whether the bot may write and send photos again.
type ShowTable struct{ Thread int }

func (a ShowTable) apply(t *Table, c Cause) Refusal {
	if !t.Open() {
		return Ended
	}
	if a.Thread != 0 && a.Thread != t.Thread {
		t.Thread = a.Thread
		t.Anchor = 0 // it is under another post
	}
	t.TextOnly = false
	t.repost(c)
	return Accepted
}

// ShowHand posts the person's hand anew. If they had blocked the bot, they are back.
type ShowHand struct{}

func (ShowHand) apply(t *Table, c Cause) Refusal {
	seat := t.Seat(c.By.ID)
	if seat == nil || !t.Open() {
		return Unchanged
	}
	seat.Unreachable = false
	seat.Posts++
	t.noteTopic(c)
	t.dealIfAllCame(c)
	return Accepted
}

func (t *Table) noteTopic(c Cause) {
	if seat := t.Seat(c.By.ID); seat != nil && c.InPrivate {
		seat.Topic = c.Topic
	}
}

// Unreachable is the news that the bot cannot write to the group's chat or a person's.
type Unreachable struct{ Chat int64 }

func (a Unreachable) apply(t *Table, c Cause) Refusal {
	const longestWait = 6 * time.Hour
	switch seat := t.Seat(a.Chat); {
	case a.Chat == t.Chat && t.Shown():
		wait := min(time.Minute<<min(max(t.Retry.Count, 0), 10), longestWait)
		t.Unreachable, t.Retry = true, Retry{At: c.Now.Add(wait), Count: t.Retry.Count + 1}
	case seat != nil && t.InLobby() && t.Kind == ByLink:
		t.unseat(seat.ID, c) // no group could call them back
	case seat != nil && !seat.Computer() && !seat.Unreachable:
		seat.Unreachable = true
	case t.Invites(a.Chat):
		t.Invited = slices.DeleteFunc(t.Invited, hasID(a.Chat))
	default:
		return Unchanged
	}
	return Accepted
}

// Reachable is the news that the bot may write to the group's chat or a person's again.
type Reachable struct{ Chat int64 }

func (a Reachable) apply(t *Table, c Cause) Refusal {
	if a.Chat == t.Chat && (t.Unreachable || t.TextOnly) {
		return ShowTable{}.apply(t, c)
	}
	if seat := t.Seat(a.Chat); seat != nil && seat.Unreachable {
		return ShowHand{}.apply(t, c)
	}
	return Unchanged
}

// BackInGroup is the news that a group that was unreachable shows the table.
type BackInGroup struct{}

func (BackInGroup) apply(t *Table, _ Cause) Refusal {
	if !t.Unreachable {
		return Unchanged
	}
	t.Unreachable = false
	t.Retry = Retry{}
	t.Story = 0 // it would come under the table, so it becomes a line of the next
	return Accepted
}

// NoPhotos is the news that the group forbids the bot photos.
type NoPhotos struct{}

func (NoPhotos) apply(t *Table, _ Cause) Refusal {
	if t.TextOnly {
		return Unchanged
	}
	t.TextOnly = true
	return Accepted
}

// Migrated is the news that the group has become a supergroup with a new chat id.
type Migrated struct{ To int64 }

func (a Migrated) apply(t *Table, c Cause) Refusal {
	if t.Kind != InGroup || t.Chat == a.To {
		return Unchanged
	}
	t.Chat = a.To
	t.Anchor = 0 // a supergroup numbers its messages anew
	t.repost(c)
	return Accepted
}

// MemberGone is the news that a person is no longer in the group.
type MemberGone struct{ Person int64 }

func (a MemberGone) apply(t *Table, c Cause) Refusal {
	switch seat := t.Seat(a.Person); {
	case t.InLobby() && (seat != nil || t.Invites(a.Person)):
		t.unseat(a.Person, c)
	case t.Playing() && t.Plays(a.Person) && seat.Away != OutOfGroup:
		seat.Away = OutOfGroup
	case t.Open() && slices.ContainsFunc(t.Evening.Finalists, hasID(a.Person)):
		t.Evening.Finalists = slices.DeleteFunc(slices.Clone(t.Evening.Finalists), hasID(a.Person))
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
	t.restartClocks(c)
	t.Told = t.Game.Played().Count()
	return Accepted
}

func (t *Table) repostAll(c Cause) {
	t.repost(c)
	for n := range t.Seats {
		t.Seats[n].Posts++
	}
}
