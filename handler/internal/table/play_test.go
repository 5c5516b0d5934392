package table

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAMoveIsOnlyForItsTurnItsPlayerAndTheirCards(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.arrange("hands=rrrbb/ggnnn painting=merchants-wife next=mona")
	red := Move{0, cards("r")}
	s.refuses(NotYourTurn, zhenya, red)
	s.refuses(Spectator, valya, red)
	s.refuses(Stale, sasha, Move{1, cards("r")})
	s.refuses(Illegal, sasha, Move{0, cards("g")})
	s.refuses(Illegal, sasha, Move{})
	s.do(sasha, red)
	s.do(zhenya, Move{1, cards("g")})
	s.refuses(Stale, sasha, red) // though it is Саша's turn again, and the card would do
	s.do(zhenya, Resign{})
	s.refuses(Ended, sasha, Move{2, cards("r")})
}

func TestSomeoneWhoIsAwayMustReturnBeforeMoving(t *testing.T) {
	s := solo(t)
	s.do(nobody, ChatClosed{sasha.ID})
	expect(t, "paused, active, awaited", []bool{s.Paused(), s.Active(), s.Awaits(sasha.ID)}, []bool{true, false, false})
	s.refuses(Stale, sasha, s.anyMove())
	s.do(sasha, ShowHand{})
	s.move()
}

func TestComputersAnswerAtOnceInTheSameMessage(t *testing.T) {
	s := solo(t)
	s.move()
	expect(t, "turn, fresh moves, posts of the hand", []int{s.Game.Turn, len(s.FreshMoves()), s.Seats[0].Posts}, []int{2, 2, 1})
	s.playOut()
	expect(t, "posts of the hand with the result", s.Seats[0].Posts, 1)
}

func TestATurnRingsOnlyThePlayerWhoseItIs(t *testing.T) {
	s := dealt(t, 3, Relaxed)
	s.move()
	expect(t, "posts", []int{s.Seats[0].Posts, s.Seats[1].Posts, s.Seats[2].Posts}, []int{1, 1, 0})
	expect(t, "awaited", []bool{s.Awaits(1), s.Awaits(2)}, []bool{false, true})
	expect(t, "have moved", []bool{s.HasMoved(1), s.HasMoved(2)}, []bool{true, false})
}

func TestTheTableIsPostedAnewAfterARoundOrALongWhile(t *testing.T) {
	for name, c := range map[string]struct {
		wait  time.Duration
		cards string
		posts int
	}{
		"an ordinary move": {15 * time.Minute, "r", 1},
		"a slow move":      {16 * time.Minute, "r", 2},
		"a last stroke":    {0, "rrb", 2},
	} {
		s := dealt(t, 2, Relaxed)
		s.arrange("hands=rrybb/ggnnn painting=scream lacks=rrb next=mona")
		s.wait(c.wait)
		s.do(sasha, Move{0, cards(c.cards)})
		expect(t, name, s.Posts, c.posts)
	}
}

func TestAHintIsForASoloGameAndTakesItOutOfTheStatistics(t *testing.T) {
	dealt(t, 2, Relaxed).refuses(Stale, sasha, Hint{})
	s := solo(t)
	s.refuses(Stale, sasha, Hint{Turn: 1})
	s.do(sasha, Hint{})
	s.refuses(Unchanged, sasha, Hint{})
	advice := s.Advice()
	expect(t, "the advice is a move, with a reason", slices.Contains(s.Game.AppendMoves(nil), advice.Move) && advice.Reason != "", true)
	s.move()
	expect(t, "the hint on the next turn", s.Tip, Tip{})
	s.do(sasha, Hint{s.Game.Turn})
	s.playOut()
	expect(t, "counted", s.Counts(0), false)
}

func TestAGameReplaysFromItsSeed(t *testing.T) {
	s := dealt(t, 3, Blitz)
	s.move()
	s.timesOutAt(s.now.Add(2 * time.Minute))
	s.playOut()

	record, whole := s.Replay()
	expect(t, "whole", whole, true)
	expect(t, "by the stand-in", record.ByStandIn[:3], []bool{false, true, false})
	state := record.Start
	for _, move := range record.Moves {
		expect(t, "a move's error", state.Play(move), nil)
	}
	expect(t, "the last position", state, s.Game)
	expect(t, "rounds", len(record.Rounds), s.Game.Played().Count())
	expect(t, "the last round's money", record.Rounds[len(record.Rounds)-1].Money, s.Game.Money)
	expect(t, "public rounds", s.Public().Rounds, record.Rounds)

	moves := strings.Fields(string(s.Moves))
	for _, partial := range [][]string{nil, moves[len(moves)-16:], moves[:len(moves)-1], {"what"}} {
		s.Moves = MoveLog(strings.Join(partial, " "))
		_, whole = s.Replay()
		expect(t, "whole with "+string(s.Moves), whole, false)
		expect(t, "public rounds", s.Public().Rounds, record.Rounds[len(record.Rounds)-1:])
	}
}

