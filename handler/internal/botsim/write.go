package botsim

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"time"
)

const (
	maxText     = 4096 // UTF-16 units, after parsing
	maxCaption  = 1024
	deletableIn = 48 * time.Hour
	groupWrites = 20 // a minute
)

func (s *Sim) sendMessage(r *request) (any, *Error) {
	return s.send(r, func(m *Message) *Error {
		refusal := s.setText(m, r.fields["text"], r.fields["parse_mode"], maxText, "message is too long")
		return cmp.Or(refusal, m.checkNotEmpty())
	})
}

func (s *Sim) sendPhoto(r *request) (any, *Error) {
	return s.send(r, func(m *Message) *Error {
		badCaption := s.setText(m, r.fields["caption"], r.fields["parse_mode"], maxCaption, "message caption is too long")
		badPhoto := s.attachPhoto(m, r, cmp.Or(r.fields["photo"], "attach://photo"))
		return cmp.Or(badCaption, badPhoto)
	})
}

// send posts a message. It calls fill to set the text and the photo.
func (s *Sim) send(r *request, fill func(*Message) *Error) (any, *Error) {
	chat, refusal := s.reach(r)
	if refusal != nil {
		return nil, refusal
	}
	m := Message{FromBot: true, sender: s.bot, Silent: r.flag("disable_notification")}
	m.Keyboard, refusal = r.keyboard()
	if refusal != nil {
		return nil, refusal
	}
	m.Topic = int(r.number("message_thread_id"))
	badContent := fill(&m)
	badReply := chat.applyReply(&m, r)
	if refusal := cmp.Or(chat.checkNotUpgraded(), badContent, badReply); refusal != nil {
		return nil, refusal
	}
	if refusal := chat.checkMaySend(m); refusal != nil {
		return nil, refusal
	}
	if refusal := chat.spendWrite(); refusal != nil {
		return nil, refusal
	}
	m = chat.add(m)
	r.call.Message = m.ID
	return chat.wireMessage(m), nil
}

func (s *Sim) editMessageText(r *request) (any, *Error) {
	return s.edit(r, func(m *Message) *Error {
		if m.PhotoID != "" {
			return BadRequest("there is no text in the message to edit")
		}
		refusal := s.setText(m, r.fields["text"], r.fields["parse_mode"], maxText, "MESSAGE_TOO_LONG")
		return cmp.Or(refusal, m.checkNotEmpty())
	})
}

func (s *Sim) editMessageCaption(r *request) (any, *Error) {
	return s.edit(r, func(m *Message) *Error {
		if m.PhotoID == "" {
			return BadRequest("there is no caption in the message to edit")
		}
		return s.setText(m, r.fields["caption"], r.fields["parse_mode"], maxCaption, "MEDIA_CAPTION_TOO_LONG")
	})
}

func (s *Sim) editMessageMedia(r *request) (any, *Error) {
	return s.edit(r, func(m *Message) *Error {
		media, refusal := r.media()
		if refusal != nil {
			return refusal
		}
		if media.Type != "photo" {
			return BadRequest("can't parse InputMedia: type is unsupported")
		}
		noRights := s.chats[m.Chat].checkMaySendPhotos()
		badCaption := s.setText(m, media.Caption, media.ParseMode, maxCaption, "MEDIA_CAPTION_TOO_LONG")
		badPhoto := s.attachPhoto(m, r, media.Media)
		return cmp.Or(noRights, badCaption, badPhoto)
	})
}

func (s *Sim) editMessageReplyMarkup(r *request) (any, *Error) {
	return s.edit(r, func(*Message) *Error { return nil })
}

// edit replaces a message's keyboard, and whatever else change sets.
func (s *Sim) edit(r *request, change func(*Message) *Error) (any, *Error) {
	chat, refusal := s.reach(r)
	if refusal != nil {
		return nil, refusal
	}
	old := chat.find(r.call.Message)
	switch {
	case old == nil:
		return nil, BadRequest("message to edit not found")
	case !old.FromBot:
		return nil, BadRequest("message can't be edited")
	case chat.rights == Muted:
		return nil, BadRequest("CHAT_WRITE_FORBIDDEN")
	}
	m := *old
	m.Keyboard, refusal = r.keyboard()
	if refusal != nil {
		return nil, refusal
	}
	if refusal := change(&m); refusal != nil {
		return nil, refusal
	}
	// An edit that changes nothing still counts against the limit.
	if refusal := chat.spendWrite(); refusal != nil {
		return nil, refusal
	}
	if refusal := m.checkDiffers(old); refusal != nil {
		return nil, refusal
	}
	m.Edited = s.now
	*old = m
	s.announceChange()
	return chat.wireMessage(m), nil
}

