package table

import "time"

const (
	// missesAllowed is how many turns running may run out before the computer takes the seat.
	missesAllowed = 3
	// warnAfter, in waking hours, leaves a lobby's people four of them to start.
	warnAfter = wakingDay - 4*time.Hour
)

// An alarm is something that a table does on its own at a time. A zero time is never.
type alarm struct {
	at   time.Time
	ring func(Cause)
}

func (a alarm) dueBy(now time.Time) bool { return !a.at.IsZero() && !a.at.After(now) }

// earliest returns the first of the alarms that are set.
func earliest(candidates ...alarm) alarm {
	var first alarm
	for _, a := range candidates {
		if first.at.IsZero() || a.dueBy(first.at) {
			first = a
		}
	}
	return first
}

// NextAlarm returns when [Tick] has something to do, or zero for never.
func (t *Table) NextAlarm() time.Time {
	return earliest(alarms{t}.nextNotice(), alarms{t}.nextLimit()).at
}

// TimeIsUp reports whether a turn or the table has reached its time limit.
// Only then does [Tick] need to know of outages and waiting updates.
func (t *Table) TimeIsUp(now time.Time) bool { return alarms{t}.nextLimit().dueBy(now) }

// alarms knows what a table will do on its own, and when. [Tick] rings them.
type alarms struct{ table *Table }

// nextNotice returns the first of the alarms that cost no one anything, and so may ring at any time.
func (a alarms) nextNotice() alarm {
	t := a.table
	if !t.Open() {
		return alarm{}
	}
	notices := []alarm{
		{t.Place.Retry.At, t.repost},
		{t.Offer.EndsAt, func(c Cause) { dropLapsedOffer(t, c) }},
	}
	if t.InLobby() && t.Lobby.WarnedIn == 0 && t.Seats.CouldStart() {
		at := afterWaking(t.Touched, warnAfter, t.Settings.Location(Preferences{}))
		notices = append(notices, alarm{at, a.warn})
	}
	if t.clock().runs() && !t.Turn.Reminded {
		at := t.Settings.Pace.reminder(t.Turn.Handed, t.Settings.Location(t.OnTurn().Preferences))
		notices = append(notices, alarm{at, func(Cause) { t.Turn.Reminded = true }})
	}
	for n := range t.Seats {
		seat := &t.Seats[n]
		if !seat.RingAt.IsZero() {
			notices = append(notices, alarm{seat.RingAt, func(c Cause) { a.ringAgain(seat, c) }})
		}
	}
	return earliest(notices...)
}

// nextLimit returns the first of the alarms that take a turn or the table away.
func (a alarms) nextLimit() alarm {
	t := a.table
	return earliest(alarm{t.clock().closingTime(), a.expire}, a.turnLimit())
}

func (a alarms) turnLimit() alarm {
	t := a.table
	if !t.clock().runs() {
		return alarm{}
	}
	// The moment that the hand took to arrive is not shown, but the player gets it too.
	at := t.Turn.EndsAt.Add(max(0, t.Turn.Handed.Sub(t.Turn.Began)))
	switch {
	case t.Settings.Pace != Untimed:
		return alarm{at, a.timeOut}
	case !t.Turn.Stalled && t.Seats.Accompanied(t.OnTurn().ID):
		return alarm{at, func(Cause) { t.Turn.Stalled = true }}
	default:
		return alarm{}
	}
}

func (a alarms) expire(c Cause) {
	t := a.table
	if t.InLobby() && t.Evening.Final {
		t.seating().playFinalOrClose(c)
	} else {
		t.end(Expired, c)
	}
}

func (a alarms) warn(c Cause) {
	t := a.table
	t.repost(c)
	t.Lobby.WarnedIn = t.Posts
	if host := t.Seats.Of(t.Host()); host != nil {
		host.Posts++
	}
}

func (a alarms) timeOut(c Cause) {
	t := a.table
	seat := t.OnTurn()
	playForSeat(t)
	t.Late |= 1 // marks the move that has just been made
	seat.Misses++
	if seat.Misses >= missesAllowed {
		seat.giveToComputer(Idle, t.Settings, c)
	}
}

// ringAgain repeats a silent call. A turn's time is counted from the new one.
func (a alarms) ringAgain(seat *Seat, c Cause) {
	t := a.table
	seat.Posts++
	seat.RingAt = time.Time{}
	seat.ringLaterIfAsleep(t.Settings, c) // their zone may have changed, or the sweep be very late
	if t.Awaits(seat.ID) {
		t.clock().start(c)
	}
	if t.Evening.Final && seat.Held {
		holdSeats(t, c)
	}
}
