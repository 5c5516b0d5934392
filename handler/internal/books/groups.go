package books

import (
	"context"
	"slices"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// listInTopic keeps the topic's list of open games.
func listInTopic(ctx context.Context, tx *records.Tx, c change) error {
	t := c.after
	if c.before.Open() == t.Open() {
		return nil
	}
	topic, err := tx.Topic(ctx, t.Group, t.Topic)
	if err != nil {
		return err
	}
	if topic.Games = listed(topic.Games, t.ID, t.Open()); len(topic.Games) == 0 {
		tx.Delete(topic)
	} else {
		tx.Put(topic)
	}
	return nil
}

// shareWrites tells a group's games how many of them share its writes, whenever
// that changes. A move can then keep to its share without reading any other record.
func shareWrites(ctx context.Context, tx *records.Tx, c change) error {
	if c.before.Active() == c.after.Active() {
		return nil
	}
	tables, err := tx.GroupTables(ctx, c.after.Group)
	if err != nil {
		return err
	}
	tables = slices.DeleteFunc(tables, func(t *table.Table) bool { return !t.Active() })
	sharers := min(len(tables), deliver.MaxSharers)
	if sharers == 1 {
		sharers = 0
	}
	for _, t := range tables {
		g, err := tx.Game(ctx, t.ID)
		if err != nil {
			return err
		}
		if g.Delivery.Sharers != sharers {
			g.Delivery.Sharers = sharers
			tx.Put(g)
		}
	}
	return nil
}

func followMigration(ctx context.Context, tx *records.Tx, c change) error {
	if c.before.Chat == 0 || c.before.Chat == c.after.Chat {
		return nil
	}
	return Migrate(ctx, tx, c.after.Group, c.after.Chat)
}

// Migrate gives a group its new chat id. Doing it again changes nothing.
func Migrate(ctx context.Context, tx *records.Tx, group, chat int64) error {
	g, err := tx.Group(ctx, group)
	if err != nil || g.Chat == chat {
		return err
	}
	pointer, err := tx.GroupAt(ctx, chat)
	if err != nil {
		return err
	}
	g.Chat, g.MigratedAt = chat, tx.Now()
	pointer.ID, pointer.Chat, pointer.Settings, pointer.Opened = g.ID, 0, table.Settings{}, 0
	tx.Put(g)
	tx.Put(pointer)
	return nil
}

// Greeted notes the greeting of a supergroup that seemed new, so that the news of a
// migration can take it back. It reports whether that news has come meanwhile.
func Greeted(ctx context.Context, tx *records.Tx, greeting telegram.Ref) (needless bool, err error) {
	g, err := tx.GroupAt(ctx, greeting.Chat)
	if err != nil || g.ID != greeting.Chat {
		return err == nil, err
	}
	g.Greeting = greeting.ID
	tx.Put(g)
	return false, nil
}
