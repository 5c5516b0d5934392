package books

import (
	"context"
	"slices"
	"time"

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

// lively is how long after its last action a game still counts as needing its group's writes.
const lively = 3 * time.Minute

// shareWrites has the shares worked out at any change but a move, which reads nothing else.
func shareWrites(ctx context.Context, tx *records.Tx, c change) error {
	if c.before.Active() == c.after.Active() && !c.before.InLobby() {
		return nil
	}
	return ShareWrites(ctx, tx, c.after.Group)
}

// ShareWrites tells each of a group's games among how many the group's writes are
// shared. One that is being played just now shares only with others that are. An idle one,
// which could wake without their knowing, shares with all.
func ShareWrites(ctx context.Context, tx *records.Tx, group int64) error {
	const mostGames = 24 // which keeps the commit within its bounds
	tables, err := tx.GroupTables(ctx, group)
	if err != nil {
		return err
	}
	tables = slices.DeleteFunc(tables, func(t *table.Table) bool { return !t.Active() })
	isIdle := func(t *table.Table) bool { return tx.Now().Sub(t.Touched) > lively }
	beingPlayed := len(slices.DeleteFunc(slices.Clone(tables), isIdle))
	for _, t := range tables[max(0, len(tables)-mostGames):] {
		g, err := tx.Game(ctx, t.ID)
		if err != nil {
			return err
		}
		sharers := min(len(tables), deliver.MaxSharers)
		if !isIdle(t) {
			sharers = min(beingPlayed, deliver.MaxSharers)
		}
		if sharers != max(g.Delivery.Sharers, 1) {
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
