package handler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/table"
)

const (
	helpText   = "— правила"
	noticeText = "Слишком много"
	// rationWindow is a minute as the bot counts it, with a second to spare.
	rationWindow = 61 * time.Second
)

func (w *world) wantCount(chat *botsim.Chat, text string, want int) {
	w.t.Helper()
	if got := len(showing(chat, text)); got != want {
		w.t.Errorf("%d messages with %q, want %d", got, text, want)
	}
}

func (w *world) wantNo429() {
	w.t.Helper()
	for _, call := range w.sim.TakeCalls() {
		if call.Error != nil && call.Error.RetryAfter > 0 {
			w.t.Fatalf("the bot ran into the group's limit with %s: %s", call.Method, call.Text)
		}
	}
}

// crowd is a group of six that has been quiet for a while.
func (w *world) crowd() (*botsim.Chat, []*botsim.User) {
	users := w.users(6)
	group := w.group(botsim.Supergroup, "Настолки", users...)
	w.pass(2 * rationWindow)
	return group, users
}

func TestTwentyHelpsHoldUpNoLobby(t *testing.T) {
	for _, when := range []string{"before", "during"} {
		t.Run(when, func(t *testing.T) {
			w := newLimitedWorld(t)
			group, users := w.crowd()
			pester := func(now string) {
				for n := 0; n < 20 && now == when; n++ {
					w.say(users[2+n%4], group, "/help")
				}
			}
			pester("before")
			m := w.lobby(group, users[0])
			pester("during")
			for _, u := range users[1:4] {
				w.press(u, group, "Присоединиться")
				w.wantText(w.only(group, "[Присоединиться]"), u.Profile().FirstName)
			}
			m.at(table.Blitz).begin().table()
			w.wait(rationWindow)
			w.wantText(group.Last(), helpText)
			w.wantNo429()
		})
	}
}

func TestOpeningLobbyAfterLobbyHoldsUpNoGame(t *testing.T) {
	w := newLimitedWorld(t)
	group, users := w.crowd()
	m, pest := w.lobby(group, users[:2]...).begin().set(opening), users[2]
	w.pass(2 * rationWindow)
	for range 12 {
		w.press(pest, group, "Новая партия")
		if len(showing(group, "[Выйти]")) > 0 {
			w.press(pest, group, "Выйти")
		}
	}
	m.deliver(m.smear())
	w.wantNo429()
	m.wantSmearShown()
}

// threePairs starts three games in one group, each followed by a pause.
func (w *world) threePairs(pause time.Duration) (group *botsim.Chat, games []*match) {
	group, users := w.crowd()
	for pair := range slices.Chunk(users, 2) {
		games = append(games, w.lobby(group, pair...).begin().set("hands=rybbn/rrggn painting=merchants-wife next=bogatyrs"))
		w.wait(pause)
	}
	return group, games
}

func (w *world) wantTablesUpToDate(games []*match) {
	w.t.Helper()
	for _, m := range games {
		w.wantText(w.only(m.chat, "Ход: "+m.onTurn().Profile().FirstName), fmt.Sprint("№", m.state().Number))
	}
}

func TestThreeFastGamesLeaveRoomForAnswers(t *testing.T) {
	skipIfShort(t)
	w := newLimitedWorld(t)
	group, games := w.threePairs(rationWindow)
	for round := range 12 {
		for _, m := range games {
			w.wait(2 * time.Second)
			m.deliver(m.moveTap())
		}
		if asker := games[round%3].players[0]; round%2 == 1 {
			w.say(asker, group, "/stop")
			w.wantText(group.Last(), asker.Profile().FirstName, "[Сдаться]")
		}
	}
	w.wait(2 * rationWindow)
	w.wantNo429()
	w.wantTablesUpToDate(games)
}

// Games that have been idle do not know of each other, and so run into Telegram's limit.
func TestThreeGamesThatWakeAtOnceDelayAnAnswerAtWorst(t *testing.T) {
	skipIfShort(t)
	w := newLimitedWorld(t)
	group, games := w.threePairs(time.Hour)
	for range 8 {
		for _, m := range games {
			m.deliver(m.moveTap())
		}
	}
	w.say(games[0].players[0], group, "/stop")
	w.wait(2 * rationWindow)
	w.only(group, "[Сдаться]")
	w.wantTablesUpToDate(games)
}

func TestAnAnswerThatMustWaitComesLate(t *testing.T) {
	w := newLimitedWorld(t)
	group, users := w.crowd()
	m := w.lobby(group, users[:2]...).begin()
	for n := range 8 {
		w.say(users[2+n%4], group, "/help")
	}
	w.say(users[0], group, "/stop")
	w.say(users[1], group, "/leave")
	w.say(users[2], group, "/stats")
	w.wantNone(group, "[Сдаться]")
	m.deliver(m.moveTap())
	w.wantText(m.table(), "Ход: "+m.onTurn().Profile().FirstName)

	w.restart()
	w.wait(rationWindow)
	answers := group.BotMessages()
	for n, want := range []string{"[Сдаться]", "[Да, выйти]", "ни одной партии"} {
		w.wantText(answers[len(answers)-3+n], want)
	}
	w.wantNoWrite("a sweep with nothing owed", func() { w.wait(time.Minute) })
	w.press(users[0], group, "Сдаться")
	w.only(group, "🏆")
	w.wantNo429()
}

func TestA429IsObeyedByReplies(t *testing.T) {
	for _, where := range []string{"a group", "private"} {
		t.Run(where, func(t *testing.T) {
			w := newWorld(t)
			chat, users := w.crowd()
			if where == "private" {
				chat = users[0].Private
			}
			w.failing(botsim.Fault{Refuse: botsim.TooManyRequests(30)}, to(chat))
			w.say(users[0], chat, "/help")
			w.sim.SetHook(nil)
			w.restart()
			calls, _, _ := w.cost(func() {
				w.say(users[0], chat, "/rules")
				w.wait(29 * time.Second)
			})
			if writesTo(chat, calls) > 0 {
				t.Errorf("too soon: %v", calls)
			}
			w.wait(2 * time.Second)
			if help, rules := w.only(chat, helpText), w.only(chat, "Пропускать ход"); help.ID > rules.ID {
				t.Error("the answers changed places")
			}
		})
	}
}

func TestRepliesWaitOutAGames429(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.failing(botsim.Fault{Refuse: botsim.TooManyRequests(30)}, to(m.chat))
	m.deliver(m.smear())
	m.sim.SetHook(nil)
	m.say(m.players[0], m.chat, "/help")
	m.wantNone(m.chat, helpText)
	m.wait(31 * time.Second)
	m.only(m.chat, helpText)
	m.wantSmearShown()
}

func TestAnswersNeedNoWriteToTheStore(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha, newcomer := m.players[0], m.sim.NewUser("Валя")
	m.withoutStore(false, func() {
		for command, want := range map[string]string{"/help": helpText, "/rules": "Пропускать ход", "/stats": "парти", "/stop": "[Сдаться]"} {
			for _, chat := range []*botsim.Chat{m.chat, sasha.Private} {
				m.say(sasha, chat, command)
				m.wantText(chat.Last(), want)
			}
		}
		m.wantText(popUp(m.press(sasha, m.chat, "Мои карты")), "В руке")
		for _, chat := range []*botsim.Chat{m.chat, newcomer.Private} {
			m.say(newcomer, chat, "/help")
			m.wantText(chat.Last(), helpText)
		}
	})
	if !strings.Contains(m.log.String(), errStore.Error()) {
		t.Error("the owner is not told of the store")
	}
}
