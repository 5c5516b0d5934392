package host

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"finaltouch/handler/internal/archive"
	"finaltouch/handler/internal/books"
	"finaltouch/persistence"
)

// WholeStore is a [persistence.Store] with one more method, which both of this module's stores have:
//
//	All(ctx context.Context) iter.Seq2[persistence.Item, error]
type WholeStore = archive.Store

// Progress is told after each record what is being done, and how many records
// that will take, or -1 if that is not known.
type Progress func(stage string, total int)

// Export writes a store's records to a file, which appears whole or not at all.
func Export(ctx context.Context, store WholeStore, path string, progress Progress) (records int, err error) {
	return archive.Export(ctx, store, path, func() { progress("exporting", -1) })
}

// Import checks a whole file, and only then opens the store and fills it. The
// store must be empty, or hold an interrupted import of this file; with replace,
// whatever it has is deleted. Every open game will post anew, with a fresh clock.
func Import(ctx context.Context, path string, open func() (WholeStore, error), replace bool, progress Progress) (records int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }() // it was only read
	seal, err := archive.Verify(ctx, file, func() { progress("checking", -1) })
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		return 0, fmt.Errorf("%s was not imported, and nothing was written: %w", path, err)
	}
	store, err := open()
	if err != nil {
		return 0, err
	}
	work := archive.Import{
		Store: store, Seal: seal, Replace: replace,
		Restore:  func(item persistence.Item) persistence.Item { return books.Restore(item, time.Now()) },
		Progress: func() { progress("importing", seal.Records) },
	}
	return seal.Records, work.Run(ctx, file)
}
