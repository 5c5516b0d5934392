// Package input reads Telegram's updates as requests, and defines the data of
// the bot's buttons and deep links.
package input

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/go-telegram/bot/models"

	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// Request is what one update asks of the bot. It has no verb if that is nothing.
type Request struct {
	Intent
	UpdateID int64
	From     table.Person // zero for someone who writes on behalf of a chat
	// AnonymousAdmin is set for a message on behalf of the group itself.
	AnonymousAdmin bool
	// Speaks is the language of the sender's Telegram, such as "en" or "pt-br".
	Speaks string
	// Typed is set for a command or a text.
	Typed bool
	// Bot is what the update calls the bot: the name after a command's @, which may
	// be another bot's, or that of a tapped message's sender.
	Bot string
	// Mentioned is set if that name came before the command, as in "@bot /new", where it could be anyone's.
	Mentioned bool

	Chat   int64
	Topic  int
	Thread int // the channel's post that it is a comment under
	Title  string

	Tap     string // the id by which a tap is answered
	Message int    // the id of the tapped message, or of the command
	IsPhoto bool   // whether that is known to be a photo
	// Shown is when the tapped button was put on the screen, if its data has a [Stamp].
	Shown time.Time
}

// InGroup reports whether the request comes from a group rather than a private chat.
func (r *Request) InGroup() bool { return telegram.IsGroup(r.Chat) }

// Here returns the address of a silent answer.
func (r *Request) Here() telegram.Address {
	return telegram.Address{Chat: r.Chat, Topic: r.Topic, Thread: r.Thread, Silent: true}
}

// Tapped returns the tapped message.
func (r *Request) Tapped() telegram.Ref { return telegram.Ref{Chat: r.Chat, ID: r.Message} }

// Parse reads an update's JSON.
func Parse(body []byte) (Request, error) {
	var update models.Update
	if err := json.Unmarshal(body, &update); err != nil {
		return Request{}, err
	}
	r := Request{UpdateID: update.ID}
	switch {
	case update.CallbackQuery != nil:
		r.readTap(update.CallbackQuery)
	case update.Message != nil:
		r.readMessage(update.Message)
	case update.MyChatMember != nil:
		r.readMembership(update.MyChatMember)
	case update.ChatMember != nil:
		r.readDeparture(update.ChatMember)
	}
	return r, nil
}

func (r *Request) readTap(tap *models.CallbackQuery) {
	r.Tap = tap.ID
	r.From = person(&tap.From)
	r.Speaks = tap.From.LanguageCode
	r.Intent, r.Shown = ParseData(tap.Data)
	message := tap.Message.Message
	inaccessible := tap.Message.InaccessibleMessage
	switch {
	case message != nil:
		r.readPlace(message)
		r.Message = message.ID
		r.IsPhoto = len(message.Photo) > 0
		if message.From != nil {
			r.Bot = message.From.Username
		}
	case inaccessible != nil:
		r.Chat = inaccessible.Chat.ID
		r.Message = inaccessible.MessageID
	}
	if r.Chat == 0 || r.From.ID == 0 {
		r.Intent = Intent{} // nothing to do but answer
	}
}

func (r *Request) readPlace(m *models.Message) {
	r.Chat = m.Chat.ID
	r.Title = clean(m.Chat.Title, maxName)
	// Comments under a channel's post have a thread id, but so has any chain of replies.
	// A direct reply to the thread's first message shows which this is. A reply to a
	// reply does not, and is answered in its thread to be safe.
	parent := m.ReplyToMessage
	switch {
	case m.IsTopicMessage:
		r.Topic = m.MessageThreadID
	case parent != nil && parent.IsAutomaticForward:
		r.Thread = parent.ID
	case parent == nil || parent.ID != m.MessageThreadID:
		r.Thread = m.MessageThreadID
	}
}

