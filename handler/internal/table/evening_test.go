package table

import (
	"slices"
	"testing"
	"time"

	"finaltouch/game"
)

// sequelOf applies an action, and returns the game that this opens, or nil.
func (s *sitting) sequelOf(by Person, action Action) *sitting {
	s.t.Helper()
	before := s.Table
	s.do(by, action)
	next, follows := Sequel(&before, &s.Table, s.now)
	if !follows {
		return nil
	}
	expect(s.t, "the sequel's check", next.Check(), nil)
	return &sitting{t: s.t, now: s.now, Table: next}
}

func twoTables(t *testing.T, friends int) (first, second *sitting) {
	first = lobby(t, friends)
	first.Settings.Pace = Blitz
	return first, first.sequelOf(petya, Start{})
}

// loseFirstSeat has the first seat resign, with the second the richest.
func (s *sitting) loseFirstSeat() *sitting {
	s.Game.Money[1] = 5
	if len(s.Seats) == game.MaxPlayers {
		s.Game.Money[3] = 5
	}
	return s.sequelOf(s.Seats[0].Person, Resign{})
}

func finalOf(t *testing.T, friends int) (final, first, second *sitting) {
	first, second = twoTables(t, friends)
	expect(t, "a game opened by the first result", first.loseFirstSeat() != nil, false)
	second.do(nobody, OtherTableEnded{first.Winners()})
	return second.loseFirstSeat(), first, second
}

func TestFiveToEightAreDealtTwoTablesThatLeaveNoOneOut(t *testing.T) {
	expect(t, "a second table for four", lobby(t, 4).sequelOf(sasha, Start{}) != nil, false)
	lobby(t, 8).refuses(Full, people[8], Join{})
	for friends, sizes := range map[int][2]int{5: {3, 2}, 6: {3, 3}, 7: {4, 3}, 8: {4, 4}} {
		first, second := twoTables(t, friends)
		expect(t, "sizes", [2]int{first.Game.Players, second.Game.Players}, sizes)
		expect(t, "people", slices.Sorted(slices.Values(append(first.seatIDs(), second.seatIDs()...))), lobby(t, friends).seatIDs())
		expect(t, "each knows the other", [2]string{first.Evening.Other, second.Evening.Other}, [2]string{second.ID, first.ID})
		expect(t, "the second's pace", second.Settings.Pace, Blitz)
		expect(t, "the same cards", first.Seeds == second.Seeds, false)
	}
}

func TestTheTablesAreDrawnByLot(t *testing.T) {
	together := 0
	for seed := range uint64(200) {
		s := lobby(t, 6)
		s.Seeds.Computers = seed
		s.do(sasha, Start{})
		if (s.Seats.Of(sasha.ID) != nil) == (s.Seats.Of(zhenya.ID) != nil) {
			together++
		}
	}
	if together < 55 || together > 105 { // two in five
		t.Errorf("the first two to come sat together %d times in 200", together)
	}
}

func TestStartDealsOnlyTheTermsThatItNames(t *testing.T) {
	for name, change := range map[string]func(*sitting){
		"pace":    func(s *sitting) { s.do(zhenya, SetPace{Blitz}) },
		"goal":    func(s *sitting) { s.do(zhenya, SetGoal{12}) },
		"a fifth": func(s *sitting) { s.do(petya, Join{}) },
	} {
		s := lobby(t, 4)
		shown := s.TermsKey()
		change(s)
		expect(t, name, s.try(sasha, Start{shown}), OtherTerms)
		s.do(sasha, Start{s.TermsKey()})
	}
}

func TestTheFinalHoldsSeatsForBothTablesWinners(t *testing.T) {
	for friends, finalists := range map[int]int{5: 2, 6: 2, 7: 3, 8: 4} {
		final, first, second := finalOf(t, friends)
		expect(t, "seats held", len(final.Seats.Awaited()), finalists)
		final.refuses(ForFinalists, first.Seats[0].Person, Join{})
		for _, winner := range append(first.Winners(), second.Winners()...) {
			final.do(winner.Person, Join{})
		}
		expect(t, "under way", final.Playing(), true)
		if friends == 8 {
			expect(t, "partners are opponents", final.Seats.Opponents(first.Seats[1].ID, first.Seats[3].ID), false)
		}
		expect(t, "a game opened by the final", final.loseFirstSeat() != nil, false)
	}
}

func TestATableThatIsCalledOffLeavesNoOneWaiting(t *testing.T) {
	first, second := twoTables(t, 6)
	first.loseFirstSeat()
	second.do(nobody, OtherTableEnded{first.Winners()})
	final := second.sequelOf(people[8], CallOff{Admin: true})
	expect(t, "the final's ending", final.Ending, Abandoned)
	expect(t, "who is told", final.seatIDs(), []int64{first.Seats[1].ID})

	_, second = twoTables(t, 6)
	second.do(nobody, OtherTableEnded{})
	expect(t, "a final with no winner at all", second.sequelOf(people[8], CallOff{Admin: true}) != nil, false)
}

func TestAFinalistWhoDoesNotComeLeavesNoOneWaiting(t *testing.T) {
	duel, _, _ := finalOf(t, 6)
	duel.do(duel.Seats[0].Person, Join{})
	duel.closesAt(noon.Add(15 * time.Minute))

	three, _, _ := finalOf(t, 7)
	three.do(three.Seats[0].Person, Join{})
	three.do(three.Seats[1].Person, Join{})
	three.happensAt(noon.Add(15*time.Minute), "the deal", three.Playing)
	expect(t, "players", three.Game.Players, 2)

	declined, _, _ := finalOf(t, 6)
	declined.do(declined.Seats[0].Person, Quit{})
	expect(t, "ending", declined.Ending, Abandoned)
}

