package table

import (
	"testing"
	"time"

	"finaltouch/game/ai"
)

var yes, no = Consent{Given: true}, Consent{}

func TestTwoLosersCannotCallOffTheLeadersGame(t *testing.T) {
	s := dealt(t, 3, Relaxed)
	s.refuses(NoOffer, valya, yes)
	s.do(zhenya, CallOff{Admin: true}) // an admin who plays must ask like anyone else
	s.refuses(Unchanged, zhenya, CallOff{})
	s.refuses(NotAsked, zhenya, yes)
	s.refuses(Spectator, petya, yes)
	s.do(valya, yes)
	s.refuses(NotAsked, valya, yes)
	s.refuses(Unchanged, valya, CallOff{})
	expect(t, "open", s.Open(), true)
	s.do(sasha, CallOff{}) // to make the same offer is to agree
	expect(t, "ending and offer", []any{s.Ending, s.Offer}, []any{CalledOff, Offer{}})
	s.expectResults([]bool{false, false, false}, []bool{false, false, false})
}

func TestOneOpponentAnswersForATeamAndAPartnerForNoOne(t *testing.T) {
	s := dealt(t, 4, Relaxed)
	s.do(sasha, CallOff{})
	s.refuses(NotAsked, valya, yes)
	s.do(olya, yes)
	expect(t, "ending", s.Ending, CalledOff)
}

func TestTheOffererHearsOfARefusalOrALapseUntilTheyMove(t *testing.T) {
	for name, c := range map[string]struct {
		fail func(*sitting)
		by   int64
	}{
		"saying no":      {func(s *sitting) { s.do(sasha, no) }, sasha.ID},
		"saying nothing": {func(s *sitting) { s.runTo(noon.Add(time.Hour)) }, 0},
	} {
		s := dealt(t, 3, Relaxed)
		s.do(zhenya, CallOff{})
		s.do(valya, yes)
		c.fail(s)
		expect(t, name, []any{s.Offer, s.Declined}, []any{Offer{}, Declined{To: zhenya.ID, By: c.by}})
		for !s.HasMoved(zhenya.ID) {
			expect(t, "before Женя's move", s.Declined.To, zhenya.ID)
			s.move()
		}
		expect(t, "after it", s.Declined, Declined{})

		s.do(zhenya, CallOff{})
		s.do(sasha, yes)
		expect(t, "open, since Валя's old consent has lapsed", s.Open(), true)
	}
}

func TestAMoveIsNoRefusal(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.do(zhenya, CallOff{})
	s.move()
	s.move()
	s.do(sasha, yes)
	expect(t, "ending", s.Ending, CalledOff)
}

func TestAnOfferCannotBeTakenAfterAnHourEvenBeforeTheSweep(t *testing.T) {
	s := turnFrom(t, Relaxed, "", moscow("03-02 22:00"))
	s.now = moscow("03-02 22:10")
	s.do(zhenya, OfferPace{Blitz})
	s.now = moscow("03-02 23:10")
	s.refuses(NoOffer, sasha, PaceConsent{Blitz, true})
	s.do(sasha, OfferPace{Blitz})
	expect(t, "the pace, and whose offer it is", []any{s.Settings.Pace, s.Offer.By}, []any{Relaxed, sasha.ID})
}

func TestAPaceAgreedAtNightCostsASleeperNoTurn(t *testing.T) {
	s := turnFrom(t, Relaxed, "", moscow("03-02 22:00"))
	s.now = moscow("03-02 22:10")
	s.do(zhenya, s.anyMove(), OfferPace{Blitz})
	s.now = moscow("03-02 23:05")
	s.do(sasha, PaceConsent{Blitz, true})
	s.move()
	s.ringsAt(moscow("03-03 09:00"))
	s.timesOutAt(moscow("03-03 09:02"))
}

func TestATurnKeepsItsDeadlineWhenAnotherPlayerAgreesToAQuickerPace(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.do(sasha, OfferPace{Blitz})
	s.wait(50 * time.Minute)
	s.do(zhenya, PaceConsent{Blitz, true})
	s.timesOutAt(noon.Add(day))
	s.timesOutAt(s.now.Add(2 * time.Minute))
}

