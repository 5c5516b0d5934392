package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/host"
	"finaltouch/persistence/bolt"
)

const (
	megabyte = 1 << 20
	// backupOverdueAfter is a day, plus time to write the backup and to try again.
	backupOverdueAfter = 26 * time.Hour
)

// examineDatabase also finds out whether serve is running, by its lock on the file.
func (c doctorCommand) examineDatabase(ctx context.Context, config handler.Config, out *report) host.Polling {
	err := c.checkNotLost()
	if err == nil {
		err = c.withRestoreAdvice(bolt.Check(c.path()))
	}
	switch {
	case err == nil:
		c.examineData(ctx, config, out)
		return host.PollingStopped
	case errors.Is(err, bolt.ErrLocked):
		out.ok("The database %s is in use, and was checked when it was opened.", c.path())
		return host.PollingRuns
	case errors.Is(err, bolt.ErrDamaged), errors.Is(err, errMissing):
		out.problem("The %s", err)
		return host.PollingStopped
	case errors.Is(err, fs.ErrNotExist):
		out.ok(`There is no database at %s. To check a "finaltouch serve", give its FINALTOUCH_DB.`, c.path())
	default:
		out.problem("Cannot check the %s.", err)
	}
	return host.PollingUnknown
}

// examineData holds the file only for a moment, since a serve that is starting waits for it.
func (c doctorCommand) examineData(ctx context.Context, config handler.Config, out *report) {
	store, err := bolt.OpenReadOnly(c.path())
	if err == nil {
		config.Store = store
		err = host.CheckStore(ctx, config)
		_ = store.Close() // it was only read
	}
	if err != nil {
		out.problem("The bot cannot start on %s: %s.", c.path(), err)
		return
	}
	out.ok("The database %s is sound.", c.path())
}

// examineFolders tries the writes that serve will need.
func (c doctorCommand) examineFolders(polling host.Polling, out *report) {
	if polling == host.PollingRuns {
		return // it may run as another user, and reports its own failures
	}
	if c.DB == "" && polling == host.PollingUnknown {
		return // nothing shows that the bot is meant to run on this machine
	}
	if err := tryToWrite(filepath.Dir(c.path())); err != nil {
		out.problem("The database's folder cannot be written: check FINALTOUCH_DB, and who owns the folder (%s).", err)
	}
	err := tryToWrite(c.backups())
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // serve creates this folder if it is missing
		out.problem("The folder of backups cannot be written (%s).", err)
	}
	file, err := os.OpenFile(c.path(), os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close() // nothing was written
	} else if errors.Is(err, fs.ErrPermission) {
		out.problem("The database cannot be written: give the file to the user that runs the bot (%s).", err)
	}
}

func tryToWrite(folder string) error {
	file, err := os.CreateTemp(folder, ".doctor-*")
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

func (c doctorCommand) examineDisk(out *report) {
	folder := filepath.Dir(c.path())
	free, err := freeSpace(folder)
	if err != nil {
		return // no such folder, and so no database
	}
	var size uint64
	if info, err := os.Stat(c.path()); err == nil {
		size = uint64(info.Size())
	}
	megabytes := float64(free) / megabyte
	switch {
	case free < megabyte/4:
		out.problem("The disk of %s is full, so moves cannot be saved. Free some space; the bot needs no restart.", folder)
	case free < size:
		out.problem("The disk of %s is nearly full: %.1f MB are free, which may be too little for a backup.", folder, megabytes)
	default:
		out.ok("The disk of %s has %.1f MB free.", folder, megabytes)
	}
}

func (c doctorCommand) examineBackup(polling host.Polling, out *report) {
	backup, written := host.NewestBackup(c.backups())
	if backup == "" {
		return
	}
	when := written.Format("2006-01-02 15:04 MST")
	if polling == host.PollingRuns && time.Since(written) > backupOverdueAfter {
		out.problem("The newest backup is %s, of %s. A newer one is overdue: read the log.", backup, when)
		return
	}
	out.ok("The newest backup is %s, of %s.", backup, when)
}
