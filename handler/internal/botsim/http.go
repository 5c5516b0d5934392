package botsim

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// ServeHTTP answers a request to /bot<token>/<method>.
func (s *Sim) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer, err := s.dispatch(r.Context(), s.readRequest(r))
	if err != nil {
		panic(http.ErrAbortHandler) // net/http's way to drop a connection
	}
	status, contentType, body := answer.encode()
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body) // a bot that has hung up is no fault of the simulation's
}

// Client returns an HTTP client that reaches the simulation, whatever the
// host, with no socket and no goroutine. It works in a testing/synctest bubble.
func (s *Sim) Client() *http.Client {
	return &http.Client{Transport: s}
}

// RoundTrip makes the simulation the transport of [Sim.Client].
func (s *Sim) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Body != nil {
		defer func() { _ = r.Body.Close() }()
	}
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	answer, err := s.dispatch(r.Context(), s.readRequest(r))
	if err != nil {
		return nil, err
	}
	status, contentType, body := answer.encode()
	return &http.Response{
		Status:        fmt.Sprintf("%d %s", status, http.StatusText(status)),
		StatusCode:    status,
		Header:        http.Header{"Content-Type": {contentType}},
		Body:          io.NopCloser(bytes.NewReader(body)),
		ContentLength: int64(len(body)),
		Request:       r,
	}, nil
}

type envelope struct {
	OK          bool   `json:"ok"`
	Result      any    `json:"result,omitempty"`
	ErrorCode   int    `json:"error_code,omitempty"`
	Description string `json:"description,omitempty"`
	Parameters  struct {
		RetryAfter int   `json:"retry_after,omitempty"`
		MigrateTo  int64 `json:"migrate_to_chat_id,omitempty"`
	} `json:"parameters,omitzero"`
}

func (r reply) encode() (status int, contentType string, body []byte) {
	e := r.refusal
	if e == nil {
		return http.StatusOK, "application/json", mustMarshal(envelope{OK: true, Result: r.result})
	}
	if e.NotJSON {
		return e.Code, "text/html", fmt.Appendf(nil, "<html><body><h1>%d %s</h1></body></html>", e.Code, e.Description)
	}
	refusal := envelope{ErrorCode: e.Code, Description: e.Description}
	refusal.Parameters.RetryAfter = e.RetryAfter
	refusal.Parameters.MigrateTo = e.MigrateTo
	return e.Code, "application/json", mustMarshal(refusal)
}

func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("botsim: encoding %T: %v", value, err))
	}
	return data
}
