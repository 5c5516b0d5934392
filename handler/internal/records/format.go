package records

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"finaltouch/persistence"
)

// ErrUnreadable means that a record is damaged, or was written by a newer
// release. It is left as it is, and trying again does not help.
var ErrUnreadable = errors.New("unreadable record")

// Record is any of the stored types, each of which embeds a header.
type Record interface {
	head() *header
	// upgrades lead from format 1 of this kind of record to the present one. A change
	// that an older release would misread or drop must add a step.
	upgrades() []upgrade
	check() error
	expiry(now time.Time) time.Time // zero for never
}

type header struct {
	Format int `json:"format"`
	// Due is when the sweep must look at the record. It is stored beside the JSON.
	Due      time.Time `json:"-"`
	key      persistence.Key
	revision int64
}

// Exists reports whether the record was found in the store, or has been written since.
func (h *header) Exists() bool { return h.Format != 0 }

func (h *header) head() *header            { return h }
func (*header) upgrades() []upgrade        { return nil }
func (*header) check() error               { return nil }
func (*header) expiry(time.Time) time.Time { return time.Time{} }

func formatOf(r Record) int { return len(r.upgrades()) + 1 }

// decode leaves the record blank if the item is missing. One that has expired still
// counts until the store drops it: a clock that is wrong for a moment must erase nothing.
func decode(item persistence.Item, into Record) error {
	h := into.head()
	h.key = item.Key
	h.revision = item.Revision
	if len(item.Data) == 0 {
		return nil
	}
	// The cause is left out of the log, since it may quote a hand.
	damaged := fmt.Errorf("%w %s: it is damaged", ErrUnreadable, item.Partition)
	var stored header
	if json.Unmarshal(item.Data, &stored) != nil || stored.Format < 1 {
		return damaged
	}
	if stored.Format > formatOf(into) {
		return fmt.Errorf("%w %s: its format, %d, needs a newer release", ErrUnreadable, item.Partition, stored.Format)
	}
	data, err := upgraded(item.Data, into.upgrades()[stored.Format-1:])
	if err != nil || json.Unmarshal(data, into) != nil || into.check() != nil {
		return damaged
	}
	h.Due = item.Due
	return nil
}

func encode(r Record, now time.Time) (persistence.Item, error) {
	h := r.head()
	h.Format = formatOf(r)
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // or a name of angle brackets would grow sixfold
	err := encoder.Encode(r)
	return persistence.Item{
		Key:      h.key,
		Revision: h.revision,
		Data:     bytes.TrimSpace(data.Bytes()),
		Due:      h.Due,
		Expires:  r.expiry(now),
	}, err
}

// Rewrite returns a game's item after a change, outside any store. It reports false
// for another kind of item, one that is unreadable, or a change that declines.
func Rewrite(item persistence.Item, now time.Time, change func(*Game) bool) (persistence.Item, bool) {
	var g Game
	if !IsGame(item.Key) || decode(item, &g) != nil || !change(&g) {
		return item, false
	}
	changed, err := encode(&g, now)
	if err != nil {
		return item, false
	}
	return changed, true
}
