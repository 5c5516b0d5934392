// Package botsim is a simulated Telegram Bot API, for tests and the playground.
// It keeps chats, members and messages, and refuses what Telegram refuses, in
// Telegram's words.
//
// The bot reaches it over HTTP: serve a [Sim], or use [Sim.Client] with [URL].
// People act through methods of [User] and [Chat], which change the world and
// return the JSON of the updates that Telegram would send. Nothing is delivered
// by itself: give the JSON to the handler, or to [Sim.Queue] for a poller.
//
//	sim := botsim.New(botsim.Config{})
//	sasha := sim.NewUser("Саша")
//	group := sim.NewChat(botsim.Supergroup, "Настолки", sasha)
//	handle(sasha.AddBot(group)...)
//	greeting := group.Last()
//	button, _ := greeting.Button("Новая партия")
//	tap := sasha.Tap(greeting, button.Data)
//	handle(tap.Update)
//	answer, answered := tap.Answer()
//
// Everything is safe for concurrent use, and what is handed out is a copy.
package botsim

import (
	"cmp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/go-telegram/bot/models"
)

const (
	// Token is the bot's token, unless [Config] gives another.
	Token = "7000000001:simulated-token-for-tests-0123456789"
	// Username is the bot's name, without the @, until [Sim.SetUsername].
	Username = "finaltouch_bot"
	// URL is a server address to use with [Sim.Client], which never dials it.
	URL = "http://botsim.invalid"
)

// Config sets up a [Sim]. Its zero value works.
type Config struct {
	Token       string           // [Token] if empty
	Now         func() time.Time // time.Now if nil
	KeepCalls   bool             // keep the log that [Sim.Calls] reads
	LimitGroups bool             // answer 429 to a group's 21st write in a minute
	NoGroups    bool             // getMe says that the bot may not join groups
}

// Sim is one bot's Telegram.
type Sim struct {
	config Config
	bot    models.User

	mu      sync.Mutex
	now     time.Time // read from the clock once for each hold of mu
	changed chan struct{}
	users   map[int64]*User
	chats   map[int64]*Chat
	taps    map[string]*Tap   // those that may still be answered
	photos  map[string]string // the latest uploads, by file id
	last    struct{ chat, message, update, tap, photo int }

	hook  func(Call) Fault
	calls []Call
	late  []lateCall // in order of landing

	queue    []queuedUpdate
	poller   *poller
	webhook  Webhook
	backlog  int // see SetBacklog
	cutOffAt time.Time
	profile  profile
}

// New returns a Telegram with the bot and no one else.
func New(config Config) *Sim {
	config.Token = cmp.Or(config.Token, Token)
	if config.Now == nil {
		config.Now = time.Now
	}
	digits, _, _ := strings.Cut(config.Token, ":")
	id, _ := strconv.ParseInt(digits, 10, 64)
	return &Sim{
		config:  config,
		bot:     models.User{ID: cmp.Or(id, 1), IsBot: true, FirstName: "Последний штрих", Username: Username},
		users:   map[int64]*User{},
		chats:   map[int64]*Chat{},
		taps:    map[string]*Tap{},
		photos:  map[string]string{},
		profile: profile{menus: map[menuKey][]Command{}, long: map[string]string{}, short: map[string]string{}},
	}
}

// BotID returns the bot's user id: the digits that open its token.
func (s *Sim) BotID() int64 { return s.bot.ID }

// Username returns the bot's present name, without the @.
func (s *Sim) Username() string {
	defer s.lock()()
	return s.bot.Username
}

// SetUsername renames the bot. It is not told, but getMe and its own messages
// bear the new name, and links to the old one lead nowhere.
func (s *Sim) SetUsername(username string) {
	defer s.lock()()
	s.bot.Username = username
}

// Chat returns the chat with an id, or nil. A private chat has its user's id.
func (s *Sim) Chat(id int64) *Chat {
	defer s.lock()()
	return s.chats[id]
}

// Changed returns a channel that is closed at the next change to a chat's
// messages or to the queue of updates.
func (s *Sim) Changed() <-chan struct{} {
	defer s.lock()()
	return s.nextChange()
}

func (s *Sim) nextChange() <-chan struct{} {
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	return s.changed
}

func (s *Sim) announceChange() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

// lock takes the mutex, reads the clock and runs the late calls that are due. They run here and not
// on timers, so that they follow any clock and leave no goroutine behind. Use it as: defer s.lock()()
func (s *Sim) lock() (unlock func()) {
	now := s.config.Now()
	s.mu.Lock()
	s.landLateCalls(now)
	s.now = now
	return s.mu.Unlock
}
