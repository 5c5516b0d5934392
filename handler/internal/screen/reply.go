package screen

import (
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// Reply answers one update, and is no part of any game's state. Any part may be empty.
type Reply struct {
	// Answer is for a tap. For anything else, its note is sent as a message.
	telegram.Answer
	// Messages are sent to the update's chat.
	Messages []Message
	// Later makes an edit or messages that take time, once a tap has had its answer. Such a reply has no other parts.
	Later func(Draw) (Reply, error)
	// Edit replaces the tapped message.
	Edit Message
	// Remove is a message to take away.
	Remove telegram.Ref
}

// Message is the caption of its picture, if it has one.
type Message struct {
	telegram.Content
	Picture *deliver.Picture
	// Fixed marks a picture that is the same for everyone, so that its id is worth storing.
	Fixed bool
	// Greets marks the bot's first word in a group.
	Greets bool
}

// NoteAsMessage returns the note for an update that has no pop-up.
func (r Reply) NoteAsMessage() Message {
	return Message{Content: telegram.Content{Text: escape(r.Note)}}
}

// InPlace turns a reply's message into an edit of the tapped one.
func (r Reply) InPlace() Reply {
	r.Edit = r.Messages[0]
	r.Messages = nil
	return r
}

func message(text string, rows ...row) Reply {
	return Reply{Messages: []Message{{Content: telegram.Content{Text: text, Keyboard: rows}}}}
}

func note(text string) Reply { return Reply{Answer: telegram.Answer{Note: text}} }

func briefNote(text string) Reply { return Reply{Answer: telegram.Answer{Note: text, Brief: true}} }

// Reader is who a reply about a game is for.
type Reader struct {
	ID       int64
	Language words.Language
	InGroup  bool
	Bot      string // its username
}

// at is what must follow a command for Telegram to be sure to pass it on.
func (r Reader) at() string {
	if !r.InGroup || r.Bot == "" {
		return ""
	}
	return "@" + r.Bot
}

// voiceAt speaks of a table in the reader's language.
func (r Reader) voiceAt(t *table.Table) *voice {
	v := newVoice(t.Public(), table.Preferences{Language: string(r.Language.OrDefault())})
	if r.Bot != "" {
		v.table.Bot = r.Bot
	}
	return v
}

// which says which game a reply is about.
func (r Reader) which(v *voice) string {
	if r.InGroup {
		return v.number()
	}
	return v.label()
}
