package botsim

import (
	"cmp"

	"github.com/go-telegram/bot/models"
)

// telegramItself is named as the sender of a post that reaches a discussion group.
var telegramItself = models.User{ID: 777000, FirstName: "Telegram"}

// Post publishes a text in a channel, and returns the channel_post update.
func (c *Chat) Post(text string) []byte {
	defer c.sim.lock()()
	post := c.publish(text)
	return c.sim.update(models.Update{ChannelPost: c.wireMessage(post)})
}

// PostWithComments publishes a text in a channel whose discussion group is
// given. It returns the copy that Telegram forwards there, and its update.
// A comment is a reply to that copy or to another comment: see [Draft.ReplyTo].
// Readers of the channel see only the messages whose Thread is the copy's id.
func (c *Chat) PostWithComments(discussion *Chat, text string) (forwarded Message, update []byte) {
	defer c.sim.lock()()
	if c.kind != Channel || discussion.kind != Supergroup {
		panic("botsim: comments need a channel and a supergroup")
	}
	discussion.channel = c.ID
	post := c.publish(text)
	forwarded = discussion.add(Message{
		Text: post.Text, Entities: post.Entities, sender: telegramItself, senderChat: post.senderChat,
		origin: &models.MessageOrigin{
			Type:                 models.MessageOriginTypeChannel,
			MessageOriginChannel: &models.MessageOriginChannel{Date: int(post.Sent.Unix()), Chat: c.wire(), MessageID: post.ID},
		},
	})
	return forwarded.clone(), c.sim.update(models.Update{Message: discussion.wireMessage(forwarded)})
}

func (c *Chat) publish(text string) Message {
	return c.add(Message{Text: text, Entities: withTappable(text, nil), senderChat: new(c.wire())})
}

// replyTo makes m a reply, in its target's topic and thread, if the target is there.
func (c *Chat) replyTo(m *Message, id int) (found bool) {
	target := c.find(id)
	if target == nil {
		return false
	}
	m.ReplyTo = id
	m.Topic = cmp.Or(m.Topic, target.Topic)
	if c.wireType() == string(Supergroup) {
		m.Thread = cmp.Or(target.Thread, target.ID)
	}
	return true
}

// applyReply follows reply_parameters. A message that may go without its
// target lands outside the target's thread.
func (c *Chat) applyReply(m *Message, r *request) *Error {
	var reply struct {
		Message  int  `json:"message_id"`
		Optional bool `json:"allow_sending_without_reply"`
	}
	refusal := r.decode("reply_parameters", &reply)
	if reply.Message == 0 {
		return refusal
	}
	found := c.replyTo(m, reply.Message)
	if !found && !reply.Optional {
		return BadRequest("message to be replied not found")
	}
	return refusal
}

// wireTarget is reply_to_message. In a topic, a message that answers no one
// replies to the topic's opening.
func (c *Chat) wireTarget(m Message) *models.Message {
	if target := c.find(m.ReplyTo); target != nil {
		return c.wireAlone(*target)
	}
	if m.ReplyTo != 0 || m.Topic == 0 {
		return nil
	}
	return &models.Message{
		ID: m.Topic, MessageThreadID: m.Topic, IsTopicMessage: true, Chat: c.wire(), Date: int(m.Sent.Unix()),
		ForumTopicCreated: &models.ForumTopicCreated{Name: "Тема"},
	}
}
