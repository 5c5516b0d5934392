package records

import (
	"context"
	"errors"

	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
)

// Game reads a game by its id.
func (tx *Tx) Game(ctx context.Context, id string) (*Game, error) {
	return load[Game](ctx, tx, gameKey(id))
}

// Table reads a game's table, or nil if there is no such game.
func (tx *Tx) Table(ctx context.Context, id string) (*table.Table, error) {
	g, err := tx.Game(ctx, id)
	if err != nil || g.Table.ID == "" {
		return nil, err
	}
	return &g.Table, nil
}

// OpenTables reads the open ones among these games. An unreadable one is passed
// over, so that it locks no one out; the sweep reports it.
func (tx *Tx) OpenTables(ctx context.Context, ids []string) ([]*table.Table, error) {
	var tables []*table.Table
	for _, id := range ids {
		t, err := tx.Table(ctx, id)
		if err != nil && !errors.Is(err, ErrUnreadable) {
			return nil, err
		}
		if t != nil && t.Open() {
			tables = append(tables, t)
		}
	}
	return tables, nil
}

// Topic reads the list of one topic's open games.
func (tx *Tx) Topic(ctx context.Context, group int64, id int) (*Topic, error) {
	return load[Topic](ctx, tx, topicKey(group, id))
}

// TopicTables reads the open games of one topic, oldest first.
func (tx *Tx) TopicTables(ctx context.Context, group int64, id int) ([]*table.Table, error) {
	topic, err := tx.Topic(ctx, group, id)
	if err != nil {
		return nil, err
	}
	return tx.OpenTables(ctx, topic.Games)
}

// GroupTables reads the open games of all a group's topics.
func (tx *Tx) GroupTables(ctx context.Context, group int64) ([]*table.Table, error) {
	topics, err := list[Topic](ctx, tx, topicKey(group, 0).Partition)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, topic := range topics {
		ids = append(ids, topic.Games...)
	}
	return tx.OpenTables(ctx, ids)
}

// Group reads the group that has, or once had, this chat id.
func (tx *Tx) Group(ctx context.Context, chat int64) (*Group, error) {
	g, err := tx.GroupAt(ctx, chat)
	if err != nil || g.ID == chat {
		return g, err
	}
	return tx.GroupAt(ctx, g.ID)
}

// GroupAt reads the record under a chat id, which may only point to a group.
func (tx *Tx) GroupAt(ctx context.Context, chat int64) (*Group, error) {
	g, err := load[Group](ctx, tx, groupKey(chat))
	if err == nil && g.ID == 0 {
		g.ID = chat
		g.Chat = chat
	}
	return g, err
}

// Waiting reads who waits for a group's next lobby.
func (tx *Tx) Waiting(ctx context.Context, group int64) (*Waiting, error) {
	return load[Waiting](ctx, tx, waitingKey(group))
}

// Person reads what is kept about a user.
func (tx *Tx) Person(ctx context.Context, id int64) (*Person, error) {
	return load[Person](ctx, tx, personKey(id))
}

// Standing reads one row of a group's leaderboard.
func (tx *Tx) Standing(ctx context.Context, group, person int64) (*Standing, error) {
	return load[Standing](ctx, tx, standingKey(group, person))
}

// Standings reads a group's leaderboard, in no order.
func (tx *Tx) Standings(ctx context.Context, group int64) ([]stats.Standing, error) {
	found, err := list[Standing](ctx, tx, standingKey(group, 0).Partition)
	rows := make([]stats.Standing, len(found))
	for n, row := range found {
		rows[n] = row.Standing
	}
	return rows, err
}

// Busy reads which of a group's games write there often.
func (tx *Tx) Busy(ctx context.Context, group int64) (*Busy, error) {
	return load[Busy](ctx, tx, busyKey(group))
}

// Photo reads what is known of a picture that never changes.
func (tx *Tx) Photo(ctx context.Context, picture string) (*Photo, error) {
	return load[Photo](ctx, tx, photoKey(picture))
}

// Asides reads the notes of the records that have been set aside lately.
func (tx *Tx) Asides(ctx context.Context) ([]*Aside, error) {
	return list[Aside](ctx, tx, asidePartition)
}
