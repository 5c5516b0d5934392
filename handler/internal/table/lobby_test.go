package table

import (
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
)

func TestOnlyItsPeopleChangeALobbyAndOnlyUntilItIsDealt(t *testing.T) {
	for _, action := range []Action{
		Quit{}, Start{}, StopWaiting{}, Hire{Number: 1, Level: ai.Master}, SetLevel{-1, ai.Master}, Fire{-1},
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
	s.refuses(NoComputers, sasha, Hire{4, ai.Apprentice})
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
	s.do(nobody, ChatClosed{zhenya.ID})
	s.refuses(NotReady, sasha, Start{})
	s.do(valya, Join{})
	s.refuses(NotReady, zhenya, Start{})
	s.do(sasha, Start{})
	expect(t, "seats", s.seatIDs(), []int64{1, 3})
}

func TestSomeoneIsInvitedOnceAndUntilTheyComeOrCannot(t *testing.T) {
	s := lobby(t, 1)
	s.do(nobody, Invite{Guests: []Guest{{Person: sasha}, {Person: zhenya}, {Person: zhenya}, {Person: valya}, {Person: olya}, {Person: petya}}})
	expect(t, "the first invited", s.Lobby.Invited[0].Person, Person{ID: zhenya.ID})
	s.do(zhenya, Join{})
	s.do(nobody, ChatClosed{valya.ID}, MemberGone{olya.ID})
	expect(t, "seated and invited", [][]int64{s.seatIDs(), guestIDs(s.Lobby.Invited)}, [][]int64{{1, 2}, {5}})
	s.do(petya, Quit{})
	expect(t, "invited once the last has declined", len(s.Lobby.Invited), 0)
}

func TestALobbyThatCouldStartSaysSoOnceInTheDaytime(t *testing.T) {
	s := lobby(t, 2)
	s.now = moscow("03-01 15:00")
	s.do(sasha, SetPace{Blitz})
	s.happensAt(moscow("03-02 11:00"), "the warning", func() bool { return s.Lobby.WarnedIn != 0 })
	s.do(valya, Join{})
	s.closesAt(moscow("03-03 11:00"))
	expect(t, "posts", s.Posts, 1)

	for _, unready := range []*sitting{lobby(t, 1), rematch(t)} {
		unready.closesAt(noon.Add(day))
		expect(t, "posts of a lobby that could not start", unready.Posts, 0)
	}
}
