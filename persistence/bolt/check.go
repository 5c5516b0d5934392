package bolt

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"syscall"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

var (
	errCutShort     = fmt.Errorf("%w: it is cut short", ErrDamaged)
	errNotADatabase = fmt.Errorf("%w: it does not begin as a database does", ErrDamaged)
	errGarbled      = fmt.Errorf("%w: some of its pages are garbled", ErrDamaged)
)

// smallestFile is the size of a new bbolt file: four pages.
const smallestFile = 4 * 4096

// Check reads a whole file, and changes nothing. It returns [ErrLocked] at once
// if a store has the file open for writing, and [ErrDamaged] if it is not safe to write to.
func Check(path string) error {
	db, err := openReadable(path)
	if err != nil {
		return withPath(path, err)
	}
	err = db.View(func(tx *bbolt.Tx) (err error) {
		for range tx.Check() { // bbolt's errors are not passed on, since they may quote the data
			err = errGarbled
		}
		return err
	})
	closeErr := db.Close()
	return withPath(path, cmp.Or(err, closeErr))
}

// openReadable opens the file read-only, and reads every entry once. bbolt panics or faults
// on a damaged page, and it is better to catch that here than in the middle of a game.
func openReadable(path string) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, Timeout: readLockTimeout})
	if err != nil {
		return nil, whyNotOpened(path, err)
	}
	if err := db.View(readEverything); err != nil {
		_ = db.Close() // nothing was written
		return nil, err
	}
	return db, nil
}

func whyNotOpened(path string, err error) error {
	_, fromSystem := errors.AsType[syscall.Errno](err)
	info, statErr := os.Stat(path)
	switch {
	case statErr != nil, errors.Is(err, bolterrors.ErrTimeout), errors.Is(err, fs.ErrPermission):
		return err
	case info.IsDir():
		return errors.New("it is a folder, and a file is needed")
	case info.Size() < smallestFile:
		return errCutShort
	case fromSystem:
		return err
	default:
		return errNotADatabase
	}
}

func readEverything(tx *bbolt.Tx) (err error) {
	previous := debug.SetPanicOnFault(true)
	defer debug.SetPanicOnFault(previous)
	defer func() {
		if recover() != nil {
			err = errGarbled
		}
	}()
	info, err := os.Stat(tx.DB().Path())
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return errCutShort
	}
	if first, _ := tx.Cursor().First(); first == nil {
		return nil // the first start was interrupted before it made the buckets
	}
	if found := tx.Bucket(itemsBucket).Sequence(); found > layout {
		return fmt.Errorf("its layout, %d, needs a newer release", found)
	}
	for _, bucket := range buckets {
		if err := readBucket(tx, bucket); err != nil {
			return err
		}
	}
	return nil
}

// readBucket checks the order of a bucket's keys. It decodes each entry only
// because decoding a damaged one panics.
func readBucket(tx *bbolt.Tx, bucket []byte) error {
	if tx.Bucket(bucket) == nil {
		return errGarbled
	}
	var previous []byte
	for key, value := range entries(tx, bucket) {
		if bytes.Compare(previous, key) >= 0 {
			return errGarbled
		}
		previous = key
		if bytes.Equal(bucket, itemsBucket) {
			decodeItem(decodeKey(key), value)
		} else {
			indexedKey(key)
		}
	}
	return nil
}
