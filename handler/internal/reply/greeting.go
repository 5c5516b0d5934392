package reply

import (
	"context"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/telegram"
)

// noteGreeting keeps an upgraded group from being greeted twice. Telegram reports an
// upgrade as if the bot had been added to a new supergroup, and may say only afterwards
// which group that was. Whichever of the two is handled last takes the greeting back.
func (j job) noteGreeting(ctx context.Context, greeting telegram.Ref) error {
	if !telegram.IsSupergroup(greeting.Chat) {
		return nil
	}
	needless := false
	err := j.Transact(ctx, func(tx *records.Tx) (err error) {
		needless, err = books.Greeted(ctx, tx, greeting)
		return err
	})
	if needless {
		return j.remove(ctx, greeting)
	}
	return err
}
