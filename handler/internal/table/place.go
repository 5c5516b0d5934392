package table

import "time"

// Kind is who plays at a table, and where.
type Kind string

// The kinds.
const (
	// InGroup is a game in a group, which shows its table.
	InGroup Kind = ""
	// Solo is one person against a computer, in their private chat.
	Solo Kind = "solo"
	// ByLink is a game among friends who came by a link. It lives in their private chats.
	ByLink Kind = "link"
)

var kinds = []Kind{InGroup, Solo, ByLink}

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
	// Closed is set while the bot cannot write there. Telegram does not always
	// say when that ends, so the table is tried again now and then.
	Closed bool  `json:"hidden,omitempty"`
	Retry  Retry `json:"retry,omitzero"`
}

// Retry is when to try an unreachable group again. It is zero while a try is under way.
type Retry struct {
	At time.Time `json:"at,omitzero"`
	// Count is how many tries have failed.
	Count int `json:"count,omitempty"`
}

// Shown reports whether the table should be in its group, or is being tried there.
func (p *Place) Shown() bool { return p.Kind == InGroup && p.Retry.At.IsZero() }

// close notes that the bot cannot write to the group. The wait for the next try doubles each time.
func (p *Place) close(now time.Time) {
	const (
		longestWait   = 6 * time.Hour
		mostDoublings = 10 // enough to reach that, and too few to overflow
	)
	doublings := min(max(p.Retry.Count, 0), mostDoublings)
	wait := min(time.Minute<<doublings, longestWait)
	p.Closed = true
	p.Retry = Retry{At: now.Add(wait), Count: p.Retry.Count + 1}
}

func (p *Place) reopen() {
	p.Closed = false
	p.Retry = Retry{}
}
