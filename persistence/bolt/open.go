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

// Failures to open a file that a caller can do something about.
var (
	ErrLocked  = errors.New("locked by another process")
	ErrDamaged = errors.New("damaged")
)

// With no time-out at all, bbolt would wait for a lock for ever.
const (
	readLockTimeout  = time.Millisecond
	writeLockTimeout = 2 * time.Second // outlasts a [Check]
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
	db, err := openWritable(path)
	if err != nil {
		lockedByAnother := errors.Is(err, bolterrors.ErrTimeout)
		if isNew && !lockedByAnother {
			_ = os.Remove(path) // a full disk may have left half a file
		}
		return nil, withPath(path, err)
	}
	return &Store{db: db}, nil
}

func openWritable(path string) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: writeLockTimeout})
	if err != nil {
		return nil, err
	}
	if err := createBuckets(db); err != nil {
		_ = db.Close() // the first error says more
		return nil, err
	}
	return db, nil
}

// OpenReadOnly opens a file that exists, for a store whose commits fail. It only
// needs every item to be readable, so it may open a file that fails [Check].
func OpenReadOnly(path string) (*Store, error) {
	db, err := openReadable(path)
	if err != nil {
		return nil, withPath(path, err)
	}
	if !hasBuckets(db) {
		closeErr := db.Close()
		return nil, withPath(path, cmp.Or(closeErr, errCutShort))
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
	s.temporary = true
	s.db.NoSync = true
	s.db.NoGrowSync = true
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

// withPath names the file in an error.
func withPath(path string, err error) error {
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
