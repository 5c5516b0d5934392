package demo

import (
	"time"

	"github.com/go-telegram/bot/models"

	"finaltouch/handler/internal/botsim"
)

// messagesShown bounds a view, which is sent whole after every change.
const messagesShown = 200

// view is all that the page shows. page/api.js describes it for the other side.
type view struct {
	Run         string     `json:"run"`
	Skipped     int64      `json:"skipped"` // milliseconds
	Zone        string     `json:"zone"`
	Night       bool       `json:"night"`
	Bot         string     `json:"bot"`
	Description string     `json:"description"`
	Group       chatView   `json:"group"`
	Players     []chatView `json:"players"`
}

// chatView is the group, or a player with their private chat.
type chatView struct {
	ID       int64            `json:"id"`
	Name     string           `json:"name"`
	Menu     []botsim.Command `json:"menu,omitempty"`
	Messages []messageView    `json:"messages"`
}

// messageView holds text and entities, never HTML, so that nothing typed can
// become markup on the page.
type messageView struct {
	ID       int                    `json:"id"`
	From     int64                  `json:"from"`
	FromBot  bool                   `json:"fromBot"`
	Text     string                 `json:"text"`
	Entities []models.MessageEntity `json:"entities,omitempty"`
	Photo    *photoView             `json:"photo,omitempty"`
	Keyboard [][]buttonView         `json:"keyboard,omitempty"`
	Sent     int64                  `json:"sent"` // Unix milliseconds
	Edited   bool                   `json:"edited"`
	Silent   bool                   `json:"silent"`
}

type photoView struct {
	URL    string `json:"url"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

type buttonView struct {
	Text     string `json:"text"`
	Data     string `json:"data"`
	URL      string `json:"url"`
	Style    string `json:"style"`
	Disabled bool   `json:"disabled"`
}

func (w *world) view() view {
	first := w.players[0]
	v := view{
		Run:     w.id,
		Skipped: time.Duration(w.skipped.Load()).Milliseconds(),
		Zone:    homeZone,
		Night:   isNight(w.now()),
		Bot:     botsim.Username,
		Group:   w.viewChat(w.group, groupTitle, first),
	}
	v.Description, _ = w.telegram.Descriptions(first.Profile().Language)
	for _, player := range w.players {
		v.Players = append(v.Players, w.viewChat(player.Private, player.Profile().FirstName, player))
	}
	return v
}

func (w *world) viewChat(chat *botsim.Chat, name string, reader *botsim.User) chatView {
	v := chatView{ID: chat.ID, Name: name, Menu: reader.Menu(chat), Messages: []messageView{}}
	messages := chat.Messages()
	firstShown := max(len(messages)-messagesShown, 0)
	for _, m := range messages[firstShown:] {
		v.Messages = append(v.Messages, w.viewMessage(m))
	}
	return v
}

func (w *world) viewMessage(m botsim.Message) messageView {
	v := messageView{
		ID:       m.ID,
		From:     m.From,
		FromBot:  m.FromBot,
		Text:     m.Text,
		Entities: m.Entities,
		Sent:     m.Sent.UnixMilli(),
		Edited:   !m.Edited.IsZero(),
		Silent:   m.Silent,
	}
	if m.PhotoID != "" {
		width, height := m.PhotoSize()
		v.Photo = &photoView{URL: "/photos/" + w.id + "/" + m.PhotoID, Width: width, Height: height}
	}
	for _, row := range m.Keyboard {
		var buttons []buttonView
		for _, button := range row {
			buttons = append(buttons, buttonView(button))
		}
		v.Keyboard = append(v.Keyboard, buttons)
	}
	return v
}
