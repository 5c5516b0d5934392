package handler_test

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
	*world
	id      string
	chat    *botsim.Chat
	players []*botsim.User
	random  *rand.Rand
}

// lobby opens a lobby and seats the players.
func (w *world) lobby(chat *botsim.Chat, players ...*botsim.User) *match {
	w.t.Helper()
	w.Say(players[0], chat, "/new")
	for _, player := range players[1:] {
		w.Press(player, chat, "Присоединиться")
	}
	_, join := w.Find(chat, "Присоединиться")
	return w.matchOf(join, chat, players...)
}

func (w *world) matchOf(button botsim.Button, chat *botsim.Chat, players ...*botsim.User) *match {
	return &match{world: w, id: strings.Split(button.Data, ":")[1], chat: chat, players: players, random: rand.New(rand.NewPCG(1, 2))}
}

func (m *match) begin() *match {
	m.t.Helper()
	m.Press(m.players[0], m.chat, "Начать")
	return m
}

// game starts a game of new people in a new supergroup.
func (w *world) game(players int) *match {
	w.t.Helper()
	users := w.Users(players)
	return w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users...).begin()
}

// shortGame is [world.game] to $12, begun with all of the group's writes to spare.
func (w *world) shortGame(players int) *match {
	w.t.Helper()
	users := w.Users(players)
	m := w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users...)
	w.Press(users[0], m.chat, "$12")
	w.pass(2 * time.Minute)
	return m.begin()
}

// solo starts a newcomer's game against the computer.
func (w *world) solo() *match {
	u := w.User("Саша")
	w.Press(u, u.Private, "Начать партию с компьютером")
	_, hint := w.Find(u.Private, "Подсказка")
	w.pass(time.Second) // before that, a tap on it is taken for a slip
	return w.matchOf(hint, u.Private, u)
}

func (w *world) person(u *botsim.User) *records.Person {
	w.t.Helper()
	p, err := records.Begin(w.store.Store, w.config.Now()).Person(w.t.Context(), u.ID)
	w.must(err)
	return p
}

func (m *match) record() *records.Game {
	m.t.Helper()
	g, err := records.Begin(m.store.Store, m.config.Now()).Game(m.t.Context(), m.id)
	m.must(err)
	return g
}

func (m *match) state() *table.Table { return &m.record().Table }

func (m *match) turn() int { return m.state().Game.Turn }

// set puts a position on the table, and has the chats show it.
func (m *match) set(position string) *match {
	m.t.Helper()
	g, tx := m.record(), records.Begin(m.store.Store, m.config.Now())
	var err error
	g.Table.Game, err = game.Parse(position)
	m.must(err)
	g.Table.Fresh, g.Table.Stories.Told, g.Due = 0, g.Table.Game.Played().Count(), m.config.Now()
	tx.Put(g)
	m.must(tx.Commit(m.t.Context()))
	m.wait(0)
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
	for _, message := range slices.Backward(u.Private.BotMessages()) {
		if slices.ContainsFunc(message.Buttons(), func(b botsim.Button) bool { return hasMarks(b) && strings.Contains(b.Data, m.id) }) {
			return message
		}
	}
	m.t.Fatalf("no turn message in %v", u.Private.BotMessages())
	return botsim.Message{}
}

func hasMarks(b botsim.Button) bool { return strings.ContainsAny(b.Text, "❤⭐🍀💧🟫") }

// nextTap chooses at random among the buttons that pick, make or confirm a move.
func (m *match) nextTap() *botsim.Tap {
	m.t.Helper()
	u := m.onTurn()
	hand := m.hand(u)
	buttons := slices.DeleteFunc(hand.Buttons(), func(b botsim.Button) bool { return !hasMarks(b) })
	return u.Tap(hand, buttons[m.random.IntN(len(buttons))].Data)
}

// moveTap picks cards as need be, and returns the tap that will make the move.
func (m *match) moveTap() *botsim.Tap {
	m.t.Helper()
	for {
		tap := m.nextTap()
		if strings.Contains(string(tap.Update), `"data":"move:`) {
			return tap
		}
		m.Deliver(tap)
	}
}

// layTap picks cards, spelt as in a position, and returns the tap that will lay them.
func (m *match) layTap(u *botsim.User, cards string) *botsim.Tap {
	m.t.Helper()
	wanted, err := game.ParseCards(cards)
	m.must(err)
	var picked game.Cards
	data := func(verb string) string { return fmt.Sprintf("%s:%s:%d:%s", verb, m.id, m.turn(), picked) }
	tap := func(verb string) *botsim.Tap {
		hand := m.hand(u)
		if !slices.ContainsFunc(hand.Buttons(), func(b botsim.Button) bool { return b.Data == data(verb) }) {
			m.t.Fatalf("no button for %s in %v", data(verb), hand)
		}
		return u.Tap(hand, data(verb))
	}
	for _, colour := range wanted.List() {
		picked = picked.Plus(game.Card(colour))
		m.Deliver(tap("pick"))
	}
	return tap("move")
}

// lay makes a move as a player would.
func (m *match) lay(u *botsim.User, cards string) {
	m.t.Helper()
	m.Deliver(m.layTap(u, cards))
}

// move makes one move, slowly enough for the table to keep up.
func (m *match) move() {
	m.t.Helper()
	m.pass(10 * time.Second)
	m.Deliver(m.moveTap())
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

// ask types a command a minute after the last thing, when the chat has writes to spare, and returns its last message.
func (w *world) ask(u *botsim.User, chat *botsim.Chat, command string) botsim.Message {
	w.t.Helper()
	w.pass(time.Minute + 2*time.Second)
	w.Say(u, chat, command)
	return chat.Last()
}

// wantPopUp wants a tap to change nothing, and to say why.
func (w *world) wantPopUp(tap *botsim.Tap, parts ...string) {
	w.t.Helper()
	var said chattest.PopUp
	w.wantNoWrite(fmt.Sprint("the tap that is told ", parts), func() { said = chattest.PopUp(w.Deliver(tap)) })
	w.WantText(said, parts...)
}

// wantUntouched is [world.wantNoWrite] for a step that counts against its sender's ration, which is a write.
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
func (w *world) withoutClock(players int) *match {
	w.t.Helper()
	users := w.Users(players)
	m := w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users...)
	w.Deliver(users[0].Tap(m.chat.Last(), "pace:"+m.id+":0:untimed"))
	return m.begin()
}

// gathering opens a lobby that so many people have asked to join.
func (w *world) gathering(people int) *match {
	w.t.Helper()
	users := w.Users(min(people, 6))
	for n := len(users); n < people; n++ {
		users = append(users, w.User(fmt.Sprint("Гость ", n+1)))
	}
	m := w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users...)
	w.pass(2 * time.Minute)
	return m
}

// Positions for three and four seats, like [opening].
const (
	openingOfThree = "hands=rybbn/rrggn/yyygb painting=ninth-wave next=scream money=2/3/20 turn=9"
	openingOfFour  = "hands=rybbn/rrggn/yyygb/rrnnb painting=ninth-wave next=scream money=2/3/2/3 turn=8"
	lastMoveOfFour = "hands=rygbn/rrggn/yyyyy/bbbbb painting=ninth-wave lacks=ygb next=scream money=20/15/20/15"
)