func TestAnAbsentPlayerIsToldOfTheNewPaceUntilTheirNextMove(t *testing.T) {
	s := dealt(t, 3, Relaxed)
	s.do(nobody, ChatClosed{valya.ID})
	s.do(zhenya, OfferPace{Hourly})
	s.do(sasha, PaceConsent{Hourly, true})
	s.move()
	s.move()
	s.move()
	s.do(valya, Join{})
	s.move()
	expect(t, "who is told", []bool{s.Seats[0].NewPace, s.Seats[2].NewPace}, []bool{false, true})
	s.move()
	expect(t, "after the move", s.Seats[2].NewPace, false)
}

func TestAnOfferGoesWithItsMakerOrAllWhomItAsks(t *testing.T) {
	for name, c := range map[string]struct {
		by     Person
		action Action
	}{"withdrawn": {sasha, no}, "its maker leaves": {sasha, Leave{}}, "its addressee leaves": {zhenya, Leave{}}} {
		s := dealt(t, 2, Relaxed)
		s.do(sasha, CallOff{})
		s.do(c.by, c.action)
		expect(t, name, []any{s.Open(), s.Offer, s.Declined}, []any{true, Offer{}, Declined{}})
	}
}

func TestSomeoneAwayIsWaitedForOnlyIfNoOneElseCanAnswer(t *testing.T) {
	s := dealt(t, 3, Relaxed)
	s.do(nobody, ChatClosed{zhenya.ID}, ChatClosed{valya.ID})
	s.do(sasha, CallOff{})
	s.refuses(Unchanged, sasha, CallOff{})
	s.do(valya, Join{}, yes)
	expect(t, "ending", s.Ending, CalledOff)
}

func TestAskingAgainIsEnoughOnceThoseWhoHadNotAnsweredAreAway(t *testing.T) {
	s := dealt(t, 3, Relaxed)
	s.do(sasha, CallOff{})
	s.do(zhenya, yes)
	s.do(nobody, ChatClosed{valya.ID})
	s.do(sasha, CallOff{})
	expect(t, "ending", s.Ending, CalledOff)
}

func TestWhoCanCallOffWithoutAsking(t *testing.T) {
	withComputer := lobby(t, 1)
	withComputer.do(sasha, Hire{1, ai.Apprentice}, Start{})
	for name, c := range map[string]struct {
		*sitting
		by     Person
		action CallOff
		want   Refusal
	}{
		"someone in a lobby":          {lobby(t, 2), zhenya, CallOff{LobbyOnly: true}, Accepted},
		"someone against computers":   {withComputer, sasha, CallOff{}, Accepted},
		"an admin who watches":        {dealt(t, 2, Relaxed), petya, CallOff{Admin: true}, Accepted},
		"a watcher":                   {dealt(t, 2, Relaxed), petya, CallOff{}, NeedsOpponent},
		"an admin asked of the lobby": {dealt(t, 2, Relaxed), petya, CallOff{Admin: true, LobbyOnly: true}, Started},
	} {
		c.refuses(c.want, c.by, c.action)
		expect(t, name, c.Ending == CalledOff, c.want == Accepted)
	}
}

func TestANewPaceNeedsEveryoneThereAndRestartsTheTurn(t *testing.T) {
	solo(t).refuses(Unchanged, sasha, OfferPace{Blitz})
	s := dealt(t, 4, Relaxed)
	s.refuses(Unchanged, sasha, OfferPace{Relaxed})
	s.refuses(Unchanged, sasha, OfferPace{"slow"})
	s.runTo(noon.Add(time.Hour))
	s.do(olya, Leave{})
	s.do(valya, OfferPace{Blitz})
	s.do(zhenya, PaceConsent{Blitz, true})
	expect(t, "the pace before the partner agrees", s.Settings.Pace, Relaxed)
	s.do(sasha, PaceConsent{Blitz, true})
	expect(t, "pace and offer", []any{s.Settings.Pace, s.Offer}, []any{Blitz, Offer{}})
	s.timesOutAt(s.now.Add(2 * time.Minute))
}

func TestAnAnswerIsOnlyToTheOfferThatWasShown(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.do(sasha, OfferPace{Hourly}, OfferPace{Blitz})
	s.refuses(NoOffer, zhenya, PaceConsent{Hourly, true})
	s.refuses(NoOffer, zhenya, yes)
	s.do(zhenya, PaceConsent{Pace: Blitz})
	expect(t, "declined", s.Declined, Declined{To: sasha.ID, By: zhenya.ID, Pace: Blitz})
	s.do(sasha, CallOff{})
	s.refuses(NoOffer, zhenya, PaceConsent{Blitz, true})
	s.refuses(OtherOffer, zhenya, OfferPace{Blitz})
}
