package botsim

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-telegram/bot/models"
)

type status = models.ChatMemberType

const (
	creator = models.ChatMemberTypeOwner
	admin   = models.ChatMemberTypeAdministrator
	member  = models.ChatMemberTypeMember
	left    = models.ChatMemberTypeLeft
	kicked  = models.ChatMemberTypeBanned
)

// Rights is what the bot may send to a group.
type Rights int

// The rights that [User.RestrictBot] can give.
const (
	Unrestricted Rights = iota
	NoPhotos
	Muted
)

// Join enters a group, and returns the service message.
func (u *User) Join(group *Chat) []byte {
	defer u.sim.lock()()
	group.members[u.ID] = member
	return u.service(group, models.Message{NewChatMembers: []models.User{u.wire()}})
}

// Leave leaves a group, and returns the service message, which Telegram does
// not always send.
func (u *User) Leave(group *Chat) []byte {
	defer u.sim.lock()()
	delete(group.members, u.ID)
	return u.service(group, models.Message{LeftChatMember: new(u.wire())})
}

// Promote makes a person an admin of the group. A bot is not told of that.
func (c *Chat) Promote(user *User) {
	defer c.sim.lock()()
	c.members[user.ID] = admin
}

// Ban throws a person out of a group, and returns the service message, which
// Telegram does not always send. [User.Join] lets them back in.
func (u *User) Ban(group *Chat, user *User) []byte {
	defer u.sim.lock()()
	group.members[user.ID] = kicked
	return u.service(group, models.Message{LeftChatMember: new(user.wire())})
}

// BanUnannounced is [User.Ban] in a large group, where there is no service message. It returns
// the chat_member update, which only a bot that is an admin, and has asked for that kind, gets.
func (u *User) BanUnannounced(group *Chat, user *User) [][]byte {
	defer u.sim.lock()()
	return u.changeMember(group, user, kicked)
}

// LeaveUnannounced is to [User.Leave] what [User.BanUnannounced] is to [User.Ban].
func (u *User) LeaveUnannounced(group *Chat) [][]byte {
	defer u.sim.lock()()
	return u.changeMember(group, u, left)
}

func (u *User) changeMember(group *Chat, user *User, next status) [][]byte {
	before := cmp.Or(group.members[user.ID], left)
	group.members[user.ID] = next
	if group.botStatus != admin || !slices.Contains(u.sim.webhook.AllowedUpdates, "chat_member") {
		return nil
	}
	return [][]byte{u.sim.update(models.Update{ChatMember: &models.ChatMemberUpdated{
		Chat: group.wire(), From: u.wire(), Date: int(u.sim.now.Unix()),
		OldChatMember: *wireMember(user.wire(), before, Unrestricted),
		NewChatMember: *wireMember(user.wire(), next, Unrestricted),
	}})}
}

// HideMembers hides the group's members, or shows them again. While they are
// hidden, only a bot that is an admin may ask after one. A bot is not told of that.
func (c *Chat) HideMembers(hidden bool) {
	defer c.sim.lock()()
	c.hidesMembers = hidden
}

// PromoteBot makes the bot an admin, and returns the my_chat_member update.
func (u *User) PromoteBot(group *Chat) [][]byte {
	defer u.sim.lock()()
	return u.changeBot(group, admin, Unrestricted)
}

// AddBot adds the bot to a group. It returns my_chat_member and the service
// message, which Telegram sends in either order, or none if the bot is there.
func (u *User) AddBot(group *Chat) [][]byte {
	defer u.sim.lock()()
	if group.botStatus == member || group.botStatus == admin {
		return nil
	}
	updates := u.changeBot(group, member, Unrestricted)
	joined := u.service(group, models.Message{NewChatMembers: []models.User{u.sim.bot}})
	return append(updates, joined)
}

// RemoveBot throws the bot out, and returns my_chat_member and the service message.
func (u *User) RemoveBot(group *Chat) [][]byte {
	defer u.sim.lock()()
	updates := u.changeBot(group, kicked, Unrestricted)
	removed := u.service(group, models.Message{LeftChatMember: new(u.sim.bot)})
	return append(updates, removed)
}

// RestrictBot mutes the bot, forbids it photos or lifts both, and returns the
// my_chat_member update. Leave that undelivered to mimic a change of the whole
// group's permissions, of which a bot is not told.
func (u *User) RestrictBot(group *Chat, rights Rights) [][]byte {
	defer u.sim.lock()()
	return u.changeBot(group, group.botStatus, rights)
}

// Upgrade turns a group into a supergroup, which has a new id and no messages.
// The updates are the service messages in the old chat and in the new one;
// Telegram sends them in either order, and [User.UpgradeCompanion] with them.
func (u *User) Upgrade(group *Chat) (supergroup *Chat, updates [][]byte) {
	defer u.sim.lock()()
	if group.kind != Group || group.upgradedTo != 0 {
		panic("botsim: only a basic group can be upgraded, and only once")
	}
	supergroup = u.sim.newChat(Supergroup, group.title)
	supergroup.members = maps.Clone(group.members)
	supergroup.botStatus = group.botStatus
	supergroup.rights = group.rights
	group.upgradedTo = supergroup.ID
	return supergroup, [][]byte{
		u.service(group, models.Message{MigrateToChatID: supergroup.ID}),
		u.service(supergroup, models.Message{MigrateFromChatID: group.ID}),
	}
}

