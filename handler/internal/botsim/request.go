package botsim

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"
)

// request is a call with its fields, whichever encoding brought them. As in
// the Bot API, a nested value is a string of JSON.
type request struct {
	call    Call
	fields  map[string]string
	files   map[string]string
	refusal *Error // found while reading: a wrong token, a broken body
}

func (s *Sim) readRequest(h *http.Request) *request {
	r := &request{fields: map[string]string{}, files: map[string]string{}}
	path, isBot := strings.CutPrefix(h.URL.Path, "/bot")
	token, method, _ := strings.Cut(path, "/")
	r.addValues(h.URL.Query())
	err := r.readBody(h)
	switch {
	case !isBot || !strings.Contains(token, ":"):
		r.refusal = notFound()
	case token != s.config.Token:
		r.refusal = &Error{Code: http.StatusUnauthorized, Description: "Unauthorized"}
	case err != nil:
		r.refusal = BadRequest("can't parse the request: " + err.Error())
	case !r.isUTF8():
		r.refusal = BadRequest("strings must be encoded in UTF-8")
	}
	media, _ := r.media() // a broken one is refused by the method that needs it
	r.call = Call{
		Method:   method,
		Chat:     r.number("chat_id"),
		Message:  int(r.number("message_id")),
		Text:     cmp.Or(r.fields["text"], r.fields["caption"], media.Caption),
		Uploaded: len(r.files) > 0,
	}
	for _, file := range r.files {
		r.call.UploadedBytes += len(file)
	}
	return r
}

func (r *request) readBody(h *http.Request) error {
	if h.Body == nil {
		return nil
	}
	kind, parameters, _ := mime.ParseMediaType(h.Header.Get("Content-Type"))
	if kind == "multipart/form-data" {
		parts := multipart.NewReader(h.Body, parameters["boundary"])
		if err := r.readParts(parts, h.ContentLength); err != nil {
			return err
		}
	}
	// A server notices that its client has gone only once the body is read to its end.
	body, err := io.ReadAll(h.Body)
	if err != nil || len(body) == 0 {
		return err
	}
	switch kind {
	case "application/json":
		return r.readJSON(body)
	case "application/x-www-form-urlencoded":
		values, err := url.ParseQuery(string(body))
		r.addValues(values)
		return err
	}
	return nil
}

func (r *request) readParts(parts *multipart.Reader, bodySize int64) error {
	buffer := make([]byte, 2048)
	for {
		part, err := parts.NextRawPart()
		if errors.Is(err, io.EOF) && len(r.fields)+len(r.files) > 0 {
			return nil
		}
		if err != nil {
			return err
		}
		var value strings.Builder
		// A file is most of the body. Making room for it at once allocates a third as much as growing.
		if part.FileName() != "" && bodySize > 0 {
			value.Grow(int(min(bodySize, maxPhotoBytes)))
		}
		if _, err := io.CopyBuffer(&value, part, buffer); err != nil {
			return err
		}
		if part.FileName() != "" {
			r.files[part.FormName()] = value.String()
		} else {
			r.fields[part.FormName()] = value.String()
		}
	}
}

func (r *request) readJSON(body []byte) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(body, &fields); err != nil {
		return err
	}
	for name, raw := range fields {
		value := string(raw)
		if raw[0] == '"' {
			if err := json.Unmarshal(raw, &value); err != nil {
				return err
			}
		}
		r.fields[name] = value
	}
	return nil
}

func (r *request) addValues(values url.Values) {
	for name := range values {
		r.fields[name] = values.Get(name)
	}
}

func (r *request) isUTF8() bool {
	for _, value := range r.fields {
		if !utf8.ValidString(value) {
			return false
		}
	}
	return true
}

// number is 0 for a field that is missing or no number.
func (r *request) number(name string) int64 {
	n, _ := strconv.ParseInt(cmp.Or(r.fields[name], "0"), 10, 64)
	return n
}

// numberUpTo reads a field that must be from 1 to most. One that is missing or 0 gives byDefault.
func (r *request) numberUpTo(name string, most, byDefault int) int {
	n := int(r.number(name))
	if n == 0 {
		return byDefault
	}
	n = max(n, 1)
	return min(n, most)
}

func (r *request) flag(name string) bool {
	return r.fields[name] == "true" || r.fields[name] == "1"
}

// decode reads a nested value, and leaves into alone if the field is missing.
func (r *request) decode(name string, into any) *Error {
	raw := r.fields[name]
	if raw == "" {
		return nil
	}
	if err := json.Unmarshal([]byte(raw), into); err != nil {
		return BadRequest("can't parse " + strings.ReplaceAll(name, "_", " ") + " JSON object")
	}
	return nil
}

type inputMedia struct {
	Type      string `json:"type"`
	Media     string `json:"media"`
	Caption   string `json:"caption"`
	ParseMode string `json:"parse_mode"`
}

func (r *request) media() (inputMedia, *Error) {
	var media inputMedia
	refusal := r.decode("media", &media)
	return media, refusal
}
