package telegram

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/go-telegram/bot"
)

// Kind is what a failed call means for the caller.
type Kind int

// The kinds of failure, after OK for none.
const (
	OK          Kind = iota
	Unknown          // a 5xx or a broken connection: the call may have taken effect
	TimedOut         // no reply in time: the call may yet take effect
	Flooded          // wait for RetryAfter
	BadToken         // wrong or revoked
	Conflict         // another poller, or a webhook, takes the updates
	Forbidden        // the bot is blocked, removed or muted, or the topic is shut
	Migrated         // the group is now the supergroup MigratedTo
	NoPhotos         // the group forbids the bot photos
	Uneditable       // the message is gone, or cannot take this edit
	Undeletable      // the message is too old to delete
	BadFile          // the file id is no longer good
	Rejected         // a 400 in words that are not known, which may pass
)

// Error is a failed call. Its text never holds the token.
type Error struct {
	Kind       Kind
	RetryAfter time.Duration
	MigratedTo int64
	text       string
}

func (e *Error) Error() string { return "telegram: " + e.text }

// NeedsAPerson reports whether the failure will not mend itself: the token is bad, or
// the bot has made a call that could never work.
func (e *Error) NeedsAPerson() bool {
	if e.Kind == BadToken {
		return true
	}
	says := func(phrase string) bool { return strings.Contains(strings.ToLower(e.text), phrase) }
	return e.Kind == Rejected && slices.ContainsFunc(malformedCallPhrases, says)
}

// malformedCallPhrases are parts of the refusals that mean a bug in the bot.
var malformedCallPhrases = []string{"can't parse", "too long", "too_long", "button_", "reply markup", "must be"}

// IsWebhookConflict reports whether a poll failed because the bot has a webhook,
// and not because another program polls.
func IsWebhookConflict(err error) bool {
	return KindOf(err) == Conflict && strings.Contains(strings.ToLower(err.Error()), "webhook")
}

// KindOf returns OK for nil, and Unknown for an error that is not from a [Client].
func KindOf(err error) Kind {
	if err == nil {
		return OK
	}
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.Kind
	}
	return Unknown
}

// RetryAfter returns how long Telegram asks the bot to wait, or 0 if it does not.
func RetryAfter(err error) time.Duration {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.RetryAfter
	}
	return 0
}

// phrases sorts Telegram's 400s. Its wording drifts, so each is a short part.
var phrases = []struct {
	text string
	kind Kind
}{
	{"message is not modified", OK},
	{"canceled by new edit", OK},
	{"message to delete not found", OK},
	{"query is too old", OK},
	{"message to edit not found", Uneditable},
	{"can't be edited", Uneditable},
	{"in the message to edit", Uneditable},
	{"message_id_invalid", Uneditable},
	{"message can't be deleted", Undeletable},
	{"file identifier", BadFile},
	{"file_reference", BadFile},
	{"wrong file_id", BadFile},
	{"rights to send photos", NoPhotos},
	{"chat_send_photos_forbidden", NoPhotos},
	{"not enough rights", Forbidden},
	{"can't initiate conversation", Forbidden},
	{"chat not found", Forbidden},
	{"chat_write_forbidden", Forbidden},
	{"chat_restricted", Forbidden},
	{"no write access", Forbidden},
	{"topic_closed", Forbidden},
	{"topic_deleted", Forbidden},
	{"message thread not found", Forbidden},
}

// notTheAPI is said of a reply such as a proxy's or a censor's error page.
const notTheAPI = "the reply is not the Bot API's"

// classify returns nil also for the refusals that leave nothing to do.
func (c *Client) classify(err error) error {
	if err == nil {
		return nil
	}
	failure := &Error{Kind: Unknown, text: strings.ReplaceAll(err.Error(), c.token, "***")}
	flood, flooded := errors.AsType[*bot.TooManyRequestsError](err)
	move, moved := errors.AsType[*bot.MigrateError](err)
	switch {
	case flooded:
		failure.Kind = Flooded
		failure.RetryAfter = time.Duration(max(flood.RetryAfter, 1)) * time.Second
	case moved:
		failure.Kind = Migrated
		failure.MigratedTo = int64(move.MigrateToChatID)
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		failure.Kind = TimedOut
	case strings.HasPrefix(failure.text, "error decode response body"):
		failure.text = notTheAPI // the library would quote a whole web page
	case errors.Is(err, bot.ErrorUnauthorized), errors.Is(err, bot.ErrorNotFound):
		failure.Kind = BadToken
	case errors.Is(err, bot.ErrorConflict):
		failure.Kind = Conflict
	case errors.Is(err, bot.ErrorForbidden):
		failure.Kind = Forbidden
	case errors.Is(err, bot.ErrorBadRequest):
		failure.Kind = kindOfRefusal(failure.text)
	}
	if failure.Kind == OK {
		return nil
	}
	return failure
}

func kindOfRefusal(text string) Kind {
	text = strings.ToLower(text)
	for _, phrase := range phrases {
		if strings.Contains(text, phrase.text) {
			return phrase.kind
		}
	}
	return Rejected
}
