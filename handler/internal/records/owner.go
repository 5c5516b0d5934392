package records

import (
	"context"
	"errors"
	"time"

	"finaltouch/persistence"
)

// CensusTime is how far back the owner's figures go.
const CensusTime = 30 * day

// Deal notes that a game has begun, for the owner's figures. Each game has its
// own, so that games in different groups never write the same record.
type Deal struct {
	header
	At time.Time `json:"at"`
	// People has a short digest of each one's id: enough to count them, and too little to name them.
	People []string `json:"people"`
}

const dealsPartition = "deals"

func (d *Deal) expiry(time.Time) time.Time { return d.At.Add(CensusTime) }

// Deal reads the note of a game's beginning.
func (tx *Tx) Deal(ctx context.Context, game string) (*Deal, error) {
	return load[Deal](ctx, tx, persistence.Key{Partition: dealsPartition, Name: game})
}

// Deals reads all such notes that the store has not yet dropped.
func (tx *Tx) Deals(ctx context.Context) ([]*Deal, error) { return list[Deal](ctx, tx, dealsPartition) }

// Told says when the owner was last written to on a topic.
type Told struct {
	header
	At time.Time `json:"at"`
}

func (*Told) expiry(now time.Time) time.Time { return now.Add(CensusTime) }

// Told reads that for one topic.
func (tx *Tx) Told(ctx context.Context, topic string) (*Told, error) {
	return load[Told](ctx, tx, persistence.Key{Partition: "told", Name: topic})
}

// CountOpenGames counts in the store's index of what is due, since every open game
// has an alarm. An ended one is there only while it owes a message, and then is due
// soon, so only such games are read. An unreadable one counts as open.
func (tx *Tx) CountOpenGames(ctx context.Context) (open int, _ error) {
	const (
		soon      = 15 * time.Minute
		lastAlarm = 60 * day // no open game's next alarm is further off
	)
	ended := map[persistence.Key]bool{}
	for key, err := range tx.store.Due(ctx, tx.now.Add(soon)) {
		if err == nil && IsGame(key) {
			var g Game
			err = tx.peek(ctx, key, &g)
			ended[key] = err == nil && !g.Table.Open()
		}
		if err != nil && !errors.Is(err, ErrUnreadable) {
			return 0, err
		}
	}
	for key, err := range tx.store.Due(ctx, tx.now.Add(lastAlarm)) {
		if err != nil {
			return 0, err
		}
		if IsGame(key) && !ended[key] {
			open++
		}
	}
	return open, nil
}

// CountAside counts the games that were set aside and still cannot be read.
func (tx *Tx) CountAside(ctx context.Context) (count int, _ error) {
	notes, err := tx.Asides(ctx)
	for _, note := range notes {
		key := gameKey("")
		key.Partition = note.Record
		if errors.Is(tx.peek(ctx, key, new(Game)), ErrUnreadable) {
			count++
		}
	}
	return count, err
}

// peek reads a record that the transaction will not keep.
func (tx *Tx) peek(ctx context.Context, key persistence.Key, into Record) error {
	item, err := tx.store.Get(ctx, key)
	if err != nil {
		return err
	}
	return decode(item, into)
}
