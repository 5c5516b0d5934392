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
	return slices.ContainsFunc(admins, func(m models.ChatMember) bool {
		return m.Owner != nil && m.Owner.User != nil && m.Owner.User.ID == user || m.Administrator != nil && m.Administrator.User.ID == user
	}), err
}

// IsGone reports whether a user is known to be out of a group. Telegram need not
// tell a bot that is no admin, and then they are not.
func (c *Client) IsGone(ctx context.Context, chat, user int64) bool {
	member, _ := c.member(ctx, chat, user)
	return member.Left != nil || member.Banned != nil || member.Restricted != nil && !member.Restricted.IsMember
}

func (c *Client) member(ctx context.Context, chat, user int64) (models.ChatMember, error) {
	member, err := call(ctx, c, (*bot.Bot).GetChatMember, &bot.GetChatMemberParams{ChatID: chat, UserID: user})
	if err != nil || member == nil {
		return models.ChatMember{}, err
	}
	return *member, nil
}
