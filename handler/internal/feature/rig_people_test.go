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
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
)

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
	r.Say(players[0], chat, "/new")
	for _, player := range players[1:] {
		r.Press(player, chat, "Присоединиться")
	}
	_, join := r.Find(chat, "Присоединиться")
	return r.matchOf(join, chat, players...)
}

func (r *rig) matchOf(button botsim.Button, chat *botsim.Chat, players ...*botsim.User) *match {
	id := strings.Split(button.Data, ":")[1]
	return &match{rig: r, id: id, chat: chat, players: players, random: rand.New(rand.NewPCG(1, 2))}
}

func (m *match) begin() *match {
	m.t.Helper()
	m.Press(m.players[0], m.chat, "Начать")
	return m
}

// game starts a game of new people in a new supergroup.
func (r *rig) game(players int) *match {
	r.t.Helper()
	users := r.Users(players)
	return r.lobby(r.Group(botsim.Supergroup, "Настолки", users...), users...).begin()
}

// solo starts a newcomer's game against the computer.
func (r *rig) solo() *match {
	u := r.User("Саша")
	r.Press(u, u.Private, "Начать партию с компьютером")
	_, hint := r.Find(u.Private, "Подсказка")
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
	m.Deliver(u.Tap(m.hand(u), fmt.Sprintf("move:%s:%d:%s", m.id, m.turn(), cards)))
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
	m.Press(m.players[0], m.players[0].Private, "Победить")
}

// table returns the group's one table.
func (m *match) table() botsim.Message {
	m.t.Helper()
	return m.Only(m.chat, "[Мои карты]")
}

// ask types a command a minute later, and returns the chat's last message.
func (r *rig) ask(u *botsim.User, chat *botsim.Chat, command string) botsim.Message {
	r.t.Helper()
	r.pass(time.Minute)
	r.Say(u, chat, command)
	return chat.Last()
}

// wantPopUp wants a tap to change nothing, and to say why.
func (r *rig) wantPopUp(tap *botsim.Tap, parts ...string) {
	r.t.Helper()
	var said chattest.PopUp
	r.wantNoWrite(fmt.Sprint("the tap that is told ", parts), func() { said = chattest.PopUp(r.Deliver(tap)) })
	r.WantText(said, parts...)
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
	m.Press(u, m.chat, "Да, выйти")
}

// stopBy has someone choose one of the answers to /stop.
func (m *match) stopBy(u *botsim.User, label string) {
	m.t.Helper()
	m.ask(u, m.chat, "/stop")
	m.Press(u, m.chat, label)
}

// withoutClock starts a game of new people that has no time limit.
func (r *rig) withoutClock(players int) *match {
	r.t.Helper()
	users := r.Users(players)
	m := r.lobby(r.Group(botsim.Supergroup, "Настолки", users...), users...)
	r.Deliver(users[0].Tap(m.chat.Last(), "pace:"+m.id+":0:untimed"))
	return m.begin()
}

// gathering opens a lobby that so many people have asked to join.
func (r *rig) gathering(people int) *match {
	r.t.Helper()
	users := r.Users(min(people, 6))
	for n := len(users); n < people; n++ {
		users = append(users, r.User(fmt.Sprint("Гость ", n+1)))
	}
	m := r.lobby(r.Group(botsim.Supergroup, "Настолки", users...), users...)
	r.pass(2 * time.Minute)
	return m
}

// watcher makes a member of the group who has no seat.
func (m *match) watcher(name string) *botsim.User {
	u := m.User(name)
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
		m.Press(m.players[0], m.chat, "темп")
	}
	return m
}

// crowd is a group of eight that has been quiet for a while.
func (r *rig) crowd() (*botsim.Chat, []*botsim.User) {
	users := append(r.Users(6), r.User("Гоша"), r.User("Лена"))
	group := r.Group(botsim.Supergroup, "Настолки", users...)
	r.pass(2 * time.Minute)
	return group, users
}
