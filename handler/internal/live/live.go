// Package live tries what the bot assumes about Telegram on the real thing. It makes
// the bot's own calls, without a sound, in one private chat, and deletes what it sent.
// It takes no updates, so it is safe beside a running bot.
package live

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-telegram/bot/models"

	"finaltouch/handler/internal/telegram"
)

// Result is the outcome of one check. Its text holds no token, name or address.
type Result struct {
	Failed bool
	Text   string
}

// Target says where the checks are made.
type Target struct {
	Token     string
	APIURL    string            // empty for Telegram's own
	Transport http.RoundTripper // nil for the bot's usual one
	Chat      int64
}

// check is one assumption.
type check struct {
	name string
	run  step
	// ifNot says what a failure means for players.
	ifNot string
}

// step makes a check, and returns a detail to show if it has one.
type step func(*trial, context.Context) (detail string, err error)

// errNotTried is returned by a check that needs a message which could not be sent.
var errNotTried = errors.New("not tried")

// trial is what the checks share.
type trial struct {
	client  *telegram.Client
	replies *recorder
	chat    int64

	text     telegram.Ref // zero until one is sent
	photo    telegram.Ref
	photoID  string
	uploaded models.Message // as Telegram read it
	deleted  telegram.Ref
	toClean  []telegram.Ref
}

// Run makes every check, and reports each as it ends.
func Run(ctx context.Context, target Target, report func(Result)) {
	replies := &recorder{next: target.Transport}
	if replies.next == nil {
		replies.next = telegram.NewTransport()
	}
	client := telegram.New(target.Token, target.APIURL, &http.Client{Transport: replies})
	t := &trial{client: client.WithTimeout(telegram.DiagnosticTimeout), replies: replies, chat: target.Chat}
	mask := masker(target)
	perform := func(ctx context.Context, c check) {
		result := t.perform(ctx, c)
		result.Text = mask.Replace(result.Text)
		report(result)
	}

	for _, c := range checks() {
		if ctx.Err() != nil {
			report(Result{Failed: true, Text: "Interrupted: the rest was not tried."})
			break
		}
		perform(ctx, c)
		if t.text.ID == 0 {
			return // nothing can be sent, so nothing else can be learnt
		}
	}
	perform(context.WithoutCancel(ctx), cleanUp)
}

// masker hides what a relay's or Telegram's own words might repeat.
func masker(target Target) *strings.Replacer {
	_, secret, _ := strings.Cut(target.Token, ":")
	return strings.NewReplacer(target.Token, "***", secret, "***", strconv.FormatInt(target.Chat, 10), "***")
}

func (t *trial) perform(ctx context.Context, c check) Result {
	detail, err := c.run(t, ctx)
	// The checks come quicker than a chat's usual pace, so a short wait is no failure.
	wait := telegram.RetryAfter(err)
	if wait > 0 && wait <= telegram.DiagnosticTimeout {
		time.Sleep(wait)
		detail, err = c.run(t, ctx)
	}
	switch {
	case errors.Is(err, errNotTried):
		return Result{Failed: true, Text: c.name + ": not tried, because of a failure above."}
	case err != nil:
		return Result{Failed: true, Text: fmt.Sprintf("%s: %s. %s", c.name, t.describe(err), c.ifNot)}
	case detail != "":
		return Result{Text: fmt.Sprintf("%s: %s.", c.name, detail)}
	default:
		return Result{Text: c.name + "."}
	}
}

// describe never quotes a failed call's own error, which may name a proxy or a relay.
func (t *trial) describe(err error) string {
	if _, isCall := errors.AsType[*telegram.Error](err); !isCall {
		return err.Error()
	}
	if refusal := t.replies.last.Description; refusal != "" {
		return fmt.Sprintf("refused with %q", refusal)
	}
	if telegram.KindOf(err) == telegram.TimedOut {
		return fmt.Sprintf("no answer in %.0f s", telegram.DiagnosticTimeout.Seconds())
	}
	return "the connection failed, or the reply was not the Bot API's"
}

// send notes the message, so that it is deleted in the end.
func (t *trial) send(
	ctx context.Context, to telegram.Address, content telegram.Content, photo telegram.Photo,
) (telegram.Ref, string, error) {
	to.Chat = t.chat
	to.Silent = true
	message, photoID, err := t.client.Send(ctx, to, content, photo)
	if err == nil {
		t.toClean = append(t.toClean, message)
	}
	return message, photoID, err
}

var cleanUp = check{
	name:  "Deleting all that was sent",
	run:   (*trial).deleteAll,
	ifNot: "Delete the test messages yourself.",
}

func (t *trial) deleteAll(ctx context.Context) (string, error) {
	var left []telegram.Ref
	var failure error
	for _, message := range t.toClean {
		if err := t.delete(ctx, message); err != nil {
			left = append(left, message)
			failure = err
		}
	}
	t.toClean = left
	return "", failure
}

func (t *trial) delete(ctx context.Context, message telegram.Ref) error {
	onlyEdited, err := t.client.Remove(ctx, message, "finaltouch doctor")
	if err == nil && onlyEdited {
		return errors.New("a new message could not be deleted")
	}
	return err
}
