package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"

	"finaltouch/handler/host"
)

type serveCommand struct {
	databaseFlag
	TakeOver bool `help:"Remove the bot's webhook, which silences the bot wherever it is hosted now."`
}

func (serveCommand) Help() string {
	return "The bot's token, from @BotFather, goes in TELEGRAM_BOT_TOKEN. FINALTOUCH_ALLOWED_GROUPS, TELEGRAM_API_URL and HTTPS_PROXY are optional. " +
		"Daily backups go to the folder backups, beside the database file."
}

func (c serveCommand) Run(ctx context.Context) error {
	config, err := host.Settings()
	if err := cmp.Or(err, c.checkNotEmptied()); err != nil {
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
