package feature

import (
	"regexp"
	"strconv"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/zone"
)

// An argument reduces the words after a command to what the bot understands of them,
// so that a request which has to wait in the store holds nothing that someone wrote.
type argument func(words string) string

// notUnderstoodWords stands for words that meant nothing, where a command must know that there were some.
const notUnderstoodWords = "?"

func gameNumberArgument(words string) string {
	number := input.Intent{Value: words}.GameNumber()
	if number == 0 {
		return ""
	}
	return strconv.Itoa(number)
}

func zoneArgument(words string) string {
	if name, known := zone.Parse(words); known || words == "" {
		return name
	}
	return notUnderstoodWords
}

var linkPayload = regexp.MustCompile(`^[\w-]{0,64}$`)

func payloadArgument(words string) string {
	if linkPayload.MatchString(words) {
		return words
	}
	return notUnderstoodWords
}
