package deliver

import (
	"fmt"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

// rush changes a group's message many times at one moment. It returns how often that
// was written, and how long the last change must wait.
func (d *desk) rush(rank Rank) (written int, wait time.Duration) {
	for n := range 20 {
		slot := in(d.group, d.slot("table", fmt.Sprint(rank, n)))
		slot.Rank = rank
		if due := d.deliver(slot); !due.IsZero() {
			wait = due.Sub(d.now)
		}
	}
	return len(d.sim.TakeCalls()), wait
}

func TestABurstIsWrittenAtOnceAndThenEachWriteWaitsItsGap(t *testing.T) {
	for _, c := range []struct {
		rank           Rank
		sharers, burst int
		gap            time.Duration
	}{
		{Live, 0, 5, 6 * time.Second},
		{Live, 2, 1, 12 * time.Second},
		{Live, 3, 1, 18 * time.Second},
		{Live, 9, 1, 18 * time.Second},
		{Lobby, 1, 8, 6 * time.Second},
		{Lobby, 4, 1, 6 * time.Second},
		{Extra, 1, 5, 6 * time.Second},
		{Extra, 2, 1, 30 * time.Second},
		{Urgent, 4, 20, 0},
	} {
		d := newDesk(t)
		d.Pace = Pace{Wrote: d.now.Add(-time.Minute), Sharers: c.sharers}
		if burst, gap := d.rush(c.rank); burst != c.burst || gap != c.gap {
			t.Errorf("rank %d among %d: %d writes, and the next after %v", c.rank, c.sharers, burst, gap)
		}
	}
}

func TestTheDealAndTheResultAreWrittenAtOnceAndLeaveNoDebt(t *testing.T) {
	d := newDesk(t)
	d.rush(Lobby)
	deal := in(d.group, d.slot("table", "deal"))
	deal.Rank = Urgent
	d.deliver(deal)
	d.expectCalls("editMessageText")
	if burst, _ := d.rush(Live); burst != 4 {
		t.Errorf("%d moves were written after the deal", burst)
	}
}

func TestALobbyThatIsNoLongerAloneWaitsOneGapAtMost(t *testing.T) {
	d := newDesk(t)
	d.rush(Lobby)
	d.Sharers = 4
	if _, wait := d.rush(Lobby); wait != shortestGap {
		t.Errorf("it waits %v", wait)
	}
}

func TestAHandNeverWaitsForTheGroup(t *testing.T) {
	d := newDesk(t)
	d.rush(Live)
	d.deliver(in(d.group, d.slot("table", "later")), d.slot("hand", "private"))
	d.expect("private")
}

func TestOnlyALedgerThatWritesOftenIsBusy(t *testing.T) {
	d := newDesk(t)
	first, second := in(d.group, d.slot("table", "first")), in(d.group, d.slot("table", "second"))
	d.deliver(first)
	if d.Busy([]Slot{first, d.slot("hand", "new")}, d.now) {
		t.Error("it is busy with nothing to write to the group")
	}
	if !d.Busy([]Slot{second}, d.now.Add(10*time.Second)) || d.Busy([]Slot{second}, d.now.Add(30*time.Second)) {
		t.Error("a move after 10 s should count as busy, and one after 30 s should not")
	}
}

func TestTriesDuringAnOutageUseUpNoWrites(t *testing.T) {
	d := newDesk(t)
	d.fail("sendMessage", botsim.Fault{Refuse: botsim.BadGateway()})
	for range 5 {
		d.now = d.deliver(in(d.group, d.slot("table", "table")))
	}
	if !d.Booked.IsZero() {
		t.Errorf("booked until %v", d.Booked)
	}
}
