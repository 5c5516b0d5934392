package table

import (
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
)

func TestOnlyItsPeopleChangeALobbyAndOnlyUntilItIsDealt(t *testing.T) {
	for _, action := range []Action{
		Quit{}, Start{}, Split{}, StopWaiting{}, Hire{Number: 1, Level: ai.Master}, SetLevel{-1, ai.Master}, Fire{-1},
		SetPace{Blitz}, SetGoal{game.ShortGoal}, Pair{2},
	} {
		s := lobby(t, 3)
		s.refuses(NotSeated, petya, action)
		s.do(sasha, Start{})
		s.refuses(Started, petya, action)
		s.do(sasha, Resign{})
		s.refuses(Ended, sasha, action)
	}
}

func TestJoiningAndStarting(t *testing.T) {
	s := lobby(t, 1)
	s.refuses(Unchanged, sasha, Join{})
	s.refuses(NotSeated, nobody, Join{})
	s.refuses(Alone, sasha, Start{})
	s.refuses(Stale, sasha, Resign{})
	s.do(zhenya, Join{Preferences{Language: "en"}})
	expect(t, "Женя's language", s.Seats[1].Language, "en")
	expect(t, "dealt before anyone says so", s.Dealt(), false)

	s.do(zhenya, Start{})
	expect(t, "players", s.Game.Players, 2)
	expect(t, "posts of the table, and of the opener's hand", []int{s.Posts, s.Seats[0].Posts}, []int{1, 1})
	s.refuses(Unchanged, sasha, Start{})
	s.refuses(Spectator, valya, Join{})
}

func TestALobbyClosesWhenItsLastPersonGoes(t *testing.T) {
	s := lobby(t, 2)
	s.do(sasha, Hire{Number: 1, Level: ai.Painter}, Quit{})
	expect(t, "seats", s.seatIDs(), []int64{2, -1})
	s.do(nobody, MemberGone{zhenya.ID})
	expect(t, "ending", s.Ending, Abandoned)
	expect(t, "posts", s.Posts, 0)
	s.refuses(Ended, sasha, Join{})
}

func TestComputersAreHiredOnceAndGiveWayToPeople(t *testing.T) {
	s := lobby(t, 2)
	s.do(sasha, Hire{1, ai.Apprentice})
	s.refuses(Unchanged, sasha, Hire{1, ai.Apprentice})
	s.do(sasha, Fire{-1}, Hire{2, ai.Apprentice}, Hire{3, ai.Apprentice}, SetLevel{-3, ai.Master})
	s.refuses(Full, sasha, Hire{4, ai.Apprentice})
	for _, nonsense := range []Action{Fire{-1}, Fire{zhenya.ID}, SetLevel{-3, ai.Master}, SetLevel{-3, 0}, SetLevel{zhenya.ID, ai.Master}} {
		s.refuses(Unchanged, sasha, nonsense)
	}
	s.do(valya, Join{})
	expect(t, "seats", s.seatIDs(), []int64{1, 2, 3, -3})
	expect(t, "level", s.Seats[3].Level, ai.Master)
}

func TestTheGameIsPlayedAsItsLobbyChose(t *testing.T) {
	s := lobby(t, 2)
	expect(t, "defaults", s.Settings, Settings{Preferences: Preferences{Zone: "Europe/Moscow"}, Pace: Relaxed, Goal: 25})
	for _, nonsense := range []Action{SetPace{Relaxed}, SetPace{"slow"}, SetGoal{25}, SetGoal{7}, Pair{2}} {
		s.refuses(Unchanged, sasha, nonsense)
	}
	s.do(zhenya, SetPace{Hourly}, SetGoal{12}, Start{})
	expect(t, "goal", s.Game.Goal(), 12)
	expect(t, "deadline", s.Deadline(), noon.Add(time.Hour))
}

func TestOneButtonGoesThroughEveryPairing(t *testing.T) {
	s, partners := lobby(t, 4), []int64{}
	for range 3 {
		s.do(olya, Pair{s.Seats[1].ID})
		s.refuses(Unchanged, olya, Pair{s.Seats[2].ID})
		partners = append(partners, s.Seats[2].ID)
	}
	expect(t, "Саша's partners", partners, []int64{2, 4, 3})
	s.refuses(Unchanged, olya, Pair{sasha.ID})
	s.refuses(Unchanged, olya, Pair{petya.ID})
}

