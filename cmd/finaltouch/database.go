package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"finaltouch/handler/host"
	"finaltouch/persistence/bolt"
)

const databaseName = "finaltouch.db"

type databaseFlag struct {
	DB string `env:"FINALTOUCH_DB" placeholder:"FILE" help:"The database file. The default is finaltouch/finaltouch.db in your configuration folder."`
}

// path is by default the same from any folder, so that games are not left behind.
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

// open makes the default's folder only: in a given path, a missing one is likelier a slip or a lost mount.
func (f databaseFlag) open() (*bolt.Store, error) {
	if f.DB == "" {
		if err := os.MkdirAll(filepath.Dir(f.path()), 0o700); err != nil {
			return nil, err
		}
	}
	store, err := bolt.Open(f.path())
	return store, f.withCure(err)
}

// checkNotEmptied tells a file that was cut down to nothing from one made ready for a first start.
func (f databaseFlag) checkNotEmptied() error {
	backup, _ := host.NewestBackup(f.backups())
	if info, err := os.Stat(f.path()); err == nil && info.Size() == 0 && backup != "" {
		return f.withCure(fmt.Errorf("database %s is %w: it is empty", f.path(), bolt.ErrDamaged))
	}
	return nil
}

// withCure adds the way to restore a damaged file.
func (f databaseFlag) withCure(err error) error {
	if !errors.Is(err, bolt.ErrDamaged) {
		return err
	}
	if backup, _ := host.NewestBackup(f.backups()); backup != "" {
		return fmt.Errorf(`%w; to restore the newest backup, move the file away and run: finaltouch import --db "%s" "%s"`, err, f.path(), backup)
	}
	return fmt.Errorf(`%w; move the file away, then restore a backup with "finaltouch import FILE" (%s has none) or start afresh`, err, f.backups())
}
