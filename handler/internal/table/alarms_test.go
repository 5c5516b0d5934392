package table

import (
	"testing"
	"time"
)

// losses are the things that time can take away, each with how long a fair time is.
var losses = map[string]struct {
	begin func(*testing.T) *sitting
	time  time.Duration
}{
	"a blitz turn":   {func(t *testing.T) *sitting { return dealt(t, 2, Blitz) }, 2 * time.Minute},
	"an hour's turn": {func(t *testing.T) *sitting { return dealt(t, 2, Hourly) }, time.Hour},
	"a day's turn":   {func(t *testing.T) *sitting { return dealt(t, 2, Relaxed) }, day},
	"a lobby":        {func(t *testing.T) *sitting { return lobby(t, 2) }, day},
	"a paused game": {func(t *testing.T) *sitting {
		s := dealt(t, 2, Blitz)
		s.do(nobody, MemberGone{zhenya.ID}, MemberGone{sasha.ID})
		return s
	}, 30 * day},
}

func (s *sitting) hasLost() bool { return !s.Open() || s.Game.Turn > 0 }

func TestAfterAnOutageEveryoneGetsTheirWholeTimeAgain(t *testing.T) {
	// Each begins when the time would run out.
	outages := map[string]func(*sitting){
		"Telegram does not answer": func(s *sitting) { s.do(nobody, Tick{HandledUntil: s.now, LastOutage: s.now}) },
		"updates do not get through": func(s *sitting) {
			for range 12 {
				s.refuses(Unchanged, nobody, Tick{LastOutage: s.now})
				s.wait(time.Minute)
			}
			s.sweep()
		},
		"the bot is stopped": func(s *sitting) {
			s.wait(4*time.Minute + time.Second)
			s.sweep()
		},
	}
	for what, loss := range losses {
		for how, outage := range outages {
			t.Run(what+" while "+how, func(t *testing.T) {
				s := loss.begin(t)
				s.runTo(noon.Add(loss.time - time.Second))
				s.wait(time.Second)
				outage(s)
				s.happensAt(s.now.Add(loss.time), "the loss", s.hasLost)
			})
		}
	}
}

func TestAnOutageCountsInTheLastTenMinutesOfATurn(t *testing.T) {
	for what, loss := range losses {
		for ago, forgiven := range map[time.Duration]bool{time.Minute: true, 9 * time.Minute: loss.time >= time.Hour, 11 * time.Minute: false} {
			s := loss.begin(t)
			s.runTo(noon.Add(loss.time - time.Second))
			s.wait(time.Second)
			s.do(nobody, Tick{HandledUntil: s.now, LastOutage: s.now.Add(-ago)})
			expect(t, what+" is lost, after an outage "+ago.String()+" ago", s.hasLost(), !forgiven)
		}
	}
}

func TestAMoveThatWaitsComesBeforeTheTimeOut(t *testing.T) {
	s := dealt(t, 2, Blitz)
	s.wait(2*time.Minute + 30*time.Second)
	s.refuses(Unchanged, nobody, Tick{HandledUntil: noon.Add(2*time.Minute - time.Second)})
	s.move()
	s.sweep()
	expect(t, "moves and misses", []int{s.Game.Turn, s.Seats[0].Misses}, []int{1, 0})
}

func TestAWaitForUpdatesIsNotTakenForAnOutage(t *testing.T) {
	for what, loss := range losses {
		s := loss.begin(t)
		s.runTo(noon.Add(loss.time - time.Second))
		s.now = noon.Add(loss.time + 150*time.Second + time.Minute) // the latest that Lambda's next sweep comes
		s.sweep()
		expect(t, what+" is lost", s.hasLost(), true)
	}
}

func TestAReminderNeedsNoCheckAndALateOneRestartsNothing(t *testing.T) {
	s := dealt(t, 2, Hourly)
	s.wait(45 * time.Minute)
	expect(t, "time is up", s.TimeIsUp(s.now), false)
	s.do(nobody, Tick{})
	expect(t, "reminded", s.Turn.Reminded, true)
	s.timesOutAt(noon.Add(time.Hour))
}

func TestATurnEndsOnAHostThatAlwaysSweepsLate(t *testing.T) {
	s := dealt(t, 2, Blitz)
	var turns []int
	for range 6 {
		s.wait(10 * time.Minute)
		s.sweep()
		turns = append(turns, s.Game.Turn)
	}
	expect(t, "moves after each sweep", turns, []int{0, 0, 1, 1, 1, 2})
}

func TestAnOutageDoesNotCountTowardsThreeSilentDays(t *testing.T) {
	s := dealt(t, 2, Untimed)
	s.wait(4 * day)
	s.sweep()
	s.happensAt(noon.Add(7*day), "stalling", func() bool { return s.Turn.Stalled })
}

func TestAClockThatJumpsAheadTakesNothingAway(t *testing.T) {
	for what, loss := range losses {
		s := loss.begin(t)
		for range 4 {
			s.now = noon.AddDate(3, 0, 0)
			s.sweep()
			expect(t, what+" is lost", s.hasLost(), false)
			s.now = noon.Add(3 * time.Second)
			s.do(nobody, ShowTable{})
		}
		s.happensAt(s.now.Add(loss.time), "the loss of "+what, s.hasLost)
	}
}

func TestARestoredGameGetsFreshMessagesAndAFreshClock(t *testing.T) {
	for what, loss := range losses {
		s := loss.begin(t)
		before := s.Table
		s.wait(40 * day)
		s.do(nobody, Restored{})
		expect(t, what+" has an alarm that is overdue", s.NextAlarm().Before(s.now), false)
		expect(t, what+" is posted anew", s.Posts > before.Posts && s.Seats[1].Posts > before.Seats[1].Posts, true)
		s.happensAt(s.now.Add(loss.time), "the loss of "+what, s.hasLost)
	}
}
