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

// recoveredAfter is how long the bot must run before the owner is told of another failure.
const recoveredAfter = 10 * time.Minute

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
	signal.Ignore(syscall.SIGPIPE) // the bot must outlive the program that reads its log
	log := newLogWriter(os.Stderr)
	defer log.close()
	config.Log = slog.New(slog.NewTextHandler(log, nil))

	timer := time.AfterFunc(recoveredAfter, c.removeToldMarker)
	defer timer.Stop()
	err = c.serve(ctx, config)
	if err == nil {
		c.removeToldMarker()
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

// toldMarker names an empty file that exists once the owner has been told of a failure. A
// supervisor starts a failed bot again and again, and the owner should get only one message.
func (c serveCommand) toldMarker() string { return c.path() + ".told" }

func (c serveCommand) removeToldMarker() {
	_ = os.Remove(c.toldMarker()) // usually there is none
}

func (c serveCommand) tellOwnerOnce(ctx context.Context, config handler.Config, reason error) {
	file, err := os.OpenFile(c.toldMarker(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return
	}
	_ = file.Close() // nothing was written
	if err := host.TellStopped(ctx, config, reason); err != nil {
		c.removeToldMarker()
	}
}
