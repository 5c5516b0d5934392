package host

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/live"
	"finaltouch/handler/internal/telegram"
)

// Finding is one thing that [Diagnose] learnt, in plain words.
type Finding struct {
	Problem bool
	Text    string
}

func fine(format string, values ...any) Finding { return Finding{Text: fmt.Sprintf(format, values...)} }

func problem(format string, values ...any) Finding {
	return Finding{Problem: true, Text: fmt.Sprintf(format, values...)}
}

// failure makes a sentence of an error.
func failure(err error) Finding {
	text := err.Error()
	return problem("%s%s.", strings.ToUpper(text[:1]), text[1:])
}

// Polling is what is known of "finaltouch serve" on this machine.
type Polling int

// What a look at the database file can tell.
const (
	PollingUnknown Polling = iota
	PollingRuns
	PollingStopped
)

// Diagnose asks Telegram why the bot might be silent. It changes nothing and
// takes no updates, so it is safe beside a running bot.
func Diagnose(ctx context.Context, config handler.Config) []Finding {
	return DiagnoseWith(ctx, config, PollingUnknown)
}

// DiagnoseWith is [Diagnose] for a caller who has looked for "finaltouch serve".
func DiagnoseWith(ctx context.Context, config handler.Config, polling Polling) []Finding {
	client := newClient(config).WithTimeout(telegram.DiagnosticTimeout)
	me, took, err := timeAnswer(ctx, client)
	if err != nil {
		return []Finding{failure(explain(config, err))}
	}
	findings := []Finding{
		fine("Telegram answers, and the token is @%s's.", me.Username),
		aboutSpeed(ctx, config, client, took),
		aboutGroups(me),
	}
	findings = append(findings, aboutAccess(ctx, config, client)...)

	webhook, err := lookAtWebhook(ctx, client, polling)
	switch {
	case err != nil:
		return append(findings, failure(explain(config, err)))
	case webhook.URL == "":
		return append(findings, aboutPolling(webhook, polling))
	default:
		return append(findings, aboutWebhook(webhook)...)
	}
}

// lookAtWebhook asks again if updates are waiting while serve runs: a healthy
// bot also leaves them unconfirmed for a moment, while it handles them.
func lookAtWebhook(ctx context.Context, client *telegram.Client, polling Polling) (telegram.Webhook, error) {
	const looks = 5
	for look := 1; ; look++ {
		webhook, err := client.Webhook(ctx)
		mayBeInProgress := err == nil && polling == PollingRuns && webhook.Waiting > 0
		if !mayBeInProgress || look == looks {
			return webhook, err
		}
		sleep(ctx, time.Second/2)
	}
}

// aboutSpeed also tries an upload, since some lines pass small calls and stall large ones.
func aboutSpeed(ctx context.Context, config handler.Config, client *telegram.Client, answerTook time.Duration) Finding {
	if err := checkSpeed(config, "an answer", answerTook); err != nil {
		return failure(err)
	}
	jpeg, err := live.LargestPicture()
	if err != nil {
		return failure(err)
	}
	began := time.Now()
	if err := client.TryUpload(ctx, jpeg); err != nil {
		return problem("Small calls pass, but an upload of %d KB does not, so players would get text and no pictures; %s (%v).",
			len(jpeg)/1000, adviceOnLine(config), err)
	}
	uploadTook := time.Since(began)
	if err := checkSpeed(config, "a picture", uploadTook); err != nil {
		return failure(err)
	}
	return fine("An answer takes %.1f s, and the largest picture %.1f s.", answerTook.Seconds(), uploadTook.Seconds())
}

// aboutAccess names the settings that keep the bot from answering or writing to someone.
func aboutAccess(ctx context.Context, config handler.Config, client *telegram.Client) []Finding {
	var findings []Finding
	if len(config.AllowedGroups) > 0 {
		findings = append(findings, fine("FINALTOUCH_ALLOWED_GROUPS lets only these groups and their players in: %v.",
			config.AllowedGroups))
	}
	if config.Owner == 0 {
		return findings
	}
	// Any question about their private chat shows whether the bot has one with them.
	_, err := client.IsAdmin(ctx, config.Owner, config.Owner)
	if telegram.KindOf(err) == telegram.Forbidden {
		findings = append(findings, problem("The bot cannot write to FINALTOUCH_OWNER, who would hear of no fault. "+
			"Check the number, and send the bot /start from that account."))
	}
	return findings
}

func aboutGroups(me telegram.Identity) Finding {
	if me.CanJoinGroups {
		return fine("The bot may join groups.")
	}
	return problem("The bot may not join groups. Send /setjoingroups to @BotFather, and choose Enable.")
}

func aboutPolling(webhook telegram.Webhook, polling Polling) Finding {
	const advice = `Run "finaltouch serve", or put a stack's webhook back with "` + setWebhookCommand + `".`
	switch {
	case polling == PollingRuns && webhook.Waiting > 0:
		return problem(`"finaltouch serve" is running, but is not taking the updates: %d waiting. `+
			"Read its log, and check that it has this token, and the same HTTPS_PROXY and TELEGRAM_API_URL.", webhook.Waiting)
	case polling == PollingRuns:
		return fine(`"finaltouch serve" is running, and no update is waiting.`)
	case polling == PollingStopped:
		return problem(`There is no webhook, and "finaltouch serve" is not running on that database. Updates waiting: %d. %s`,
			webhook.Waiting, advice)
	case webhook.Waiting > 0:
		return problem("There is no webhook, and nothing is fetching the updates: %d waiting. %s", webhook.Waiting, advice)
	default:
		return fine("There is no webhook, and no update is waiting. If the bot is silent, nothing hosts it. %s", advice)
	}
}

func aboutWebhook(webhook telegram.Webhook) []Finding {
	findings := []Finding{fine("The webhook is %s", webhook.URL)}
	for _, kind := range telegram.UpdateKinds {
		if len(webhook.Kinds) > 0 && !slices.Contains(webhook.Kinds, kind) {
			findings = append(findings, problem("The webhook gets no %s updates. %s", kind, setItAgain))
		}
	}
	// Telegram goes on reporting an error long after it has passed; a queue shows that it has not.
	stuck := webhook.Waiting > 0
	if webhook.LastError != "" {
		text := fmt.Sprintf("Its last error, at %s: %s.", webhook.FailedAt.Format("2006-01-02 15:04 MST"), webhook.LastError)
		findings = append(findings, Finding{Problem: stuck, Text: text + " " + adviceOnWebhook(webhook.LastError)})
	}
	if stuck {
		return append(findings,
			problem("Updates waiting: %d. If that number does not fall, the webhook is not taking them.", webhook.Waiting))
	}
	return append(findings, fine("No update is waiting."))
}

const (
	setWebhookCommand = "finaltouch doctor --set-webhook ADDRESS"
	setItAgain        = `Set it again with "` + setWebhookCommand + `".`
)

func adviceOnWebhook(lastError string) string {
	_, status, _ := strings.Cut(lastError, "Wrong response from the webhook: ")
	switch {
	case strings.HasPrefix(status, "401"):
		return "If the stack has another token, deploy again with this one. Otherwise the webhook has the wrong secret. " + setItAgain
	case strings.HasPrefix(status, "403"), strings.HasPrefix(status, "404"):
		return "No bot is at that address: check that the stack exists and its AWS account is open."
	case strings.HasPrefix(status, "429"):
		return "Lambda is throttling the function: check the account's concurrency quota."
	case status != "":
		return "The function failed: read its logs."
	default:
		return "Telegram got no reply from that address: check it, and read the function's logs."
	}
}
