package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/host"
	"finaltouch/persistence/bolt"
)

// recovered is how long the bot must run for its next failure to be news.
const recovered = 10 * time.Minute

type serveCommand struct {
	databaseFlag
	TakeOver    bool `help:"Remove the bot's webhook, which silences the bot wherever it is hosted now."`
	StartAfresh bool `help:"If the database is gone and its backups are not, set them aside and start with no games."`
}

func (serveCommand) Help() string {
	return "The bot's token, from @BotFather, goes in TELEGRAM_BOT_TOKEN. " +
		"FINALTOUCH_OWNER, FINALTOUCH_ALLOWED_GROUPS, TELEGRAM_API_URL and HTTPS_PROXY are optional. " +
		"Daily backups go to the folder backups, beside the database file."
}

func (c serveCommand) Run(ctx context.Context) error {
	config, err := host.Settings()
	if err != nil {
		return err
	}
	signal.Ignore(syscall.SIGPIPE) // or the bot would end with whatever reads its log
	log := newLogWriter(os.Stderr)
	defer log.close()
	config.Log = slog.New(slog.NewTextHandler(log, nil))

	timer := time.AfterFunc(recovered, c.forgetTold)
	defer timer.Stop()
	err = c.serve(ctx, config)
	if err == nil {
		c.forgetTold()
		return nil
	}
	if config.Owner != 0 && !errors.Is(err, bolt.ErrLocked) { // a lock means that the bot is running
		c.tellOwnerOnce(ctx, config, err)
	}
	return err
}

func (c serveCommand) serve(ctx context.Context, config handler.Config) error {
	err := c.checkNotLost()
	if err != nil && c.StartAfresh {
		var folder string
		folder, err = c.setBackupsAside()
		config.Log.Warn("starting afresh", "earlier_backups", folder)
	}
	if err != nil {
		return err
	}
	store, err := c.open()
	if err != nil {
		return err
	}
	config.Store = store
	ready := func(username string) {
		link := "https://t.me/" + username + "?startgroup=true"
		config.Log.Info("serving", "bot", "@"+username, "add_to_group", link, "database", c.path())
	}
	err = host.Serve(ctx, config, host.ServeOptions{TakeOver: c.TakeOver, Backups: c.backups(), Ready: ready})
	return errors.Join(err, store.Close())
}

// toldPath is that of an empty file which says that the owner has been told of a failure,
// since a supervisor starts a failed bot again and again.
func (c serveCommand) toldPath() string { return c.path() + ".told" }

func (c serveCommand) forgetTold() {
	_ = os.Remove(c.toldPath()) // usually there is none
}

func (c serveCommand) tellOwnerOnce(ctx context.Context, config handler.Config, reason error) {
	file, err := os.OpenFile(c.toldPath(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return
	}
	_ = file.Close() // nothing was written
	if err := host.TellStopped(ctx, config, reason); err != nil {
		c.forgetTold()
	}
}
