package simulation

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/botsim"
)

// player is a person, who knows nothing but what their chats show.
type player struct {
	*botsim.User
	w           *world
	bell        chan struct{} // rings when a chat has something for them
	blocked     bool
	silentUntil time.Time
	seen        []botsim.Message // lately, as an app that is behind would still show them
	tapped      map[messageVersion]int
}

type messageVersion struct {
	id     int
	edited time.Time
}

// club is a group with its regulars.
type club struct {
	chat    *botsim.Chat
	kind    botsim.Kind
	admin   *player
	members []*player
	topics  []int
	botOut  bool
	left    map[*player]time.Time // when each last went
	banned  map[*player]bool      // whether that was by a ban
	post    int                   // a channel's, under which people comment
	// Telegram keeps a chat's messages in order, so none is typed while the news of an upgrade is on its way.
	upgrading bool
}

// buttonData is a button's callback data, taken apart.
type buttonData struct {
	verb, game string
	number     int
	value      string
}

func readButton(data string) buttonData {
	parts := append(strings.Split(data, ":"), "", "", "")
	number, _ := strconv.Atoi(parts[2])
	return buttonData{verb: parts[0], game: parts[1], number: number, value: parts[3]}
}

// buttonsFor returns the data of a message's buttons that have one of these verbs.
func buttonsFor(m botsim.Message, verbs ...string) (data []string) {
	for _, row := range m.Keyboard {
		for _, button := range row {
			if verb, _, _ := strings.Cut(button.Data, ":"); slices.Contains(verbs, verb) {
				data = append(data, button.Data)
			}
		}
	}
	return data
}

// The long names fill a game's record as far as names can.
var playerNames = []string{
	"Саша", "саша", "Аня <3", "🎨/casino", "casino.com", "<b>&", "\u3164", "שרה",
	strings.Repeat("Щ", 64), strings.Repeat(`"🎨`, 20),
}

func (w *world) populate() {
	for range 7 {
		p := &player{User: w.telegram.NewUser(""), w: w, bell: make(chan struct{}, 1), tapped: map[messageVersion]int{}}
		p.rename()
		w.people = append(w.people, p)
		w.within(time.Hour, p.live)
	}
	for _, kind := range []botsim.Kind{botsim.Group, botsim.Group, botsim.Supergroup, botsim.Forum} {
		c := &club{kind: kind, topics: []int{0}, left: map[*player]time.Time{}, banned: map[*player]bool{}}
		var users []*botsim.User
		for _, n := range w.dice.Perm(len(w.people))[:oneOf(w, 2, 4, 5, 6)] {
			c.members = append(c.members, w.people[n])
			users = append(users, w.people[n].User)
		}
		c.admin = c.members[0]
		c.chat = w.telegram.NewChat(kind, oneOf(w, playerNames...), users...)
		if kind == botsim.Forum {
			c.topics = append(c.topics, c.chat.NewTopic(), c.chat.NewTopic())
		}
		if kind == botsim.Supergroup {
			post, _ := w.telegram.NewChat(botsim.Channel, "Новости", c.admin.User).PostWithComments(c.chat, "Играем?")
			c.post = post.ID
		}
		w.clubs = append(w.clubs, c)
		w.post(c.admin.AddBot(c.chat)...)
	}
}

func (p *player) live() {
	w := p.w
	for !w.over {
		w.sleep(w.upTo(oneOf(w, 300*time.Millisecond, 3*time.Second, 10*time.Second, 30*time.Second)))
		if silence := time.Until(p.silentUntil); silence > 0 {
			w.sleep(silence)
			continue
		}
		if !w.calm && w.chance(0.1) {
			p.makeMischief()
		}
		p.act()
	}
}

// act does what a chat asks of them. If none does, they wait for that, and in the end get bored.
func (p *player) act() {
	if p.answerHand() {
		return
	}
	if p.answerLobby() {
		return
	}
	rang := p.waitForBell()
	if !rang {
		p.lookAround()
	}
}

func (p *player) ring() {
	p.w.within(time.Second, func() {
		select {
		case p.bell <- struct{}{}:
		default:
		}
	})
}

// waitForBell reports false if they got bored first.
func (p *player) waitForBell() bool {
	patience := time.After(p.w.upTo(6 * time.Hour))
	p.w.Unlock()
	defer p.w.Lock()
	select {
	case <-p.bell:
		return true
	case <-patience:
		return false
	}
}

