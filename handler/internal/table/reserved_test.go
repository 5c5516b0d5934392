package table

import (
	"testing"

	"finaltouch/game/ai"
)

// rematch is opened by Валя, after Саша and Валя lost to Женя and a computer.
func rematch(t *testing.T) *sitting {
	earlier := lobby(t, 3)
	earlier.do(sasha, Hire{1, ai.Master}, SetPace{Blitz}, SetGoal{12}, Start{}, Resign{})
	return earlier.repeat(valya)
}

func (s *sitting) repeat(by Person) *sitting {
	s.t.Helper()
	next := lobby(s.t, 0)
	next.do(by, Repeat{s.Table}, Join{})
	return next
}

func (s *sitting) runWins() (wins []int) {
	for _, seat := range s.Seats {
		wins = append(wins, seat.RunWins)
	}
	return wins
}

func TestARematchStartsWithTheOldTeamsWhenItsLastPersonComes(t *testing.T) {
	s := rematch(t)
	s.refuses(Started, valya, Repeat{s.Table})
	s.do(zhenya, Join{})
	expect(t, "awaited", s.Seats.Awaited(), []Person{sasha})
	s.do(sasha, Join{})
	expect(t, "seats", s.seatIDs(), []int64{1, 2, 3, -1})
	expect(t, "terms", []any{s.Playing(), s.Settings.Pace, s.Game.Goal(), s.Seats[3].Level}, []any{true, Blitz, 12, ai.Master})
}

func TestARematchIsForItsOwnPeople(t *testing.T) {
	s := rematch(t)
	s.refuses(SeatsHeld, petya, Join{})
	s.refuses(NotSeated, sasha, SetPace{Hourly}) // who has not come yet
	s.refuses(StillAwaited, valya, Start{})

	s.do(valya, StopWaiting{})
	s.refuses(Unchanged, valya, StopWaiting{})
	s.do(petya, Join{})
	expect(t, "seats once no one is waited for", s.seatIDs(), []int64{3, -1, 5})
	expect(t, "still invited", guestIDs(s.Lobby.Invited), []int64{1, 2})
}

func TestADuelsRematchClosesWhenItIsDeclined(t *testing.T) {
	earlier := dealt(t, 2, Relaxed)
	earlier.do(sasha, Resign{})
	s := earlier.repeat(sasha)
	s.do(zhenya, Quit{})
	expect(t, "ending", s.Ending, Abandoned)
	expect(t, "refused", s.Lobby.Refused, []Person{zhenya})
	expect(t, "new messages to whoever was waiting", s.Seats[0].Posts, 1)
}

func TestARematchThatGoesOnKeepsWhoRefusedUntilItIsOpenToAll(t *testing.T) {
	s := rematch(t)
	s.do(valya, Fire{-1})
	s.do(zhenya, Quit{})
	expect(t, "refused", s.Lobby.Refused, []Person{zhenya})
	expect(t, "new messages to whoever was waiting", s.Seats.Of(valya.ID).Posts, 1)
	s.do(valya, StopWaiting{})
	expect(t, "refused an open lobby", len(s.Lobby.Refused), 0)
}

func TestARematchByLinkStopsWaitingOnlyOnceTwoHaveCome(t *testing.T) {
	s := rematch(t)
	s.Place = Place{Kind: ByLink}
	s.refuses(Unchanged, valya, StopWaiting{})
	s.do(zhenya, Join{})
	s.do(valya, StopWaiting{})
}

func TestARematchThatHasChangedWaitsForStart(t *testing.T) {
	for name, c := range map[string]struct {
		change   func(*sitting)
		keepsRun bool
	}{
		"someone declines": {func(s *sitting) { s.do(zhenya, Quit{}) }, false},
		"other teams":      {func(s *sitting) { s.do(valya, Pair{zhenya.ID}) }, false},
		"another computer": {func(s *sitting) { s.do(valya, SetLevel{-1, ai.Painter}) }, false},
		"another pace":     {func(s *sitting) { s.do(valya, SetPace{Hourly}) }, true},
		"another goal":     {func(s *sitting) { s.do(valya, SetGoal{25}) }, true},
	} {
		s := rematch(t)
		c.change(s)
		for _, person := range s.Seats.Awaited() {
			s.do(person, Join{})
		}
		expect(t, name+": dealt unasked", s.Dealt(), false)
		s.do(sasha, Start{})
		expect(t, name+": the run goes on", s.Seats.Of(-1).RunWins == 1, c.keepsRun)
	}
}

func TestARematchWaitsUntilAllCanBeReached(t *testing.T) {
	s := rematch(t)
	s.do(nobody, ChatClosed{valya.ID})
	s.do(sasha, Join{})
	s.do(zhenya, Join{})
	expect(t, "dealt", s.Dealt(), false)
	s.do(valya, ShowHand{})
	expect(t, "dealt once they are back", s.Dealt(), true)
}

func TestARematchWritesToNoOneWhoIsOutOfReachOrOfTheGroup(t *testing.T) {
	earlier := dealt(t, 4, Relaxed)
	earlier.do(olya, ChatClosed{zhenya.ID}, MemberGone{valya.ID}, Resign{})
	ready := sitting{Table: Table{Facts: Facts{Seats: earlier.repeat(sasha).Seats.Ready()}}}
	expect(t, "written to", ready.seatIDs(), []int64{1, 4})
}

func TestThreeChangeDirectionEachTimeAndKeepTheirScore(t *testing.T) {
	s := dealt(t, 3, Relaxed)
	for _, want := range []struct {
		seats []int64
		wins  []int
	}{{[]int64{3, 2, 1}, []int{1, 1, 0}}, {[]int64{1, 2, 3}, []int{0, 2, 2}}} {
		s.do(sasha, Resign{})
		s = s.repeat(sasha)
		s.do(zhenya, Join{})
		s.do(valya, Join{})
		expect(t, "seats", s.seatIDs(), want.seats)
		expect(t, "wins", s.runWins(), want.wins)
	}
}
