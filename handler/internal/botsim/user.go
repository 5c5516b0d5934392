package botsim

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/go-telegram/bot/models"
)

// User is a person. Their methods return updates whether or not privacy mode
// would let them through, and do not ask whether the person may do the thing.
type User struct {
	ID      int64
	Private *Chat // their chat with the bot; it has the same id

	sim         *Sim
	profile     Profile
	deactivated bool
	invalidPeer bool
}

// Profile is what Telegram tells a bot about a person.
type Profile struct {
	FirstName, LastName, Username, Language string
}

// NewUser makes a Russian-speaking person who has never written to the bot.
func (s *Sim) NewUser(firstName string) *User {
	defer s.lock()()
	id := 5_000_000_001 + int64(len(s.users)) // past 32 bits, as real ids are
	user := &User{ID: id, sim: s, profile: Profile{FirstName: firstName, Language: "ru"}}
	user.Private = &Chat{ID: id, sim: s, kind: private, botStatus: left, topics: map[int]bool{}}
	s.users[id] = user
	s.chats[id] = user.Private
	return user
}

// Profile returns the person's names and language.
func (u *User) Profile() Profile {
	defer u.sim.lock()()
	return u.profile
}

// SetProfile changes them. The bot sees that in the person's next update.
func (u *User) SetProfile(profile Profile) {
	defer u.sim.lock()()
	u.profile = profile
}

// Rename changes the first name alone.
func (u *User) Rename(firstName string) {
	defer u.sim.lock()()
	u.profile.FirstName = firstName
}

// Draft is a message that needs more than its text.
type Draft struct {
	Text    string
	Topic   int // a forum's topic
	ReplyTo int // a message's id; in a supergroup that makes a reply thread
	// As hides the sender behind a chat: the group itself, for an anonymous
	// admin, or a channel.
	As *Chat
	// Attachment makes Text a caption, or drops it if there can be none.
	Attachment Attachment
	// ForwardedFrom is who wrote the message that is being forwarded.
	ForwardedFrom *User
}

// The stand-ins that Telegram names as the sender of a message sent as a chat.
var (
	anonymousAdmin = models.User{ID: 1087968824, IsBot: true, FirstName: "Group", Username: "GroupAnonymousBot"}
	channelSender  = models.User{ID: 136817688, IsBot: true, FirstName: "Channel", Username: "Channel_Bot"}
)

// Say types a text or a command. In the private chat that starts the bot.
func (u *User) Say(chat *Chat, text string) []byte {
	return u.Send(chat, Draft{Text: text})
}

// Send is [User.Say] in a topic, in reply, as a chat, or with an attachment.
func (u *User) Send(chat *Chat, draft Draft) []byte {
	defer u.sim.lock()()
	m := Message{Topic: draft.Topic, Attachment: draft.Attachment, sender: u.wire()}
	if draft.Attachment.takesText() {
		m.Text, m.Entities = trim(draft.Text, withTappable(draft.Text, nil))
	}
	if draft.ForwardedFrom != nil {
		m.origin = &models.MessageOrigin{
			Type:              models.MessageOriginTypeUser,
			MessageOriginUser: &models.MessageOriginUser{Date: int(u.sim.now.Unix()), SenderUser: draft.ForwardedFrom.wire()},
		}
	}
	if draft.As != nil {
		m.senderChat = new(draft.As.wire())
		m.sender = channelSender
		if draft.As == chat {
			m.sender = anonymousAdmin
		}
	}
	chat.replyTo(&m, draft.ReplyTo)
	if chat.kind == private {
		chat.botStatus = member
		u.invalidPeer = false
	}
	m = chat.add(m)
	return u.sim.update(models.Update{Message: chat.wireMessage(m)})
}

// Edit changes the text of a message, and returns the edited_message update.
func (u *User) Edit(message Message, text string) []byte {
	defer u.sim.lock()()
	chat := u.sim.chats[message.Chat]
	m := chat.find(message.ID)
	if m == nil || m.FromBot {
		panic("botsim: only a person's live message can be edited")
	}
	m.Text, m.Entities = trim(text, withTappable(text, nil))
	m.Edited = u.sim.now
	u.sim.announceChange()
	return u.sim.update(models.Update{EditedMessage: chat.wireMessage(*m)})
}

// Follow opens a link to the bot and goes through with it. A plain or a start
// link presses Start in the private chat. A startgroup link adds the bot to
// group, which may be nil for the others, and starts it there. A link to
// anywhere else, such as a name that the bot no longer has, gives no update.
func (u *User) Follow(link string, group *Chat) [][]byte {
	username := u.sim.Username()
	query, ours := parseBotLink(link, username)
	if !ours {
		return nil
	}
	if query.Has("startgroup") {
		updates := u.AddBot(group)
		start := u.Say(group, "/start@"+username+payload(query.Get("startgroup")))
		return append(updates, start)
	}
	updates := u.Unblock()
	start := u.Say(u.Private, "/start"+payload(query.Get("start")))
	return append(updates, start)
}

var validPayload = regexp.MustCompile(`^[\w-]{1,64}$`)

// payload is what follows /start. Telegram's apps drop one that breaks the rules.
func payload(parameter string) string {
	if !validPayload.MatchString(parameter) {
		return ""
	}
	return " " + parameter
}

func parseBotLink(link, username string) (query url.Values, ours bool) {
	address, err := url.Parse(withScheme(link))
	if err != nil || address.Host != "t.me" || !strings.EqualFold(address.Path, "/"+username) {
		return nil, false
	}
	return address.Query(), true
}

func withScheme(link string) string {
	if strings.HasPrefix(link, "t.me/") {
		return "https://" + link
	}
	return link
}

// Block blocks the bot, and returns the my_chat_member update.
func (u *User) Block() [][]byte {
	defer u.sim.lock()()
	return u.changeBot(u.Private, kicked, Unrestricted)
}

// Unblock returns the my_chat_member update, or none if the bot was not blocked.
func (u *User) Unblock() [][]byte {
	defer u.sim.lock()()
	if u.Private.botStatus != kicked {
		return nil
	}
	return u.changeBot(u.Private, member, Unrestricted)
}

// DeleteAccount deletes the person's account. A bot is not told of that.
func (u *User) DeleteAccount() {
	defer u.sim.lock()()
	u.deactivated = true
}

// InvalidatePeer makes the person's chat answer 400 PEER_ID_INVALID until they
// next write there. A bot is not told of that.
func (u *User) InvalidatePeer() {
	defer u.sim.lock()()
	u.invalidPeer = true
}

func (u *User) wire() models.User {
	p := u.profile
	return models.User{ID: u.ID, FirstName: p.FirstName, LastName: p.LastName, Username: p.Username, LanguageCode: p.Language}
}
