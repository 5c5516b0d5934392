package botsim

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-telegram/bot/models"
)

const (
	maxCommands           = 100
	maxCommandDescription = 256 // characters, as are the next two
	maxDescription        = 512
	maxShortDescription   = 120
)

// Command is a line of the bot's command menu.
type Command struct {
	Name        string `json:"command"` // without the slash
	Description string `json:"description"`
}

// profile is what the bot has said of itself. The language "" is for everyone else.
type profile struct {
	menus       map[menuKey][]Command
	long, short map[string]string // descriptions, by language
	photo       string            // empty if the bot has none
}

type menuKey struct {
	scope    scope
	language string
}

type scope struct {
	Type string `json:"type"`
	Chat int64  `json:"chat_id"`
	User int64  `json:"user_id"`
}

var (
	validCommand  = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)
	validLanguage = regexp.MustCompile(`^(?:[a-z]{2})?$`)
	scopeTypes    = []string{
		"default", "all_private_chats", "all_group_chats", "all_chat_administrators", "chat", "chat_administrators", "chat_member",
	}
)

// Menu returns the commands that Telegram offers the person in a chat: those of
// the narrowest scope that has any, in the person's language if there are such.
func (u *User) Menu(chat *Chat) []Command {
	defer u.sim.lock()()
	for _, scope := range u.scopes(chat) {
		for _, language := range []string{u.profile.Language, ""} {
			if menu := u.sim.profile.menus[menuKey{scope, language}]; len(menu) > 0 {
				return slices.Clone(menu)
			}
		}
	}
	return nil
}

func (u *User) scopes(chat *Chat) []scope {
	if chat.kind == private {
		return []scope{{Type: "chat", Chat: chat.ID}, {Type: "all_private_chats"}, {Type: "default"}}
	}
	scopes := []scope{
		{Type: "chat_member", Chat: chat.ID, User: u.ID},
		{Type: "chat_administrators", Chat: chat.ID},
		{Type: "chat", Chat: chat.ID},
		{Type: "all_chat_administrators"},
		{Type: "all_group_chats"},
		{Type: "default"},
	}
	if chat.isAdmin(u.ID) {
		return scopes
	}
	return slices.DeleteFunc(scopes, func(s scope) bool { return strings.HasSuffix(s.Type, "administrators") })
}

// Descriptions returns what a speaker of a language reads about the bot: in an
// empty chat, and on its profile.
func (s *Sim) Descriptions(language string) (long, short string) {
	defer s.lock()()
	p := s.profile
	return cmp.Or(p.long[language], p.long[""]), cmp.Or(p.short[language], p.short[""])
}

func (s *Sim) getMe(*request) (any, *Error) {
	me := s.bot
	me.CanJoinGroups = !s.config.NoGroups
	return me, nil
}

func (s *Sim) setMyCommands(r *request) (any, *Error) {
	var menu []Command
	if refusal := r.decode("commands", &menu); refusal != nil {
		return nil, refusal
	}
	key, refusal := r.menuKey()
	if refusal != nil {
		return nil, refusal
	}
	switch {
	case !slices.Contains(scopeTypes, key.scope.Type):
		return nil, BadRequest("can't parse BotCommandScope: Unsupported type specified")
	case len(menu) > maxCommands:
		return nil, BadRequest("BOT_COMMANDS_TOO_MUCH")
	}
	for _, command := range menu {
		if !validCommand.MatchString(command.Name) {
			return nil, BadRequest("BOT_COMMAND_INVALID")
		}
		if command.Description == "" || utf8.RuneCountInString(command.Description) > maxCommandDescription {
			return nil, BadRequest("BOT_COMMAND_DESCRIPTION_INVALID")
		}
	}
	s.profile.menus[key] = menu
	return true, nil
}

// menuKey reads which menu a request is about.
func (r *request) menuKey() (menuKey, *Error) {
	key := menuKey{scope{Type: "default"}, r.fields["language_code"]}
	refusal := r.decode("scope", &key.scope)
	return key, cmp.Or(refusal, r.checkLanguage())
}

func (s *Sim) setMyDescription(r *request) (any, *Error) {
	return r.describe(s.profile.long, "description", maxDescription, "BOT_DESC_INVALID")
}

func (s *Sim) setMyShortDescription(r *request) (any, *Error) {
	return r.describe(s.profile.short, "short_description", maxShortDescription, "BOT_SHARETEXT_INVALID")
}

func (r *request) describe(descriptions map[string]string, field string, limit int, tooLong string) (any, *Error) {
	if refusal := r.checkLanguage(); refusal != nil {
		return nil, refusal
	}
	if utf8.RuneCountInString(r.fields[field]) > limit {
		return nil, BadRequest(tooLong)
	}
	descriptions[r.fields["language_code"]] = r.fields[field]
	return true, nil
}

func (r *request) checkLanguage() *Error {
	if !validLanguage.MatchString(r.fields["language_code"]) {
		return BadRequest("invalid language code specified")
	}
	return nil
}

// getMyCommands answers for exactly one scope and language, with no fallback.
func (s *Sim) getMyCommands(r *request) (any, *Error) {
	key, refusal := r.menuKey()
	return append([]Command{}, s.profile.menus[key]...), refusal
}

func (s *Sim) getMyDescription(r *request) (any, *Error) {
	description := s.profile.long[r.fields["language_code"]]
	return models.BotDescription{Description: description}, r.checkLanguage()
}

func (s *Sim) getMyShortDescription(r *request) (any, *Error) {
	description := s.profile.short[r.fields["language_code"]]
	return models.BotShortDescription{ShortDescription: description}, r.checkLanguage()
}

// BotPhoto returns the bot's profile picture, which is empty if it has none.
func (s *Sim) BotPhoto() []byte {
	defer s.lock()()
	return []byte(s.profile.photo)
}

// SetBotPhoto is the bot's owner giving it a picture through @BotFather.
func (s *Sim) SetBotPhoto(photo []byte) {
	defer s.lock()()
	s.profile.photo = string(photo)
}

// getUserProfilePhotos knows the bot's picture only: people have none here.
func (s *Sim) getUserProfilePhotos(r *request) (any, *Error) {
	id := r.number("user_id")
	if id != s.bot.ID && s.users[id] == nil {
		return nil, BadRequest("user not found")
	}
	photos := [][]models.PhotoSize{}
	if id == s.bot.ID && s.profile.photo != "" {
		photos = append(photos, wirePhoto(Message{PhotoID: "profile", photo: s.profile.photo}))
	}
	return models.UserProfilePhotos{TotalCount: len(photos), Photos: photos}, nil
}

// setMyProfilePhoto takes only a fresh upload of a JPEG.
func (s *Sim) setMyProfilePhoto(r *request) (any, *Error) {
	var input struct{ Type, Photo string }
	if refusal := r.decode("photo", &input); refusal != nil {
		return nil, refusal
	}
	name, isUpload := strings.CutPrefix(input.Photo, "attach://")
	if input.Type != "static" || !isUpload {
		return nil, BadRequest("photo must be uploaded as a file")
	}
	photo := r.files[name]
	if refusal := checkPhoto(photo); refusal != nil {
		return nil, refusal
	}
	const jpegStart = "\xff\xd8"
	if !strings.HasPrefix(photo, jpegStart) {
		return nil, BadRequest("PHOTO_EXT_INVALID")
	}
	s.profile.photo = photo
	return true, nil
}
