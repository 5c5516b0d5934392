package host

import (
	"context"

	"finaltouch/handler"
	"finaltouch/handler/internal/live"
)

// TryLive tries what the bot assumes about Telegram, in the owner's private chat and
// without a sound, and deletes what it sent. It takes no updates, so it is safe
// beside a running bot. No finding holds a token, a name or an address.
func TryLive(ctx context.Context, config handler.Config, report func(Finding)) {
	if config.Owner == 0 {
		report(problem("Set FINALTOUCH_OWNER to your Telegram id: the checks are made in your chat with the bot. " +
			"The running bot tells you the id if you send it /status."))
		return
	}
	target := live.Target{Token: config.Token, APIURL: config.APIURL, Chat: config.Owner}
	if config.HTTPClient != nil {
		target.Transport = config.HTTPClient.Transport
	}
	live.Run(ctx, target, func(result live.Result) {
		report(Finding{Problem: result.Failed, Text: result.Text})
	})
}
