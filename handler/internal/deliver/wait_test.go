package deliver

import (
	"slices"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/telegram"
)

func TestAFailureDoesNotHideAFloodLimit(t *testing.T) {
	const chat = 1
	now := time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)
	flood, failure := &telegram.Error{Kind: telegram.Flooded, RetryAfter: time.Second}, &telegram.Error{Kind: telegram.Unknown}
	for name, errs := range map[string][]error{"flood first": {flood, failure}, "failures first": {failure, failure, failure, flood}} {
		var l Ledger
		at := now
		for _, err := range errs {
			at = at.Add(100 * time.Millisecond)
			l.waitAfter(chat, err, at)
		}
		if !l.Flooded(chat, at.Add(800*time.Millisecond)) {
			t.Errorf("%s: %+v", name, l.Waits[chat])
		}
	}
}

func TestAWaitWithNothingOwedIsForgotten(t *testing.T) {
	now := time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)
	slot := Slot{Name: "hand", To: telegram.Address{Chat: 1}}
	l := Ledger{
		Shown: map[string]Shown{"hand": {Ref: telegram.Ref{Chat: 1, ID: 1}, Content: Digest(slot.Content)}},
		Waits: map[int64]Wait{1: {Why: Silence, Until: now}},
	}
	if l.Claim([]Slot{slot}, 1, now); len(l.Waits) > 0 {
		t.Errorf("the chat's next message would go without its picture: %+v", l.Waits)
	}
}

func TestAChatIsBackWithinSecondsOfAnOutagesEnd(t *testing.T) {
	for outage, limits := range map[time.Duration]struct {
		delay time.Duration
		calls int
	}{3 * time.Second: {2 * time.Second, 4}, 12 * time.Minute: {12 * time.Second, 80}, 8 * time.Hour: {5 * time.Minute, 350}} {
		d := newDesk(t)
		hand, end := d.slot("hand", "cards"), d.now.Add(outage)
		d.fail("sendMessage", botsim.Fault{Refuse: botsim.BadGateway()})
		for d.now.Before(end) {
			d.now = d.deliver(hand)
		}
		if calls := len(d.sim.TakeCalls()); !d.Failing() || d.now.Sub(end) > limits.delay || calls > limits.calls {
			t.Errorf("an outage of %v costs %d calls, and %v more", outage, calls, d.now.Sub(end))
		}
		d.sim.SetHook(nil)
		d.deliver(hand)
		if d.expect("cards"); d.Failing() {
			t.Errorf("still failing: %+v", d.Waits)
		}
	}
}

func TestAnUpdateEndsTheWaitsThatItShowsToBeNeedless(t *testing.T) {
	now := time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)
	for why, want := range map[Reason][2]bool{Failure: {true, true}, Silence: {true, false}, Rejection: {true, false}, Flood: {false, false}} {
		wait := Wait{Why: why, Since: now, Until: now.Add(time.Minute)}
		l := Ledger{Waits: map[int64]Wait{1: wait, 2: wait}}
		l.HeardFrom(1, now)
		if got := [2]bool{l.Waits[1].Until.Equal(now), l.Waits[2].Until.Equal(now)}; got != want {
			t.Errorf("%s ends in that chat and in another: %v, want %v", why, got, want)
		}
	}
}

func TestARefusalInUnknownWordsIsRetriedUntilItPersists(t *testing.T) {
	d := newDesk(t)
	hand, began := d.slot("hand", "cards"), d.now
	d.user.InvalidatePeer()
	for !slices.Contains(d.findings(hand), telegram.Forbidden) {
		if _, d.now = d.Claim([]Slot{hand}, 1, d.now); d.now.Before(began) || d.now.Sub(began) > 3*time.Minute {
			t.Fatalf("the next try is at %v", d.now)
		}
	}
	if lasted := d.now.Sub(began); lasted < 2*time.Minute {
		t.Errorf("it was given up after %v", lasted)
	}
}

