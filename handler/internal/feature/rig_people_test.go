package feature_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

// user makes someone who has started the bot.
func (r *rig) user(name string) *botsim.User {
	u := r.sim.NewUser(name)
	r.say(u, u.Private, "/start")
	return u
}

func (r *rig) users(count int) (users []*botsim.User) {
	for _, name := range []string{"Саша", "Женя", "Валя", "Слава", "Оля", "Петя"}[:count] {
		users = append(users, r.user(name))
	}
	return users
}

// group makes a group with the bot in it. Its first member is an admin.
func (r *rig) group(kind botsim.Kind, title string, members ...*botsim.User) *botsim.Chat {
	chat := r.sim.NewChat(kind, title, members...)
	r.handle(members[0].AddBot(chat)...)
	return chat
}

func (r *rig) say(u *botsim.User, chat *botsim.Chat, text string) {
	r.t.Helper()
	r.handle(u.Say(chat, text))
}

// find returns the newest of a chat's messages that has a button with this label.
func (r *rig) find(chat *botsim.Chat, label string) (botsim.Message, botsim.Button) {
	r.t.Helper()
	for _, message := range slices.Backward(chat.BotMessages()) {
		if button, found := message.Button(label); found {
			return message, button
		}
	}
	r.t.Fatalf("no button «%s» in %v", label, chat.BotMessages())
	return botsim.Message{}, botsim.Button{}
}

// tapOn makes the update of a tap, but does not deliver it.
func (r *rig) tapOn(u *botsim.User, chat *botsim.Chat, label string) *botsim.Tap {
	r.t.Helper()
	message, button := r.find(chat, label)
	return u.Tap(message, button.Data)
}

func (r *rig) press(u *botsim.User, chat *botsim.Chat, label string) botsim.Answer {
	r.t.Helper()
	return r.deliver(r.tapOn(u, chat, label))
}

func (r *rig) deliver(tap *botsim.Tap) botsim.Answer {
	r.t.Helper()
	r.handle(tap.Update)
	return r.answer(tap)
}

func (r *rig) answer(tap *botsim.Tap) botsim.Answer {
	r.t.Helper()
	answer, answered := tap.Answer()
	if !answered {
		r.t.Fatalf("no answer to %s", tap.Update)
	}
	return answer
}

// asRead takes out what only keeps a line from breaking.
var asRead = strings.NewReplacer("\u00a0", " ", "❤️\u2060", "❤️", "⭐\u2060", "⭐", "💧\u2060", "💧")

// wantText wants each part in the text, or, if it begins with !, not there.
func (r *rig) wantText(got fmt.Stringer, parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		lacking, isNegative := strings.CutPrefix(part, "!")
		if strings.Contains(asRead.Replace(got.String()), lacking) == isNegative {
			r.t.Errorf("want %q in:\n%s", part, got)
		}
	}
}

type popUp botsim.Answer

func (p popUp) String() string { return p.Text }

// showing returns the bot's live messages that hold a text.
func showing(chat *botsim.Chat, text string) []botsim.Message {
	return slices.DeleteFunc(chat.BotMessages(), func(m botsim.Message) bool { return !strings.Contains(m.String(), text) })
}

// only returns the one live message that holds a text.
func (r *rig) only(chat *botsim.Chat, text string) botsim.Message {
	r.t.Helper()
	found := showing(chat, text)
	if len(found) != 1 {
		r.t.Fatalf("want one message with %q, got %d of %v", text, len(found), chat.BotMessages())
	}
	return found[0]
}

func (r *rig) wantNone(chat *botsim.Chat, text string) {
	r.t.Helper()
	if found := showing(chat, text); len(found) > 0 {
		r.t.Errorf("want no message with %q, got %v", text, found)
	}
}

// match is one game and its people, in seat order.
type match struct {
	*rig
	id      string
	chat    *botsim.Chat
	players []*botsim.User
	random  *rand.Rand
}

// lobby opens a lobby and seats the players.
func (r *rig) lobby(chat *botsim.Chat, players ...*botsim.User) *match {
	r.t.Helper()
	r.say(players[0], chat, "/new")
	for _, player := range players[1:] {
		r.press(player, chat, "Присоединиться")
	}
	_, join := r.find(chat, "Присоединиться")
	return r.matchOf(join, chat, players...)
}

