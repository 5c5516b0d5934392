package inbox

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
)

// essence cuts an update down to what the bot reads of it, so that the store gets
// no one's words: not a message that a command replies to, nor a tapped hand.
// It tries each field's absence, and so cannot fall out of step with the parser.
func essence(body []byte) []byte {
	request, _ := input.Parse(body)
	chat := telegram.ReadUpdate(body).Chat
	var update map[string]any
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	if decoder.Decode(&update) != nil {
		return body
	}
	prune(update, func() bool {
		shorter, _ := json.Marshal(update) // it came from JSON
		same, err := input.Parse(shorter)
		if err != nil || !reflect.DeepEqual(same, request) || telegram.ReadUpdate(shorter).Chat != chat {
			return false
		}
		body = shorter
		return true
	})
	return body
}

// prune goes into messages only: people and chats are kept whole, or not at all.
func prune(object map[string]any, meansTheSame func() bool) {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		value := object[name]
		if delete(object, name); meansTheSame() {
			continue
		}
		if name == "text" || name == "caption" {
			if object[name] = "…"; meansTheSame() {
				continue
			}
		}
		object[name] = value
		if inner, ok := value.(map[string]any); ok && (name == "callback_query" || strings.HasSuffix(name, "message")) {
			prune(inner, meansTheSame)
		}
	}
}
