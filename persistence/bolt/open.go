package bolt

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The reasons for which a file does not open that a caller can do something about.
var (
	ErrLocked  = errors.New("locked by another process")
	ErrDamaged = errors.New("damaged")
)

// With no time-out at all, bbolt would wait for a lock for ever.
const (
	readerPatience = time.Millisecond
	writerPatience = 2 * time.Second // outlasts a [Check]
)

var buckets = [][]byte{itemsBucket, []byte(byDue), []byte(byExpiry)}

// Open opens the file, or creates it. Only one process can have it open. A file
// that fails [Check] is left as it is.
func Open(path string) (*Store, error) {
	info, err := os.Stat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err == nil && info.Size() > 0 {
		if err := Check(path); err != nil {
			return nil, err
		}
	}
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: writerPatience})
	if err == nil {
		if err = createBuckets(db); err == nil {
			return &Store{db: db}, nil
		}
		_ = db.Close() // the first error says more
	}
	if isNew && !errors.Is(err, bolterrors.ErrTimeout) {
		_ = os.Remove(path) // a full disk leaves half a file, if any
	}
	return nil, about(path, err)
}

// OpenReadOnly opens a file that exists, for a store whose commits fail. It is
// content with a file whose items can all be read, so it may open one that fails [Check].
func OpenReadOnly(path string) (*Store, error) {
	db, err := openReadable(path)
	if err != nil {
		return nil, about(path, err)
	}
	if !hasBuckets(db) {
		return nil, about(path, cmp.Or(db.Close(), errCutShort))
	}
	return &Store{db: db}, nil
}

// OpenTemp opens an empty store that lasts until Close. Its commits do not wait
// for the disk, which makes it quick enough for tests and the playground.
func OpenTemp() (*Store, error) {
	file, err := os.CreateTemp("", "finaltouch-*.db")
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	s, err := Open(file.Name())
	if err != nil {
		return nil, errors.Join(err, os.Remove(file.Name()))
	}
	s.temporary, s.db.NoSync, s.db.NoGrowSync = true, true, true
	return s, nil
}

// createBuckets writes only to a new file, so that an old one opens on a full disk.
func createBuckets(db *bbolt.DB) error {
	if hasBuckets(db) {
		return nil
	}
	return db.Update(func(tx *bbolt.Tx) error {
		for _, name := range buckets {
			if _, err := tx.CreateBucket(name); err != nil {
				return err
			}
		}
		return tx.Bucket(itemsBucket).SetSequence(layout)
	})
}

func hasBuckets(db *bbolt.DB) (found bool) {
	_ = db.View(func(tx *bbolt.Tx) error { // fails only once closed
		found = tx.Bucket(itemsBucket) != nil
		return nil
	})
	return found
}

// about names the file in an error.
func about(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("database %s is %w; is the bot running already?", path, ErrLocked)
	case errors.Is(err, ErrDamaged):
		return fmt.Errorf("database %s is %w", path, err)
	default:
		return fmt.Errorf("database %s: %w", path, err)
	}
}
