package archive

import (
	"cmp"
	"context"
	"io"
	"iter"
	"os"
	"path/filepath"

	"finaltouch/handler/internal/inbox"
	"finaltouch/persistence"
)

// Store is a store that can also yield all its items.
type Store interface {
	persistence.Store
	All(ctx context.Context) iter.Seq2[persistence.Item, error]
}

// Export writes all of a store but its inbox, and calls progress after each record.
// The file appears whole or not at all, and only its owner can read it.
func Export(ctx context.Context, store Store, path string, progress func()) (records int, err error) {
	if err := CheckWhole(ctx, store); err != nil {
		return 0, err
	}
	items := func(yield func(persistence.Item, error) bool) {
		for item, err := range store.All(ctx) {
			if item.Partition == inbox.Partition {
				continue
			}
			if !yield(item, err) {
				return
			}
			progress()
		}
	}
	err = replaceFile(path, func(file io.Writer) (err error) {
		records, err = write(file, items)
		return err
	})
	return records, err
}

// partialFiles is the pattern of a file's name while it is being written.
const partialFiles = ".finaltouch-*.partial"

// replaceFile writes a temporary file, and renames it to path once it is whole.
func replaceFile(path string, fill func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return writeInPlace(path, fill)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	file, err := os.CreateTemp(filepath.Dir(path), partialFiles)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }() // gone already, if all went well
	fillErr := fill(file)
	syncErr := file.Sync()
	closeErr := file.Close()
	if err := cmp.Or(fillErr, syncErr, closeErr); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// writeInPlace is for a pipe or a device, which must not be replaced.
func writeInPlace(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	fillErr := fill(file)
	closeErr := file.Close()
	return cmp.Or(fillErr, closeErr)
}
