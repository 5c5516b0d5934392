package demo

import (
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/host"
	"finaltouch/handler/internal/botsim"
	"finaltouch/persistence"
)

const groupTitle = "Настолки"

var playerNames = []string{"Саша", "Женя", "Валя", "Слава", "Оля", "Петя", "Юра", "Ника"}

// world is eight friends, their group and the bot, on a clock that can be moved.
type world struct {
	id       string // tells this run from an earlier one at the same address
	telegram *botsim.Sim
	bot      *handler.Handler
	store    persistence.Store
	log      *slog.Logger
	group    *botsim.Chat
	players  []*botsim.User
	skipped  atomic.Int64 // a time.Duration
	working  sync.RWMutex // shared while the bot works, so that the clock never jumps under it
}

// newWorld has the first player add the bot to the group and start it, so that
// both chats open on a button that begins a game.
func newWorld(ctx context.Context, store persistence.Store, log *slog.Logger, opening time.Time) (*world, error) {
	w := &world{id: rand.Text(), store: store, log: log}
	w.skipped.Store(int64(time.Until(opening)))
	w.telegram = botsim.New(botsim.Config{Now: w.now, LimitGroups: true})
	config := handler.Config{
		Token:      botsim.Token,
		APIURL:     botsim.URL,
		HTTPClient: w.telegram.Client(),
		Store:      store,
		Log:        log,
		Now:        w.now,
	}
	w.bot = handler.New(config)
	for _, name := range playerNames {
		w.players = append(w.players, w.telegram.NewUser(name))
	}
	w.group = w.telegram.NewChat(botsim.Supergroup, groupTitle, w.players...)
	if err := host.SetMenus(ctx, config); err != nil {
		return nil, err
	}
	first := w.players[0]
	updates := first.AddBot(w.group)
	updates = append(updates, first.Say(first.Private, "/start"))
	return w, w.deliver(ctx, updates...)
}

// deliver hands updates to the bot. Closing the page does not interrupt it, as
// closing Telegram would not.
func (w *world) deliver(ctx context.Context, updates ...[]byte) error {
	w.working.RLock()
	defer w.working.RUnlock()
	for _, update := range updates {
		if err := w.bot.Update(context.WithoutCancel(ctx), update); err != nil {
			return err
		}
	}
	return nil
}
