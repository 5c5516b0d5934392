package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"finaltouch/handler/host"
	"finaltouch/persistence/bolt"
)

const databaseName = "finaltouch.db"

type databaseFlag struct {
	DB string `env:"FINALTOUCH_DB" placeholder:"FILE" help:"The database file. The default is finaltouch/finaltouch.db in your configuration folder."`
}

// path does not depend on the working folder by default, so that the bot finds its games wherever it is started.
func (f databaseFlag) path() string {
	if f.DB != "" {
		return f.DB
	}
	if folder, err := os.UserConfigDir(); err == nil {
		return filepath.Join(folder, "finaltouch", databaseName)
	}
	folder, _ := os.Getwd() // for a user with no home, as in a bare container
	return filepath.Join(folder, databaseName)
}

func (f databaseFlag) backups() string { return filepath.Join(filepath.Dir(f.path()), "backups") }

// open creates the folder only for the default path. In a path that the user gave,
// a missing folder is more likely a typo or a disk that is not mounted.
func (f databaseFlag) open() (*bolt.Store, error) {
	if f.DB == "" {
		if err := os.MkdirAll(filepath.Dir(f.path()), 0o700); err != nil {
			return nil, err
		}
	}
	store, err := bolt.Open(f.path())
	return store, f.withRestoreAdvice(err)
}

// checkNotLost tells a database that is gone, or cut down to nothing, from a first start.
// A bot that started empty would in a week replace every good backup with its own.
func (f databaseFlag) checkNotLost() error {
	backup, _ := host.NewestBackup(f.backups())
	if backup == "" {
		return nil
	}
	info, err := os.Stat(f.path())
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("database %s is %w, but its backups are there; if it is elsewhere, put its path in FINALTOUCH_DB; "+
			`to start with no games on purpose, add --start-afresh to "finaltouch serve"; to restore the newest backup, run: %s`,
			f.path(), errMissing, f.restoreCommand(backup))
	}
	if err == nil && info.Size() == 0 {
		return f.withRestoreAdvice(fmt.Errorf("database %s is %w: it is empty", f.path(), bolt.ErrDamaged))
	}
	return nil
}

var errMissing = errors.New("missing")

func (f databaseFlag) restoreCommand(backup string) string {
	return fmt.Sprintf(`finaltouch import --db "%s" "%s"`, f.path(), backup)
}

// setBackupsAside moves the backups into a folder of their own, where none is ever deleted.
func (f databaseFlag) setBackupsAside() (folder string, err error) {
	folder, err = os.MkdirTemp(f.backups(), "earlier-"+time.Now().Format(time.DateOnly)+"-")
	if err != nil {
		return "", err
	}
	for {
		backup, _ := host.NewestBackup(f.backups())
		if backup == "" {
			return folder, nil
		}
		if err := os.Rename(backup, filepath.Join(folder, filepath.Base(backup))); err != nil {
			return "", err
		}
	}
}

// withRestoreAdvice adds the way to restore a damaged file.
func (f databaseFlag) withRestoreAdvice(err error) error {
	if !errors.Is(err, bolt.ErrDamaged) {
		return err
	}
	if backup, _ := host.NewestBackup(f.backups()); backup != "" {
		return fmt.Errorf("%w; to restore the newest backup, move the file away and run: %s", err, f.restoreCommand(backup))
	}
	return fmt.Errorf(`%w; move the file away, then restore a backup with "finaltouch import FILE" (%s has none) or start afresh`,
		err, f.backups())
}
