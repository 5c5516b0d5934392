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
	topic, err := tx.Topic(ctx, t.Place.Group, t.Place.Topic)
	if err != nil {
		return err
	}
	topic.Games = listed(topic.Games, t.ID, t.Open())
	if len(topic.Games) == 0 {
		tx.Delete(topic)
	} else {
		tx.Put(topic)
	}
	return nil
}

// numberGame gives a table that has just opened its group's next number. So every new
// one writes the group's record, and two lobbies cannot open at once.
func numberGame(ctx context.Context, tx *records.Tx, c change) error {
	if !c.opened() {
		return nil
	}
	count := ChangeGroup(c.after.Place.Group, func(group *records.Group) {
		group.Opened++
		c.after.Place.Number = group.Opened
	})
	return count(ctx, tx)
}

// rememberTerms keeps the pace and goal of a group's latest game, for its next lobby.
func rememberTerms(ctx context.Context, tx *records.Tx, c change) error {
	paceChanged := c.before.Playing() && c.before.Settings.Pace != c.after.Settings.Pace
	if !c.dealt() && !paceChanged {
		return nil
	}
	group, err := tx.Group(ctx, c.after.Place.Group)
	if err != nil {
		return err
	}
	if group.LastPace != c.after.Settings.Pace || group.LastGoal != c.after.Settings.Goal {
		group.LastPace = c.after.Settings.Pace
		group.LastGoal = c.after.Settings.Goal
		tx.Put(group)
	}
	return nil
}

func followMigration(ctx context.Context, tx *records.Tx, c change) error {
	if c.before.Place.Chat == 0 || c.before.Place.Chat == c.after.Place.Chat {
		return nil
	}
	return Migrate(ctx, tx, c.after.Place.Group, c.after.Place.Chat)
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
	g.Chat = chat
	g.MigratedAt = tx.Now()
	// Under the new chat id there is from now on only a pointer to the group.
	pointer.ID = g.ID
	pointer.Chat = 0
	pointer.Settings = table.Settings{}
	pointer.Opened = 0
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
