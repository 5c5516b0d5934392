package demo

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"time"
)

//go:embed page
var embedded embed.FS

const maxBody = 64 << 10

func routes(w *world) http.Handler {
	page, _ := fs.Sub(embedded, "page") // fails only on a malformed name
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.HandleFunc("GET /events", w.serveEvents)
	mux.HandleFunc("GET /photos/{run}/{id}", w.servePhoto)
	mux.Handle("POST /say", w.serveAction(w.say))
	mux.Handle("POST /tap", w.serveAction(w.tap))
	mux.Handle("POST /follow", w.serveAction(w.follow))
	mux.Handle("POST /wait", w.serveAction(w.wait))
	return mux
}

// serveEvents streams the whole view, at once and whenever it changes.
func (w *world) serveEvents(out http.ResponseWriter, r *http.Request) {
	out.Header().Set("Content-Type", "text/event-stream")
	var sent []byte
	for {
		changed := w.telegram.Changed()
		view, err := json.Marshal(w.view())
		if err != nil {
			w.log.Error("cannot encode the chats", "error", err)
			return
		}
		if !bytes.Equal(view, sent) {
			if err := sendEvent(out, view); err != nil {
				return // the page has gone
			}
			sent = view
		}
		select {
		case <-r.Context().Done():
			return
		case <-changed:
		case <-time.After(200 * time.Millisecond): // the clock may have been moved
		}
	}
}

// sendEvent writes one server-sent event, which also tells the page to reconnect a second after a break.
func sendEvent(out http.ResponseWriter, data []byte) error {
	if _, err := fmt.Fprintf(out, "retry: 1000\ndata: %s\n\n", data); err != nil {
		return err
	}
	return http.NewResponseController(out).Flush()
}

func (w *world) servePhoto(out http.ResponseWriter, r *http.Request) {
	photo, found := w.telegram.Photo(r.PathValue("id"))
	if !found || r.PathValue("run") != w.id {
		http.NotFound(out, r)
		return
	}
	out.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	http.ServeContent(out, r, "", time.Time{}, bytes.NewReader(photo))
}

func (w *world) serveAction(perform func(context.Context, action) (*answer, error)) http.Handler {
	return http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		var a action
		if err := json.NewDecoder(http.MaxBytesReader(out, r.Body, maxBody)).Decode(&a); err != nil {
			http.Error(out, "unreadable action: "+err.Error(), http.StatusBadRequest)
			return
		}
		result, err := perform(r.Context(), a)
		switch {
		case errors.Is(err, errBadAction):
			http.Error(out, err.Error(), http.StatusBadRequest)
		case err != nil:
			w.log.Error("the bot failed", "error", err)
			http.Error(out, "the bot failed: "+err.Error(), http.StatusInternalServerError)
		default:
			out.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(out).Encode(result) // fails only if the page has gone
		}
	})
}
