package handler

import (
	"context"
	"time"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// live is what the commit, the delivery and the sweep ask of a record that has live messages.
// The lease, the ledger and the due time are theirs, and the same for every kind.
type live interface {
	// wanted returns the messages that should be in the chats.
	wanted(now time.Time) []deliver.Slot
	language() words.Language
	// nextAlarm returns when something next happens by itself, or zero.
	nextAlarm() time.Time
	// ringAlarms does what has come due. It reports false, and puts nothing, if the record can only wait.
	ringAlarms(ctx context.Context, tx *records.Tx, check func() connection) (bool, error)
	// beforeCommit is the record's last chance to change. It returns the messages that are then wanted.
	beforeCommit(ctx context.Context, tx *records.Tx, now time.Time) ([]deliver.Slot, error)
	// heed applies what a delivery found out about a chat.
	heed(ctx context.Context, tx *records.Tx, finding deliver.Finding) error
}

func (h *Handler) live(r records.Live) live {
	if p, ok := r.(*records.Puzzles); ok {
		return livePuzzles{p}
	}
	return liveGame{h, r.(*records.Game)}
}

type liveGame struct {
	h *Handler
	*records.Game
}

func (g liveGame) wanted(now time.Time) []deliver.Slot { return screen.Wanted(&g.Table, now, g.h.draw) }

func (g liveGame) language() words.Language { return words.Language(g.Table.Settings.Language) }

func (g liveGame) nextAlarm() time.Time { return g.Table.NextAlarm() }

func (g liveGame) ringAlarms(ctx context.Context, tx *records.Tx, check func() connection) (bool, error) {
	now := tx.Now()
	var tick table.Tick
	if g.Table.TimeIsUp(now) {
		tick = check().tick(g.h.inboxHolds(&g.Table))
	}
	bot, _ := g.h.env.Name.Current(ctx, now) // without it, the links keep the name that they have
	next, refusal := g.Table.Apply(table.Cause{Now: now, Bot: bot}, tick)
	if refusal != table.Accepted && !g.Delivery.Ready(g.wanted(now), now) {
		return false, nil
	}
	return true, books.Enter(ctx, tx, g.Game, next)
}

// beforeCommit finds the game's share of its group's writes, and tells the table which of its messages are shown.
func (g liveGame) beforeCommit(ctx context.Context, tx *records.Tx, now time.Time) ([]deliver.Slot, error) {
	wanted := g.wanted(now)
	if g.Delivery.Busy(wanted, now) {
		if err := books.ShareWrites(ctx, tx, g.Game); err != nil {
			return nil, err
		}
	}
	receipts := screen.Receipts(&g.Table, wanted, &g.Delivery)
	if len(receipts) == 0 {
		return wanted, nil
	}
	g.Table, _ = g.Table.Apply(table.Cause{Now: now}, receipts...) // each is news, so none is refused
	return g.wanted(now), nil
}

func (g liveGame) heed(ctx context.Context, tx *records.Tx, finding deliver.Finding) error {
	var news table.Action
	switch finding.Kind {
	case telegram.Forbidden:
		news = table.ChatClosed{Chat: finding.Chat}
	case telegram.Migrated:
		news = table.Migrated{To: finding.MigratedTo}
	case telegram.NoPhotos:
		news = table.NoPhotos{}
	default:
		return nil
	}
	next, _ := g.Table.Apply(table.Cause{Now: tx.Now()}, news) // old news leaves the table as it is
	return books.Enter(ctx, tx, g.Game, next)
}

type livePuzzles struct{ *records.Puzzles }

func (p livePuzzles) wanted(time.Time) []deliver.Slot { return screen.DailyPosts(&p.Board) }

func (p livePuzzles) language() words.Language { return words.Language(p.Board.Preferences.Language) }

func (p livePuzzles) nextAlarm() time.Time { return p.Board.NextAlarm() }

func (p livePuzzles) ringAlarms(_ context.Context, tx *records.Tx, _ func() connection) (bool, error) {
	p.Board.Tick(tx.Now())
	tx.Put(p.Puzzles)
	return true, nil
}

func (p livePuzzles) beforeCommit(ctx context.Context, tx *records.Tx, now time.Time) ([]deliver.Slot, error) {
	wanted := p.wanted(now)
	if !p.Delivery.Busy(wanted, now) {
		return wanted, nil
	}
	return wanted, books.GiveWay(ctx, tx, p.Puzzles)
}

// heed need not note that a group is shut to the bot: no one can try a puzzle there, so its mornings stop.
func (p livePuzzles) heed(ctx context.Context, tx *records.Tx, finding deliver.Finding) error {
	if finding.Kind != telegram.Migrated {
		return nil
	}
	return books.Migrate(ctx, tx, p.Board.Group, finding.MigratedTo)
}
