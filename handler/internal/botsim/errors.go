package botsim

import (
	"fmt"
	"net/http"
)

// Error is a refusal, as the Bot API words it.
type Error struct {
	Code        int
	Description string
	RetryAfter  int   // seconds, with a 429
	MigrateTo   int64 // the supergroup's id, with an upgraded group's 400
	NotJSON     bool  // the body is a proxy's HTML page
}

// BadRequest is a 400, such as BadRequest("TOPIC_CLOSED").
func BadRequest(reason string) *Error {
	return &Error{Code: http.StatusBadRequest, Description: "Bad Request: " + reason}
}

// TooManyRequests is a 429 that asks for a wait.
func TooManyRequests(seconds int) *Error {
	return &Error{
		Code:        http.StatusTooManyRequests,
		Description: fmt.Sprintf("Too Many Requests: retry after %d", seconds),
		RetryAfter:  seconds,
	}
}

// ServerError is the 500 of a Bot API server that is restarting.
func ServerError() *Error {
	return &Error{Code: http.StatusInternalServerError, Description: "Internal Server Error: restart"}
}

// BadGateway is a 502 whose body is not JSON.
func BadGateway() *Error {
	return &Error{Code: http.StatusBadGateway, Description: "Bad Gateway", NotJSON: true}
}

// Conflict is the 409 that getUpdates gets when another poller asks, or the
// bot's own earlier call is still open.
func Conflict() *Error {
	return conflict("terminated by other getUpdates request; make sure that only one bot instance is running")
}

func forbidden(reason string) *Error {
	return &Error{Code: http.StatusForbidden, Description: "Forbidden: " + reason}
}

func conflict(reason string) *Error {
	return &Error{Code: http.StatusConflict, Description: "Conflict: " + reason}
}

func notFound() *Error {
	return &Error{Code: http.StatusNotFound, Description: "Not Found"}
}