func TestNoOneIsDealtCardsThatCannotReachThem(t *testing.T) {
	s := lobby(t, 2)
	s.do(nobody, Unreachable{zhenya.ID})
	s.refuses(NotReady, sasha, Start{})
	s.do(valya, Join{})
	s.refuses(NotReady, zhenya, Start{})
	s.do(sasha, Start{})
	expect(t, "seats", s.seatIDs(), []int64{1, 3})
}

func TestTheFifthFriendWaitsOnTheBenchAndTakesTheFirstFreeSeat(t *testing.T) {
	s := lobby(t, 8)
	s.refuses(Unchanged, petya, Join{})
	s.refuses(Full, people[8], Join{})
	s.do(zhenya, Quit{})
	s.do(people[6], Quit{})
	expect(t, "seats", s.seatIDs(), []int64{1, 3, 4, 5})
	expect(t, "bench", guestIDs(s.Bench), []int64{6, 8})
	s.do(nobody, MemberGone{6})
	s.do(people[7], Start{})
	expect(t, "what is left of the lobby", s.Lobby, Lobby{})
}

func TestSplittingLeavesNoOneOut(t *testing.T) {
	lobby(t, 4).refuses(Unchanged, sasha, Split{})
	for friends, want := range map[int][2][]int64{
		5: {{1, 2, 3}, {4, 5}}, 6: {{1, 2, 3}, {4, 5, 6}}, 7: {{1, 2, 3, 4}, {5, 6, 7}}, 8: {{1, 2, 3, 4}, {5, 6, 7, 8}},
	} {
		first, second := lobby(t, friends), lobby(t, 0)
		second.do(petya, Gather{Seated: first.SecondTable(), Deal: true})
		first.do(petya, Split{})
		expect(t, "tables", [2][]int64{first.seatIDs(), second.seatIDs()}, want)
		expect(t, "both under way", first.Playing() && second.Playing(), true)
	}
	s := lobby(t, 5)
	s.do(nobody, Unreachable{olya.ID})
	s.refuses(NotReady, sasha, Split{})
}

func TestSomeoneIsInvitedOnceAndUntilTheyComeOrCannot(t *testing.T) {
	s := lobby(t, 1)
	s.do(nobody, Gather{Invited: []Guest{{Person: sasha}, {Person: zhenya}, {Person: zhenya}, {Person: valya}, {Person: olya}, {Person: petya}}})
	expect(t, "the first invited", s.Invited[0].Person, Person{ID: zhenya.ID})
	s.do(zhenya, Join{})
	s.do(nobody, Unreachable{valya.ID}, MemberGone{olya.ID})
	s.do(nobody, Gather{Seated: []Guest{{Person: zhenya}}})
	expect(t, "seated and invited", [][]int64{s.seatIDs(), guestIDs(s.Invited)}, [][]int64{{1, 2}, {5}})
}

func TestALobbyThatCouldStartSaysSoOnceInTheDaytime(t *testing.T) {
	s := lobby(t, 2)
	s.now = moscow("03-01 15:00")
	s.do(sasha, SetPace{Blitz})
	s.happensAt(moscow("03-02 11:00"), "the warning", func() bool { return s.WarnedIn != 0 })
	s.do(valya, Join{})
	s.closesAt(moscow("03-03 11:00"))
	expect(t, "posts", s.Posts, 1)

	for _, unready := range []*sitting{lobby(t, 1), rematch(t)} {
		unready.closesAt(noon.Add(day))
		expect(t, "posts of a lobby that could not start", unready.Posts, 0)
	}
}

// rematch is opened by Валя, after Саша and Валя played Женя and a computer.
func rematch(t *testing.T) *sitting {
	earlier, s := lobby(t, 3), lobby(t, 0)
	earlier.do(sasha, Hire{1, ai.Master}, SetPace{Blitz}, SetGoal{12}, Start{}, Resign{})
	s.do(valya, Repeat{earlier.Table}, Gather{Invited: earlier.Reachable()}, Join{})
	s.refuses(Started, valya, Repeat{earlier.Table})
	return s
}

