package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"finaltouch/handler/host"
	"finaltouch/persistence/bolt"
	"finaltouch/persistence/dynamo"
)

// storeFlags chooses between the two stores.
type storeFlags struct {
	databaseFlag
	Table string `env:"FINALTOUCH_TABLE" placeholder:"NAME" help:"A DynamoDB table to use instead of the database file, with the AWS CLI's credentials and region."`
}

func (f storeFlags) name() string {
	if f.Table != "" {
		return "DynamoDB table " + f.Table
	}
	return "database " + f.path()
}

type exportCommand struct {
	storeFlags
	Out string `required:"" placeholder:"FILE" help:"The file to write. It will hold players' names and hands: keep it private."`
}

func (c exportCommand) Run(ctx context.Context) error {
	store, err := c.openToRead(ctx)
	if err != nil {
		return err
	}
	defer closeStore(store)
	var bar progress
	records, err := host.Export(ctx, store, c.Out, bar.step)
	bar.clear()
	if err != nil {
		return fmt.Errorf("%s was not exported to %s: %w", c.name(), c.Out, interruption(ctx, err))
	}
	fmt.Fprintf(os.Stderr, "Exported %d records from %s to %s.\n", records, c.name(), c.Out) // --out may be the standard output
	return nil
}

func (c exportCommand) openToRead(ctx context.Context) (host.WholeStore, error) {
	if c.Table != "" {
		return dynamo.Open(ctx, c.Table)
	}
	database, _ := os.Stat(c.path()) // if this fails, OpenReadOnly will report why
	if out, err := os.Stat(c.Out); err == nil && os.SameFile(out, database) {
		return nil, fmt.Errorf("--out %s is the database itself", c.Out)
	}
	store, err := bolt.OpenReadOnly(c.path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no %s; name the right one in FINALTOUCH_DB, or a DynamoDB table in FINALTOUCH_TABLE", c.name())
	case errors.Is(err, bolt.ErrLocked):
		return nil, fmt.Errorf("%w Stop it first, or take its newest daily export from %s", err, c.backups())
	}
	return store, c.withRestoreAdvice(err)
}

type importCommand struct {
	storeFlags
	File    string `arg:"" help:"A file from export, or one of serve's backups."`
	Replace bool   `help:"First delete all that the store has. Export it before you do."`
	NewBot  bool   `help:"Give the data to the bot in TELEGRAM_BOT_TOKEN: settings, leaderboards and figures, but no games."`
}

func (importCommand) Help() string {
	return "The bot must be stopped. The whole file is checked before anything is written. If an import is interrupted, run it again."
}

func (c importCommand) Run(ctx context.Context) error {
	var store host.WholeStore // nil until the file has passed its check
	defer func() { closeStore(store) }()
	open := func() (host.WholeStore, error) {
		opened, err := c.openToWrite(ctx)
		if err == nil {
			store = opened
		}
		return store, err
	}
	records, err := c.fill(ctx, open)
	if err != nil && store == nil {
		return interruption(ctx, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", c.name(), interruption(ctx, err))
	}
	if c.NewBot {
		fmt.Printf("Imported the settings, leaderboards and figures from %s into %s, for the new bot.\n", c.File, c.name())
	} else {
		fmt.Printf("Imported %d records from %s into %s.\n", records, c.File, c.name())
	}
	if c.Table == "" {
		c.backUp(ctx, store)
	}
	return nil
}

func (c importCommand) fill(ctx context.Context, open func() (host.WholeStore, error)) (records int, err error) {
	var bar progress
	defer bar.clear()
	if !c.NewBot {
		return host.Import(ctx, c.File, open, c.Replace, bar.step)
	}
	config, err := host.Settings()
	if err != nil {
		return 0, err
	}
	return host.ImportForNewBot(ctx, config, c.File, open, c.Replace, bar.step)
}

func (c importCommand) openToWrite(ctx context.Context) (host.WholeStore, error) {
	if c.Table != "" {
		return dynamo.Open(ctx, c.Table)
	}
	store, err := c.open()
	if errors.Is(err, bolt.ErrLocked) {
		return nil, fmt.Errorf("%w A store that is in use cannot be imported into: stop the bot first", err)
	}
	return store, err
}

// backUp makes the newest backup one of what was imported, and not of what that replaced.
func (c importCommand) backUp(ctx context.Context, store host.WholeStore) {
	path, err := host.Backup(ctx, store, c.backups())
	if err != nil {
		fmt.Fprintf(os.Stderr, "Warning: no backup was written after the import, so keep %s: %v\n", c.File, err)
		return
	}
	fmt.Printf("Wrote the backup %s.\n", path)
}

func closeStore(store host.WholeStore) {
	if file, ok := store.(*bolt.Store); ok {
		_ = file.Close() // every commit is on the disk already
	}
}

// interruption replaces an error that Ctrl+C has caused with what to do next.
func interruption(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return errors.New("interrupted; run the same command again")
	}
	return err
}
