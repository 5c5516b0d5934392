package live

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"

	"github.com/go-telegram/bot/models"
)

// recorder keeps Telegram's latest reply in full. The checks need more of it than the bot's client returns.
type recorder struct {
	next     http.RoundTripper
	last     reply // zero if the latest call got none
	refusals int
}

type reply struct {
	OK          bool
	Description string
	Result      json.RawMessage
}

func (r *recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	r.last = reply{}
	response, err := r.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	_ = response.Body.Close() // it has been read
	if err != nil {
		return nil, err
	}
	_ = json.Unmarshal(body, &r.last) // the client reports what is no JSON
	if !r.last.OK {
		r.refusals++
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// message returns the message as Telegram has it after the latest send or edit.
func (r *recorder) message() models.Message {
	var message models.Message
	_ = json.Unmarshal(r.last.Result, &message) // anything else reads as a blank one
	return message
}
