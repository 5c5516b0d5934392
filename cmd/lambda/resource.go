package main

import (
	"cmp"
	"context"
	"log/slog"

	"github.com/aws/aws-lambda-go/cfn"

	"finaltouch/handler/host"
)

const tokenRejected = "THE BOT IS NOT WORKING: Telegram rejected the token. " +
	"Copy the current one from @BotFather, and run sam deploy --guided again."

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
	username, err := host.SetWebhook(ctx, f.config, address)
	// A failed Update is rolled back with the old token, which is revoked by then.
	// If that failed too, CloudFormation would refuse every later deploy.
	if e.RequestType == cfn.RequestUpdate && host.IsTokenRejected(err) {
		slog.Error(tokenRejected, "error", err)
		return id, attributes(tokenRejected, "", "There is no link until the token is accepted: see Status."), nil
	}
	if err != nil {
		return id, nil, logged("the webhook was not set", err)
	}
	return id, attributes("The token was accepted, and the webhook of @"+username+" is set.",
		username, "https://t.me/"+username+"?startgroup=true"), nil
}

// attributes are what a template can read. One that is missing would fail the deploy.
func attributes(status, username, link string) map[string]any {
	return map[string]any{"Status": status, "Username": username, "AddToGroup": link}
}
