package host

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"

	"finaltouch/handler"
	"finaltouch/handler/internal/telegram"
)

// IsSecret reports whether a request came with the secret that [SetWebhook]
// gave to Telegram. A bot with no token has no secret.
func IsSecret(token, given string) bool {
	return token != "" && hmac.Equal([]byte(given), []byte(secret(token)))
}

// secret is derived from the token, so that there is no second setting to keep.
func secret(token string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte("webhook"))
	return hex.EncodeToString(mac.Sum(nil))
}

// SetWebhook checks the token, has Telegram send updates to an address, and returns
// the bot's username. It then sets the menus and the bot's picture. The bot can
// play without those, so their failure is only a warning in the config's log.
func SetWebhook(ctx context.Context, config handler.Config, address string) (username string, err error) {
	if !strings.HasPrefix(address, "https://") { // to Telegram an empty one means "remove it"
		return "", errors.New("a webhook's address must start with https://")
	}
	client := newClient(config)
	err = tryBriefly(ctx, func() (err error) {
		username, err = client.Username(ctx)
		return err
	})
	if err != nil {
		return "", explain(config, err)
	}
	err = tryBriefly(ctx, func() error { return client.SetWebhook(ctx, address, secret(config.Token)) })
	if err != nil {
		return username, explain(config, err)
	}

	if err := setMenus(ctx, client); err != nil {
		logOf(config).Warn("the menus are not set", "error", explain(config, err), "to_try_again", setWebhookCommand)
	}
	if err := setPicture(ctx, client); err != nil {
		logOf(config).Warn("the bot's picture is not set", "error", err, "to_try_again", setWebhookCommand)
	}
	return username, nil
}

// IsTokenRejected reports whether an error from [SetWebhook] means that the token is wrong or revoked.
func IsTokenRejected(err error) bool {
	return telegram.KindOf(err) == telegram.BadToken
}

// RemoveWebhook removes the webhook if it still has this address. Another
// address belongs to whoever hosts the bot now.
func RemoveWebhook(ctx context.Context, config handler.Config, address string) error {
	client := newClient(config)
	err := tryBriefly(ctx, func() error {
		webhook, err := client.Webhook(ctx)
		if err != nil || webhook.URL != address {
			return err
		}
		return client.DeleteWebhook(ctx)
	})
	return explain(config, err)
}
