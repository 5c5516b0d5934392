package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/host"
	"finaltouch/persistence/bolt"
)

// recovered is how long the bot must run for its next failure to be news.
const recovered = 10 * time.Minute

type serveCommand struct {
	databaseFlag
	TakeOver bool `help:"Remove the bot's webhook, which silences the bot wherever it is hosted now."`
}

func (serveCommand) Help() string {
	return "The bot's token, from @BotFather, goes in TELEGRAM_BOT_TOKEN. FINALTOUCH_OWNER, FINALTOUCH_ALLOWED_GROUPS, TELEGRAM_API_URL and HTTPS_PROXY are optional. " +
		"Daily backups go to the folder backups, beside the database file."
}

func (c serveCommand) Run(ctx context.Context) error {
	config, err := host.Settings()
	if err != nil {
		return err
	}
	// A supervisor starts a failed bot again and again. This empty file says that the
	// owner has been told, until the bot has run for a while or is stopped on purpose.
	told := c.path() + ".told"
	forget := func() { _ = os.Remove(told) } // usually there is none
	defer time.AfterFunc(recovered, forget).Stop()

	err = c.serve(ctx, config)
	if err == nil {
		forget()
	} else if config.Owner != 0 && !errors.Is(err, bolt.ErrLocked) && createNew(told) && host.TellStopped(ctx, config, err) != nil {
		forget()
	}
	return err
}

func createNew(path string) bool {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	return err == nil && file.Close() == nil
}

func (c serveCommand) serve(ctx context.Context, config handler.Config) error {
	if err := c.checkNotEmptied(); err != nil {
		return err
	}
	store, err := c.open()
	if err != nil {
		return err
	}
	config.Store, config.Log = store, slog.New(slog.NewTextHandler(os.Stderr, nil))
	err = host.Serve(ctx, config, host.ServeOptions{TakeOver: c.TakeOver, Backups: c.backups(), Ready: func(username string) {
		config.Log.Info("serving", "bot", "@"+username, "add_to_group", "https://t.me/"+username+"?startgroup=true", "database", c.path())
	}})
	return errors.Join(err, store.Close())
}
