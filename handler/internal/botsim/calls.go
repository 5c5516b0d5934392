package botsim

import (
	"context"
	"errors"
	"slices"
	"time"
)

// Call is one request of the bot's.
type Call struct {
	Method        string // such as "sendMessage"
	Chat          int64  // 0 if the method has no chat
	Message       int    // the message edited or deleted, or, once it is made, the one sent
	Text          string // the text, caption or toast, as sent
	Uploaded      bool   // it carried a file
	UploadedBytes int    // the size of that file
	Time          time.Time

	// The hook sees a call before these are known.
	Outcome Outcome
	Error   *Error // the refusal, if any, even one that the bot never heard
}

// Outcome is what became of a call.
type Outcome string

// The outcomes. With the last three the bot gets an error of transport.
const (
	Done       Outcome = "done"
	Refused    Outcome = "refused"
	Dropped    Outcome = "dropped"     // it never took effect
	ReplyLost  Outcome = "reply lost"  // it ran at once
	LandedLate Outcome = "landed late" // it ran after the bot had given up
)

// Fault is what a hook does to a call. The zero value does nothing.
type Fault struct {
	// Delay holds the call back, on a real timer (which testing/synctest makes
	// virtual). If the bot gives up first, the call is dropped.
	Delay time.Duration
	// Hang gives no reply until the bot gives up. The call is dropped, unless
	// LoseReply or LandAfter is set too.
	Hang bool
	// Refuse fails the call before it takes effect.
	Refuse *Error
	// LoseReply runs the call and breaks the connection.
	LoseReply bool
	// LandAfter breaks the connection, and runs the call when the simulation's
	// clock has moved on by this much.
	LandAfter time.Duration
}

// StallUploads is a hook for a line that passes small calls and freezes on large ones.
func StallUploads(call Call) Fault {
	const largestThatPasses = 16 << 10
	return Fault{Hang: call.UploadedBytes > largestThatPasses}
}

var errBrokenConnection = errors.New("botsim: the connection broke")

// SetHook shows every later call to hook before it takes effect; nil removes
// the hook. It runs on the caller's goroutine with no lock held, so it may
// block or act on the simulation, and it may run several times at once.
func (s *Sim) SetHook(hook func(Call) Fault) {
	defer s.lock()()
	s.hook = hook
}

// Calls returns the calls made so far, in the order of their outcomes. It needs
// [Config.KeepCalls], and panics without it, so that no count is 0 by mistake.
func (s *Sim) Calls() []Call {
	defer s.lock()()
	return s.copyCalls()
}

// TakeCalls is [Sim.Calls], and empties the log.
func (s *Sim) TakeCalls() []Call {
	defer s.lock()()
	calls := s.copyCalls()
	s.calls = nil
	return calls
}

func (s *Sim) copyCalls() []Call {
	if !s.config.KeepCalls {
		panic("botsim: set Config.KeepCalls to read the calls")
	}
	calls := slices.Clone(s.calls)
	for i, call := range calls {
		if call.Error != nil {
			calls[i].Error = new(*call.Error)
		}
	}
	return calls
}

// reply is what a call gets back: a result or a refusal.
type reply struct {
	result  any
	refusal *Error
}

// dispatch takes a call through the hook. An error means that no reply is sent.
func (s *Sim) dispatch(ctx context.Context, r *request) (reply, error) {
	unlock := s.lock()
	hook := s.hook
	r.call.Time = s.now
	unlock()
	var fault Fault
	if hook != nil {
		fault = hook(r.call)
	}
	if err := sleep(ctx, fault.Delay); err != nil {
		defer s.lock()()
		s.record(r, Dropped, nil)
		return reply{}, err
	}
	if fault.Hang || fault.LoseReply || fault.LandAfter > 0 {
		s.runWithoutReply(r, fault)
		if fault.Hang {
			<-ctx.Done()
			return reply{}, ctx.Err()
		}
		return reply{}, errBrokenConnection
	}
	if fault.Refuse == nil && r.refusal == nil && r.call.Method == "getUpdates" {
		return s.poll(ctx, r)
	}
	defer s.lock()()
	answer := reply{refusal: fault.Refuse}
	if fault.Refuse == nil {
		answer = s.run(r)
	}
	s.record(r, Done, answer.refusal)
	return answer, nil
}

type lateCall struct {
	request *request
	landsAt time.Time
}

// runWithoutReply deals with a call whose reply the bot will not get.
func (s *Sim) runWithoutReply(r *request, fault Fault) {
	defer s.lock()()
	switch {
	case fault.Refuse != nil:
		s.record(r, Dropped, fault.Refuse)
	case fault.LandAfter > 0:
		s.late = append(s.late, lateCall{r, s.now.Add(fault.LandAfter)})
		slices.SortStableFunc(s.late, func(a, b lateCall) int { return a.landsAt.Compare(b.landsAt) })
	case fault.LoseReply:
		answer := s.run(r)
		s.record(r, ReplyLost, answer.refusal)
	default:
		s.record(r, Dropped, nil)
	}
}

func (s *Sim) landLateCalls(now time.Time) {
	for len(s.late) > 0 && !s.late[0].landsAt.After(now) {
		late := s.late[0]
		s.late = slices.Delete(s.late, 0, 1)
		s.now = late.landsAt
		answer := s.run(late.request)
		s.record(late.request, LandedLate, answer.refusal)
	}
}

func (s *Sim) record(r *request, outcome Outcome, refusal *Error) {
	if !s.config.KeepCalls {
		return
	}
	if outcome == Done && refusal != nil {
		outcome = Refused
	}
	r.call.Outcome = outcome
	r.call.Error = refusal
	s.calls = append(s.calls, r.call)
}

// methods are the parts of the Bot API that are simulated. Each runs under the lock.
var methods = map[string]func(*Sim, *request) (any, *Error){
	"getMe":                  (*Sim).getMe,
	"sendMessage":            (*Sim).sendMessage,
	"sendPhoto":              (*Sim).sendPhoto,
	"editMessageText":        (*Sim).editMessageText,
	"editMessageCaption":     (*Sim).editMessageCaption,
	"editMessageMedia":       (*Sim).editMessageMedia,
	"editMessageReplyMarkup": (*Sim).editMessageReplyMarkup,
	"deleteMessage":          (*Sim).deleteMessage,
	"answerCallbackQuery":    (*Sim).answerCallbackQuery,
	"getChat":                (*Sim).getChat,
	"getChatMember":          (*Sim).getChatMember,
	"getChatAdministrators":  (*Sim).getChatAdministrators,
	"setWebhook":             (*Sim).setWebhook,
	"deleteWebhook":          (*Sim).deleteWebhook,
	"getWebhookInfo":         (*Sim).getWebhookInfo,
	"getUpdates":             (*Sim).getUpdates,
	"getMyCommands":          (*Sim).getMyCommands,
	"getMyDescription":       (*Sim).getMyDescription,
	"getMyShortDescription":  (*Sim).getMyShortDescription,
	"getUserProfilePhotos":   (*Sim).getUserProfilePhotos,
	"setMyProfilePhoto":      (*Sim).setMyProfilePhoto,
	"setMyCommands":          (*Sim).setMyCommands,
	"setMyDescription":       (*Sim).setMyDescription,
	"setMyShortDescription":  (*Sim).setMyShortDescription,
}

func (s *Sim) run(r *request) reply {
	if r.refusal != nil {
		return reply{refusal: r.refusal}
	}
	method, known := methods[r.call.Method]
	if !known {
		return reply{refusal: notFound()}
	}
	result, refusal := method(s, r)
	return reply{result, refusal}
}

func sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
