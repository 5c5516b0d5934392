package handler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/input"
	"finaltouch/persistence"
)

// puzzleOn returns the puzzle of the world's first day, or of a later one.
func puzzleOn(days int) puzzle.Puzzle { return puzzle.Daily(noon.AddDate(0, 0, days)) }

// puzzleMove picks cards in a person's newest puzzle, and returns the tap that will lay them.
func (w *world) puzzleMove(u *botsim.User, cards game.Cards) *botsim.Tap {
	w.t.Helper()
	tap := func(verb input.Verb, cards game.Cards) *botsim.Tap {
		for _, m := range slices.Backward(u.Private.BotMessages()) {
			for _, b := range m.Buttons() {
				intent, _ := input.ParseData(b.Data)
				if intent.Verb == verb && strings.HasSuffix(intent.Value, "/"+cards.String()) {
					return u.Tap(m, b.Data)
				}
			}
		}
		w.t.Fatalf("no %s for %s in %v", verb, cards, u.Private.Last())
		return nil
	}
	var picked game.Cards
	for _, colour := range cards.List() {
		picked[colour]++
		w.Deliver(tap(input.PuzzlePick, picked))
	}
	return tap(input.PuzzleMove, cards)
}

// lastSolvingTap plays a puzzle's main line, but for the last tap.
func (w *world) lastSolvingTap(u *botsim.User, p puzzle.Puzzle) *botsim.Tap {
	w.t.Helper()
	line := p.MainLine()
	for ; len(line) > 2; line = line[2:] {
		w.Deliver(w.puzzleMove(u, line[0].Cards))
	}
	return w.puzzleMove(u, line[0].Cards)
}

func (w *world) solve(u *botsim.User, p puzzle.Puzzle) {
	w.t.Helper()
	w.Deliver(w.lastSolvingTap(u, p))
}

// blunder lays every useful card, which no puzzle forgives.
func (w *world) blunder(u *botsim.User, p puzzle.Puzzle) *botsim.Tap {
	w.t.Helper()
	return w.puzzleMove(u, p.Hands[puzzle.Solver].Common(p.Lacks))
}

func (w *world) failOnce(u *botsim.User, p puzzle.Puzzle) {
	w.t.Helper()
	w.Deliver(w.blunder(u, p))
	w.Press(u, u.Private, "Ещё попытка")
}

func (w *world) takeUp(u *botsim.User, group *botsim.Chat) {
	w.t.Helper()
	w.handle(u.Follow(w.Press(u, group, "Решать").URL, nil)...)
}

// puzzleGroup is three people under Monday's puzzle.
func (w *world) puzzleGroup() (*botsim.Chat, []*botsim.User) {
	users := w.Users(3)
	group := w.Group(botsim.Supergroup, "Настолки", users...)
	w.Say(users[0], group, "/puzzle")
	return group, users
}

const mondaysPuzzle = "Этюд дня, 1\u00a0марта"

func TestAPuzzleInPrivateFromTheWelcomeToTheRecord(t *testing.T) {
	w := newWorld(t)
	u := w.User("Саша")
	w.Press(u, u.Private, "Этюд дня")
	start := u.Private.Last()
	w.WantText(start, "1 марта", "в два хода")

	var wrong *botsim.Tap
	w.wantNoWrite("picking", func() { wrong = w.blunder(u, puzzleOn(0)) })
	w.Deliver(wrong)
	w.handle(wrong.Update)
	w.WantText(u.Private.Last(), "Так не выйдет", "[Показать решение]")
	w.Press(u, u.Private, "Ещё попытка")
	w.solve(u, puzzleOn(0))
	w.WantText(u.Private.Last(), "Решено со второй попытки", "Идея", "[Поделиться]")
	w.wantNewPicture(start.Photo(), u.Private.Last())

	w.Press(u, u.Private, "Ещё этюд")
	w.Deliver(w.blunder(u, puzzle.Extra(0)))
	w.pass(300 * time.Millisecond)
	w.wantPopUp(w.TapOn(u, u.Private, "Показать решение"), "двойное нажатие")
	w.pass(time.Second)
	w.Press(u, u.Private, "Показать решение")
	w.WantText(u.Private.Last(), "Этюд №1", "Решение", "Идея")
	w.Press(u, u.Private, "Ещё этюд")
	w.solve(u, puzzle.Extra(1))

	w.WantText(w.ask(u, u.Private, "/puzzle"), "Решено со второй попытки")
	w.WantText(w.ask(u, u.Private, "/stats"), "Решено этюдов: 2")
}

