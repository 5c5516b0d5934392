// Package botid keeps a note in the store of which bot its data belongs to.
// Another bot cannot write to the same players or edit the same messages, and
// would ruin every game by trying.
package botid

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"finaltouch/persistence"
)

// Key is the note's. It is exported and imported like any other record.
var Key = persistence.Key{Partition: "bot", Name: "bot"}

// ErrAnotherBot means that the store is not this bot's.
var ErrAnotherBot = errors.New("the data belongs to another bot")

const format = 1

type note struct {
	Format int   `json:"format"`
	ID     int64 `json:"id"`
}

// Item returns the note of a bot, for a store that has none.
func Item(bot int64) persistence.Item {
	data, _ := json.Marshal(note{Format: format, ID: bot}) // plain fields cannot fail
	return persistence.Item{Key: Key, Data: data}
}

// Check fails with [ErrAnotherBot] if the store is another's. It reports whether
// the store has a note at all: it has none until [Claim] is called.
func Check(ctx context.Context, store persistence.Store, bot int64) (noted bool, err error) {
	item, err := store.Get(ctx, Key)
	if err != nil || item.Revision == 0 {
		return false, err
	}
	var owner note
	err = json.Unmarshal(item.Data, &owner)
	// A damaged note names no bot, and must not lock the right one out.
	damaged := err != nil || owner.ID == 0
	if damaged || owner.ID == bot {
		return true, nil
	}
	return true, fmt.Errorf("%w, whose token begins with %d, not %d; nothing was touched. "+
		"Use that bot's token, or give this bot a store of its own. "+
		`To move to this bot on purpose, export the data and run "finaltouch import --new-bot --replace FILE"`,
		ErrAnotherBot, owner.ID, bot)
}

// Claim is [Check], and makes a store that has no note this bot's. Call it only
// once Telegram has accepted the token, or a mistyped one would claim the store.
func Claim(ctx context.Context, store persistence.Store, bot int64) error {
	noted, err := Check(ctx, store, bot)
	if err != nil || noted {
		return err
	}
	err = store.Commit(ctx, Item(bot))
	if errors.Is(err, persistence.ErrConflict) { // another process was quicker
		_, err = Check(ctx, store, bot)
	}
	return err
}
