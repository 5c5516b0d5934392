package feature

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
)

// ErrMustAsk means that a feature needs answers from Telegram. Give up the transaction,
// call [Inquiry.Ask], and decide again.
var ErrMustAsk = errors.New("a question to Telegram is open")

// Inquiry is a request, with what Telegram has said about it. It outlives the request's
// transactions, so that a slow answer holds none of them open, and a retry asks nothing twice.
type Inquiry struct {
	input.Request
	api     *telegram.Client
	botName string
	answers map[question]answer
	open    map[question]bool
}

// question is about a member of a group: whether they are an admin, or else whether they are gone.
type question struct {
	chat  int64
	user  int64
	admin bool
}

type answer struct {
	yes bool
	err error // why Telegram would not say
}

// Inquire finds the bot's present name. A command to another bot is left with no verb.
func (e *Env) Inquire(ctx context.Context, request input.Request, now time.Time) (*Inquiry, error) {
	q := &Inquiry{Request: request, api: e.API, answers: map[question]answer{}, open: map[question]bool{}}
	if request.Verb == "" || verbs[request.Verb].news {
		return q, nil
	}
	if !request.Typed {
		q.botName = e.Name.Confirm(ctx, now, request.Bot)
		return q, nil
	}
	name, err := e.Name.Current(ctx, now, request.Bot)
	if err != nil {
		return q, err
	}
	q.botName = name
	if request.Bot != "" && !strings.EqualFold(request.Bot, name) {
		q.Intent = input.Intent{}
	}
	return q, nil
}

// Ask puts all the open questions to Telegram at once.
func (q *Inquiry) Ask(ctx context.Context) {
	var mutex sync.Mutex
	var calls sync.WaitGroup
	for asked := range q.open {
		calls.Go(func() {
			var a answer
			if asked.admin {
				a.yes, a.err = q.api.IsAdmin(ctx, asked.chat, asked.user)
			} else {
				a.yes = q.api.IsGone(ctx, asked.chat, asked.user)
			}
			mutex.Lock()
			defer mutex.Unlock()
			q.answers[asked] = a
		})
	}
	calls.Wait()
	clear(q.open)
}

// answerTo says no for the time being to a question that has not been asked. That
// attempt's outcome is thrown away, but going on finds its other questions too.
func (q *Inquiry) answerTo(asked question) answer {
	a, answered := q.answers[asked]
	if !answered {
		q.open[asked] = true
	}
	return a
}

// isAdmin fails if Telegram would not say.
func (q *Inquiry) isAdmin(chat, user int64) (bool, error) {
	a := q.answerTo(question{chat: chat, user: user, admin: true})
	return a.yes, a.err
}

// isGone reports whether a user is known to be out of a group.
func (q *Inquiry) isGone(chat, user int64) bool {
	return q.answerTo(question{chat: chat, user: user}).yes
}