func TestAGroupSeesWhoSolvedAndNeverAMoveOrAFailure(t *testing.T) {
	w := newWorld(t)
	group, users := w.puzzleGroup()
	post := w.Only(group, mondaysPuzzle)
	for _, u := range users {
		w.takeUp(u, group)
	}
	w.failOnce(users[0], puzzleOn(0))
	w.failOnce(users[2], puzzleOn(0))
	if now := group.Last(); now.String() != post.String() || !now.Edited.IsZero() || !now.Silent || now.PhotoID == "" {
		t.Errorf("the post is %v", now)
	}
	w.solve(users[0], puzzleOn(0))
	w.solve(users[1], puzzleOn(0))
	const solvers = "С первой попытки: Женя\nСо второй попытки: Саша"
	w.WantText(group.Last(), solvers, "!Валя")
	if group.Last().ID != post.ID || strings.ContainsAny(group.Last().Text, "❤⭐🍀💧🟫") {
		t.Errorf("the post is %v", group.Last())
	}

	again := users[2].Say(group, "/puzzle")
	w.handle(again)
	w.wantNoWrite("a repeat", func() { w.handle(again) })
	moved := w.Only(group, mondaysPuzzle)
	w.WantText(moved, solvers)
	if moved.ID <= post.ID || !moved.Silent {
		t.Errorf("the post is %v", moved)
	}
}

func TestTriesCountOnceForAPersonInTwoGroups(t *testing.T) {
	w := newWorld(t)
	first, users := w.puzzleGroup()
	u := users[0]
	second, third := w.Group(botsim.Group, "Работа", u), w.Group(botsim.Group, "Семья", u)
	w.Say(u, second, "/puzzle")
	w.Say(u, third, "/puzzle")

	w.Say(u, u.Private, "/puzzle")
	w.failOnce(u, puzzleOn(0))
	w.takeUp(u, first)
	w.failOnce(u, puzzleOn(0))
	w.takeUp(u, second)
	w.solve(u, puzzleOn(0))
	w.WantNone(third, "Саша")
	w.takeUp(u, third)
	for _, group := range []*botsim.Chat{first, second, third} {
		w.WantText(w.Only(group, mondaysPuzzle), "С третьей попытки: Саша")
	}

	w.WantText(w.ask(u, u.Private, "/stats"), "Решено этюдов: 1")
	w.Say(u, u.Private, "/settings")
	w.Press(u, u.Private, "Стереть")
	w.pass(time.Second)
	w.Press(u, u.Private, "Да, стереть")
	for _, group := range []*botsim.Chat{first, second, third} {
		w.WantNone(group, "Саша")
		if data := w.stored(puzzlesOf(group)).Data; strings.Contains(string(data), fmt.Sprint(u.ID)) {
			t.Errorf("there is still %s", data)
		}
	}
	w.WantText(w.ask(u, u.Private, "/stats"), "Решено этюдов: 0")
}

func puzzlesOf(group *botsim.Chat) persistence.Key {
	return persistence.Key{Partition: fmt.Sprint("puzzles/", group.ID), Name: "puzzles"}
}

func TestMidnightInTwoZonesAndOldButtons(t *testing.T) {
	w := newWorld(t)
	group, users := w.puzzleGroup()
	inMoscow, inBerlin, late := users[0], users[1], users[2]
	w.Say(inBerlin, inBerlin.Private, "/settings Берлин")
	w.waitUntil(23, 59)
	w.takeUp(inBerlin, group)
	lateTap := func() *botsim.Tap {
		post := w.Only(group, mondaysPuzzle)
		solve, _ := post.Button("Решать")
		return late.Tap(post, solve.Data)
	}

	w.waitUntil(0, 30)
	w.WantText(w.ask(inMoscow, inMoscow.Private, "/puzzle"), "2 марта")
	w.WantText(w.ask(inBerlin, inBerlin.Private, "/puzzle"), "1 марта")
	w.WantText(w.ask(inBerlin, group, "/puzzle"), "2 марта", "[Присылать каждое утро]")
	w.solve(inBerlin, puzzleOn(0))
	w.WantText(w.Only(group, mondaysPuzzle), "С первой попытки: Женя", "![Присылать")
	w.WantText(group.Last(), "!Женя")

	w.wait(7 * day)
	w.handle(late.Follow(w.Deliver(lateTap()).URL, nil)...)
	w.solve(late, puzzleOn(0))
	w.WantText(late.Private.Last(), "1 марта", "Решено с первой попытки")
	w.WantText(w.Only(group, mondaysPuzzle), "Женя", "!Валя")
}

func TestTheMorningsAreSilentFollowTheSettingsAndStopByThemselves(t *testing.T) {
	w := newWorld(t)
	group, users := w.puzzleGroup()
	w.WantText(chattest.PopUp(w.Press(users[1], group, "каждое утро")), "9 утра")
	w.Say(users[0], group, "/settings Берлин")
	w.wantRings(group, 0, func() {
		w.waitUntil(10, 59)
		w.WantCount(group, "Этюд дня", 1)
		w.wait(time.Minute)
		w.WantText(group.Last(), "2 марта", "[Не присылать по утрам]")
		w.takeUp(users[2], group)
		w.wait(10 * day)
	})
	w.WantCount(group, "Этюд дня", 5)
	w.WantText(group.Last(), "5 марта", "[Присылать каждое утро]")
	w.WantCount(group, "[Не присылать", 0)
	if due := w.stored(puzzlesOf(group)).Due; !due.IsZero() {
		t.Errorf("the sweep is still to look at %v", due)
	}

	w.Press(users[0], group, "каждое утро")
	w.WantText(group.Last(), "12 марта")
	w.Press(users[1], group, "Не присылать")
	w.wait(2 * day)
	w.WantCount(group, "Этюд дня", 6)
}

