package handler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// slowOpening is a position far from the game's end.
const slowOpening = "hands=rybbn/rrggn painting=merchants-wife next=bogatyrs"

// crowd is a group of eight that has been quiet for a while.
func (w *world) crowd() (*botsim.Chat, []*botsim.User) {
	users := append(w.Users(6), w.User("Гоша"), w.User("Лена"))
	group := w.Group(botsim.Supergroup, "Настолки", users...)
	w.pass(2 * time.Minute)
	return group, users
}

func (w *world) wantNo429() {
	w.t.Helper()
	for _, call := range w.Sim.TakeCalls() {
		if call.Error != nil && call.Error.RetryAfter > 0 {
			w.t.Fatalf("the bot ran into the group's limit with %s: %s", call.Method, call.Text)
		}
	}
}

// lag measures for how long a game's message in the group is out of date.
type lag struct {
	*match
	since time.Time
	worst time.Duration
}

func (l *lag) look() {
	now := l.config.Now()
	if !l.since.IsZero() {
		l.worst = max(l.worst, now.Sub(l.since))
	}
	wanted := screen.Wanted(l.state(), now, nil)
	text := wanted[len(wanted)-1].Text
	switch shown := slices.ContainsFunc(l.chat.BotMessages(), func(m botsim.Message) bool { return m.HTML == text }); {
	case shown:
		l.since = time.Time{}
	case l.since.IsZero():
		l.since = now
	}
}

func TestAGroupsWritesAreSpentEvenly(t *testing.T) {
	skipIfShort(t)
	for host, sweepEvery := range map[string]int{"serve": 1, "Lambda": 60} {
		for _, c := range []struct {
			tables    int
			lobbyTaps int // seconds between them, or 0 for no lobby
			mostLag   time.Duration
		}{{1, 0, 8 * time.Second}, {3, 0, 20 * time.Second}, {1, 5, 20 * time.Second}, {3, 10, 20 * time.Second}} {
			t.Run(fmt.Sprintf("%s with %d tables and a lobby tapped every %d s", host, c.tables, c.lobbyTaps), func(t *testing.T) {
				newLimitedWorld(t).wantEvenPace(c.tables, sweepEvery, c.lobbyTaps, c.mostLag)
			})
		}
	}
}

func (w *world) wantEvenPace(games, sweepEvery, lobbyTaps int, mostLag time.Duration) {
	tables, lobby := w.busyGroup(games)
	w.playFast(tables, lobby, sweepEvery, lobbyTaps)
	for _, l := range tables {
		if l.worst > mostLag {
			w.t.Errorf("a table was %v behind", l.worst)
		}
	}
	if lobby.worst > 10*time.Second {
		w.t.Errorf("the lobby was %v behind", lobby.worst)
	}
	w.wantNo429()
}

// playFast has each table move every 4 seconds for 80, with sweeps and taps on the lobby so many seconds apart.
func (w *world) playFast(tables []*lag, lobby *lag, sweepEvery, lobbyTaps int) {
	look := func() {
		for _, l := range append(tables, lobby) {
			l.look()
		}
	}
	for second := range 80 {
		w.pass(time.Second)
		if second%sweepEvery == 0 {
			w.sweepAfter(0)
			look()
		}
		for _, l := range tables {
			if second%4 == 0 && l.state().Open() {
				w.Deliver(l.moveTap())
				look()
			}
		}
		if lobbyTaps > 0 && second%lobbyTaps == 1 {
			pace := table.Paces[(1+second/lobbyTaps)%len(table.Paces)]
			tap := lobby.players[0].Tap(lobby.chat.Last(), fmt.Sprint("pace:", lobby.id, ":0:", pace))
			w.WantText(chattest.PopUp(w.Deliver(tap)), "Готово")
			look()
		}
	}
	look()
}

// busyGroup starts some games in one group, and opens a lobby in another of its topics. All have been idle for an hour.
func (w *world) busyGroup(games int) (tables []*lag, lobby *lag) {
	users := append(w.Users(6), w.User("Гоша"))
	forum := w.Group(botsim.Forum, "Настолки", users...)
	for pair := range slices.Chunk(users[:2*games], 2) {
		tables = append(tables, &lag{match: w.lobby(forum, pair...).begin().set(slowOpening)})
		w.wait(time.Minute)
	}
	w.handle(users[6].Send(forum, botsim.Draft{Text: "/new", Topic: forum.NewTopic()}))
	_, join := w.Find(forum, "Присоединиться")
	w.wait(time.Hour)
	return tables, &lag{match: w.matchOf(join, forum, users[6])}
}

func TestStartDealsOnlyTheTermsThatItWasShownWith(t *testing.T) {
	m := newWorld(t).gathering(2)
	sasha, zhenya := m.players[0], m.players[1]
	stale := m.TapOn(sasha, m.chat, "Начать")
	m.WantText(chattest.PopUp(m.Press(zhenya, m.chat, "темп")), "час на ход")
	m.wantPopUp(stale, "Условия", "час на ход")
	if m.begin().state().Settings.Pace != table.Hourly {
		t.Errorf("dealt at pace %s", m.state().Settings.Pace)
	}
}

func TestATapBringsALobbyThatWasHeldBackUpToDateWithNoSweep(t *testing.T) {
	m := newWorld(t).gathering(2)
	sasha := m.players[0]
	for range 9 {
		m.Press(sasha, m.chat, "темп")
	}
	m.WantText(m.chat.Last(), "сутки")
	m.pass(6 * time.Second)
	m.WantText(chattest.PopUp(m.Press(sasha, m.chat, "Начать")), "Условия")
	m.WantText(m.chat.Last(), "час на ход")
}

func TestEveryPaintingOfTwoFastGamesIsTold(t *testing.T) {
	skipIfShort(t)
	w := newLimitedWorld(t)
	group, users := w.crowd()
	var games []*match
	for pair := range slices.Chunk(users[:4], 2) {
		games = append(games, w.lobby(group, pair...).begin())
	}
	began := w.config.Now()
	for games[0].state().Open() || games[1].state().Open() {
		w.wait(10 * time.Second)
		for _, m := range games {
			if m.state().Open() {
				w.Deliver(m.moveTap())
			}
		}
	}
	minutes := int(w.config.Now().Sub(began).Minutes())
	w.wait(time.Minute)
	for _, m := range games {
		told := chattest.Showing(group, fmt.Sprint("№", m.state().Place.Number))
		paintings := 0
		for _, message := range told {
			paintings += strings.Count(message.Text, "💰") + strings.Count(message.Text, "💥")
		}
		played := m.state().Game.Played().Count()
		if m.state().Stories.Told == played {
			paintings-- // the last has a story, and the result still shows the move that ended the game
		}
		if paintings != played || len(told) > minutes/2+2 {
			t.Errorf("%d paintings in %d minutes left %v", played, minutes, told)
		}
	}
	w.wantNo429()
}
