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
	errCutShort = fmt.Errorf("%w: it is cut short", ErrDamaged)
	errForeign  = fmt.Errorf("%w: it does not begin as a database does", ErrDamaged)
	errGarbled  = fmt.Errorf("%w: some of its pages are garbled", ErrDamaged)
)

// smallestFile is the four pages with which bbolt begins one.
const smallestFile = 4 * 4096

// Check reads a whole file, and changes nothing. It returns [ErrLocked] at once
// if a store has the file open for writing, and [ErrDamaged] if it is unfit for that.
func Check(path string) error {
	db, err := openReadable(path)
	if err != nil {
		return about(path, err)
	}
	err = db.View(func(tx *bbolt.Tx) (err error) {
		for range tx.Check() { // its words may quote the data
			err = errGarbled
		}
		return err
	})
	return about(path, cmp.Or(err, db.Close()))
}

// openReadable reads every entry once. bbolt trusts its file, and meets damage
// with a panic or a memory fault, which is best had here and now.
func openReadable(path string) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, Timeout: readerPatience})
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
	switch info, statErr := os.Stat(path); {
	case statErr != nil, errors.Is(err, bolterrors.ErrTimeout), errors.Is(err, fs.ErrPermission):
		return err
	case info.IsDir():
		return errors.New("it is a folder, and a file is needed")
	case info.Size() < smallestFile:
		return errCutShort
	case fromSystem:
		return err
	default:
		return errForeign
	}
}

func readEverything(tx *bbolt.Tx) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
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
		return nil // a first start got no further than this
	}
	if found := tx.Bucket(itemsBucket).Sequence(); found > layout {
		return fmt.Errorf("its layout, %d, needs a newer release", found)
	}
	for _, bucket := range buckets {
		if tx.Bucket(bucket) == nil {
			return errGarbled
		}
		var previous []byte
		for key, value := range entries(tx, bucket) {
			if bytes.Compare(previous, key) >= 0 {
				return errGarbled
			}
			if previous = key; bytes.Equal(bucket, itemsBucket) {
				decodeItem(decodeKey(key), value)
			} else {
				decodeKey(key[word:])
			}
		}
	}
	return nil
}
