package deliver

import (
	"testing"
	"time"
)

func TestOneHandlerDeliversAtATime(t *testing.T) {
	d := newDesk(t)
	wanted := []Slot{d.slot("hand", "first")}
	if claimed, due := d.Claim(wanted, 1, d.now); !claimed || !due.Equal(d.now.Add(LeaseTime)) {
		t.Fatalf("claimed %v, due %v", claimed, due)
	}
	held, report := d.Lease, d.run(wanted...)

	wanted[0].Text = "second"
	// The clocks of two machines differ a little, either way.
	for _, after := range []time.Duration{-4 * time.Second, 0, LeaseTime - time.Millisecond} {
		for owner := range int64(3) {
			at := d.now.Add(after)
			if claimed, due := d.Claim(wanted, owner, at); claimed || !due.Equal(held.Until) || d.Lease != held || d.Ready(wanted, at) {
				t.Fatalf("after %v, %d gets %v and %v, leaving %+v", after, owner, claimed, due, d.Lease)
			}
		}
	}
	if d.Record(report, d.now); !d.Ready(wanted, d.now) {
		t.Fatal("the change that came meanwhile is not owed")
	}
	d.deliver(wanted...)
	d.expect("second")
	if d.Lease != (Lease{}) || d.Ready(wanted, d.now) {
		t.Errorf("a lease is left, with nothing to do: %+v", d.Lease)
	}
}

func TestWhatADeadHandlerMayHaveWrittenIsPutRight(t *testing.T) {
	for name, free := range map[string]func(*desk) bool{
		"its lease runs out": func(d *desk) bool {
			d.now = d.now.Add(LeaseTime)
			return d.Ready(nil, d.now)
		},
		"its update comes again": func(d *desk) bool { return !d.Resume(8, d.now) && d.Resume(7, d.now) },
	} {
		d := newDesk(t)
		first, second := d.slot("hand", "first"), d.slot("hand", "second")
		d.settle(first)
		d.Claim([]Slot{second}, 7, d.now)
		d.run(second)
		if !free(d) || d.Resume(0, d.now) {
			t.Fatalf("%s: %+v", name, d.Lease)
		}
		d.deliver(first)
		d.expect("first")
	}
}

func TestAHandlerThatOutlivesItsLeaseLeavesTheNextAloneAndNoSecondMessage(t *testing.T) {
	d := newDesk(t)
	hand := d.slot("hand", "cards")
	d.Claim([]Slot{hand}, 1, d.now)
	slow := d.run(hand)

	d.now = d.now.Add(LeaseTime)
	d.deliver(hand)
	hand.Text = "new cards"
	d.Claim([]Slot{hand}, 2, d.now)
	next := d.run(hand)
	if d.Record(slow, d.now); d.Lease.Owner != 2 {
		t.Fatalf("the lease is %+v", d.Lease)
	}
	d.Record(next, d.now)
	d.settle(hand)
	d.expect("new cards")
}

func TestAReportThatIsRecordedTwiceLosesNoMessage(t *testing.T) {
	d := newDesk(t)
	hand := d.slot("hand", "cards")
	d.settle(hand)
	hand.Generation++
	d.Claim([]Slot{hand}, 1, d.now)
	report := d.run(hand)
	sent := d.chat.Last().ID
	d.Record(report, d.now)
	d.Record(report, d.now)
	d.settle(hand)
	if d.expect("cards"); d.chat.Last().ID != sent {
		t.Error("it was sent again")
	}
}

func TestTheLaterOfTwoHandlersMessagesIsKeptWhoeverRecordsFirst(t *testing.T) {
	d := newDesk(t)
	hand := d.slot("hand", "cards")
	d.Claim([]Slot{hand}, 1, d.now)
	slow := d.run(hand)
	d.now = d.now.Add(LeaseTime)
	hand.Generation++
	d.Claim([]Slot{hand}, 2, d.now)
	next := d.run(hand)
	later := d.chat.Last().ID

	d.Record(slow, d.now)
	d.Record(next, d.now)
	d.settle(hand)
	if d.expect("cards"); d.chat.Last().ID != later {
		t.Error("a third was sent")
	}
}