func (s *Sim) deleteMessage(r *request) (any, *Error) {
	chat, refusal := s.reach(r)
	if refusal != nil {
		return nil, refusal
	}
	m := chat.find(r.call.Message)
	switch {
	case chat.upgradedTo != 0:
		return nil, chat.checkNotUpgraded()
	case m == nil:
		return nil, BadRequest("message to delete not found")
	case !m.FromBot && chat.kind != private:
		return nil, BadRequest("message can't be deleted")
	case s.now.Sub(m.Sent) >= deletableIn:
		return nil, BadRequest("message can't be deleted for everyone")
	}
	chat.remove(func(m Message) bool { return m.ID == r.call.Message })
	return true, nil
}

func (m *Message) checkNotEmpty() *Error {
	if m.Text == "" {
		return BadRequest("message text is empty")
	}
	return nil
}

func (m *Message) checkDiffers(old *Message) *Error {
	sameText := m.Text == old.Text && reflect.DeepEqual(m.Entities, old.Entities)
	sameKeyboard := slices.EqualFunc(m.Keyboard, old.Keyboard, slices.Equal)
	if !sameText || !sameKeyboard || m.PhotoID != old.PhotoID {
		return nil
	}
	return BadRequest("message is not modified: specified new message content and reply markup " +
		"are exactly the same as a current content and reply markup of the message")
}

// reach finds a request's chat, if the bot has any access to it.
func (s *Sim) reach(r *request) (*Chat, *Error) {
	chat := s.chats[r.call.Chat]
	switch {
	case r.fields["chat_id"] == "":
		return nil, BadRequest("chat_id is empty")
	case chat == nil:
		return nil, BadRequest("chat not found")
	case chat.kind == private:
		return chat, s.users[chat.ID].checkReachable()
	case chat.deleted:
		return nil, forbidden("the group chat was deleted")
	case chat.botStatus == kicked:
		return nil, forbidden("bot was kicked from the " + chat.wireType() + " chat")
	case chat.botStatus == left:
		return nil, forbidden("bot is not a member of the " + chat.wireType() + " chat")
	}
	return chat, nil
}

func (u *User) checkReachable() *Error {
	switch {
	case u.invalidPeer:
		return BadRequest("PEER_ID_INVALID")
	case u.deactivated:
		return forbidden("user is deactivated")
	case u.Private.botStatus == kicked:
		return forbidden("bot was blocked by the user")
	case u.Private.botStatus == left:
		return forbidden("bot can't initiate conversation with a user")
	}
	return nil
}

func (c *Chat) checkNotUpgraded() *Error {
	if c.upgradedTo == 0 {
		return nil
	}
	refusal := BadRequest("group chat was upgraded to a supergroup chat")
	refusal.MigrateTo = c.upgradedTo
	return refusal
}

func (c *Chat) checkMaySend(m Message) *Error {
	open, exists := c.topics[m.Topic]
	switch {
	case m.Topic != 0 && !exists:
		return BadRequest("message thread not found")
	case m.Topic != 0 && !open:
		return BadRequest("TOPIC_CLOSED")
	case m.PhotoID != "":
		return c.checkMaySendPhotos()
	case c.rights == Muted:
		return BadRequest("not enough rights to send text messages to the chat")
	}
	return nil
}

func (c *Chat) checkMaySendPhotos() *Error {
	if c.rights != Unrestricted {
		return BadRequest("not enough rights to send photos to the chat")
	}
	return nil
}

// spendWrite counts a send or an edit against a group's limit.
func (c *Chat) spendWrite() *Error {
	if !c.sim.config.LimitGroups || c.kind == private {
		return nil
	}
	minuteAgo := c.sim.now.Add(-time.Minute)
	c.writes = slices.DeleteFunc(c.writes, func(t time.Time) bool { return !t.After(minuteAgo) })
	if len(c.writes) >= groupWrites {
		untilOldestExpires := c.writes[0].Sub(minuteAgo)
		seconds := math.Ceil(untilOldestExpires.Seconds())
		return TooManyRequests(int(seconds))
	}
	c.writes = append(c.writes, c.sim.now)
	return nil
}
