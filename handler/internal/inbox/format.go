package inbox

import (
	"encoding/json"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

const format = 2

// record is a waiting update as it is stored. The JSON names are a stored format.
type record struct {
	Format int `json:"format"`
	// Update is all that format 1 has: a part of Telegram's own JSON.
	Update json.RawMessage `json:"update,omitempty"`
	// Queue is the chat that the update came from. For a migration it differs from the request's chat.
	Queue   int64         `json:"queue,omitempty"`
	Request storedRequest `json:"request"`
}

// storedRequest is an [input.Request], which holds none of the words that people wrote.
type storedRequest struct {
	UpdateID       int64        `json:"update_id"`
	Verb           input.Verb   `json:"verb,omitempty"`
	GameID         string       `json:"game,omitempty"`
	Number         int64        `json:"number,omitempty"`
	Value          string       `json:"value,omitempty"`
	From           table.Person `json:"from,omitzero"`
	AnonymousAdmin bool         `json:"anonymous_admin,omitempty"`
	Speaks         string       `json:"speaks,omitempty"`
	Typed          bool         `json:"typed,omitempty"`
	Bot            string       `json:"bot,omitempty"`
	Mentioned      bool         `json:"mentioned,omitempty"`
	Chat           int64        `json:"chat,omitempty"`
	Topic          int          `json:"topic,omitempty"`
	Thread         int          `json:"thread,omitempty"`
	Title          string       `json:"title,omitempty"`
	Tap            string       `json:"tap,omitempty"`
	Message        int          `json:"message,omitempty"`
	IsPhoto        bool         `json:"photo,omitempty"`
	Shown          time.Time    `json:"shown,omitzero"`
}

func encode(queue int64, r input.Request) []byte {
	stored := storedRequest{
		UpdateID:       r.UpdateID,
		Verb:           r.Verb,
		GameID:         r.GameID,
		Number:         r.Number,
		Value:          r.Value,
		From:           r.From,
		AnonymousAdmin: r.AnonymousAdmin,
		Speaks:         r.Speaks,
		Typed:          r.Typed,
		Bot:            r.Bot,
		Mentioned:      r.Mentioned,
		Chat:           r.Chat,
		Topic:          r.Topic,
		Thread:         r.Thread,
		Title:          r.Title,
		Tap:            r.Tap,
		Message:        r.Message,
		IsPhoto:        r.IsPhoto,
	}
	// A forged button may carry a time that JSON cannot hold. Such a time is left out.
	if _, err := r.Shown.UTC().MarshalJSON(); err == nil {
		stored.Shown = r.Shown.UTC()
	}
	data, _ := json.Marshal(record{Format: format, Queue: queue, Request: stored}) // the rest are plain fields
	return data
}

// decode reports false for a record that is damaged, or of a newer format.
func decode(data []byte) (queue int64, request input.Request, ok bool) {
	var r record
	if json.Unmarshal(data, &r) != nil {
		return 0, input.Request{}, false
	}
	switch r.Format {
	case 1:
		update := telegram.ReadUpdate(r.Update)
		return update.Chat, requestOf(update), true
	case format:
		return r.Queue, r.Request.request(), true
	default:
		return 0, input.Request{}, false
	}
}

func (s storedRequest) request() input.Request {
	return input.Request{
		Intent:         input.Intent{Verb: s.Verb, GameID: s.GameID, Number: s.Number, Value: s.Value},
		UpdateID:       s.UpdateID,
		From:           s.From,
		AnonymousAdmin: s.AnonymousAdmin,
		Speaks:         s.Speaks,
		Typed:          s.Typed,
		Bot:            s.Bot,
		Mentioned:      s.Mentioned,
		Chat:           s.Chat,
		Topic:          s.Topic,
		Thread:         s.Thread,
		Title:          s.Title,
		Tap:            s.Tap,
		Message:        s.Message,
		IsPhoto:        s.IsPhoto,
		Shown:          s.Shown,
	}
}
