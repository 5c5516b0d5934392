// Package chattest lets a test act as the people of a simulated Telegram, and check what they see.
package chattest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"finaltouch/handler/internal/botsim"
)

// People write and tap in a simulation's chats.
type People struct {
	T   testing.TB
	Sim *botsim.Sim
	// Handle gives updates to the code under test, and returns once they are handled.
	Handle func(updates ...[]byte)
}

// User makes someone who has started the bot.
func (p *People) User(name string) *botsim.User {
	u := p.Sim.NewUser(name)
	p.Say(u, u.Private, "/start")
	return u
}

// Users makes up to six such people, always with the same names.
func (p *People) Users(count int) (users []*botsim.User) {
	for _, name := range []string{"Саша", "Женя", "Валя", "Слава", "Оля", "Петя"}[:count] {
		users = append(users, p.User(name))
	}
	return users
}

// Group makes a group with the bot in it. Its first member is an admin.
func (p *People) Group(kind botsim.Kind, title string, members ...*botsim.User) *botsim.Chat {
	chat := p.Sim.NewChat(kind, title, members...)
	p.Handle(members[0].AddBot(chat)...)
	return chat
}

// Say has someone write in a chat.
func (p *People) Say(u *botsim.User, chat *botsim.Chat, text string) {
	p.T.Helper()
	p.Handle(u.Say(chat, text))
}

// Find returns the newest of a chat's messages that has a button with this label.
func (p *People) Find(chat *botsim.Chat, label string) (botsim.Message, botsim.Button) {
	p.T.Helper()
	for _, message := range slices.Backward(chat.BotMessages()) {
		if button, found := message.Button(label); found {
			return message, button
		}
	}
	p.T.Fatalf("no button «%s» in %v", label, chat.BotMessages())
	return botsim.Message{}, botsim.Button{}
}

// TapOn makes the update of a tap, but does not deliver it.
func (p *People) TapOn(u *botsim.User, chat *botsim.Chat, label string) *botsim.Tap {
	p.T.Helper()
	message, button := p.Find(chat, label)
	return u.Tap(message, button.Data)
}

// Press taps the newest button with this label, and returns the answer.
func (p *People) Press(u *botsim.User, chat *botsim.Chat, label string) botsim.Answer {
	p.T.Helper()
	return p.Deliver(p.TapOn(u, chat, label))
}

// Deliver has a tap handled, and returns its answer.
func (p *People) Deliver(tap *botsim.Tap) botsim.Answer {
	p.T.Helper()
	p.Handle(tap.Update)
	return p.Answer(tap)
}

// Answer returns what a tap was answered, which must be something.
func (p *People) Answer(tap *botsim.Tap) botsim.Answer {
	p.T.Helper()
	answer, answered := tap.Answer()
	if !answered {
		p.T.Fatalf("no answer to %s", tap.Update)
	}
	return answer
}

// AsRead takes out of a text what only keeps a line from breaking.
func AsRead(text string) string { return lineJoiners.Replace(text) }

var lineJoiners = strings.NewReplacer("\u00a0", " ", "❤️\u2060", "❤️", "⭐\u2060", "⭐", "💧\u2060", "💧")

// WantText wants each part in the text, or, if it begins with !, not there.
func (p *People) WantText(got fmt.Stringer, parts ...string) {
	p.T.Helper()
	for _, part := range parts {
		lacking, isNegative := strings.CutPrefix(part, "!")
		if strings.Contains(AsRead(got.String()), lacking) == isNegative {
			p.T.Errorf("want %q in:\n%s", part, got)
		}
	}
}

// PopUp is a tap's answer, for [People.WantText].
type PopUp botsim.Answer

// String returns the text.
func (a PopUp) String() string { return a.Text }

// Showing returns the bot's live messages that hold a text.
func Showing(chat *botsim.Chat, text string) []botsim.Message {
	return slices.DeleteFunc(chat.BotMessages(), func(m botsim.Message) bool { return !strings.Contains(m.String(), text) })
}

// Only returns the one live message that holds a text.
func (p *People) Only(chat *botsim.Chat, text string) botsim.Message {
	p.T.Helper()
	found := Showing(chat, text)
	if len(found) != 1 {
		p.T.Fatalf("want one message with %q, got %d of %v", text, len(found), chat.BotMessages())
	}
	return found[0]
}

// WantNone wants no live message to hold a text.
func (p *People) WantNone(chat *botsim.Chat, text string) {
	p.T.Helper()
	if found := Showing(chat, text); len(found) > 0 {
		p.T.Errorf("want no message with %q, got %v", text, found)
	}
}

// Failing makes the calls that match fail, until the hook is changed.
func (p *People) Failing(fault botsim.Fault, match func(botsim.Call) bool) {
	p.Sim.SetHook(func(call botsim.Call) botsim.Fault {
		if match(call) {
			return fault
		}
		return botsim.Fault{}
	})
}

// WritesTo counts the sends and edits in a chat.
func WritesTo(chat *botsim.Chat, calls []botsim.Call) (writes int) {
	for _, call := range calls {
		if call.Chat == chat.ID && (strings.HasPrefix(call.Method, "send") || strings.HasPrefix(call.Method, "edit")) {
			writes++
		}
	}
	return writes
}

// WantCount wants so many live messages to hold a text.
func (p *People) WantCount(chat *botsim.Chat, text string, want int) {
	p.T.Helper()
	if got := len(Showing(chat, text)); got != want {
		p.T.Errorf("%d messages with %q, want %d", got, text, want)
	}
}