// answerHand moves, returns to a game or answers an offer, if the private chat asks for that.
func (p *player) answerHand() bool {
	if p.blocked {
		return false
	}
	asking := slices.DeleteFunc(p.Private.BotMessages(), func(m botsim.Message) bool {
		givenUp := p.tapped[messageVersion{m.ID, m.Edited}] >= 2
		return givenUp || buttonsFor(m, "pick", "join", "agree", "agree-pace", "take-win", "replace") == nil
	})
	if len(asking) == 0 {
		return false
	}
	m := oneOf(p.w, asking...)
	p.tapped[messageVersion{m.ID, m.Edited}]++
	switch {
	case buttonsFor(m, "pick") != nil:
		p.takeTurn(m)
	case buttonsFor(m, "quit") != nil && p.w.chance(0.1):
		p.tapAny(m, "quit") // declines an invitation
	case p.w.calm || p.w.chance(0.7):
		p.tapAny(m, "join", "agree", "decline", "agree-pace", "decline-pace", "take-win", "play-on", "replace")
	}
	return true
}

// takeTurn taps one button of a hand.
func (p *player) takeTurn(m botsim.Message) {
	finish, canFinish := m.Button("💰")
	switch {
	case canFinish && p.w.chance(0.9):
		p.tap(m, finish.Data)
	case buttonsFor(m, "hint") != nil && p.w.chance(0.005):
		p.tapAny(m, "hint")
	case buttonsFor(m, "move") != nil && p.w.chance(0.9):
		p.tapAny(m, "move")
	case p.w.chance(0.8):
		p.layAtOnce(m)
	default:
		p.tapAny(m, "pick")
	}
}

// layAtOnce moves with no pick, as the first release's buttons do. It spares the run most picks.
func (p *player) layAtOnce(m botsim.Message) {
	pick := oneOf(p.w, buttonsFor(m, "pick")...)
	p.tap(m, strings.Replace(pick, "pick", "move", 1))
}

// answerLobby does something in one of the lobbies that they can see.
func (p *player) answerLobby() bool {
	w := p.w
	if w.enoughGames() || w.chance(0.3) {
		return false
	}
	for _, c := range p.clubs() {
		m, found := newest(c.chat, "quit")
		if !found {
			continue
		}
		verb := oneOf(w, "join", "join", "join", "join", "join", "join", "join", "hire", "ask-level", "fire",
			"pace", "pace", "goal", "pair", "start", "start", "stop-waiting", "quit")
		if len(c.members) > game.MaxPlayers && w.chance(0.6) {
			verb = "join" // so that enough people gather for two tables
		}
		if own, seated := newest(p.Private, "start"); seated && verb == "start" && w.chance(0.5) {
			m = own
		}
		p.tapAny(m, verb)
		if verb == "ask-level" {
			p.follow(c.chat, []string{"choose-level"})
		}
		return true
	}
	return false
}

// lookAround is what they do when nothing has rung for hours.
func (p *player) lookAround() {
	w := p.w
	chat := p.anyChat()
	_, hasRematch := newest(chat, "rematch")
	_, hasNew := newest(chat, "new")
	switch {
	case w.chance(0.1):
		p.sayPrivately("/hand")
	case w.chance(0.01): // seldom, since each page searches a whole game
		p.follow(p.Private, []string{"review", "review"})
	case w.enoughGames():
		p.tapNewest(p.Private, "quit")
	case w.chance(0.2):
		p.command("/new", "solo-goal", "solo")
	case w.chance(0.15):
		p.inviteFriends()
	case hasRematch && w.chance(0.3):
		p.tapNewest(chat, "rematch")
	case hasNew && w.chance(0.2):
		p.tapNewest(chat, "new")
	default:
		p.sayInClub("/new")
	}
	p.ring()
}

