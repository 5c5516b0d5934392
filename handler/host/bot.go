package host

import (
	"context"

	"finaltouch/handler"
	"finaltouch/handler/internal/archive"
	"finaltouch/handler/internal/botid"
	"finaltouch/handler/internal/telegram"
)

// ErrAnotherBot means that a store holds the data of another bot than the token's.
var ErrAnotherBot = botid.ErrAnotherBot

// CheckStore fails if the bot must not run on the store: an import into it has not
// finished, or it is not this bot's, which is [ErrAnotherBot]. It reads two records.
func CheckStore(ctx context.Context, config handler.Config) error {
	if err := archive.CheckWhole(ctx, config.Store); err != nil {
		return err
	}
	_, err := botid.Check(ctx, config.Store, telegram.BotID(config.Token))
	return err
}

// ClaimStore makes a store that is no one's yet this bot's, or fails with [ErrAnotherBot].
// Call it only once Telegram has accepted the token. [Serve] calls it itself.
func ClaimStore(ctx context.Context, config handler.Config) error {
	return botid.Claim(ctx, config.Store, telegram.BotID(config.Token))
}
