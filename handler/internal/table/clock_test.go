package table

import (
	"testing"
	"time"
)

// turnFrom begins Женя's turn at a time. Женя has done nothing since the lobby.
func turnFrom(t *testing.T, pace Pace, zone string, start time.Time) *sitting {
	s := dealt(t, 2, pace)
	s.Seats[1].Zone, s.now = zone, start
	s.do(sasha, s.anyMove())
	return s
}

func TestWhenATurnIsRemindedOfAndRunsOut(t *testing.T) {
	const msk, berlin, newYork = "Europe/Moscow", "Europe/Berlin", "America/New_York"
	for name, c := range map[string]struct {
		pace                            Pace
		zone, start, reminder, deadline string
	}{
		"a day from noon":               {Relaxed, msk, "03-02 12:00", "03-02 19:00", "03-03 12:00"},
		"a day from the evening":        {Relaxed, msk, "03-02 22:00", "03-03 15:00", "03-03 22:00"},
		"a day from the night":          {Relaxed, msk, "03-02 03:00", "03-02 16:00", "03-03 09:00"},
		"a day into summer time":        {Relaxed, berlin, "03-27 20:00", "03-28 13:00", "03-28 21:00"},
		"an hour by day":                {Hourly, msk, "03-02 12:00", "03-02 12:30", "03-02 13:00"},
		"an hour across a night":        {Hourly, msk, "03-02 22:40", "03-03 09:10", "03-03 09:40"},
		"an hour from the night":        {Hourly, "Asia/Kamchatka", "03-02 23:00", "03-03 09:30", "03-03 10:00"},
		"an hour at a half-hour's zone": {Hourly, "Asia/Kolkata", "03-02 08:59", "03-02 09:30", "03-02 10:00"},
		"an hour into summer time":      {Hourly, newYork, "03-13 22:40", "03-14 09:10", "03-14 09:40"},
		"an hour out of summer time":    {Hourly, berlin, "10-30 22:40", "10-31 09:10", "10-31 09:40"},
		"blitz into the night":          {Blitz, msk, "03-02 22:59", "", "03-02 23:01"},
		"blitz from the night":          {Blitz, msk, "03-02 03:00", "", "03-02 09:02"},
	} {
		t.Run(name, func(t *testing.T) {
			s := turnFrom(t, c.pace, c.zone, clockIn(c.zone, c.start))
			expect(t, "the deadline shown", s.Deadline(), clockIn(c.zone, c.deadline))
			if c.reminder != "" {
				s.happensAt(clockIn(c.zone, c.reminder), "the reminder", func() bool { return s.Turn.Reminded })
			}
			s.timesOutAt(clockIn(c.zone, c.deadline))
			expect(t, "late, and reminded of the next turn", []any{s.Late, s.Turn.Reminded}, []any{uint16(1), false})
		})
	}
}

func TestAtNightOnlyAReaderWhoHasJustActedIsRung(t *testing.T) {
	s := dealt(t, 3, Relaxed)
	s.now = moscow("03-02 03:00")
	s.move()
	s.wait(2 * time.Minute)
	s.move()
	asleep := func(at time.Time) []bool {
		return []bool{s.Settings.Asleep(at, s.Seats[0]), s.Settings.Asleep(at, s.Seats[1]), s.Settings.Asleep(at, s.Seats[2])}
	}
	expect(t, "at 03:02", asleep(s.now), []bool{false, false, true})
	expect(t, "at 03:11", asleep(moscow("03-02 03:11")), []bool{true, false, true})
	expect(t, "at 08:59", asleep(moscow("03-02 08:59")), []bool{true, true, true})
	expect(t, "at 09:00", asleep(moscow("03-02 09:00")), []bool{false, false, false})
	expect(t, "at 22:59", asleep(moscow("03-02 22:59")), []bool{false, false, false})
	s.do(valya, SetPreferences{Preferences{Zone: "Europe/Berlin"}})
	expect(t, "at 23:00, with Валя in Berlin", asleep(moscow("03-02 23:00")), []bool{true, true, false})
}

func TestTheClockStartsWhenTheHandIsDelivered(t *testing.T) {
	for delay, shownFrom := range map[time.Duration]time.Duration{3 * time.Second: 0, 12 * time.Minute: 12 * time.Minute} {
		s := dealt(t, 2, Blitz)
		s.tryUndelivered(sasha, s.anyMove())
		expect(t, "the alarm before then", s.NextAlarm().After(noon.Add(day)), true)
		s.wait(delay)
		s.do(nobody, HandShown{})
		s.wait(time.Second)
		s.refuses(Unchanged, nobody, HandShown{})
		expect(t, "the deadline shown", s.Deadline(), noon.Add(shownFrom+2*time.Minute))
		s.timesOutAt(noon.Add(delay + 2*time.Minute))
	}
}