func (r *Request) readMessage(m *models.Message) {
	r.readPlace(m)
	sender := person(m.From)
	if m.SenderChat != nil {
		r.AnonymousAdmin = m.SenderChat.ID == m.Chat.ID
	} else if sender.ID != 0 {
		r.From = sender
		r.Speaks = m.From.LanguageCode
	}
	switch {
	case m.MigrateToChatID != 0:
		r.Intent = Intent{Verb: Migrated, Number: m.MigrateToChatID}
	case m.MigrateFromChatID != 0:
		r.Chat = m.MigrateFromChatID
		r.Intent = Intent{Verb: Migrated, Number: m.Chat.ID}
	case m.LeftChatMember != nil && !m.LeftChatMember.IsBot:
		// The sender may be an admin who removed them, and must not count as active in a game.
		r.From = table.Person{}
		r.Intent = Intent{Verb: MemberGone, Number: m.LeftChatMember.ID}
	case m.ForumTopicReopened != nil, m.GeneralForumTopicUnhidden != nil:
		r.From = table.Person{}
		r.Verb = BotAllowed
	case r.Chat == 0, m.Chat.IsDirectMessages:
		// A channel's direct messages are no place for a game.
	case r.From.ID != 0, m.SenderChat != nil && r.InGroup():
		r.readWords(m)
	}
}

func (r *Request) readWords(m *models.Message) {
	othersWords := m.ForwardOrigin != nil || m.IsAutomaticForward || m.ViaBot != nil
	if !othersWords {
		r.readCommand(cmp.Or(m.Text, m.Caption))
	}
	if r.Verb == "" && hasContent(m) && !r.InGroup() {
		r.Verb = Text
	}
	r.Typed = r.Verb != ""
	r.Message = m.ID
}

// hasContent tells what a person has sent from a service message, such as that of a pin.
func hasContent(m *models.Message) bool {
	return m.Text != "" || len(m.Photo) > 0 || m.Sticker != nil || m.Voice != nil || m.VideoNote != nil ||
		m.Video != nil || m.Animation != nil || m.Document != nil || m.Dice != nil
}

// readCommand reads any command. Whether it is a known one is for package feature to say.
func (r *Request) readCommand(text string) {
	fields := strings.Fields(text)
	mention := ""
	if len(fields) > 1 && strings.HasPrefix(fields[0], "@") {
		mention = strings.TrimRight(fields[0][1:], ",:")
		fields = fields[1:]
	}
	if len(fields) == 0 || !strings.HasPrefix(fields[0], "/") {
		return
	}
	// Telegram's apps end a command at punctuation, as in "/new, please".
	command := strings.TrimRight(fields[0], ".,!?;:)")
	name, bot, _ := strings.Cut(command, "@")
	// A game's number may be joined to the name, as in "/table2".
	stem := strings.TrimRight(name, "_0123456789")
	number := strings.Trim(name[len(stem):], "_")

	r.Verb = Verb(strings.ToLower(stem))
	r.Value = strings.TrimSpace(number + " " + strings.Join(fields[1:], " "))
	r.Bot = cmp.Or(bot, mention)
	r.Mentioned = bot == "" && mention != ""
}

func (r *Request) readMembership(change *models.ChatMemberUpdated) {
	if change.Chat.Type == models.ChatTypeChannel || change.Chat.ID == 0 {
		return
	}
	r.Chat = change.Chat.ID
	r.Title = clean(change.Chat.Title, maxName)
	r.From = person(&change.From)
	switch {
	case !canWrite(change.NewChatMember):
		r.Verb = BotBarred
	case !telegram.IsMember(change.OldChatMember) && r.InGroup():
		r.Verb = Added
	default: // perhaps only photos are allowed again
		r.Verb = BotAllowed
	}
}

func canWrite(m models.ChatMember) bool {
	return telegram.IsMember(m) && (m.Restricted == nil || m.Restricted.CanSendMessages)
}

// readDeparture hears of someone who leaves or is banned, for which a large group has no service message.
func (r *Request) readDeparture(change *models.ChatMemberUpdated) {
	if change.Chat.Type == models.ChatTypeChannel || !telegram.IsGroup(change.Chat.ID) {
		return
	}
	hasLeft := telegram.IsMember(change.OldChatMember) && !telegram.IsMember(change.NewChatMember)
	isBanned := change.NewChatMember.Banned != nil // as a commenter can be, who was never a member
	who := telegram.MemberID(change.NewChatMember)
	if who > 0 && (hasLeft || isBanned) {
		r.Chat = change.Chat.ID
		r.Intent = Intent{Verb: MemberGone, Number: who}
	}
}