func TestPartnersDoNotPlayEachOtherForTheTitle(t *testing.T) {
	for _, friends := range []int{7, 8} {
		absent, first, _ := finalOf(t, friends)
		for _, partner := range first.Winners() {
			absent.do(partner.Person, Join{})
		}
		absent.closesAt(noon.Add(15 * time.Minute))

		declined, _, second := finalOf(t, friends)
		for _, opponent := range second.Winners() {
			declined.do(opponent.Person, Quit{})
		}
		expect(t, "ending", declined.Ending, Abandoned)
	}
}

func TestAWinnerWhoHasJustPlayedIsRungForTheFinalAtNightInTheirTopic(t *testing.T) {
	first, second := twoTables(t, 6)
	first.loseFirstSeat()
	winners := first.Winners()
	winners[0].Acted = moscow("03-01 23:05")
	winners[0].Topic = 7
	second.do(nobody, OtherTableEnded{winners})
	second.now = moscow("03-01 23:08")
	final := second.loseFirstSeat()

	seat := final.Seats.Of(winners[0].ID)
	expect(t, "asleep", final.Settings.Asleep(final.now, *seat), false)
	expect(t, "topic", seat.Topic, 7)
}

func TestAFinalThatOpensAtNightRingsInTheMorningAndKeepsItsTime(t *testing.T) {
	first, second := twoTables(t, 6)
	first.loseFirstSeat()
	second.do(nobody, OtherTableEnded{first.Winners()})
	second.now = moscow("03-01 23:30")
	final := second.loseFirstSeat()

	final.do(nobody, Reconfigure{Settings{Preferences: Preferences{Zone: "Europe/Berlin"}}})
	final.do(nobody, Reconfigure{})
	final.happensAt(moscow("03-02 09:00"), "the morning's call", func() bool { return final.Seats[0].Posts > 0 })
	final.do(final.Seats[0].Person, ShowHand{})
	final.closesAt(moscow("03-02 09:15"))
}

func TestNoFinalistCanCutTheOthersTimeShort(t *testing.T) {
	final, _, _ := finalOf(t, 7)
	final.do(final.Seats[0].Person, Join{})
	final.do(final.Seats[2].Person, Join{})
	final.refuses(Unchanged, final.Seats[0].Person, StopWaiting{})
	final.refuses(StillAwaited, final.Seats[0].Person, Start{})
}

func TestAWinnerWhoLeavesTheGroupGetsNoSeatInTheFinal(t *testing.T) {
	first, second := twoTables(t, 6)
	first.loseFirstSeat()
	second.do(nobody, OtherTableEnded{first.Winners()}, MemberGone{first.Winners()[0].ID})
	expect(t, "the final's ending", second.loseFirstSeat().Ending, Abandoned)
}

func TestWhoeverBlocksTheBotLeavesALobbyByLink(t *testing.T) {
	s := lobby(t, 3)
	s.Place = Place{Kind: ByLink}
	s.do(nobody, ChatClosed{zhenya.ID})
	expect(t, "seats", s.seatIDs(), []int64{1, 3})
	s.do(nobody, ChatClosed{sasha.ID})
	expect(t, "ending once the host has", s.Ending, CalledOff)
}

func TestAWatcherStaysWithTheFinalistWhomTheyBacked(t *testing.T) {
	final, _, _ := finalOf(t, 7)
	gone, backed := final.Seats[0].Person, final.Seats[2].ID
	final.do(people[7], Back{Side: 0})
	final.do(people[8], Back{Side: 2})
	final.do(gone, Quit{})
	expect(t, "backers", final.Backers, []Backer{{people[8], final.Seats.Index(backed)}})
	lobby(t, 2).refuses(BackingClosed, petya, Back{})
}

func TestWhoeverStayedWinsWhenAnotherOfThreeResigns(t *testing.T) {
	s := dealt(t, 3, Relaxed)
	s.Game.Money[1] = 20
	s.do(zhenya, Leave{})
	s.do(sasha, Resign{})
	expect(t, "winners", s.Game.Won, [game.MaxPlayers]bool{2: true})
}

func TestOnlyItsHostChangesStartsOrClosesALobbyByLink(t *testing.T) {
	s := lobby(t, 0)
	s.Place = Place{Kind: ByLink}
	for _, friend := range people[:4] {
		s.do(friend, Join{})
	}
	expect(t, "times that the host was rung", s.Seats[0].Posts, 3)
	s.refuses(Full, petya, Join{})
	for _, action := range []Action{Start{}, SetPace{Blitz}, CallOff{}} {
		s.refuses(NotHost, zhenya, action)
	}
	s.do(olya, Quit{})
	s.refuses(NoComputers, sasha, Hire{Number: 1, Level: Levels[0]})

	cancelled := *s
	cancelled.do(sasha, Quit{})
	expect(t, "ending once the host has gone", cancelled.Ending, CalledOff)

	s.do(sasha, Start{})
	s.refuses(Stale, s.OnTurn().Person, Hint{})
	s.do(zhenya, OfferPace{Blitz})
}
