package deliver

import (
	"fmt"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

// rush changes a group's message many times at one moment, and returns how often that was written.
func (d *desk) rush(rank Rank) (written int, due time.Time) {
	for n := range 20 {
		slot := in(d.group, d.slot("table", fmt.Sprint(rank, n)))
		slot.Rank = rank
		due = d.deliver(slot)
	}
	return len(d.sim.TakeCalls()), due
}

func TestAGameKeepsToItsShareAndLeavesAWriteForEachHigherRank(t *testing.T) {
	for sharers, share := range map[int]int{0: 12, 2: 6, 3: 4, 4: 3, 9: 3} {
		d := newDesk(t)
		d.Sharers = sharers
		stories, _ := d.rush(Extra)
		moves, _ := d.rush(Live)
		results, due := d.rush(Urgent)
		if stories != share-2 || moves != 1 || results != 1 || due.Sub(d.now) != 61*time.Second {
			t.Errorf("among %d: %d stories, %d moves and %d results, and more after %v", sharers, stories, moves, results, due.Sub(d.now))
		}
	}
}

func TestTheResultIsWrittenAtOnceAfterAFastGame(t *testing.T) {
	d := newDesk(t)
	if moves, _ := d.rush(Live); moves != GroupWrites-1 {
		t.Errorf("%d moves were written", moves)
	}
	result := in(d.group, d.slot("table", "result"))
	result.Rank, result.Generation = Urgent, 1
	d.deliver(result, d.slot("hand", "private"))
	if d.expect("private"); d.group.Last().Text != "result" {
		t.Errorf("the group shows %q", d.group.BotMessages())
	}
}

func TestTheLiveTableComesBeforeStoriesThatAreWantedWithIt(t *testing.T) {
	d := newDesk(t)
	d.Sharers = MaxSharers
	first, second := in(d.group, d.slot("1", "first story")), in(d.group, d.slot("2", "second story"))
	first.Rank, second.Rank = Extra, Extra
	wanted := []Slot{first, second, in(d.group, d.slot("table", "table"))}
	d.deliver(wanted...)
	if shown := d.group.BotMessages(); len(shown) != 2 || shown[0].Text != "first story" || shown[1].Text != "table" {
		t.Errorf("the group shows %q", shown)
	}
	if d.settle(wanted...); len(d.group.BotMessages()) != 3 {
		t.Errorf("in the end it shows %q", d.group.BotMessages())
	}
}

func TestAHeldBackTableCatchesUpWhenTheOldestWriteIsAMinuteOld(t *testing.T) {
	d := newDesk(t)
	began, due := d.now, time.Time{}
	for n := range GroupWrites {
		d.now = began.Add(time.Duration(n) * time.Second)
		due = d.deliver(in(d.group, d.slot("table", fmt.Sprint(n))), d.slot("hand", fmt.Sprint(n)))
	}
	if d.expect("11"); due.Sub(began) != 61*time.Second {
		t.Errorf("due after %v", due.Sub(began))
	}
}

func TestTriesDuringAnOutageUseUpNoWrites(t *testing.T) {
	d := newDesk(t)
	d.fail("sendMessage", botsim.Fault{Refuse: botsim.BadGateway()})
	for range 5 {
		d.now = d.deliver(in(d.group, d.slot("table", "table")))
	}
	if len(d.Writes) > 0 {
		t.Errorf("counted %v", d.Writes)
	}
}
