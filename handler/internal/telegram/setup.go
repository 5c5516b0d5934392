package telegram

import (
	"context"
	"strings"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// WebhookConnections stays well under a new AWS account's quota of 10 running
// functions, which the sweep shares.
const WebhookConnections = 5

// Identity is what @BotFather has set for the bot.
type Identity struct {
	Username      string
	CanJoinGroups bool
}

// Identity asks who the bot is, and so checks the token.
func (c *Client) Identity(ctx context.Context) (Identity, error) {
	me, err := call(ctx, c, getMe, struct{}{})
	if err != nil {
		return Identity{}, err
	}
	return Identity{Username: me.Username, CanJoinGroups: me.CanJoinGroups}, nil
}

// Webhook is where Telegram sends the bot's updates, and how that is going.
type Webhook struct {
	URL       string   // empty if there is none
	Kinds     []string // of update; empty means all the usual ones
	Waiting   int
	LastError string
	FailedAt  time.Time
	// CutOffAt is when the Bot API server was last out of touch with the rest of Telegram. It still
	// answers then, with nothing waiting, and reports this only once that has lasted 3 minutes.
	CutOffAt time.Time
}

func getWebhookInfo(api *bot.Bot, ctx context.Context, _ struct{}) (*models.WebhookInfo, error) { //nolint:revive // the shape of a method expression
	return api.GetWebhookInfo(ctx)
}

// Webhook masks the token, which other programs like to put in the address.
func (c *Client) Webhook(ctx context.Context) (Webhook, error) {
	info, err := call(ctx, c, getWebhookInfo, struct{}{})
	if err != nil {
		return Webhook{}, err
	}
	// The part after the colon is also masked alone, since an address may have the colon escaped.
	colon := strings.Index(c.token, ":")
	secret := c.token[colon+1:]
	mask := strings.NewReplacer(c.token, "***", secret, "***")
	return Webhook{
		URL:       mask.Replace(info.URL),
		Kinds:     info.AllowedUpdates,
		Waiting:   info.PendingUpdateCount,
		LastError: mask.Replace(info.LastErrorMessage),
		FailedAt:  time.Unix(int64(info.LastErrorDate), 0),
		CutOffAt:  time.Unix(int64(info.LastSynchronizationErrorDate), 0),
	}, nil
}

// SetWebhook has Telegram send updates to an address, each with the secret.
func (c *Client) SetWebhook(ctx context.Context, address, secret string) error {
	_, err := call(ctx, c, (*bot.Bot).SetWebhook, &bot.SetWebhookParams{
		URL: address, SecretToken: secret, AllowedUpdates: UpdateKinds, MaxConnections: WebhookConnections,
	})
	return err
}

// DeleteWebhook keeps the updates that are waiting.
func (c *Client) DeleteWebhook(ctx context.Context) error {
	_, err := call(ctx, c, (*bot.Bot).DeleteWebhook, &bot.DeleteWebhookParams{})
	return err
}
