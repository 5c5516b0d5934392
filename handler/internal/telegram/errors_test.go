package telegram

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

const secret = "123456:a-secret-that-must-not-leak"

func TestFailuresAreSorted(t *testing.T) {
	for _, c := range []struct {
		code        int
		description string
		want        Kind
	}{
		{400, "Bad Request: message is not modified: specified new message content", OK},
		{400, "Bad Request: canceled by new editMessageMedia request", OK},
		{400, "Bad Request: message to delete not found", OK},
		{400, "Bad Request: query is too old and response timeout expired", OK},
		{400, "Bad Request: message to edit not found", Uneditable},
		{400, "Bad Request: message can't be edited", Uneditable},
		{400, "Bad Request: there is no text in the message to edit", Uneditable},
		{400, "Bad Request: message can't be deleted for everyone", Undeletable},
		{400, "Bad Request: not enough rights to send photos to the chat", NoPhotos},
		{400, "Bad Request: not enough rights to send text messages to the chat", Forbidden},
		{400, "Bad Request: bot can't initiate conversation with a user", Forbidden},
		{400, "Bad Request: chat not found", Forbidden},
		{400, "Bad Request: CHAT_WRITE_FORBIDDEN", Forbidden},
		{400, "Bad Request: have no write access to the chat", Forbidden},
		{400, "Bad Request: TOPIC_CLOSED", Forbidden},
		{400, "Bad Request: message thread not found", Forbidden},
		{400, "Bad Request: wrong file identifier/HTTP URL specified", BadFile},
		{400, "Bad Request: PEER_ID_INVALID", Rejected},
		{400, "Bad Request: can't parse entities", Rejected},
		{401, "Unauthorized", BadToken},
		{403, "Forbidden: bot was blocked by the user", Forbidden},
		{404, "Not Found", BadToken},
		{409, "Conflict: terminated by setWebhook request", Conflict},
		{429, "Too Many Requests", Flooded},
		{500, "Internal Server Error: /bot" + secret, Unknown},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(c.code)
			_, _ = fmt.Fprintf(w, `{"ok":false,"error_code":%d,"description":%q}`, c.code, c.description)
		}))
		err := New(secret+"\n", server.URL, nil).Edit(t.Context(), Ref{Chat: 1, ID: 1}, false, Content{Text: "x"})
		server.Close()
		if KindOf(err) != c.want || strings.Contains(fmt.Sprint(err), secret) {
			t.Errorf("%s: kind %d, want %d; %v", c.description, KindOf(err), c.want, err)
		}
	}
}

func TestABadAddressDoesNotLeakTheToken(t *testing.T) {
	if _, err := New(secret, "://nonsense", nil).Username(t.Context()); err == nil || strings.Contains(err.Error(), secret) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyTheBotsOwnFaultsNeedAPerson(t *testing.T) {
	for text, want := range map[string]bool{"PEER_ID_INVALID": false, "can't parse entities: x": true, "MEDIA_CAPTION_TOO_LONG": true} {
		if got := (&Error{Kind: kindOfRefusal(text), text: text}).NeedsAPerson(); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}
