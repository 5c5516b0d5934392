package telegram

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"

	"github.com/go-telegram/bot"
)

// post makes a call that the library cannot. It fails with the library's errors,
// so that they are sorted like any others.
func (c *Client) post(ctx context.Context, method, contentType string, body []byte, result any) error {
	address := c.url + "/bot" + c.token + "/" + method
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", contentType)
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()

	var reply struct {
		OK          bool
		Result      json.RawMessage
		Code        int `json:"error_code"`
		Description string
		Parameters  struct {
			RetryAfter int `json:"retry_after"`
		}
	}
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return fmt.Errorf("%s: %s (%s): %w", method, notTheAPI, response.Status, err)
	}
	if reply.OK {
		return json.Unmarshal(reply.Result, result)
	}
	switch reply.Code {
	case http.StatusUnauthorized, http.StatusNotFound:
		return fmt.Errorf("%w, %s", bot.ErrorUnauthorized, reply.Description)
	case http.StatusConflict:
		return fmt.Errorf("%w, %s", bot.ErrorConflict, reply.Description)
	case http.StatusTooManyRequests:
		return &bot.TooManyRequestsError{Message: reply.Description, RetryAfter: reply.Parameters.RetryAfter}
	default:
		return fmt.Errorf("%s: %d %s", method, reply.Code, reply.Description)
	}
}

// TryUpload finds out whether the line passes a file, and changes nothing:
// the file goes with getMe, which ignores it.
func (c *Client) TryUpload(ctx context.Context, file []byte) error {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	var body bytes.Buffer // writing to it cannot fail
	form := multipart.NewWriter(&body)
	part, _ := form.CreateFormFile("photo", photoName)
	_, _ = part.Write(file)
	_ = form.Close()
	var ignored json.RawMessage
	err := c.post(ctx, "getMe", form.FormDataContentType(), body.Bytes(), &ignored)
	return c.classify(err)
}
