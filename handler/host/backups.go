package host

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"finaltouch/handler/internal/archive"
)

const (
	backupCheck = time.Minute      // often, since a timer does not count the time that a machine sleeps
	backupRetry = 10 * time.Minute // rarely, since each try may fill the disk for a moment
)

// backups keeps a folder of them fresh, and tells the handler how that is going.
type backups struct {
	folder archive.Backups
	store  WholeStore

	mutex   sync.Mutex
	written time.Time
	failing bool
}

func (b *backups) keepFresh(ctx context.Context, log *slog.Logger) {
	for ctx.Err() == nil {
		path, err := b.folder.Refresh(ctx, b.store)
		err = unlessStopped(ctx, err)
		b.updateStatus(err != nil)
		if path != "" {
			log.Info("backup written", "file", path)
		}
		wait := backupCheck
		if err != nil {
			log.Error("backup failed", "error", err)
			wait = backupRetry
		}
		sleep(ctx, wait)
	}
}

// updateStatus sets what Latest returns.
func (b *backups) updateStatus(failing bool) {
	_, written := b.folder.Newest()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.written = written
	b.failing = failing
}

func (b *backups) Latest() (written time.Time, failing bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.written, b.failing
}

// NewestBackup finds the latest of the files that [Serve] has written to a folder.
// It returns no path if there is none.
func NewestBackup(folder string) (path string, written time.Time) {
	return archive.Backups(folder).Newest()
}

// Backup writes a backup to such a folder now. It deletes none of the older
// ones, which a host who is restoring may still want to try.
func Backup(ctx context.Context, store WholeStore, folder string) (path string, err error) {
	return archive.Backups(folder).Write(ctx, store)
}
