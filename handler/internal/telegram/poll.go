package telegram

import (
	"cmp"
	"context"
	"encoding/json"
	"time"
)

// UpdateKinds are the kinds of update that the bot asks for. It gets chat_member only where it is an admin.
var UpdateKinds = []string{"message", "callback_query", "my_chat_member", "chat_member"}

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
	ctx, cancel := context.WithTimeout(ctx, wait+c.timeout)
	defer cancel()
	params, _ := json.Marshal(map[string]any{ // plain values cannot fail
		"offset":          offset,
		"timeout":         int(wait.Seconds()),
		"allowed_updates": UpdateKinds,
	})
	var batch []json.RawMessage
	if err := c.post(ctx, "getUpdates", "application/json", params, &batch); err != nil {
		return nil, c.classify(err)
	}
	updates := make([]Update, len(batch))
	for i, raw := range batch {
		updates[i] = ReadUpdate(raw)
	}
	return updates, nil
}

// ReadUpdate finds an update's id and chat.
func ReadUpdate(raw []byte) Update {
	type inChat struct{ Chat struct{ ID int64 } }
	var head struct {
		ID         int64 `json:"update_id"`
		Message    inChat
		Tap        struct{ Message inChat } `json:"callback_query"`
		Membership inChat                   `json:"my_chat_member"`
		Member     inChat                   `json:"chat_member"`
	}
	_ = json.Unmarshal(raw, &head) // it fills in what it can; an odd update is the handler's to judge
	chat := cmp.Or(head.Message.Chat.ID, head.Tap.Message.Chat.ID, head.Membership.Chat.ID, head.Member.Chat.ID)
	return Update{ID: head.ID, Chat: chat, JSON: raw}
}