func TestThePostFollowsItsGroupToASupergroup(t *testing.T) {
	for name, told := range map[string]bool{"with the news": true, "without it": false} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			u := w.User("Саша")
			group := w.Group(botsim.Group, "Настолки", u)
			w.Say(u, group, "/puzzle")
			w.Press(u, group, "каждое утро")
			supergroup, news := u.Upgrade(group)
			if told {
				w.handle(news...)
			}
			w.wait(day)
			w.takeUp(u, supergroup)
			w.solve(u, puzzleOn(1))
			w.WantText(w.Only(supergroup, "2\u00a0марта"), "Саша")
		})
	}
}

func TestAGroupThatIsShutOrUnreadableStopsNoSolve(t *testing.T) {
	skipIfShort(t)
	w := newWorld(t)
	group, users := w.puzzleGroup()
	w.Press(users[0], group, "каждое утро")
	w.takeUp(users[0], group)
	w.takeUp(users[1], group)
	w.handle(users[0].RemoveBot(group)...)
	w.solve(users[0], puzzleOn(0))
	w.wait(7 * day)
	if due := w.stored(puzzlesOf(group)).Due; !due.IsZero() {
		t.Errorf("the sweep is still to look at %v", due)
	}
	wantUntouched := w.fromANewerRelease(puzzlesOf(group))
	w.solve(users[1], puzzleOn(0))
	wantUntouched()
	for _, u := range users[:2] {
		w.WantText(u.Private.Last(), "Решено")
	}
}

func TestASolveCountsOnceWhereverItsProcessDies(t *testing.T) {
	skipIfShort(t)
	for n := int64(1); n <= 8; n++ { // three reads, two writes, and three calls to Telegram
		for _, after := range []bool{false, true} {
			t.Run(fmt.Sprint("call ", n, " ", after), func(t *testing.T) {
				w := newWorld(t)
				group, users := w.puzzleGroup()
				w.takeUp(users[0], group)
				tap := w.lastSolvingTap(users[0], puzzleOn(0))
				died := w.dieAt(n, after)
				_ = w.bot.Update(t.Context(), tap.Update) // it is repeated either way
				if !died() {
					t.Fatal("the process outlived its calls")
				}
				w.handle(tap.Update)
				w.wait(time.Minute)
				w.WantText(users[0].Private.Last(), "Решено с первой попытки")
				w.WantText(w.Only(group, mondaysPuzzle), "С первой попытки: Саша\n")
				if solved := w.person(users[0]).Puzzles.Solved; solved != 1 {
					t.Errorf("%d solves", solved)
				}
			})
		}
	}
}

func TestThePostGivesWayToFastGames(t *testing.T) {
	skipIfShort(t)
	w := newLimitedWorld(t)
	tables, lobby := w.busyGroup(3)
	group, asker := lobby.chat, lobby.players[0]
	w.Sim.TakeCalls()
	for second := range 120 {
		w.sweepAfter(time.Second)
		for _, l := range tables {
			l.look()
			if second%4 == 0 && l.state().Open() {
				w.Deliver(l.moveTap())
				l.look()
			}
		}
		if second == 10 {
			w.Say(asker, group, "/puzzle")
		} else if second > 10 && second%4 == 0 {
			w.Press(asker, group, "утр")
		}
	}
	posts := 0
	for _, call := range w.Sim.TakeCalls() {
		if call.Error != nil && call.Error.RetryAfter > 0 {
			t.Fatalf("the bot ran into the group's limit with %s", call.Text)
		}
		if strings.Contains(call.Text, mondaysPuzzle) {
			posts++
		}
	}
	if posts < 2 || posts > 5 {
		t.Errorf("the post was written %d times in two minutes", posts)
	}
	for _, l := range tables {
		if l.worst > 20*time.Second {
			t.Errorf("a table was %v behind", l.worst)
		}
	}
}

func TestOnePersonsHundredRequestsAreRationed(t *testing.T) {
	skipIfShort(t)
	w := newLimitedWorld(t)
	group, users := w.puzzleGroup()
	u := users[0]
	w.takeUp(u, group)
	calls, _, writes := w.cost(func() {
		for range 100 {
			w.Say(u, group, "/puzzle")
			w.Press(u, group, "утр")
			w.Press(u, group, "Решать")
		}
	})
	if posts := chattest.WritesTo(group, calls); posts > 6 || writes > 30 {
		t.Errorf("%d writes to the group, and %d commits", posts, writes)
	}
	w.wait(time.Minute)
	w.Only(group, mondaysPuzzle)
	w.solve(u, puzzleOn(0))
}
