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
	// Each begins a minute before the time would run out, and leaves the clock at its end.
	outages := map[string]func(*sitting){
		"Telegram does not answer": func(s *sitting) {
			for range 12 {
				s.wait(time.Minute)
				s.sweep(Hearing{Deaf: true})
			}
		},
		"Telegram fails for one sweep": func(s *sitting) {
			s.wait(time.Minute)
			s.sweep(Hearing{Deaf: true})
			s.wait(time.Second)
		},
		"updates pile up": func(s *sitting) {
			for range 5 {
				s.wait(time.Minute)
				s.sweep(Hearing{Behind: true})
			}
		},
		"the bot is stopped": func(s *sitting) { s.wait(time.Minute + 151*time.Second) },
	}
	for what, loss := range losses {
		for how, outage := range outages {
			t.Run(what+" while "+how, func(t *testing.T) {
				s := loss.begin(t)
				s.runTo(noon.Add(loss.time - time.Minute))
				outage(s)
				s.sweep(Hearing{})
				s.happensAt(s.now.Add(loss.time), "the loss", s.hasLost)
			})
		}
	}
}

func TestAnOutageThatEndedJustBeforeTheDeadlineCountsToo(t *testing.T) {
	for what, loss := range losses {
		for ago, forgiven := range map[time.Duration]bool{time.Minute: true, 9 * time.Minute: loss.time >= time.Hour, 11 * time.Minute: false} {
			s := loss.begin(t)
			s.runTo(noon.Add(loss.time - time.Second))
			s.wait(time.Second)
			s.sweep(Hearing{Since: s.now.Add(-ago)})
			expect(t, what+" is lost, after an outage "+ago.String()+" ago", s.hasLost(), !forgiven)
		}
	}
}

func TestTheBotListensTenMinutesAheadOfADeadline(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.runTo(noon.Add(day - 11*time.Minute))
	s.wait(time.Minute)
	s.sweep(Hearing{Deaf: true})
	s.wait(9 * time.Minute)
	s.sweep(Hearing{})
	expect(t, "restarted, and rung again", []any{s.Restarted, s.Seats[0].Posts}, []any{true, 2})
	s.timesOutAt(s.now.Add(day))
}

func TestAMoveThatWaitsAtTelegramComesBeforeTheTimeOut(t *testing.T) {
	s := dealt(t, 2, Blitz)
	s.wait(2*time.Minute + 30*time.Second)
	expect(t, "the sweep", s.sweep(Hearing{Behind: true}), Unchanged)

	unmoved := *s
	unmoved.sweep(Hearing{})
	expect(t, "misses if it was someone else's", unmoved.Seats[0].Misses, 1)

	s.move()
	s.sweep(Hearing{})
	expect(t, "moves and misses", []int{s.Game.Turn, s.Seats[0].Misses}, []int{1, 0})
}

func TestOnlyWhatWasDueWhenTheBotListenedRings(t *testing.T) {
	s := dealt(t, 2, Blitz)
	s.wait(2*time.Minute + time.Second)
	s.do(nobody, Tick{Hearing{At: s.now.Add(-2 * time.Second)}})
	expect(t, "moves", s.Game.Turn, 0)
}

func TestAnOutageIsForgottenOnceThePlayerHasMoved(t *testing.T) {
	s := dealt(t, 2, Blitz)
	s.wait(2 * time.Minute)
	s.sweep(Hearing{Deaf: true})
	expect(t, "the next sweep", s.sweep(Hearing{Deaf: true}), Unchanged)
	s.move()
	s.timesOutAt(s.now.Add(2 * time.Minute))
}

func TestTimeRunsOutInTheEndForAHostWhoAlwaysSweepsLate(t *testing.T) {
	s, turns := dealt(t, 2, Blitz), []int{}
	for range 6 {
		s.wait(10 * time.Minute)
		s.sweep(Hearing{})
		turns = append(turns, s.Game.Turn)
	}
	expect(t, "moves after each sweep", turns, []int{0, 0, 1, 1, 1, 2})
}

func TestAnOutageDoesNotCountTowardsThreeSilentDays(t *testing.T) {
	s := dealt(t, 2, Untimed)
	s.wait(4 * day)
	s.sweep(Hearing{})
	s.happensAt(noon.Add(7*day), "stalling", func() bool { return s.Stalled })
}

func TestAClockThatJumpsAheadForAMomentDoesNoLastingHarm(t *testing.T) {
	for what, loss := range losses {
		s := loss.begin(t)
		s.now = noon.AddDate(3, 0, 0)
		s.sweep(Hearing{})
		expect(t, what+" is lost", s.hasLost(), false)
		s.now = noon.Add(3 * time.Second)
		s.do(nobody, ShowTable{})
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

// A sweep notes the time, reads the game, and only then listens.
func TestASweepThatListensAfterItsOwnTimeEnds(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.runTo(noon.Add(day - 10*time.Minute - time.Second))
	s.do(nobody, Tick{Hearing{At: s.now.Add(2 * time.Second)}})
	s.timesOutAt(noon.Add(day))
}
