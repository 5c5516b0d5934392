package deliver

import (
	"cmp"
	"time"

	"finaltouch/handler/internal/telegram"
)

// Shown is the message that fills a slot. It has no id if its chat was unreachable.
type Shown struct {
	telegram.Ref
	Generation int    `json:"gen,omitempty"`
	Content    string `json:"sum,omitempty"`     // a digest
	Picture    string `json:"picture,omitempty"` // the key of the last one tried, even if that failed
	IsPhoto    bool   `json:"photo,omitempty"`
	Permanent  bool   `json:"keep,omitempty"`
	Doubt      Doubt  `json:"doubt,omitempty"`
	// Recheck is the Unix time after which no stray edit can land, for a message in doubt.
	Recheck int64 `json:"redo,omitempty"`
}

// Doubt is why a message may not show what was last written to it.
type Doubt string

// The doubts.
const (
	Certain Doubt = ""
	// Overwritten means that a stray edit may have landed, and that another still
	// may. The message is edited now, and then waits for its recheck.
	Overwritten Doubt = "overwritten"
	// AwaitsRecheck means that a stray edit may yet land. The message is edited once more after that.
	AwaitsRecheck Doubt = "threatened"
)

// withRecheck returns the message marked for one more edit, since a stray edit may yet land on it.
func (s Shown) withRecheck(now time.Time) Shown {
	s.Doubt = cmp.Or(s.Doubt, AwaitsRecheck)
	s.Recheck = recheckTime(now)
	return s
}

// recheckTime returns the first whole second at which an edit that was made now can no longer land.
func recheckTime(now time.Time) int64 { return now.Add(LeaseTime).Unix() + 1 }

// overwritten returns the message with nothing known of what it shows.
func (s Shown) overwritten(now time.Time) Shown {
	s.Doubt = Overwritten
	s.Content = ""
	s.Picture = ""
	return s.withRecheck(now)
}

// fills reports whether the slot belongs in this message, not in a new one.
func (s Shown) fills(slot Slot) bool {
	return s.Chat == slot.To.Chat && s.Generation == slot.Generation
}

// upToDate reports whether the slot, as it is now, is what was last written.
func (s Shown) upToDate(slot Slot) bool {
	if !s.fills(slot) || s.Doubt == Overwritten {
		return false
	}
	return s.Content == Digest(slot.Content) && s.Picture == slot.pictureKey(s.Picture)
}

func (s Shown) newerThan(other Shown) bool {
	if s.Generation != other.Generation {
		return s.Generation > other.Generation
	}
	return s.ID > other.ID
}
