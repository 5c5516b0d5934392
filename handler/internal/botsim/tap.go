package botsim

import (
	"maps"
	"strconv"
	"time"

	"github.com/go-telegram/bot/models"
)

const (
	answerWithin = 15 * time.Second
	maxToast     = 200 // UTF-16 units
)

// Tap is one press of a button.
type Tap struct {
	Update []byte // the callback_query update

	sim    *Sim
	at     time.Time
	answer *Answer
}

// Answer is the bot's answer to a tap. An empty one only stops the spinner.
type Answer struct {
	Text  string
	Alert bool   // a pop-up, not a toast
	URL   string // for [User.Follow]
}

// Tap presses a button with the given data on a message, as the person saw it:
// the message may have changed or gone since, and the data may be forged.
func (u *User) Tap(message Message, data string) *Tap {
	defer u.sim.lock()()
	wire := u.sim.chats[message.Chat].wireMessage(message)
	return u.tap(message, data, models.MaybeInaccessibleMessage{Message: wire})
}

// TapInaccessible is [User.Tap] on a message of which the bot gets only the ids.
func (u *User) TapInaccessible(message Message, data string) *Tap {
	defer u.sim.lock()()
	return u.tap(message, data, models.MaybeInaccessibleMessage{
		Type:                models.MaybeInaccessibleMessageTypeInaccessibleMessage,
		InaccessibleMessage: &models.InaccessibleMessage{Chat: u.sim.chats[message.Chat].wire(), MessageID: message.ID},
	})
}

func (u *User) tap(message Message, data string, wire models.MaybeInaccessibleMessage) *Tap {
	s := u.sim
	s.last.tap++
	if s.last.tap%1024 == 0 { // now and then, forget the taps that were never answered
		maps.DeleteFunc(s.taps, func(_ string, t *Tap) bool { return t.tooOld() })
	}
	id := strconv.Itoa(s.last.tap)
	query := &models.CallbackQuery{
		ID:           id,
		From:         u.wire(),
		Message:      wire,
		ChatInstance: strconv.FormatInt(message.Chat, 10),
		Data:         data,
	}
	update := s.update(models.Update{CallbackQuery: query})
	s.taps[id] = &Tap{Update: update, sim: s, at: s.now}
	return s.taps[id]
}

// Answer returns the bot's answer, if it has given one that Telegram accepted.
func (t *Tap) Answer() (answer Answer, answered bool) {
	defer t.sim.lock()()
	if t.answer == nil {
		return Answer{}, false
	}
	return *t.answer, true
}

func (t *Tap) tooOld() bool { return t.sim.now.Sub(t.at) > answerWithin }

func (s *Sim) answerCallbackQuery(r *request) (any, *Error) {
	id := r.fields["callback_query_id"]
	answer := Answer{Text: r.fields["text"], Alert: r.flag("show_alert"), URL: r.fields["url"]}
	query, _ := parseBotLink(answer.URL, s.bot.Username)
	tap := s.taps[id]
	switch {
	case tap == nil || tap.tooOld():
		return nil, BadRequest("query is too old and response timeout expired or query ID is invalid")
	case utf16Length(answer.Text) > maxToast:
		return nil, BadRequest("MESSAGE_TOO_LONG")
	case answer.URL != "" && payload(query.Get("start")) == "":
		return nil, BadRequest("URL_INVALID")
	default:
		tap.answer = &answer
		delete(s.taps, id)
		return true, nil
	}
}
