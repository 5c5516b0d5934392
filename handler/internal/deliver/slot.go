// Package deliver makes chats match the messages that are wanted in them. It
// knows no game.
//
// A [Ledger] is stored with the state from which the wanted slots come. Whoever
// commits that state calls [Ledger.Claim]; if that takes the lease, they then have
// a [Courier] run the delivery, and commit its [Report] with [Ledger.Record].
package deliver

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"

	"finaltouch/handler/internal/telegram"
)

// Slot is one message that should be in a chat. Slots are written in their order
// where it matters: within a chat, and among those that share a picture.
type Slot struct {
	Name string
	To   telegram.Address
	telegram.Content
	// Picture is nil to leave the message with whatever picture it has.
	Picture *Picture
	// Generation grows when the message must be sent anew rather than edited.
	Generation int
	Rank       Rank
	// Permanent leaves the message in its chat when the slot is no longer wanted.
	Permanent bool
}

// Picture is a photo that is drawn only if a chat needs it.
type Picture struct {
	Key  string // the same for the same picture, and for no other
	Draw func() ([]byte, error)
}

// Digest returns a short fingerprint of a plain value, as JSON would show it.
func Digest(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // the value was not a plain one
	}
	sum := sha256.Sum256(data)
	return base64.RawURLEncoding.EncodeToString(sum[:6])
}

// pictureKey returns the key of the picture that a message will have after the slot is written to it.
func (s Slot) pictureKey(current string) string {
	if s.Picture == nil {
		return current
	}
	return s.Picture.Key
}

// Find returns the slot with this name.
func Find(slots []Slot, name string) (Slot, bool) {
	for _, slot := range slots {
		if slot.Name == name {
			return slot, true
		}
	}
	return Slot{}, false
}
