package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"github.com/aws/aws-lambda-go/cfn"

	"finaltouch/handler/host"
)

// What the stack's Status output says of a deploy that has left the bot silent.
const (
	tokenRejected = "THE BOT IS NOT WORKING: Telegram rejected the token. " +
		"Copy the current one from @BotFather, and run sam deploy --guided again."
	anotherBot = "THE BOT IS NOT WORKING: the table holds another bot's games, which were not touched. " +
		"Run sam deploy --guided again with that bot's token, or see docs/backups.md on moving to a new bot."
	noLink = "There is no link until the bot works: see Status."
)

// provision runs the stack's custom resource, which stands for the webhook.
func (f *function) provision(ctx context.Context, e cfn.Event) (id string, data map[string]any, err error) {
	// With a new id CloudFormation would delete the "old" resource, and so the webhook.
	id = cmp.Or(e.PhysicalResourceID, "telegram-webhook")
	address, _ := e.ResourceProperties["WebhookUrl"].(string)
	if e.RequestType == cfn.RequestDelete {
		if err := host.RemoveWebhook(ctx, f.config, address); err != nil {
			slog.Warn("the webhook was not removed", "error", err) // which is no reason to keep the stack
		}
		return id, nil, nil
	}
	if f.settingsErr != nil {
		return id, nil, logged("the function is set up wrongly", f.settingsErr)
	}
	data, err = f.setUp(ctx, e.RequestType, address)
	return id, data, err
}

// setUp lets an Update with a bad token succeed, and says so in the Status. A failed one is rolled
// back with the old token, and if that failed too, CloudFormation would refuse every later deploy.
func (f *function) setUp(ctx context.Context, kind cfn.RequestType, address string) (map[string]any, error) {
	// Other errors are ignored here: the first update will meet them too, and report them.
	if err := f.checkStore(ctx); errors.Is(err, host.ErrAnotherBot) {
		slog.Error(anotherBot, "error", err)
		return attributes(anotherBot, "", noLink), nil
	}
	username, err := host.SetWebhook(ctx, f.config, address)
	if kind == cfn.RequestUpdate && host.IsTokenRejected(err) {
		slog.Error(tokenRejected, "error", err)
		return attributes(tokenRejected, "", noLink), nil
	}
	if err != nil {
		return nil, logged("the webhook was not set", err)
	}
	if err := f.claimStore(ctx); err != nil {
		slog.Warn("the table has not noted whose it is", "error", err)
	}
	status := "The token was accepted, and the webhook of @" + username + " is set."
	return attributes(status, username, "https://t.me/"+username+"?startgroup=true"), nil
}

// attributes are what a template can read. One that is missing would fail the deploy.
func attributes(status, username, link string) map[string]any {
	return map[string]any{"Status": status, "Username": username, "AddToGroup": link}
}
