package feature_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
)

func todaysPuzzle() puzzle.Puzzle { return puzzle.Daily(noon) }

// puzzleMove picks cards in a person's newest puzzle, and returns the tap that will lay them.
func (r *rig) puzzleMove(u *botsim.User, cards game.Cards) *botsim.Tap {
	r.t.Helper()
	tap := func(verb input.Verb, cards game.Cards) *botsim.Tap {
		for _, m := range slices.Backward(u.Private.BotMessages()) {
			for _, b := range m.Buttons() {
				intent, _ := input.ParseData(b.Data)
				if intent.Verb == verb && strings.HasSuffix(intent.Value, "/"+cards.String()) {
					return u.Tap(m, b.Data)
				}
			}
		}
		r.t.Fatalf("no %s for %s in %v", verb, cards, u.Private.Last())
		return nil
	}
	var picked game.Cards
	for _, colour := range cards.List() {
		picked[colour]++
		r.Deliver(tap(input.PuzzlePick, picked))
	}
	return tap(input.PuzzleMove, cards)
}

// lastSolvingTap plays a puzzle's main line, but for the last tap.
func (r *rig) lastSolvingTap(u *botsim.User, p puzzle.Puzzle) *botsim.Tap {
	r.t.Helper()
	line := p.MainLine()
	for ; len(line) > 2; line = line[2:] {
		r.Deliver(r.puzzleMove(u, line[0].Cards))
	}
	return r.puzzleMove(u, line[0].Cards)
}

func (r *rig) solve(u *botsim.User, p puzzle.Puzzle) {
	r.t.Helper()
	r.Deliver(r.lastSolvingTap(u, p))
}

// blunder lays every useful card, which no puzzle forgives.
func (r *rig) blunder(u *botsim.User, p puzzle.Puzzle) *botsim.Tap {
	r.t.Helper()
	return r.puzzleMove(u, p.Hands[puzzle.Solver].Common(p.Lacks))
}

func TestASecondMessageWithThePuzzleGivesNoFreeTry(t *testing.T) {
	r := newRig(t)
	u := r.User("Саша")
	r.Say(u, u.Private, "/puzzle")
	right := r.lastSolvingTap(u, todaysPuzzle())
	r.Say(u, u.Private, "/puzzle")
	r.Deliver(r.blunder(u, todaysPuzzle()))
	r.wantPopUp(right, "попытка уже закончилась")
	r.WantText(r.Only(u.Private, "Выберите карты"), "попытка 2")
}

func TestTheLessonStoresNothingAndEndsInAFirstGame(t *testing.T) {
	r := newRig(t)
	u := r.User("Саша")
	r.wantNoWrite("the lesson", func() {
		r.Press(u, u.Private, "Урок")
		for step := range puzzle.LessonSteps {
			if step > 0 {
				r.Press(u, u.Private, "Дальше")
			}
			r.WantText(u.Private.Last(), fmt.Sprint(step+1, " из 4"))
			r.solve(u, puzzle.Lesson(step))
		}
	})
	r.pass(time.Second)
	r.Press(u, u.Private, "Начать: Подмастерье, до $12")
	r.WantText(u.Private.Last(), "Ваш ход")
}

func TestTheLessonIsOneTapFromTheRulesAndFromASeatInALobby(t *testing.T) {
	m := newRig(t).gathering(2)
	sasha, zhenya := m.players[0], m.players[1]
	lesson, _ := m.ask(sasha, m.chat, "/rules").Button("Урок")
	m.handle(sasha.Follow(lesson.URL, nil)...)
	m.WantText(sasha.Private.Last(), "Урок · 1 из 4")

	seated := m.Only(zhenya.Private, "Вы у мольберта")
	lesson, _ = seated.Button("Урок")
	m.Deliver(zhenya.Tap(seated, lesson.Data))
	m.begin()
	m.solve(zhenya, puzzle.Lesson(0))
	m.Only(zhenya.Private, "[Дальше]")
	m.move()
}

func TestAPuzzleInTheMiddleOfAGameAndAfterIt(t *testing.T) {
	m := newRig(t).solo().set(opening)
	u := m.players[0]
	m.wantUntouched("a puzzle", func() {
		m.handle(u.Follow("https://t.me/"+botsim.Username+"?start=puzzle-today", nil)...)
		m.solve(u, todaysPuzzle())
	})
	m.win()
	m.Press(u, u.Private, "Этюд дня")
	m.WantText(u.Private.Last(), "Решено с первой попытки")
}

func TestSomeoneWhoFirstComesByAPuzzlesLinkGetsTheRulesOnce(t *testing.T) {
	r := newRig(t)
	u := r.Sim.NewUser("Саша")
	for range 2 {
		r.pass(time.Minute)
		r.handle(u.Follow("https://t.me/"+botsim.Username+"?start=puzzle-today", nil)...)
		r.WantText(u.Private.Last(), "Этюд дня")
		r.WantText(r.Only(u.Private, "Впервые у нас"), "Урок")
	}
}

func TestNoLinkOrButtonShowsAComingDaysPuzzle(t *testing.T) {
	r := newRig(t)
	u := r.User("Саша")
	coming := fmt.Sprint("d", noon.Unix()/86400+2)
	r.WantText(r.ask(u, u.Private, "/start puzzle-"+coming), "ещё не наступил")
	for _, verb := range []string{"puzzle-open", "puzzle-here", "puzzle-solution", "puzzle-pick", "puzzle-move"} {
		for _, value := range []string{coming, "", "l9", "x1-zz/r"} {
			r.pass(3 * time.Second)
			r.wantPopUp(u.Tap(u.Private.Last(), verb+"::1:"+value), "не работает")
		}
	}
	for _, data := range []string{"move::1:l0/nnn", "move::1:l0/", "pick::1:l0/rg", "pick::1:l0-yy/r"} {
		r.wantPopUp(u.Tap(u.Private.Last(), "puzzle-"+data), "Так ходить нельзя")
	}
}

func TestAnEnglishGroupOfAPrivateBotAdmitsANewcomerToItsPuzzle(t *testing.T) {
	r := newRig(t)
	admin, newcomer := r.Sim.NewUser("Саша"), r.Sim.NewUser("Tom")
	group := r.Group(botsim.Supergroup, "Games", admin, newcomer)
	r.allowOnly(group.ID)
	r.Say(admin, group, "/puzzle")
	r.Say(admin, group, "/settings")
	r.Press(admin, group, "English")
	r.handle(newcomer.Follow(r.Press(newcomer, group, "Solve").URL, nil)...)
	r.solve(newcomer, todaysPuzzle())
	r.WantText(newcomer.Private.Last(), "Solved on the first try")
	r.WantText(r.Only(group, "Daily puzzle"), "On the first try: Tom")
}
