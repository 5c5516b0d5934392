package archive

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

const (
	backupInterval = 24 * time.Hour
	backupsKept    = 7
)

// A backup's name starts with a count, so that the newest sorts last whatever the clock has done.
var backupName = regexp.MustCompile(`^finaltouch-(\d{6})-\d{4}-\d\d-\d\d\.jsonl$`)

// Backups is the path of a folder of daily exports. Other files in it are left alone.
type Backups string

// Newest returns no path if there is no backup.
func (b Backups) Newest() (path string, written time.Time) {
	paths := b.list()
	if len(paths) == 0 {
		return "", time.Time{}
	}
	path = paths[len(paths)-1]
	if info, err := os.Stat(path); err == nil {
		written = info.ModTime()
	}
	return path, written
}

// Refresh writes a backup if the newest is a day old or missing, and returns its
// path. Old ones go only after that has succeeded.
func (b Backups) Refresh(ctx context.Context, store Store) (path string, err error) {
	_, written := b.Newest()
	// Without Abs, a backup that a wrong clock dated years ahead would stop all later ones.
	if time.Since(written).Abs() < backupInterval {
		return "", nil
	}
	path, err = b.Write(ctx, store)
	if err != nil {
		return "", err
	}
	paths := b.list()
	surplus := max(0, len(paths)-backupsKept)
	for _, old := range paths[:surplus] {
		err = errors.Join(err, os.Remove(old))
	}
	return path, err
}

// Write adds a backup, and returns its path.
func (b Backups) Write(ctx context.Context, store Store) (path string, err error) {
	if err := os.MkdirAll(string(b), 0o700); err != nil {
		return "", err
	}
	leftovers, _ := fs.Glob(os.DirFS(string(b)), partialFiles) // of a process that was killed
	for _, name := range leftovers {
		_ = os.Remove(filepath.Join(string(b), name)) // it only takes room
	}
	now := time.Now()
	name := fmt.Sprintf("finaltouch-%06d-%s.jsonl", b.count()+1, now.UTC().Format(time.DateOnly))
	path = filepath.Join(string(b), name)
	if _, err := Export(ctx, store, path, func() {}); err != nil {
		return "", err
	}
	_ = os.Chtimes(path, now, now) // a network disk may have a clock of its own
	return path, nil
}

// count returns the number in the newest backup's name, or 0.
func (b Backups) count() int {
	newest, _ := b.Newest()
	parts := backupName.FindStringSubmatch(filepath.Base(newest))
	if parts == nil {
		return 0
	}
	count, _ := strconv.Atoi(parts[1]) // they are digits
	return count
}

// list returns the backups' paths, oldest first.
func (b Backups) list() (paths []string) {
	files, _ := os.ReadDir(string(b)) // if the folder is unusable, Write will report it
	for _, file := range files {
		if backupName.MatchString(file.Name()) {
			paths = append(paths, filepath.Join(string(b), file.Name()))
		}
	}
	return paths
}