func (r *rig) matchOf(button botsim.Button, chat *botsim.Chat, players ...*botsim.User) *match {
	id := strings.Split(button.Data, ":")[1]
	return &match{rig: r, id: id, chat: chat, players: players, random: rand.New(rand.NewPCG(1, 2))}
}

func (m *match) begin() *match {
	m.t.Helper()
	m.press(m.players[0], m.chat, "Начать")
	return m
}

// game starts a game of new people in a new supergroup.
func (r *rig) game(players int) *match {
	r.t.Helper()
	users := r.users(players)
	return r.lobby(r.group(botsim.Supergroup, "Настолки", users...), users...).begin()
}

// solo starts a newcomer's game against the computer.
func (r *rig) solo() *match {
	u := r.user("Саша")
	r.press(u, u.Private, "Начать партию с компьютером")
	_, hint := r.find(u.Private, "Подсказка")
	r.pass(time.Second) // before that, a tap on it is taken for a slip
	return r.matchOf(hint, u.Private, u)
}

func (r *rig) person(u *botsim.User) *records.Person {
	r.t.Helper()
	p, err := r.newTx().Person(r.t.Context(), u.ID)
	r.must(err)
	return p
}

func (m *match) record() *records.Game {
	m.t.Helper()
	g, err := m.newTx().Game(m.t.Context(), m.id)
	m.must(err)
	return g
}

func (m *match) state() *table.Table { return &m.record().Table }

func (m *match) turn() int { return m.state().Game.Turn }

// set puts a position on the table.
func (m *match) set(position string) *match {
	m.t.Helper()
	state, err := game.Parse(position)
	m.must(err)
	next := *m.state()
	next.Game = state
	next.Fresh = 0
	next.Stories.Told = state.Played().Count()
	m.put(next)
	return m
}

// opening is a position in which the first of two seats can improve or smear, but not finish.
const opening = "hands=rybbn/rrggn painting=ninth-wave next=scream money=12/15 turn=10"

// lastMove is one in which the first seat wins by finishing.
const lastMove = "hands=rygbn/rrggn painting=ninth-wave lacks=ygb next=scream money=20/15 turn=30 finished=mona/ ruined=/knight"

func (m *match) onTurn() *botsim.User {
	id := m.state().OnTurn().ID
	return m.players[slices.IndexFunc(m.players, func(u *botsim.User) bool { return u.ID == id })]
}

// hand returns the message that holds this game's turn buttons for a player.
func (m *match) hand(u *botsim.User) botsim.Message {
	m.t.Helper()
	isCard := func(b botsim.Button) bool { return hasMarks(b) && strings.Contains(b.Data, m.id) }
	for _, message := range slices.Backward(u.Private.BotMessages()) {
		if slices.ContainsFunc(message.Buttons(), isCard) {
			return message
		}
	}
	m.t.Fatalf("no turn message in %v", u.Private.BotMessages())
	return botsim.Message{}
}

func hasMarks(b botsim.Button) bool { return strings.ContainsAny(b.Text, "❤⭐🍀💧🟫") }

// lay makes a move with some cards, spelt as in a position.
func (m *match) lay(u *botsim.User, cards string) {
	m.t.Helper()
	m.deliver(u.Tap(m.hand(u), fmt.Sprintf("move:%s:%d:%s", m.id, m.turn(), cards)))
}

// move makes a random legal move.
func (m *match) move() {
	m.t.Helper()
	m.pass(10 * time.Second)
	legal := m.state().Game.AppendMoves(nil)
	m.lay(m.onTurn(), legal[m.random.IntN(len(legal))].Cards.String())
}

func (m *match) playOut() {
	m.t.Helper()
	for m.state().Open() {
		m.move()
	}
}

// win ends the game in favour of the first of two seats.
func (m *match) win() {
	m.t.Helper()
	m.set(lastMove).pass(time.Second) // a solo game ignores a finish in its first second
	m.press(m.players[0], m.players[0].Private, "Победить")
}

// table returns the group's one table.
func (m *match) table() botsim.Message {
	m.t.Helper()
	return m.only(m.chat, "[Мои карты]")
}

