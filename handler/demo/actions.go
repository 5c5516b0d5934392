package demo

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"finaltouch/handler/internal/botsim"
)

const (
	maxTyped = 4096         // UTF-16 units, as in Telegram
	maxWait  = 31 * 24 * 60 // minutes
)

var errBadAction = errors.New("bad action")

// action is what the page posts. Each kind uses some of the fields.
type action struct {
	Player  int64  `json:"player"`
	Chat    int64  `json:"chat"`
	Text    string `json:"text"`
	Message int    `json:"message"`
	Data    string `json:"data"`
	Link    string `json:"link"`
	Minutes int    `json:"minutes"`
}

// answer is the bot's answer to a tap.
type answer struct {
	Text  string `json:"text"`
	Alert bool   `json:"alert"`
	URL   string `json:"url"`
}

func (w *world) say(ctx context.Context, a action) (*answer, error) {
	player, chat, err := w.actor(a)
	if err != nil {
		return nil, err
	}
	length := len(utf16.Encode([]rune(a.Text)))
	if strings.TrimSpace(a.Text) == "" || length > maxTyped {
		return nil, fmt.Errorf("%w: a message has 1 to %d characters", errBadAction, maxTyped)
	}
	return nil, w.deliver(ctx, player.Say(chat, a.Text))
}

// tap returns nil if the bot gave no answer.
func (w *world) tap(ctx context.Context, a action) (*answer, error) {
	player, chat, err := w.actor(a)
	if err != nil {
		return nil, err
	}
	var tap *botsim.Tap
	if message, live := chat.Message(a.Message); live {
		tap = player.Tap(message, a.Data)
	} else {
		tap = player.TapInaccessible(botsim.Message{ID: a.Message, Chat: chat.ID}, a.Data)
	}
	err = w.deliver(ctx, tap.Update)
	if given, answered := tap.Answer(); answered {
		return new(answer(given)), err
	}
	return nil, err
}

func (w *world) follow(ctx context.Context, a action) (*answer, error) {
	player, _, err := w.actor(a)
	if err != nil {
		return nil, err
	}
	updates := player.Follow(a.Link, w.group)
	if len(updates) == 0 {
		return nil, fmt.Errorf("%w: the link does not lead to the bot", errBadAction)
	}
	return nil, w.deliver(ctx, updates...)
}

func (w *world) wait(ctx context.Context, a action) (*answer, error) {
	if a.Minutes < 1 || a.Minutes > maxWait {
		return nil, fmt.Errorf("%w: the clock moves by 1 to %d minutes", errBadAction, maxWait)
	}
	return nil, w.skip(context.WithoutCancel(ctx), time.Duration(a.Minutes)*time.Minute)
}

// actor finds who acts and where: in the group, or in their own private chat.
func (w *world) actor(a action) (*botsim.User, *botsim.Chat, error) {
	i := slices.IndexFunc(w.players, func(p *botsim.User) bool { return p.ID == a.Player })
	isTheirChat := a.Chat == a.Player || a.Chat == w.group.ID
	if i < 0 || !isTheirChat {
		return nil, nil, fmt.Errorf("%w: there is no player %d in chat %d", errBadAction, a.Player, a.Chat)
	}
	return w.players[i], w.telegram.Chat(a.Chat), nil
}
