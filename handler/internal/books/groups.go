package books

import (
	"context"
	"time"

	"finaltouch/handler/internal/daily"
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

// numberLobby counts a table that has just opened. Every new one writes its group's record, so two cannot open at once.
func numberLobby(ctx context.Context, tx *records.Tx, c change) error {
	if c.before.ID != "" {
		return nil
	}
	count := ChangeGroup(c.after.Group, func(group *records.Group) { group.Opened = max(group.Opened, c.after.Number) })
	return count(ctx, tx)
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
	return TellBoard(g.ID, func(b *daily.Board) { b.MoveTo(chat) })(ctx, tx)
}

// JustMigrated reports whether a group has become a supergroup so lately that news of
// the bot being added there is only that change's companion.
func JustMigrated(g *records.Group, now time.Time) bool {
	return now.Sub(g.MigratedAt).Abs() < time.Hour
}

// Greeted notes the greeting of a supergroup that seemed new, so that the news of a
// migration can take it back. It reports whether that news has come meanwhile.
func Greeted(ctx context.Context, tx *records.Tx, greeting telegram.Ref) (needless bool, err error) {
	g, err := tx.Group(ctx, greeting.Chat)
	if err != nil || g.ID != greeting.Chat {
		return err == nil && JustMigrated(g, tx.Now()), err
	}
	g.Greeting = greeting.ID
	tx.Put(g)
	return false, nil
}
