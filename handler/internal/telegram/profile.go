package telegram

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// BotID returns the bot's user id: the digits before the token's colon. A new token for the same bot has the same id.
func BotID(token string) int64 {
	digits, _, _ := strings.Cut(strings.TrimSpace(token), ":")
	id, _ := strconv.ParseInt(digits, 10, 64) // 0 for what is no token
	return id
}

// Command is a line of a command menu.
type Command = models.BotCommand

// Menus is what Telegram's apps show of the bot to speakers of one language.
type Menus struct {
	Language         string // empty for all who have no menus of their own
	Group, Private   []Command
	Description      string // in an empty chat
	ShortDescription string // on the profile
}

// SetMenus writes only the parts that differ, since Telegram punishes a few
// such writes with a wait of many minutes. It stops at the first failure.
func (c *Client) SetMenus(ctx context.Context, m Menus) error {
	if err := c.setCommands(ctx, m.Language, &models.BotCommandScopeAllGroupChats{}, m.Group); err != nil {
		return err
	}
	if err := c.setCommands(ctx, m.Language, &models.BotCommandScopeAllPrivateChats{}, m.Private); err != nil {
		return err
	}
	if err := c.setDescription(ctx, m.Language, m.Description); err != nil {
		return err
	}
	return c.setShortDescription(ctx, m.Language, m.ShortDescription)
}

func (c *Client) setCommands(ctx context.Context, language string, scope models.BotCommandScope, menu []Command) error {
	shown, err := call(ctx, c, (*bot.Bot).GetMyCommands, &bot.GetMyCommandsParams{LanguageCode: language, Scope: scope})
	if err != nil || slices.Equal(shown, menu) {
		return err
	}
	_, err = call(ctx, c, (*bot.Bot).SetMyCommands,
		&bot.SetMyCommandsParams{LanguageCode: language, Scope: scope, Commands: menu})
	return err
}

func (c *Client) setDescription(ctx context.Context, language, text string) error {
	shown, err := call(ctx, c, (*bot.Bot).GetMyDescription, &bot.GetMyDescriptionParams{LanguageCode: language})
	if err != nil || shown.Description == text {
		return err
	}
	_, err = call(ctx, c, (*bot.Bot).SetMyDescription,
		&bot.SetMyDescriptionParams{LanguageCode: language, Description: text})
	return err
}

func (c *Client) setShortDescription(ctx context.Context, language, text string) error {
	shown, err := call(ctx, c, (*bot.Bot).GetMyShortDescription, &bot.GetMyShortDescriptionParams{LanguageCode: language})
	if err != nil || shown.ShortDescription == text {
		return err
	}
	_, err = call(ctx, c, (*bot.Bot).SetMyShortDescription,
		&bot.SetMyShortDescriptionParams{LanguageCode: language, ShortDescription: text})
	return err
}

// HasPicture reports whether the bot's profile has a picture.
func (c *Client) HasPicture(ctx context.Context) (bool, error) {
	photos, err := call(ctx, c, (*bot.Bot).GetUserProfilePhotos,
		&bot.GetUserProfilePhotosParams{UserID: BotID(c.token), Limit: 1})
	if err != nil {
		return false, err
	}
	return photos.TotalCount > 0, nil
}

// SetPicture gives the bot's profile a picture.
func (c *Client) SetPicture(ctx context.Context, jpeg []byte) error {
	photo := &models.InputProfilePhotoStatic{Photo: "attach://" + photoName, MediaAttachment: bytes.NewReader(jpeg)}
	_, err := call(ctx, c, (*bot.Bot).SetMyProfilePhoto, &bot.SetMyProfilePhotoParams{Photo: photo})
	return err
}