func TestARematchInvitesItsPlayersAndStartsWithTheOldTeams(t *testing.T) {
	s := rematch(t)
	expect(t, "invited", guestIDs(s.Invited), []int64{1, 2})
	s.do(zhenya, Join{})
	expect(t, "awaited", s.Awaited(), []Person{sasha})
	s.do(sasha, Join{})
	expect(t, "seats", s.seatIDs(), []int64{1, 2, 3, -1})
	expect(t, "terms", []any{s.Playing(), s.Pace, s.Game.Goal(), s.Seats[3].Level}, []any{true, Blitz, 12, ai.Master})
}

func TestStartingARematchWithoutSomeoneIsAStepOfItsOwn(t *testing.T) {
	s := rematch(t)
	s.refuses(StillAwaited, valya, Start{})
	s.do(valya, StopWaiting{})
	s.refuses(Unchanged, valya, StopWaiting{})
	expect(t, "dealt by that step", s.Dealt(), false)
	s.do(valya, Start{})
}

func TestARematchHoldsItsSeatsUntilNoOneWaits(t *testing.T) {
	newcomer := Person{ID: 9, Name: "Гость"}
	for name, free := range map[string]func(*sitting){
		"no one waits":  func(s *sitting) { s.do(valya, StopWaiting{}) },
		"someone quits": func(s *sitting) { s.do(zhenya, Join{}, Quit{}) },
	} {
		s := rematch(t)
		s.do(petya, Join{})
		s.do(newcomer, Join{})
		expect(t, name+": the bench", guestIDs(s.Bench), []int64{newcomer.ID})
		expect(t, name+": awaited", s.Awaited(), []Person{sasha, zhenya})
		s.refuses(StillAwaited, valya, Split{})
		free(s)
		expect(t, name+": seated", s.Seat(newcomer.ID) != nil && len(s.Bench) == 0, true)
	}
}

func TestAPlaceThatWasPromisedComesBeforeARematch(t *testing.T) {
	earlier, s := dealt(t, 4, Relaxed), lobby(t, 0)
	s.do(sasha, Repeat{earlier.Table}, Gather{Seated: []Guest{{Person: petya}}}, Join{})
	expect(t, "seats", s.seatIDs(), []int64{petya.ID, sasha.ID})
}

func TestARematchOfAnotherCompanyDoesNotStartByItself(t *testing.T) {
	for name, change := range map[string]func(*sitting){
		"a newcomer":          func(s *sitting) { s.do(petya, Join{}) },
		"someone unreachable": func(s *sitting) { s.do(nobody, Unreachable{valya.ID}) },
		"someone who refused": func(s *sitting) { s.do(zhenya, Join{}, Quit{}) },
	} {
		s := rematch(t)
		change(s)
		s.do(sasha, Join{})
		s.do(zhenya, Join{})
		expect(t, name+": dealt", s.Dealt(), false)
		expect(t, name+": awaited", len(s.Awaited()), 0)
	}
}

func TestARematchInvitesNoOneWhoIsOutOfReachOrOfTheGroup(t *testing.T) {
	s := dealt(t, 4, Relaxed)
	s.do(olya, Unreachable{zhenya.ID}, MemberGone{valya.ID}, Leave{})
	expect(t, "to be invited", guestIDs(s.Reachable()), []int64{1, 4})
}

func TestARematchAwaitsPeopleWhileThereIsRoomAndStartsOnceAllCanBeReached(t *testing.T) {
	s := rematch(t)
	s.do(valya, Fire{-1}, Hire{2, ai.Painter}, Hire{3, ai.Painter}, Hire{4, ai.Painter})
	expect(t, "awaited", s.Awaited(), []Person{sasha, zhenya})
	s.do(nobody, Unreachable{valya.ID})
	s.do(sasha, Join{})
	s.do(zhenya, Join{})
	s.do(valya, ShowHand{})
	expect(t, "dealt", s.Dealt(), true)
}