func TestAHandThatFailsInATurnsLastMinutesRestartsItOnce(t *testing.T) {
	dealt(t, 2, Untimed).refuses(Unchanged, nobody, HandFailed{sasha.ID})
	s := dealt(t, 2, Hourly)
	s.runTo(noon.Add(49 * time.Minute))
	s.refuses(Unchanged, nobody, HandFailed{sasha.ID})
	s.runTo(noon.Add(59 * time.Minute))
	s.refuses(Unchanged, nobody, HandFailed{zhenya.ID})
	s.tryUndelivered(nobody, HandFailed{sasha.ID})
	s.refuses(Unchanged, nobody, HandFailed{sasha.ID})
	deadline := s.now.Add(time.Hour)
	s.runTo(deadline.Add(-time.Minute))
	s.refuses(Unchanged, nobody, HandFailed{sasha.ID})
	s.timesOutAt(deadline)
}

func TestAskingForTheHandAgainWinsNoTime(t *testing.T) {
	s := dealt(t, 2, Blitz)
	s.wait(time.Minute)
	s.do(sasha, ShowHand{}, ShowTable{})
	s.timesOutAt(noon.Add(2 * time.Minute))
}

func TestThreeTimeOutsRunningCostTheSeatUntilThePlayerReturns(t *testing.T) {
	s := dealt(t, 2, Blitz)
	miss := func(times int) {
		for range times {
			expect(t, "away", s.Seats[0].Away, "")
			s.timesOutAt(s.now.Add(2 * time.Minute))
			s.move()
		}
	}
	miss(2)
	s.move()
	s.move()
	miss(2)
	posts := s.Seats[0].Posts
	miss(1)
	expect(t, "new messages to call Саша back", s.Seats[0].Posts-posts, 1)
	expect(t, "away, and who moves", []any{s.Seats[0].Away, s.Game.Seat}, []any{Idle, 1})
	s.do(sasha, Join{})
	expect(t, "and one with the hand", s.Seats[0].Posts-posts, 2)
	s.move()
	miss(2)
}

func TestAGameWithNoOneThereWaitsThirtyDays(t *testing.T) {
	s := dealt(t, 2, Blitz)
	s.happensAt(noon.Add(12*time.Minute), "the pause", s.Paused)
	expect(t, "deadline", s.Deadline(), time.Time{})

	for _, person := range []Person{sasha, zhenya} {
		back := *s
		back.runTo(noon.Add(29 * day))
		back.do(person, Join{})
		expect(t, "on turn", back.Awaits(person.ID), true)
		back.timesOutAt(back.now.Add(2 * time.Minute))
	}

	s.closesAt(noon.Add(30 * day))
	expect(t, "moves, and the next alarm", []any{s.Game.Turn, s.NextAlarm()}, []any{6, time.Time{}})
}

func TestANudgeRingsOnceATurnByDayAndNotAtOnce(t *testing.T) {
	s := dealt(t, 3, Relaxed)
	s.wait(5*time.Minute - time.Second)
	s.refuses(TooSoon, zhenya, Nudge{})
	s.wait(time.Second)
	s.refuses(OwnTurn, sasha, Nudge{})
	s.refuses(Spectator, petya, Nudge{})
	s.do(zhenya, Nudge{})
	s.refuses(NudgedAlready, valya, Nudge{})

	s.do(zhenya, SetPreferences{Preferences{Zone: "Asia/Vladivostok"}})
	s.now = clockIn("Asia/Vladivostok", "03-01 23:30")
	s.move()
	s.wait(time.Hour)
	s.refuses(Sleeping, sasha, Nudge{})
	s.runTo(clockIn("Asia/Vladivostok", "03-02 09:01"))
	s.refuses(TooSoon, sasha, Nudge{})
	s.wait(5 * time.Minute)
	s.do(valya, Leave{})
	s.refuses(Stale, valya, Nudge{})
	s.do(sasha, Nudge{})
}

func TestWithNoClockTheOthersMayReplaceAPlayerAfterThreeDays(t *testing.T) {
	s := dealt(t, 2, Untimed)
	s.refuses(NotStalled, zhenya, Replace{})
	s.happensAt(noon.Add(3*day), "stalling", func() bool { return s.Turn.Stalled })
	s.runTo(noon.Add(10 * day))
	expect(t, "moves made unasked", s.Game.Turn, 0)
	s.refuses(OwnTurn, sasha, Replace{})
	s.refuses(Spectator, petya, Replace{})
	s.refuses(NotStalled, zhenya, Replace{Turn: 1})
	s.do(zhenya, Replace{})
	expect(t, "away, posts, moves, stalled", []any{s.Seats[0].Away, s.Seats[0].Posts, s.Game.Turn, s.Turn.Stalled}, []any{Replaced, 2, 1, false})

	alone := solo(t)
	alone.closesAt(noon.Add(30 * day))
	expect(t, "a solo game stalled", alone.Turn.Stalled, false)
}

func TestAPauseInTheMiddleOfATurnUsesUpNoneOfIt(t *testing.T) {
	s := dealt(t, 2, Blitz)
	s.do(nobody, ChatClosed{zhenya.ID}, ChatClosed{sasha.ID})
	s.wait(time.Minute)
	s.do(sasha, Join{})
	s.timesOutAt(s.now.Add(2 * time.Minute))
}
