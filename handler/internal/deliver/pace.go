package deliver

import (
	"time"

	"finaltouch/handler/internal/telegram"
)

// Telegram allows a bot about 20 writes a minute in a group, sends and edits together.
// They are spent evenly: a ledger leaves a gap between its writes, which grows with the
// number of games that are busy there. A message that must wait skips ahead to the latest state.
//
// A ledger that has its group to itself may also make a short burst. Each write books a
// gap of time, and the burst is how many gaps it may book ahead of the clock: a token bucket.

// Rank says how often a slot may be written to a group.
type Rank int

// The ranks.
const (
	// Extra gives way to games: beside a busy one, it is written less often than any table.
	Extra Rank = iota - 1
	// Live is a table. The busy ones in a group share its writes equally.
	Live
	// Lobby is a message that people are tapping, and so must answer sooner than a table.
	Lobby
	// Urgent comes once or twice in a game, and is written at once.
	Urgent
)

const (
	// shortestGap, times the number of busy games, makes 10 writes a minute for all tables.
	// The rest are for a lobby, stories and replies.
	shortestGap = 6 * time.Second
	longestGap  = 3 * shortestGap
	extraGap    = 5 * shortestGap

	tableBurst = 5
	lobbyBurst = 8 // friends who sit down together see each other at once

	// busyFor is how long after a write the next one counts as frequent.
	busyFor = longestGap + shortestGap
	// crowd is how many busy games use up all of a group's writes.
	crowd = 4
)

// Pace is how a ledger has been writing to its group.
type Pace struct {
	Wrote time.Time `json:"wrote,omitzero"` // when it last wrote
	// Booked is when the gaps of the writes so far will have passed. A burst puts it ahead of the clock.
	Booked time.Time `json:"booked,omitzero"`
	// Sharers is how many games were busy in the group at the last count. Zero counts as one.
	Sharers int `json:"sharers,omitempty"`
}

// Crowded reports whether the group has no writes to spare.
func (p *Pace) Crowded() bool { return p.Sharers >= crowd }

// nextWrite returns the earliest time at which a slot may be written.
func (p *Pace) nextWrite(slot Slot) time.Time {
	alone := p.Sharers <= 1
	switch {
	case !isPaced(slot):
		return time.Time{}
	case slot.Rank == Extra && !alone:
		return p.Wrote.Add(extraGap)
	case slot.Rank == Lobby && alone:
		return p.nextInBurst(lobbyBurst)
	case slot.Rank == Lobby:
		return p.Wrote.Add(shortestGap)
	case alone:
		return p.nextInBurst(tableBurst)
	default:
		gap := time.Duration(p.Sharers) * shortestGap
		return p.Wrote.Add(min(gap, longestGap))
	}
}

// nextInBurst returns the earliest time for a write, if so many may come at once.
func (p *Pace) nextInBurst(burst int) time.Time {
	mayBookAhead := time.Duration(burst-1) * shortestGap
	return p.Booked.Add(-mayBookAhead)
}

func isPaced(slot Slot) bool { return telegram.IsGroup(slot.To.Chat) && slot.Rank != Urgent }

// noteWrite books a write's gap. An urgent one starts afresh, so that a table does not pay for its lobby.
func (p *Pace) noteWrite(rank Rank, now time.Time) {
	p.Wrote = now
	if rank == Urgent || p.Booked.Before(now) {
		p.Booked = now
	}
	p.Booked = p.Booked.Add(shortestGap)
}

// Busy reports whether a write to a group is owed soon after the last one. Only then
// does the pace depend on the group's other games, so only then need Sharers be counted.
func (l *Ledger) Busy(wanted []Slot, now time.Time) bool {
	if now.Sub(l.Wrote) > busyFor {
		return false
	}
	for _, slot := range wanted {
		if isPaced(slot) && !l.Shown[slot.Name].upToDate(slot) {
			return true
		}
	}
	return false
}

// forgetOld resets the pace if its last write is long ago, or is in the future because
// the machine's clock has stepped back.
func (p *Pace) forgetOld(now time.Time) {
	if now.Sub(p.Wrote).Abs() > clockSkew {
		*p = Pace{}
	}
}
