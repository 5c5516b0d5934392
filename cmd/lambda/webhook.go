package main

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"log/slog"
	"net/http"

	"github.com/aws/aws-lambda-go/events"

	"finaltouch/handler/host"
)

const (
	secretHeader = "x-telegram-bot-api-secret-token" // Lambda gives names in lower case
	maxBody      = 1 << 20
)

type request struct {
	events.LambdaFunctionURLRequest
}

func (r request) isRequest() bool { return r.Headers != nil || r.RequestContext.HTTP.Method != "" }

// receive answers Telegram with an error only if trying again can help, since
// Telegram holds the chat's later updates behind it.
func (f *function) receive(ctx context.Context, r request) events.LambdaFunctionURLResponse {
	body, status := f.admit(r)
	if status == http.StatusOK {
		status = f.handle(ctx, body)
	} else {
		slog.Warn("request refused", "status", status) // only a warning, or anyone could set off the alarm
	}
	return events.LambdaFunctionURLResponse{StatusCode: status}
}

func (f *function) handle(ctx context.Context, update []byte) (status int) {
	if err := cmp.Or(f.settingsErr, f.storeErr); err != nil {
		slog.Error("the function is set up wrongly", "error", err)
		return http.StatusServiceUnavailable
	}
	if err := f.claimStore(ctx); err != nil {
		slog.Error("the table cannot be used", "error", err)
		return http.StatusInternalServerError
	}
	if err := f.bot.Update(ctx, update); err != nil {
		return http.StatusInternalServerError // the handler has logged it
	}
	return http.StatusOK
}

// admit refuses what cannot have come from Telegram.
func (f *function) admit(r request) (body []byte, status int) {
	if !host.IsSecret(f.config.Token, r.Headers[secretHeader]) {
		return nil, http.StatusUnauthorized
	}
	body = []byte(r.Body)
	var err error
	if r.IsBase64Encoded {
		body, err = base64.StdEncoding.DecodeString(r.Body)
	}
	switch {
	case len(body) > maxBody:
		return nil, http.StatusRequestEntityTooLarge
	case err != nil || !json.Valid(body):
		return nil, http.StatusBadRequest
	}
	return body, http.StatusOK
}
