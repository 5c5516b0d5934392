package botsim

import (
	"slices"
	"strings"
	"time"

	"github.com/go-telegram/bot/models"
)

// Message is a copy of a message in a chat.
type Message struct {
	ID         int
	Chat       int64
	Topic      int // 0 outside a forum's topics
	Thread     int // the message that began its topic or, in a supergroup, its chain of replies
	ReplyTo    int
	From       int64 // a user's id, or the bot's
	FromBot    bool
	HTML       string                 // the bot's text or caption, as sent
	Text       string                 // the text or caption, as read
	Entities   []models.MessageEntity // the formatting of Text, outermost first
	Keyboard   [][]Button
	PhotoID    string     // empty if there is no photo
	Attachment Attachment // of a person's message
	Silent     bool
	Sent       time.Time
	Edited     time.Time // zero if it never was

	photo      string // immutable, so that copies can share it
	sender     models.User
	senderChat *models.Chat
	origin     *models.MessageOrigin // of a forwarded message
}

// Button is a button of an inline keyboard.
type Button struct {
	Text     string
	Data     string // for [User.Tap]
	URL      string // for [User.Follow]
	Style    string // "", "primary", "success" or "danger"
	Disabled bool
}

// Photo returns the bytes of the message's photo, which are none for a text.
func (m Message) Photo() []byte { return []byte(m.photo) }

// Buttons returns the keyboard's buttons in reading order.
func (m Message) Buttons() []Button { return slices.Concat(m.Keyboard...) }

// Button finds the first button whose text contains label.
func (m Message) Button(label string) (Button, bool) {
	for _, button := range m.Buttons() {
		if strings.Contains(button.Text, label) {
			return button, true
		}
	}
	return Button{}, false
}

// String shows the message for a test's output, with buttons in brackets.
func (m Message) String() string {
	var lines []string
	if m.PhotoID != "" {
		lines = append(lines, "(photo)")
	}
	lines = append(lines, m.Text)
	for _, row := range m.Keyboard {
		var labels []string
		for _, button := range row {
			labels = append(labels, "["+button.Text+"]")
		}
		lines = append(lines, strings.Join(labels, " "))
	}
	return strings.Join(lines, "\n")
}

func (m Message) clone() Message {
	m.Entities = slices.Clone(m.Entities)
	for i, entity := range m.Entities {
		if entity.User != nil {
			m.Entities[i].User = new(*entity.User)
		}
	}
	m.Keyboard = slices.Clone(m.Keyboard)
	for i, row := range m.Keyboard {
		m.Keyboard[i] = slices.Clone(row)
	}
	return m
}

// wireMessage is a message of this chat as the Bot API writes it.
func (c *Chat) wireMessage(m Message) *models.Message {
	wire := c.wireAlone(m)
	wire.ReplyToMessage = c.wireTarget(m)
	return wire
}

// wireAlone leaves out the message that m replies to.
func (c *Chat) wireAlone(m Message) *models.Message {
	wire := &models.Message{
		ID:                 m.ID,
		MessageThreadID:    m.Thread,
		ForwardOrigin:      m.origin,
		IsAutomaticForward: m.sender.ID == telegramItself.ID,
		IsTopicMessage:     m.Topic != 0,
		SenderChat:         m.senderChat,
		Date:               int(m.Sent.Unix()),
		Chat:               c.wire(),
		ReplyMarkup:        wireKeyboard(m.Keyboard),
	}
	if m.FromBot {
		m.sender = c.sim.bot // under its present name
	}
	if m.sender.ID != 0 {
		wire.From = &m.sender
	}
	if !m.Edited.IsZero() {
		wire.EditDate = int(m.Edited.Unix())
	}
	if m.PhotoID == "" && m.Attachment == "" {
		wire.Text = m.Text
		wire.Entities = m.Entities
	} else {
		wire.Caption = m.Text
		wire.CaptionEntities = m.Entities
	}
	if m.PhotoID != "" {
		wire.Photo = wirePhoto(m)
	}
	m.Attachment.addTo(wire)
	return wire
}