func TestWatchersBackASideUntilTheFirstPaintingGoes(t *testing.T) {
	lobby(t, 2).refuses(BackingClosed, petya, Back{0})
	s := dealt(t, 4, Relaxed)
	s.refuses(NotAWatcher, sasha, Back{0})
	s.do(petya, Back{0}, Back{1})
	for _, side := range []int{1, 2, -1} {
		s.refuses(Unchanged, petya, Back{side})
	}
	expect(t, "backers", s.Backers, []Backer{{petya, 1}})
	for id := range int64(MaxBackers - 1) {
		s.do(Person{ID: 100 + id}, Back{0})
	}
	s.refuses(StandsFull, people[5], Back{0})
	for s.Game.Played() == 0 {
		s.try(petya, Back{1 - s.Backers[0].Side})
		s.move()
	}
	s.refuses(BackingClosed, petya, Back{1 - s.Backers[0].Side})
}

func TestOnlyItsPlayersChangeAGameAndNoOneAnEndedOne(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	actions := []Action{Leave{}, Resign{}, Claim{}, OfferPace{Blitz}, Consent{}, Nudge{}, Replace{}, Hint{}, Move{}}
	for _, action := range actions {
		s.refuses(Spectator, petya, action)
	}
	s.do(nobody, ChatClosed{group})
	s.do(sasha, Resign{})
	s.do(nobody, ChatClosed{group})
	for _, action := range append(actions, ShowTable{}, Restored{}, CallOff{}, Join{}, Back{}) {
		s.refuses(Ended, zhenya, action)
	}
	expect(t, "the next alarm", s.NextAlarm(), time.Time{})
}

func TestActionsApplyAllOrNone(t *testing.T) {
	s := lobby(t, 1)
	s.refuses(Alone, sasha, SetPace{Blitz}, Start{})
	expect(t, "pace", s.Settings.Pace, Relaxed)
}

func TestAnUpdateBringsNewNames(t *testing.T) {
	s, renamed := dealt(t, 2, Relaxed), Person{ID: zhenya.ID, Name: "Евгения"}
	s.Seats[0].Namesakes, s.Seats[1].Namesakes = 1, 1
	s.Table, _ = s.Apply(Cause{Now: noon, By: renamed, Title: "Клуб", Bot: "new_bot"}, ShowTable{})
	s.move()
	expect(t, "names", []string{s.Seats[1].Name, s.Place.Title, s.Bot}, []string{"Евгения", "Клуб", "new_bot"})
	expect(t, "namesakes", []int{s.Seats[0].Namesakes, s.Seats[1].Namesakes}, []int{1, 0})
}

func TestCheckRefusesWhatWouldBreakAScreen(t *testing.T) {
	for name, damage := range map[string]func(*Table){
		"no id":                 func(tb *Table) { tb.ID = "" },
		"a seat too few":        func(tb *Table) { tb.Seats = tb.Seats[:1] },
		"a seat with no id":     func(tb *Table) { tb.Seats[0].ID = 0 },
		"a person with a level": func(tb *Table) { tb.Seats[0].Level = Levels[0] },
		"an unknown kind":       func(tb *Table) { tb.Place.Kind = "league" },
		"cards in a lobby":      func(tb *Table) { tb.Turn.Began = time.Time{} },
		"an unknown pace":       func(tb *Table) { tb.Settings.Pace = "slow" },
		"an unknown goal":       func(tb *Table) { tb.Settings.Goal = 7 },
		"negative fresh moves":  func(tb *Table) { tb.Fresh = -1 },
		"a backer of no side":   func(tb *Table) { tb.Backers = []Backer{{petya, 2}} },
		"an unknown ending":     func(tb *Table) { tb.Ending = "draw" },
		"a win with no winner":  func(tb *Table) { tb.Ending = Won },
	} {
		s := dealt(t, 2, Relaxed)
		if damage(&s.Table); s.Check() == nil {
			t.Errorf("%s passes", name)
		}
	}
}
