package archive

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"finaltouch/handler/internal/botid"
	"finaltouch/persistence"
)

const (
	// A commit has room for 100 items, one of them the bookmark, and on DynamoDB for 4 MB.
	batchItems = 99
	batchBytes = 1 << 20

	commitTries = 6 // a new table may be throttled while it grows
	firstPause  = 250 * time.Millisecond
)

// The reasons for which a store is refused.
var (
	ErrNotEmpty = errors.New("the store is not empty, and nothing was written; " +
		"import into a new one, or add --replace to delete all that it has")
	ErrInUse = errors.New("the store is in use: something else has written to it during the import; " +
		"stop the bot, and import again with --replace")
	ErrUnfinished = errors.New(`an import has not finished; run "finaltouch import" again with the same file`)
)

// bookmark is in the store from an import's first commit to its last. Each commit
// moves it, so it says exactly where to go on, and two imports cannot both run.
type bookmark struct {
	Format int    `json:"format"`
	SHA256 string `json:"sha256"` // the file's
	Done   int    `json:"done"`   // records
	NewBot int64  `json:"new_bot,omitempty"`
}

var bookmarkKey = persistence.Key{Partition: "import", Name: "import"}

// What [Import.commit] takes in place of a file's checksum.
const (
	whileEmptying = "emptying" // matches no file, so nothing resumes from this bookmark
	noBookmark    = ""         // the last commit deletes the bookmark
)

// CheckWhole refuses a store that has only a part of a file.
func CheckWhole(ctx context.Context, store persistence.Store) error {
	item, err := store.Get(ctx, bookmarkKey)
	if item.Revision != 0 {
		return ErrUnfinished
	}
	return err
}

// Verify reads a whole file, and calls progress after each record.
func Verify(ctx context.Context, file io.Reader, progress func()) (Seal, error) {
	return read(file, func(persistence.Item) error {
		progress()
		return ctx.Err()
	})
}

// Import puts a verified file into a store.
type Import struct {
	Store Store
	Seal  Seal // from [Verify]
	// Replace deletes what the store has. Without it, that is [ErrNotEmpty].
	Replace bool
	// Restore makes an item fit to be stored again, or returns false to leave it out.
	Restore func(persistence.Item) (persistence.Item, bool)
	// NewBot, unless 0, is whose the store will be. Restore must then leave out the file's own note of that.
	NewBot   int64
	Progress func()

	revision int64 // the bookmark's
	done     int   // the file's records that are stored or left out
}

// Run goes on from where an earlier import of the same file was interrupted.
func (im *Import) Run(ctx context.Context, file io.Reader) error {
	if err := im.begin(ctx); err != nil {
		return err
	}
	var batch []persistence.Item
	var size, seen int
	seal, err := read(file, func(item persistence.Item) error {
		im.Progress()
		seen++
		if seen <= im.done {
			return nil
		}
		item, keep := im.Restore(item)
		if !keep {
			return nil
		}
		batch = append(batch, item)
		size += len(item.Data)
		if len(batch) < batchItems && size < batchBytes {
			return nil
		}
		im.done = seen
		err := im.commit(ctx, batch, im.Seal.SHA256)
		batch = nil
		size = 0
		return err
	})
	if err != nil {
		return err
	}
	if seal != im.Seal {
		return errors.New("the file has changed during the import")
	}
	if im.NewBot != 0 {
		batch = append(batch, botid.Item(im.NewBot))
	}
	return im.commit(ctx, batch, noBookmark)
}

// begin finds where to resume an import of the same file, or else makes sure that the store is empty.
func (im *Import) begin(ctx context.Context) error {
	item, err := im.Store.Get(ctx, bookmarkKey)
	if err != nil {
		return err
	}
	im.revision = item.Revision
	var mark bookmark
	readable := json.Unmarshal(item.Data, &mark) == nil && mark.Format == format
	sameImport := readable && mark.SHA256 == im.Seal.SHA256 && mark.NewBot == im.NewBot
	if sameImport && !im.Replace {
		im.done = mark.Done
		return nil
	}
	return im.emptyStore(ctx)
}

// emptyStore deletes what the store has, or returns [ErrNotEmpty] if it may not.
func (im *Import) emptyStore(ctx context.Context) error {
	for {
		found, err := im.someItems(ctx)
		if err != nil || len(found) == 0 {
			return err
		}
		// A bot that has only been started has left nothing but its id, and that is no data.
		onlyBotID := len(found) == 1 && found[0].Key == botid.Key
		if !im.Replace && !onlyBotID {
			return ErrNotEmpty
		}
		if err := im.commit(ctx, found, whileEmptying); err != nil {
			return err
		}
	}
}

// someItems returns a batch of the store's items, without their data, so that committing them deletes them.
func (im *Import) someItems(ctx context.Context) (found []persistence.Item, err error) {
	for item, err := range im.Store.All(ctx) {
		if err != nil {
			return nil, err
		}
		if item.Key == bookmarkKey {
			continue
		}
		found = append(found, persistence.Item{Key: item.Key, Revision: item.Revision})
		if len(found) == batchItems {
			break
		}
	}
	return found, nil
}

// commit writes items together with a bookmark that bears the checksum.
func (im *Import) commit(ctx context.Context, items []persistence.Item, checksum string) error {
	mark := persistence.Item{Key: bookmarkKey, Revision: im.revision}
	if checksum != noBookmark {
		// Plain fields cannot fail.
		mark.Data, _ = json.Marshal(bookmark{Format: format, SHA256: checksum, Done: im.done, NewBot: im.NewBot})
	}
	for try := 1; ; try++ {
		err := im.Store.Commit(ctx, append(items, mark)...)
		conflict := errors.Is(err, persistence.ErrConflict)
		landedEarlier := conflict && try > 1 && im.holds(ctx, mark)
		switch {
		case err == nil, landedEarlier:
			im.revision++
			return nil
		case conflict:
			return ErrInUse
		case try == commitTries || ctx.Err() != nil:
			return fmt.Errorf("%w; the same command goes on from where it stopped", err)
		}
		pause := firstPause << (try - 1) // doubles with each try
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
}

// holds tells whether an earlier try, whose reply was lost, wrote the bookmark.
func (im *Import) holds(ctx context.Context, mark persistence.Item) bool {
	stored, err := im.Store.Get(ctx, bookmarkKey)
	return err == nil && string(stored.Data) == string(mark.Data) && stored.Revision != mark.Revision
}