func TestTwoRefusalsFarApartAreNotOneThatPersists(t *testing.T) {
	d := newDesk(t)
	hand := d.slot("hand", "cards")
	d.user.InvalidatePeer()
	for range 2 {
		if found := d.findings(hand); !slices.Equal(found, []telegram.Kind{telegram.Rejected}) {
			t.Fatalf("at %v, found %v", d.now, found)
		}
		d.now = d.now.Add(time.Hour)
	}
}

func TestAFloodLimitStopsEveryCallToItsChatAndNoneToAnother(t *testing.T) {
	d := newDesk(t)
	d.settle(d.slot("old", "old"))
	d.sim.SetHook(func(c botsim.Call) (fault botsim.Fault) {
		if c.Chat == d.chat.ID {
			fault.Refuse = botsim.TooManyRequests(30)
		}
		return fault
	})
	wanted := []Slot{d.slot("old", "new"), d.slot("second", "second")}
	d.deliver(wanted...)
	d.expectCalls("sendMessage", "editMessageText")

	d.now = d.now.Add(30 * time.Second)
	d.deliver(wanted[1], in(d.group, d.slot("table", "table")))
	d.expectCalls("sendMessage")
	if len(d.group.BotMessages()) != 1 || !d.Flooded(d.chat.ID, d.now) || d.Flooded(d.chat.ID, d.now.Add(time.Second)) || d.Failing() {
		t.Errorf("the group shows %q, with %+v", d.group.BotMessages(), d.Waits)
	}
}

func TestAClockThatStepsBackMutesNoChat(t *testing.T) {
	for name, trouble := range map[string]func(*desk, Slot){
		"a lease": func(d *desk, slot Slot) { d.Claim([]Slot{slot}, 9, d.now) },
		"a full minute": func(d *desk, slot Slot) {
			d.Pace = Pace{Wrote: d.now, Sharers: crowd}
			d.deliver(slot)
		},
		"a failure": func(d *desk, slot Slot) { d.Stray(slot, &telegram.Error{Kind: telegram.Unknown}, d.now) },
		"a flood limit": func(d *desk, slot Slot) {
			d.Stray(slot, &telegram.Error{Kind: telegram.Flooded, RetryAfter: time.Second}, d.now)
		},
	} {
		d := newDesk(t)
		d.settle(in(d.group, d.slot("table", "first")))
		second := in(d.group, d.slot("table", "second"))
		trouble(d, second)
		d.now = d.now.Add(-time.Hour)
		if due := d.deliver(second); d.group.Last().Text != "second" || due.Sub(d.now) > time.Minute {
			t.Errorf("after %s the group shows %q, and more is due at %v", name, d.group.Last(), due)
		}
	}
}

func TestAFloodLimitIsKeptInFullHoweverLongAndWhateverElseFails(t *testing.T) {
	d := newDesk(t)
	hand := d.slot("hand", "cards")
	d.Stray(hand, &telegram.Error{Kind: telegram.Flooded, RetryAfter: time.Hour}, d.now)
	d.Stray(hand, &telegram.Error{Kind: telegram.Unknown}, d.now)
	if due := d.deliver(hand); due.Sub(d.now) < time.Hour {
		t.Errorf("due after %v", due.Sub(d.now))
	}
}

func TestARemovalThatFailsIsLoggedAndTriedLessOftenUnlessItIsHopeless(t *testing.T) {
	for refusal, retried := range map[*botsim.Error]bool{botsim.BadGateway(): true, botsim.BadRequest("SOMETHING_NEW"): false} {
		d := newDesk(t)
		d.settle(d.slot("hand", "cards"))
		d.fail("deleteMessage", botsim.Fault{Refuse: refusal})
		d.Claim(nil, 1, d.now)
		report, end := d.run(), d.now.Add(time.Minute)
		d.Record(report, d.now)
		for due := d.now; !due.IsZero() && due.Before(end); due = d.deliver() {
			d.now = due
		}
		if calls := len(d.sim.TakeCalls()); len(report.Errors()) != 1 || calls > 15 || (len(d.PendingDeletes) > 0) != retried {
			t.Errorf("%s: the errors %v, %d calls, and the pending deletes %v", refusal.Description, report.Errors(), calls, d.PendingDeletes)
		}
	}
}
