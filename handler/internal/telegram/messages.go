package telegram

import (
	"bytes"
	"cmp"
	"context"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

const photoName = "table.jpg"

// Button is an inline button, with either callback data or a link. The JSON names
// in this file go into the digests that are stored.
type Button struct {
	Text  string `json:"text"`
	Data  string `json:"data,omitempty"`
	URL   string `json:"url,omitempty"`
	Style string `json:"style,omitempty"`
	// URLEnd is added to the URL. It is left out of a message's digest, so a change in it alone costs no edit.
	URLEnd string `json:"-"`
	// Stamp is sent at the end of the data. It is no part of a message's digest, so it never causes an edit.
	Stamp string `json:"-"`
	// Steady marks a button that keeps its place as its message changes, and so needs no stamp.
	Steady bool `json:"-"`
}

// The styles of a button.
const (
	Primary = "primary"
	Success = "success"
	Danger  = "danger"
)

// Content is what a message says, in HTML, and its rows of buttons.
type Content struct {
	Text string `json:"text"`
	// Plain, if not empty, replaces the text in a message that has no photo.
	Plain    string     `json:"plain,omitempty"`
	Keyboard [][]Button `json:"keyboard,omitempty"`
}

// Words returns what a message with or without a photo says.
func (c Content) Words(withPhoto bool) string {
	if withPhoto {
		return c.Text
	}
	return cmp.Or(c.Plain, c.Text)
}

// Photo is a JPEG to upload, or the id of one that Telegram has. The zero value is no photo.
type Photo struct {
	ID   string
	JPEG []byte
}

// Address is where a new message goes.
type Address struct {
	Chat  int64 `json:"chat"`
	Topic int   `json:"topic,omitempty"`
	// Thread is the message to reply to, so that this one is a comment under the same post.
	Thread int  `json:"thread,omitempty"`
	Silent bool `json:"silent,omitempty"`
}

// Ref names a message that was sent.
type Ref struct {
	Chat int64 `json:"chat"`
	ID   int   `json:"id"`
}

// IsGroup tells a group's id from a private chat's, which is its user's id.
func IsGroup(chat int64) bool { return chat < 0 }

// IsSupergroup reports whether a chat's id is one that a group can migrate to.
func IsSupergroup(chat int64) bool { return chat < -1e12 }

// Send posts a message, as the caption of a photo if there is one, and returns that photo's id.
func (c *Client) Send(ctx context.Context, to Address, content Content, photo Photo) (message Ref, photoID string, err error) {
	message, photoID, err = c.send(ctx, to, content, photo)
	// A person who has deleted a topic of their own chat can still be reached outside it.
	if KindOf(err) == Forbidden && to.Topic != 0 && !IsGroup(to.Chat) {
		to.Topic = 0
		return c.send(ctx, to, content, photo)
	}
	return message, photoID, err
}

func (c *Client) send(ctx context.Context, to Address, content Content, photo Photo) (message Ref, photoID string, err error) {
	var inThread *models.ReplyParameters
	if to.Thread != 0 {
		inThread = &models.ReplyParameters{MessageID: to.Thread, AllowSendingWithoutReply: true}
	}
	var file models.InputFile
	if photo.ID != "" {
		file = &models.InputFileString{Data: photo.ID}
	} else if photo.JPEG != nil {
		file = &models.InputFileUpload{Filename: photoName, Data: bytes.NewReader(photo.JPEG)}
	}

	var sent *models.Message
	if file == nil {
		sent, err = call(ctx, c, (*bot.Bot).SendMessage, &bot.SendMessageParams{
			ChatID:              to.Chat,
			MessageThreadID:     to.Topic,
			ReplyParameters:     inThread,
			DisableNotification: to.Silent,
			Text:                content.Words(false),
			ParseMode:           models.ParseModeHTML,
			ReplyMarkup:         content.markup(),
			LinkPreviewOptions:  &models.LinkPreviewOptions{IsDisabled: new(true)},
		})
	} else {
		sent, err = call(ctx, c, (*bot.Bot).SendPhoto, &bot.SendPhotoParams{
			ChatID:              to.Chat,
			MessageThreadID:     to.Topic,
			ReplyParameters:     inThread,
			DisableNotification: to.Silent,
			Photo:               file,
			Caption:             content.Text,
			ParseMode:           models.ParseModeHTML,
			ReplyMarkup:         content.markup(),
		})
	}
	if err != nil {
		return Ref{}, "", err
	}
	return Ref{Chat: to.Chat, ID: sent.ID}, photoIDOf(sent), nil
}

// photoIDOf returns the id of a photo's largest size, which Telegram lists last.
func photoIDOf(m *models.Message) string {
	if m == nil || len(m.Photo) == 0 {
		return ""
	}
	return m.Photo[len(m.Photo)-1].FileID
}

// Edit changes a message's words and buttons. If it is a photo, the photo stays.
func (c *Client) Edit(ctx context.Context, message Ref, isPhoto bool, content Content) (err error) {
	if isPhoto {
		_, err = call(ctx, c, (*bot.Bot).EditMessageCaption, &bot.EditMessageCaptionParams{
			ChatID:      message.Chat,
			MessageID:   message.ID,
			Caption:     content.Text,
			ParseMode:   models.ParseModeHTML,
			ReplyMarkup: content.markup(),
		})
		return err
	}
	_, err = call(ctx, c, (*bot.Bot).EditMessageText, &bot.EditMessageTextParams{
		ChatID:             message.Chat,
		MessageID:          message.ID,
		Text:               content.Words(false),
		ParseMode:          models.ParseModeHTML,
		ReplyMarkup:        content.markup(),
		LinkPreviewOptions: &models.LinkPreviewOptions{IsDisabled: new(true)},
	})
	return err
}

// EditPhoto turns any message into this photo, and returns its id. Nothing turns it back into text.
func (c *Client) EditPhoto(ctx context.Context, message Ref, content Content, photo Photo) (photoID string, err error) {
	media := &models.InputMediaPhoto{Media: photo.ID, Caption: content.Text, ParseMode: models.ParseModeHTML}
	if photo.ID == "" {
		media.Media = "attach://" + photoName
		media.MediaAttachment = bytes.NewReader(photo.JPEG)
	}
	edited, err := call(ctx, c, (*bot.Bot).EditMessageMedia,
		&bot.EditMessageMediaParams{ChatID: message.Chat, MessageID: message.ID, ReplyMarkup: content.markup(), Media: media})
	return photoIDOf(edited), err
}

// Remove deletes a message or, if it is too old for that, replaces its words and
// buttons with a note that it is out of date. It reports which.
func (c *Client) Remove(ctx context.Context, message Ref, outdated string) (onlyEdited bool, err error) {
	_, err = call(ctx, c, (*bot.Bot).DeleteMessage, &bot.DeleteMessageParams{ChatID: message.Chat, MessageID: message.ID})
	if KindOf(err) != Undeletable {
		return false, err
	}
	// Most messages are photos, and only a refusal tells that this one is not.
	err = c.Edit(ctx, message, true, Content{Text: outdated})
	if KindOf(err) == Uneditable {
		err = c.Edit(ctx, message, false, Content{Text: outdated})
	}
	return true, err
}

// markup is an untyped nil for no buttons: Telegram refuses a null keyboard.
func (c Content) markup() models.ReplyMarkup {
	var rows [][]models.InlineKeyboardButton
	for _, row := range c.Keyboard {
		var buttons []models.InlineKeyboardButton
		for _, b := range row {
			buttons = append(buttons, models.InlineKeyboardButton{
				Text:         b.Text,
				CallbackData: b.Data + b.Stamp,
				URL:          b.URL + b.URLEnd,
				Style:        b.Style,
			})
		}
		if buttons != nil {
			rows = append(rows, buttons)
		}
	}
	if rows == nil {
		return nil
	}
	return models.InlineKeyboardMarkup{InlineKeyboard: rows}
}
