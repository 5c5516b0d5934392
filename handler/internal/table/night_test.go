package table

import (
	"testing"
	"time"
)

// ringsAt checks that Женя gets no new message until a moment, and one then.
func (s *sitting) ringsAt(at time.Time) {
	s.t.Helper()
	posts := s.Seats[1].Posts
	s.happensAt(at, "the call", func() bool { return s.Seats[1].Posts > posts })
	expect(s.t, "new messages", s.Seats[1].Posts-posts, 1)
}

func TestASilentTurnRingsOnceInTheMorningAndIsTimedFromThen(t *testing.T) {
	morning := clockIn("Asia/Omsk", "03-03 09:00")
	for pace, turn := range map[Pace]time.Duration{Blitz: 2 * time.Minute, Hourly: time.Hour, Relaxed: day, Untimed: 3 * day} {
		s := turnFrom(t, pace, "Asia/Omsk", clockIn("Asia/Omsk", "03-02 23:30"))
		expect(t, "the turn's end", s.Turn.EndsAt, morning.Add(turn))
		s.ringsAt(morning)
		posts := s.Seats[1].Posts
		s.runTo(morning.Add(turn - time.Second))
		expect(t, "posts", s.Seats[1].Posts, posts)
		s.happensAt(morning.Add(turn), "the turn's end", func() bool { return s.Turn.Stalled || s.Game.Turn > 1 })
	}
}

func TestAMorningCallThatComesLateCostsNoTime(t *testing.T) {
	s := turnFrom(t, Blitz, "", moscow("03-02 03:00"))
	s.now = moscow("03-02 09:03")
	s.tryUndelivered(nobody, Tick{HandledUntil: s.now})
	s.wait(time.Hour)
	s.do(nobody, HandShown{})
	s.timesOutAt(s.now.Add(2 * time.Minute))
}

func TestAHandThatArrivesAfterNightfallWaitsForTheMorning(t *testing.T) {
	for _, delay := range []time.Duration{2 * time.Second, time.Hour} {
		s := dealt(t, 2, Blitz)
		s.now = moscow("03-01 23:00").Add(-time.Second)
		s.tryUndelivered(sasha, s.anyMove())
		s.wait(delay)
		s.do(nobody, HandShown{})
		s.ringsAt(moscow("03-02 09:00"))
		s.timesOutAt(moscow("03-02 09:02"))
	}
}

func TestNightOwlsPlayBlitzOnItsUsualClock(t *testing.T) {
	s := turnFrom(t, Blitz, "", moscow("03-02 03:00"))
	s.move()
	s.move()
	expect(t, "a call is still to come", s.Seats[1].RingAt, time.Time{})
	s.timesOutAt(s.now.Add(2 * time.Minute))
}

func TestAPlayerCannotFleeTheMorningByChangingTheirZone(t *testing.T) {
	s := turnFrom(t, Blitz, "", moscow("03-02 03:00"))
	s.runTo(moscow("03-02 08:50"))
	s.do(zhenya, SetPreferences{Preferences{Zone: "America/New_York"}})
	s.timesOutAt(moscow("03-02 09:02"))
}

func TestAChangeOfZoneBringsNoDeadlineNearer(t *testing.T) {
	s := turnFrom(t, Hourly, "", moscow("03-02 22:10"))
	s.runTo(moscow("03-02 23:15"))
	s.do(sasha, Reconfigure{Settings{Preferences: Preferences{Zone: "Europe/Berlin"}}})
	expect(t, "the deadline", s.Deadline(), moscow("03-03 09:10"))
	s.runTo(moscow("03-03 09:09"))
	expect(t, "restarts", s.Turn.Restarts, 0)
	s.timesOutAt(moscow("03-03 09:10"))
}

func TestASilentTurnWaitsForTheMorningOfTheGroupsNewZone(t *testing.T) {
	s := turnFrom(t, Blitz, "", moscow("03-02 23:10"))
	s.do(sasha, Reconfigure{Settings{Preferences: Preferences{Zone: "Europe/Berlin"}}})
	s.timesOutAt(clockIn("Europe/Berlin", "03-03 09:02"))
}

func TestASeatLostAtNightRingsInTheMorning(t *testing.T) {
	timedOut := turnFrom(t, Blitz, "", moscow("03-02 22:59"))
	timedOut.Seats[1].Misses = 2
	timedOut.timesOutAt(moscow("03-02 23:01"))
	expect(t, "away", timedOut.Seats[1].Away, Idle)

	replaced := turnFrom(t, Untimed, "", moscow("03-02 12:00"))
	replaced.runTo(moscow("03-06 01:00"))
	replaced.do(sasha, Replace{Turn: 1})

	for morning, s := range map[time.Time]*sitting{moscow("03-03 09:00"): timedOut, moscow("03-06 09:00"): replaced} {
		back := *s
		back.do(zhenya, Join{})
		expect(t, "the call to someone who is back", back.Seats[1].RingAt, time.Time{})
		s.ringsAt(morning)
	}
}

func TestAMorningCallThatFindsItStillNightIsMadeAgain(t *testing.T) {
	s := turnFrom(t, Untimed, "", moscow("03-02 12:00"))
	s.runTo(moscow("03-06 01:00"))
	s.do(sasha, Replace{Turn: 1}, Reconfigure{Settings{Preferences: Preferences{Zone: "Europe/Berlin"}}})
	s.runTo(moscow("03-06 09:00"))
	s.ringsAt(clockIn("Europe/Berlin", "03-06 09:00"))
}

func TestAPlayerWhoAgreesToBlitzAtNightIsAwake(t *testing.T) {
	s := turnFrom(t, Relaxed, "", moscow("03-02 03:00"))
	s.do(sasha, OfferPace{Blitz})
	s.do(zhenya, PaceConsent{Blitz, true})
	s.timesOutAt(moscow("03-02 03:02"))
}
