package host

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/archive"
	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/telegram"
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
func Import(
	ctx context.Context, path string, open func() (WholeStore, error), replace bool, progress Progress,
) (records int, err error) {
	work := archive.Import{
		Replace: replace,
		Restore: func(item persistence.Item) (restored persistence.Item, keep bool) {
			return books.Restore(item, time.Now()), true
		},
	}
	return runImport(ctx, work, path, open, progress)
}

// ImportForNewBot is [Import] for another bot than the file's: the one whose token is in config.
// Settings, leaderboards and people's figures are imported, and games are not.
// The count is of the file's records.
func ImportForNewBot(
	ctx context.Context, config handler.Config, path string, open func() (WholeStore, error), replace bool, progress Progress,
) (int, error) {
	work := archive.Import{
		Replace: replace,
		NewBot:  telegram.BotID(config.Token),
		Restore: func(item persistence.Item) (persistence.Item, bool) { return records.ForNewBot(item, time.Now()) },
	}
	return runImport(ctx, work, path, open, progress)
}

func runImport(
	ctx context.Context, work archive.Import, path string, open func() (WholeStore, error), progress Progress,
) (int, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }() // it was only read
	work.Seal, err = archive.Verify(ctx, file, func() { progress("checking", -1) })
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		return 0, fmt.Errorf("%s was not imported, and nothing was written: %w", path, err)
	}
	work.Store, err = open()
	if err != nil {
		return 0, err
	}
	work.Progress = func() { progress("importing", work.Seal.Records) }
	return work.Seal.Records, work.Run(ctx, file)
}
