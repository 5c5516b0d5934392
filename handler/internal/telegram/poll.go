package telegram

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/go-telegram/bot"
)

// UpdateKinds are the kinds of update that the bot asks for.
var UpdateKinds = []string{"message", "callback_query", "my_chat_member"}

// TapLife is how long Telegram keeps a tap that the bot has not taken.
const TapLife = 150 * time.Second

// FullBatch is the most updates that one poll brings. After so many, more may be waiting.
const FullBatch = 100

// Update is a polled update, read just far enough to put it in its place.
type Update struct {
	ID   int64
	Chat int64 // 0 if it has none
	JSON []byte
}

// Updates confirms the updates before offset, and waits for the next ones. The
// library's own poller would confirm a batch before it is safe.
func (c *Client) Updates(ctx context.Context, offset int64, wait time.Duration) ([]Update, error) {
	ctx, cancel := context.WithTimeout(ctx, wait+CallTimeout)
	defer cancel()
	batch, err := c.getUpdates(ctx, map[string]any{"offset": offset, "timeout": int(wait.Seconds()), "allowed_updates": UpdateKinds})
	updates := make([]Update, len(batch))
	for i, raw := range batch {
		updates[i] = ReadUpdate(raw)
	}
	return updates, c.classify(err)
}

// getUpdates fails with the library's errors, so that they are sorted like any others.
func (c *Client) getUpdates(ctx context.Context, params map[string]any) ([]json.RawMessage, error) {
	body, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url+"/bot"+c.token+"/getUpdates", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct {
		OK          bool
		Result      []json.RawMessage
		Code        int `json:"error_code"`
		Description string
		Parameters  struct {
			RetryAfter int `json:"retry_after"`
		}
	}
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return nil, fmt.Errorf("getUpdates: unreadable reply (%s): %w", response.Status, err)
	}
	switch {
	case reply.OK:
		return reply.Result, nil
	case reply.Code == http.StatusUnauthorized, reply.Code == http.StatusNotFound:
		return nil, fmt.Errorf("%w, %s", bot.ErrorUnauthorized, reply.Description)
	case reply.Code == http.StatusConflict:
		return nil, fmt.Errorf("%w, %s", bot.ErrorConflict, reply.Description)
	case reply.Code == http.StatusTooManyRequests:
		return nil, &bot.TooManyRequestsError{Message: reply.Description, RetryAfter: reply.Parameters.RetryAfter}
	default:
		return nil, fmt.Errorf("getUpdates: %d %s", reply.Code, reply.Description)
	}
}

// ReadUpdate finds an update's id and chat.
func ReadUpdate(raw []byte) Update {
	type inChat struct{ Chat struct{ ID int64 } }
	var head struct {
		ID         int64 `json:"update_id"`
		Message    inChat
		Tap        struct{ Message inChat } `json:"callback_query"`
		Membership inChat                   `json:"my_chat_member"`
	}
	_ = json.Unmarshal(raw, &head) // it fills in what it can; an odd update is the handler's to judge
	chat := cmp.Or(head.Message.Chat.ID, head.Tap.Message.Chat.ID, head.Membership.Chat.ID)
	return Update{ID: head.ID, Chat: chat, JSON: raw}
}
