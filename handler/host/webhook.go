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

// SetWebhook checks the token, sets the menus, and has Telegram send updates to
// an address. It returns the bot's username. The webhook comes last, so that a
// failure leaves the updates going where they went.
func SetWebhook(ctx context.Context, config handler.Config, address string) (username string, err error) {
	if !strings.HasPrefix(address, "https://") { // to Telegram an empty one means "remove it"
		return "", errors.New("a webhook's address must start with https://")
	}
	client := newClient(config)
	err = tryBriefly(ctx, func() (err error) {
		username, err = client.Username(ctx)
		return err
	})
	if err == nil {
		err = setMenus(ctx, client)
	}
	if err == nil {
		err = tryBriefly(ctx, func() error { return client.SetWebhook(ctx, address, secret(config.Token)) })
	}
	return username, explain(err)
}

// IsTokenRejected reports whether an error from [SetWebhook] means that the token is wrong or revoked.
func IsTokenRejected(err error) bool {
	return telegram.KindOf(err) == telegram.BadToken
}

// RemoveWebhook removes the webhook if it still has this address. Another
// address belongs to whoever hosts the bot now.
func RemoveWebhook(ctx context.Context, config handler.Config, address string) error {
	client := newClient(config)
	return explain(tryBriefly(ctx, func() error {
		webhook, err := client.Webhook(ctx)
		if err != nil || webhook.URL != address {
			return err
		}
		return client.DeleteWebhook(ctx)
	}))
}