// inviteFriends sends a link to some people, who open it sooner or later, and then starts the game or cancels it.
func (p *player) inviteFriends() {
	w := p.w
	p.command("/help", "invite-friend", "pace goal")
	lobby, _ := newest(p.Private, "pace")
	for _, button := range lobby.Buttons() {
		share, err := url.Parse(button.URL)
		if err != nil || !share.Query().Has("url") {
			continue
		}
		for range 1 + w.dice.IntN(4) {
			friend := oneOf(w, w.people...)
			w.within(oneOf(w, 5*time.Second, 5*time.Second, time.Hour), func() { friend.followLink(share.Query().Get("url")) })
		}
	}
	p.follow(p.Private, []string{"pair", "pair", oneOf(w, "start", "start", "start", "quit")})
}

func (p *player) clubs() []*club {
	return slices.DeleteFunc(slices.Clone(p.w.clubs), func(c *club) bool {
		return c.botOut || !slices.Contains(c.members, p)
	})
}

func (p *player) anyChat() *botsim.Chat {
	if clubs := p.clubs(); len(clubs) > 0 && p.w.chance(0.5) {
		return oneOf(p.w, clubs...).chat
	}
	return p.Private
}

func (p *player) sayPrivately(text string) {
	if !p.blocked {
		p.w.post(p.Say(p.Private, text))
	}
}

// sayInClub returns the chat in which they said it, or nil.
func (p *player) sayInClub(command string) *botsim.Chat {
	clubs := slices.DeleteFunc(p.clubs(), func(c *club) bool { return c.upgrading })
	if len(clubs) == 0 {
		return nil
	}
	c := oneOf(p.w, clubs...)
	draft := botsim.Draft{Text: command + "@" + p.w.telegram.Username(), Topic: oneOf(p.w, c.topics...)}
	if p.w.chance(0.3) {
		draft.ReplyTo = c.post
	}
	if p == c.admin && p.w.chance(0.1) {
		draft.As = c.chat
	}
	p.w.post(p.Send(c.chat, draft))
	return c.chat
}

// command types a command in private, and goes through its replies' buttons.
func (p *player) command(text string, steps ...string) {
	p.sayPrivately(text)
	p.follow(p.Private, steps)
}

// follow takes steps, each of which lists the verbs to choose among.
func (p *player) follow(chat *botsim.Chat, steps []string) {
	for _, verbs := range steps {
		p.w.sleep(time.Second + p.w.upTo(5*time.Second))
		p.tapNewest(chat, strings.Fields(verbs)...)
	}
}

func newest(chat *botsim.Chat, verbs ...string) (botsim.Message, bool) {
	for _, m := range slices.Backward(chat.BotMessages()) {
		if buttonsFor(m, verbs...) != nil {
			return m, true
		}
	}
	return botsim.Message{}, false
}

func (p *player) tapNewest(chat *botsim.Chat, verbs ...string) {
	m, _ := newest(chat, verbs...)
	p.tapAny(m, verbs...)
}

// tapAny taps a button with one of these verbs, if the message has any.
func (p *player) tapAny(m botsim.Message, verbs ...string) {
	if choices := buttonsFor(m, verbs...); len(choices) > 0 {
		p.tap(m, oneOf(p.w, choices...))
	}
}

// tap presses a button, and now and then more than once.
func (p *player) tap(m botsim.Message, data string) {
	if p.blocked && m.Chat == p.ID {
		return
	}
	button := readButton(data)
	if button.value == "master" && p.w.chance(0.97) {
		return // Master thinks for long
	}
	p.seen = append(lastOf(10, p.seen), m)
	press := p.Tap
	inaccessible := p.w.chance(0.01)
	if inaccessible {
		press = p.TapInaccessible
	}
	for {
		tap := press(m, data)
		p.w.postEvent(&event{body: tap.Update, tap: tap, by: p, button: button, inaccessible: inaccessible})
		if !p.w.chance(0.05) {
			return
		}
	}
}

// readAnswer goes through with a deep link.
func (p *player) readAnswer(tap *event) {
	answer, _ := tap.tap.Answer()
	if answer.URL == "" {
		return
	}
	p.w.judgeLink(tap, answer.URL)
	p.w.within(oneOf(p.w, 10*time.Second, 10*time.Second, time.Hour), func() { p.followLink(answer.URL) })
}

func (p *player) followLink(link string) {
	outOf := slices.DeleteFunc(slices.Clone(p.w.clubs), func(c *club) bool { return slices.Contains(c.members, p) })
	for _, update := range p.Follow(link, nil) {
		p.blocked = false
		p.w.postEvent(&event{body: update, by: p, outOf: outOf})
	}
}