// UpgradeCompanion returns the my_chat_member update that comes with an upgrade,
// before or after its other signs. It reads as if the bot had just been added.
func (u *User) UpgradeCompanion(supergroup *Chat) []byte {
	defer u.sim.lock()()
	return u.botChanged(supergroup, wireMember(u.sim.bot, left, Unrestricted))
}

// Retitle renames a group, and returns the service message.
func (u *User) Retitle(group *Chat, title string) []byte {
	defer u.sim.lock()()
	group.title = title
	return u.service(group, models.Message{NewChatTitle: title})
}

// CloseTopic closes a forum's topic, and returns the service message. The bot
// can still edit its messages there, but can send none.
func (u *User) CloseTopic(forum *Chat, topic int) []byte {
	defer u.sim.lock()()
	forum.topics[topic] = false
	return u.service(forum, models.Message{MessageThreadID: topic, IsTopicMessage: true, ForumTopicClosed: &models.ForumTopicClosed{}})
}

// ReopenTopic undoes [User.CloseTopic], and returns the service message.
func (u *User) ReopenTopic(forum *Chat, topic int) []byte {
	defer u.sim.lock()()
	forum.topics[topic] = true
	return u.service(forum, models.Message{MessageThreadID: topic, IsTopicMessage: true, ForumTopicReopened: &models.ForumTopicReopened{}})
}

func (u *User) service(chat *Chat, m models.Message) []byte {
	m.ID = chat.nextMessageID()
	m.From = new(u.wire())
	m.Chat = chat.wire()
	m.Date = int(u.sim.now.Unix())
	return u.sim.update(models.Update{Message: &m})
}

// changeBot returns the my_chat_member update, or none if nothing changes.
func (u *User) changeBot(chat *Chat, status status, rights Rights) [][]byte {
	if chat.botStatus == status && chat.rights == rights {
		return nil
	}
	before := wireMember(u.sim.bot, chat.botStatus, chat.rights)
	chat.botStatus = status
	chat.rights = rights
	return [][]byte{u.botChanged(chat, before)}
}

func (u *User) botChanged(chat *Chat, before *models.ChatMember) []byte {
	return u.sim.update(models.Update{MyChatMember: &models.ChatMemberUpdated{
		Chat: chat.wire(), From: u.wire(), Date: int(u.sim.now.Unix()),
		OldChatMember: *before, NewChatMember: *wireMember(u.sim.bot, chat.botStatus, chat.rights),
	}})
}

func (s *Sim) getChat(r *request) (any, *Error) {
	chat, refusal := s.reach(r)
	if refusal != nil {
		return nil, refusal
	}
	info := models.ChatFullInfo{ID: chat.ID, Type: models.ChatType(chat.wireType()), Title: chat.title, LinkedChatID: chat.channel}
	return info, chat.checkNotUpgraded()
}

func (s *Sim) getChatMember(r *request) (any, *Error) {
	chat, refusal := s.reach(r)
	if refusal != nil {
		return nil, refusal
	}
	id := r.number("user_id")
	user := s.users[id]
	switch {
	case chat.upgradedTo != 0:
		return nil, chat.checkNotUpgraded()
	case id == s.bot.ID:
		return wireMember(s.bot, chat.botStatus, chat.rights), nil
	case chat.hidesMembers && chat.botStatus != admin:
		return nil, BadRequest("CHAT_ADMIN_REQUIRED")
	case user == nil:
		return nil, BadRequest("user not found")
	case user.Private == chat:
		return wireMember(user.wire(), member, Unrestricted), nil
	default:
		return wireMember(user.wire(), cmp.Or(chat.members[id], left), Unrestricted), nil
	}
}

func (s *Sim) getChatAdministrators(r *request) (any, *Error) {
	chat, refusal := s.reach(r)
	switch {
	case refusal != nil:
		return nil, refusal
	case chat.upgradedTo != 0:
		return nil, chat.checkNotUpgraded()
	case chat.kind == private:
		return nil, BadRequest("there are no administrators in the private chat")
	}
	admins := []*models.ChatMember{}
	for _, id := range slices.Sorted(maps.Keys(chat.members)) {
		if chat.isAdmin(id) {
			admins = append(admins, wireMember(s.users[id].wire(), chat.members[id], Unrestricted))
		}
	}
	if chat.botStatus == admin {
		admins = append(admins, wireMember(s.bot, admin, Unrestricted))
	}
	return admins, nil
}

func (c *Chat) isAdmin(user int64) bool {
	return c.members[user] == creator || c.members[user] == admin
}

func wireMember(user models.User, status status, rights Rights) *models.ChatMember {
	wire := &models.ChatMember{Type: status}
	switch {
	case status == creator:
		wire.Owner = &models.ChatMemberOwner{User: &user}
	case status == admin:
		wire.Administrator = &models.ChatMemberAdministrator{User: user, CanManageChat: true}
	case status == left:
		wire.Left = &models.ChatMemberLeft{User: &user}
	case status == kicked:
		wire.Banned = &models.ChatMemberBanned{User: &user}
	case rights == Unrestricted:
		wire.Member = &models.ChatMemberMember{User: &user}
	default:
		wire.Type = models.ChatMemberTypeRestricted
		wire.Restricted = &models.ChatMemberRestricted{User: &user, IsMember: true, CanSendMessages: rights != Muted}
	}
	return wire
}
