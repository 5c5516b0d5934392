package botsim

import (
	"cmp"
	"slices"
	"time"

	"github.com/go-telegram/bot/models"
)

// Kind is a kind of chat.
type Kind string

// The kinds of chat that [Sim.NewChat] makes.
const (
	Group      Kind = "group"
	Supergroup Kind = "supergroup"
	Forum      Kind = "forum" // a supergroup with topics
	Channel    Kind = "channel"
	private    Kind = "private"
)

// Chat is a group, a channel or a user's private chat with the bot.
type Chat struct {
	ID int64

	sim          *Sim
	kind         Kind
	title        string
	messages     []Message // in order of id
	lastMessage  int
	members      map[int64]status
	botStatus    status // in a private chat: left until started, kicked while blocked
	rights       Rights
	topics       map[int]bool // whether each is open
	writes       []time.Time  // the bot's, in the last minute
	upgradedTo   int64
	channel      int64 // the channel whose discussion group this is, or 0
	deleted      bool
	hidesMembers bool // from a bot that is no admin
}

// NewChat makes a group or a channel, without the bot: see [User.AddBot]. The
// first member is its creator, and so an admin.
func (s *Sim) NewChat(kind Kind, title string, members ...*User) *Chat {
	defer s.lock()()
	chat := s.newChat(kind, title)
	for _, user := range members {
		chat.members[user.ID] = member
	}
	if len(members) > 0 {
		chat.members[members[0].ID] = creator
	}
	return chat
}

func (s *Sim) newChat(kind Kind, title string) *Chat {
	s.last.chat++
	id := -1_002_000_000_000 - int64(s.last.chat)
	if kind == Group {
		id = -4_000_000_000 - int64(s.last.chat)
	}
	chat := &Chat{
		ID:        id,
		sim:       s,
		kind:      kind,
		title:     title,
		botStatus: left,
		members:   map[int64]status{},
		topics:    map[int]bool{},
	}
	s.chats[id] = chat
	return chat
}

// Messages returns the chat's live messages, oldest first, service messages aside.
func (c *Chat) Messages() []Message {
	return c.copyMessages(func(Message) bool { return true })
}

// BotMessages returns the bot's live messages in the chat, oldest first.
func (c *Chat) BotMessages() []Message {
	return c.copyMessages(func(m Message) bool { return m.FromBot })
}

// Last returns the newest live message, whoever wrote it. In an empty chat its ID is 0.
func (c *Chat) Last() Message {
	defer c.sim.lock()()
	if len(c.messages) == 0 {
		return Message{}
	}
	return c.messages[len(c.messages)-1].clone()
}

// Message returns a message as it is now, unless it has been deleted.
func (c *Chat) Message(id int) (Message, bool) {
	defer c.sim.lock()()
	if m := c.find(id); m != nil {
		return m.clone(), true
	}
	return Message{}, false
}

// DeleteMessage is someone deleting a message. A bot is not told of that.
func (c *Chat) DeleteMessage(id int) {
	defer c.sim.lock()()
	c.remove(func(m Message) bool { return m.ID == id })
}

// NewTopic opens a topic in a forum or a private chat, and returns its id.
func (c *Chat) NewTopic() int {
	defer c.sim.lock()()
	if c.kind != Forum && c.kind != private {
		panic("botsim: only a forum or a private chat has topics")
	}
	topic := c.nextMessageID()
	c.topics[topic] = true
	return topic
}

// DeleteTopic deletes a topic with its messages. A bot is not told of that.
func (c *Chat) DeleteTopic(topic int) {
	defer c.sim.lock()()
	delete(c.topics, topic)
	c.remove(func(m Message) bool { return m.Topic == topic })
}

// Delete deletes a group with its messages. A bot is not told of that.
func (c *Chat) Delete() {
	defer c.sim.lock()()
	c.deleted = true
	c.remove(func(Message) bool { return true })
}

func (c *Chat) copyMessages(wanted func(Message) bool) []Message {
	defer c.sim.lock()()
	var copies []Message
	for _, m := range c.messages {
		if wanted(m) {
			copies = append(copies, m.clone())
		}
	}
	return copies
}

func (c *Chat) find(id int) *Message {
	i, found := slices.BinarySearchFunc(c.messages, id, func(m Message, id int) int { return m.ID - id })
	if !found {
		return nil
	}
	return &c.messages[i]
}

func (c *Chat) add(m Message) Message {
	m.ID = c.nextMessageID()
	m.Chat = c.ID
	m.From = m.sender.ID
	m.Sent = c.sim.now
	m.Thread = cmp.Or(m.Topic, m.Thread)
	c.messages = append(c.messages, m)
	c.sim.announceChange()
	return m
}

func (c *Chat) remove(matches func(Message) bool) {
	c.messages = slices.DeleteFunc(c.messages, matches)
	c.sim.announceChange()
}

// nextMessageID follows Telegram: a supergroup or a channel numbers its own
// messages from 1, and all the other chats share one sequence.
func (c *Chat) nextMessageID() int {
	last := &c.lastMessage
	if c.kind == private || c.kind == Group {
		last = &c.sim.last.message
	}
	*last++
	return *last
}

func (c *Chat) wireType() string {
	if c.kind == Forum {
		return string(Supergroup)
	}
	return string(c.kind)
}

func (c *Chat) wire() models.Chat {
	wire := models.Chat{ID: c.ID, Type: models.ChatType(c.wireType()), Title: c.title, IsForum: c.kind == Forum}
	if c.kind == private {
		user := c.sim.users[c.ID].profile
		wire.FirstName = user.FirstName
		wire.LastName = user.LastName
		wire.Username = user.Username
	}
	return wire
}