// ask types a command a minute later, and returns the chat's last message.
func (r *rig) ask(u *botsim.User, chat *botsim.Chat, command string) botsim.Message {
	r.t.Helper()
	r.pass(time.Minute)
	r.say(u, chat, command)
	return chat.Last()
}

// wantPopUp wants a tap to change nothing, and to say why.
func (r *rig) wantPopUp(tap *botsim.Tap, parts ...string) {
	r.t.Helper()
	var said popUp
	r.wantNoWrite(fmt.Sprint("the tap that is told ", parts), func() { said = popUp(r.deliver(tap)) })
	r.wantText(said, parts...)
}

// wantUntouched runs a step that must leave this game as it is.
func (m *match) wantUntouched(what string, step func()) {
	m.t.Helper()
	before := m.record()
	step()
	if !reflect.DeepEqual(before, m.record()) {
		m.t.Errorf("%s changed the game", what)
	}
}

// walkOut has a player give their seat to the computer.
func (m *match) walkOut(u *botsim.User) {
	m.t.Helper()
	m.ask(u, m.chat, "/leave")
	m.press(u, m.chat, "Да, выйти")
}

// stopBy has someone choose one of the answers to /stop.
func (m *match) stopBy(u *botsim.User, label string) {
	m.t.Helper()
	m.ask(u, m.chat, "/stop")
	m.press(u, m.chat, label)
}

// withoutClock starts a game of new people that has no time limit.
func (r *rig) withoutClock(players int) *match {
	r.t.Helper()
	users := r.users(players)
	m := r.lobby(r.group(botsim.Supergroup, "Настолки", users...), users...)
	r.deliver(users[0].Tap(m.chat.Last(), "pace:"+m.id+":0:untimed"))
	return m.begin()
}

// gathering opens a lobby that so many people have asked to join.
func (r *rig) gathering(people int) *match {
	r.t.Helper()
	users := r.users(min(people, 6))
	for n := len(users); n < people; n++ {
		users = append(users, r.user(fmt.Sprint("Гость ", n+1)))
	}
	m := r.lobby(r.group(botsim.Supergroup, "Настолки", users...), users...)
	r.pass(2 * time.Minute)
	return m
}

// watcher makes a member of the group who has no seat.
func (m *match) watcher(name string) *botsim.User {
	u := m.user(name)
	m.handle(u.Join(m.chat))
	return u
}

// Positions for three and four seats, like [opening].
const (
	openingOfThree = "hands=rybbn/rrggn/yyygb painting=ninth-wave next=scream money=2/3/20 turn=9"
	openingOfFour  = "hands=rybbn/rrggn/yyygb/rrnnb painting=ninth-wave next=scream money=2/3/2/3 turn=8"
	lastMoveOfFour = "hands=rygbn/rrggn/yyyyy/bbbbb painting=ninth-wave lacks=ygb next=scream money=20/15/20/15"
)

// at taps a lobby's way to a pace.
func (m *match) at(pace table.Pace) *match {
	m.t.Helper()
	for range slices.Index(table.Paces, pace) {
		m.press(m.players[0], m.chat, "темп")
	}
	return m
}

// crowd is a group of eight that has been quiet for a while.
func (r *rig) crowd() (*botsim.Chat, []*botsim.User) {
	users := append(r.users(6), r.user("Гоша"), r.user("Лена"))
	group := r.group(botsim.Supergroup, "Настолки", users...)
	r.pass(2 * time.Minute)
	return group, users
}

func (r *rig) wantCount(chat *botsim.Chat, text string, want int) {
	r.t.Helper()
	if got := len(showing(chat, text)); got != want {
		r.t.Errorf("%d messages with %q, want %d", got, text, want)
	}
}

// failing makes the calls that match fail, until the hook is changed.
func (r *rig) failing(fault botsim.Fault, match func(botsim.Call) bool) {
	r.sim.SetHook(func(call botsim.Call) botsim.Fault {
		if match(call) {
			return fault
		}
		return botsim.Fault{}
	})
}

// writesTo counts the sends and edits in a chat.
func writesTo(chat *botsim.Chat, calls []botsim.Call) (writes int) {
	for _, call := range calls {
		if call.Chat == chat.ID && (strings.HasPrefix(call.Method, "send") || strings.HasPrefix(call.Method, "edit")) {
			writes++
		}
	}
	return writes
}
