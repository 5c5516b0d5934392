package feature

import (
	"strings"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/ration"
)

// Recognize checks a parsed request against the bot's verbs. What comes out has a known
// verb, or none if there is nothing to do, and none of the words that someone wrote.
func Recognize(request input.Request) input.Request {
	switch {
	case request.Verb == "":
	case request.Tap != "" && !isButton(request.Intent):
		request.Intent = input.Intent{Verb: input.Unreadable}
	case request.Typed && verbs[request.Verb].in(request.InGroup()) == nil:
		request.Intent = unknownCommand(request)
	case request.Typed && verbs[request.Verb].argument == nil:
		request.Value = ""
	case request.Typed:
		request.Value = verbs[request.Verb].argument(request.Value)
	}
	return request
}

// isButton keeps forged data from passing for a command or for Telegram's own news.
func isButton(intent input.Intent) bool {
	verb, known := verbs[intent.Verb]
	isTyped := intent.Verb == input.Text || strings.HasPrefix(string(intent.Verb), "/")
	needsGame := verb.game != nil || verb.namesGame
	return known && !isTyped && !verb.news && needsGame == (intent.GameID != "")
}

// unknownCommand is taken for a call for help, unless it may be meant for another bot in a group.
func unknownCommand(request input.Request) input.Intent {
	namesBot := request.Bot != "" && !request.Mentioned
	if request.InGroup() && !namesBot {
		return input.Intent{}
	}
	return input.Intent{Verb: input.HelpCommand}
}

// CostOf returns what a recognized request takes out of the ration.
func CostOf(request input.Request) ration.Cost {
	verb := verbs[request.Verb]
	switch {
	case request.Verb == "" || verb.news || verb.unrationed:
		return ration.Free
	case request.InGroup() && !verb.quiet:
		return ration.GroupWrite
	default:
		return ration.Request
	}
}
