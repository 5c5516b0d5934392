package telegram

import (
	"context"
	"slices"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// IsAdmin reports whether a user administers a group. An error means that Telegram would not say.
func (c *Client) IsAdmin(ctx context.Context, chat, user int64) (bool, error) {
	if member, err := c.member(ctx, chat, user); err == nil {
		return member.Owner != nil || member.Administrator != nil, nil
	}
	// A group that hides its members still lists its admins.
	admins, err := call(ctx, c, (*bot.Bot).GetChatAdministrators, &bot.GetChatAdministratorsParams{ChatID: chat})
	isUser := func(admin models.ChatMember) bool { return MemberID(admin) == user }
	return slices.ContainsFunc(admins, isUser), err
}

// IsGone reports whether a user is known to be out of a group. It returns false
// if Telegram will not say, which can happen when the bot is no admin.
func (c *Client) IsGone(ctx context.Context, chat, user int64) bool {
	member, err := c.member(ctx, chat, user)
	if err != nil || IsMember(member) {
		return false
	}
	if member.Banned != nil {
		return true
	}
	// People comment under a channel's posts without joining its group, so there only a ban counts.
	group, err := call(ctx, c, (*bot.Bot).GetChat, &bot.GetChatParams{ChatID: chat})
	return err == nil && group.LinkedChatID == 0
}

// IsMember reports whether a status is that of someone in the chat.
func IsMember(m models.ChatMember) bool {
	if m.Restricted != nil {
		return m.Restricted.IsMember
	}
	return m.Left == nil && m.Banned == nil
}

// MemberID returns whose status this is, or 0 if it does not say.
func MemberID(m models.ChatMember) int64 {
	var user *models.User
	switch {
	case m.Owner != nil:
		user = m.Owner.User
	case m.Administrator != nil:
		user = &m.Administrator.User
	case m.Member != nil:
		user = m.Member.User
	case m.Restricted != nil:
		user = m.Restricted.User
	case m.Left != nil:
		user = m.Left.User
	case m.Banned != nil:
		user = m.Banned.User
	}
	if user == nil {
		return 0
	}
	return user.ID
}

func (c *Client) member(ctx context.Context, chat, user int64) (models.ChatMember, error) {
	member, err := call(ctx, c, (*bot.Bot).GetChatMember, &bot.GetChatMemberParams{ChatID: chat, UserID: user})
	if err != nil || member == nil {
		return models.ChatMember{}, err
	}
	return *member, nil
}
