package host

import (
	"context"

	"finaltouch/handler"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// TellStopped writes to the owner that the bot has stopped, and why. It needs no
// store, which may be the reason, and so speaks the default language.
func TellStopped(ctx context.Context, config handler.Config, reason error) error {
	content := telegram.Content{Text: screen.Stopped(words.Default, reason.Error())}
	return tryBriefly(ctx, func() error {
		_, _, err := newClient(config).Send(ctx, telegram.Address{Chat: config.Owner}, content, telegram.Photo{})
		return err
	})
}
