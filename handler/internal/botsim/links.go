package botsim

import (
	"net/url"
	"strconv"
	"strings"
)

// LinkedMessage follows a link such as https://t.me/c/123/45, and returns the message that
// it shows. A comment is found only with ?thread=<post>, as a channel's reader would find it.
func (s *Sim) LinkedMessage(link string) (Message, bool) {
	const supergroups = -1_000_000_000_000 // a link counts their ids from here
	address, err := url.Parse(link)
	if err != nil || address.Host != "t.me" || !strings.HasPrefix(address.Path, "/c/") {
		return Message{}, false
	}
	parts := strings.Split(strings.TrimPrefix(address.Path, "/c/"), "/") // a topic may stand between the two
	number, _ := strconv.ParseInt(parts[0], 10, 64)
	id, _ := strconv.Atoi(parts[len(parts)-1])
	chat := s.Chat(supergroups - number)
	if chat == nil || len(parts) < 2 {
		return Message{}, false
	}
	message, found := chat.Message(id)
	post, _ := chat.Message(message.Thread)
	if post.From == telegramItself.ID && address.Query().Get("thread") != strconv.Itoa(post.ID) {
		return Message{}, false
	}
	return message, found
}
