package deliver

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/telegram"
)

func TestAMessageIsSentEditedReplacedAndRemovedOnlyAsNeeded(t *testing.T) {
	d := newDesk(t)
	hand := d.slot("hand", "first")
	d.settle(hand)
	d.settle(hand)
	d.expectCalls("sendMessage")

	if hand.Text = "second"; d.Shows(hand) {
		t.Error("it is shown before it is written")
	}
	d.settle(hand)
	d.expectCalls("editMessageText")

	hand.Generation++
	d.settle(hand)
	d.expectCalls("sendMessage", "deleteMessage")
	if d.expect("second"); !d.Shows(hand) {
		t.Error("it is not shown")
	}

	d.chat.DeleteMessage(d.chat.Last().ID)
	hand.Text = "third"
	d.settle(hand)
	d.expect("third")
	if d.settle(); len(d.chat.BotMessages())+len(d.Shown)+len(d.PendingDeletes) > 0 {
		t.Errorf("left over: %q, %+v", d.chat.BotMessages(), d.Ledger)
	}
}

func TestAPermanentMessageStaysAndAMessageTooOldToDeleteIsMarkedOutdated(t *testing.T) {
	d := newDesk(t)
	story := d.slot("story", "sold")
	story.Permanent = true
	d.settle(story, d.slot("text", "words"), withPhoto(d.slot("photo", "caption")))
	d.now = d.now.Add(49 * time.Hour)
	d.settle()
	var texts []string
	for _, m := range d.chat.BotMessages() {
		texts = append(texts, m.Text)
	}
	if !slices.Equal(texts, []string{"sold", "gone", "gone"}) || len(d.Shown) > 0 {
		t.Errorf("the chat shows %q, and the ledger %+v", texts, d.Shown)
	}
}

func TestTheOldMessageStaysUntilTheNewOneIsThere(t *testing.T) {
	d := newDesk(t)
	d.settle(d.slot("hand", "first"))
	d.fail("sendMessage", botsim.Fault{Refuse: botsim.BadGateway()})
	second := d.slot("hand", "second")
	second.Generation++
	d.deliver(second)
	d.expect("first")
}

func TestAMessageIsSentAnewIfItsChatChangesOrItsEditIsRefused(t *testing.T) {
	d := newDesk(t)
	d.settle(in(d.group, d.slot("table", "first")))
	d.settle(d.slot("table", "first"))
	if d.expect("first"); len(d.group.BotMessages()) > 0 {
		t.Errorf("the old chat shows %q", d.group.BotMessages())
	}
	d.fail("editMessageText", botsim.Fault{Refuse: botsim.BadRequest("SOMETHING_NEW")})
	d.deliver(d.slot("table", "second"))
	d.expect("second")
}

func TestAnUnreachableChatIsReportedAndTriedAgainOnlyForANewGeneration(t *testing.T) {
	d := newDesk(t)
	hand := d.slot("hand", "cards")
	d.user.Block()
	if got := d.findings(hand); !slices.Equal(got, []telegram.Kind{telegram.Forbidden}) || d.Shows(hand) {
		t.Fatalf("found %v", got)
	}
	d.settle(hand)
	d.expectCalls("sendMessage")

	hand.Generation++
	d.Claim([]Slot{hand}, 1, d.now)
	report := d.run(hand)
	d.user.Unblock()
	hand.Generation++
	if d.Record(report, d.now); len(d.Findings(report, []Slot{hand}, d.now)) > 0 {
		t.Error("a failure from before the chat opened again is reported")
	}
	d.settle(hand)
	d.expect("cards")
}

func TestAFloodWaitOutlastsItsChatBeingUnwanted(t *testing.T) {
	d := newDesk(t)
	hand := d.slot("hand", "cards")
	d.fail("sendMessage", botsim.Fault{Refuse: botsim.TooManyRequests(30)})
	allowed := d.deliver(hand)
	d.sim.SetHook(nil)

	d.deliver()
	if due := d.deliver(hand); !due.Equal(allowed) || len(d.chat.BotMessages()) > 0 {
		t.Fatalf("due at %v with %q in the chat, want nothing before %v", due, d.chat.BotMessages(), allowed)
	}
	d.settle(hand)
	d.expect("cards")
}

func TestManyMessagesCanGoAtOnce(t *testing.T) {
	d := newDesk(t)
	var slots []Slot
	for n := range 11 { // as many as a game can have
		slots = append(slots, d.slot(fmt.Sprint(n), "stays"))
	}
	d.settle(slots...)
	d.settle(slots[0])
	d.expect("stays")
}

func TestPendingDeletesAreBoundedThroughAnOutage(t *testing.T) {
	d := newDesk(t)
	d.fail("deleteMessage", botsim.Fault{Refuse: botsim.BadGateway()})
	hand := d.slot("hand", "cards")
	for hand.Generation = range 2 * MaxPendingDeletes {
		d.deliver(hand)
		d.now = d.now.Add(longestWait)
	}
	if kept := len(d.PendingDeletes); kept != MaxPendingDeletes {
		t.Errorf("the ledger holds %d old messages, want %d", kept, MaxPendingDeletes)
	}
}

func TestAnEditThatLandsLateIsPutRight(t *testing.T) {
	d := newDesk(t)
	d.settle(d.slot("hand", "first"))
	d.fail("editMessageText", botsim.Fault{LandAfter: LeaseTime})
	d.now = d.deliver(d.slot("hand", "second"))
	d.sim.SetHook(nil)

	third := d.slot("hand", "third")
	d.deliver(third)
	d.expect("third")
	d.now = d.now.Add(LeaseTime)
	d.expect("second")
	d.settle(third)
	d.expect("third")
}

func TestAPhotoThatLandsLateOnATextIsPutRight(t *testing.T) {
	d := newDesk(t)
	d.settle(d.slot("hand", "first"))
	d.fail("editMessageMedia", botsim.Fault{LandAfter: LeaseTime})
	d.deliver(withPhoto(d.slot("hand", "second")))
	d.expect("second")
	d.sim.SetHook(nil)

	third := d.slot("hand", "third")
	d.deliver(third)
	d.now = d.now.Add(LeaseTime)
	d.expect("second")
	d.settle(third)
	d.expect("third")
}

func TestAStrayEditOfAMessageNotYetRecordedIsPutRight(t *testing.T) {
	for _, earlierMessage := range []bool{false, true} {
		d := newDesk(t)
		hand := d.slot("hand", "cards")
		if earlierMessage {
			d.settle(hand)
			hand.Generation++
		}
		d.Claim([]Slot{hand}, 1, d.now)
		report := d.run(hand)

		d.fail("editMessageText", botsim.Fault{LandAfter: LeaseTime})
		err := d.post.API.Edit(t.Context(), telegram.Ref{Chat: d.chat.ID, ID: d.chat.Last().ID}, false, telegram.Content{Text: "picked"})
		d.sim.SetHook(nil)
		d.Stray(hand, err, d.now)
		d.Record(report, d.now)

		d.now = d.now.Add(LeaseTime)
		d.expect("picked")
		d.settle(hand)
		d.expect("cards")
	}
}

func TestUploadsThatAlwaysFailAreGivenUp(t *testing.T) {
	d := newDesk(t)
	d.settle(d.slot("hand", "first"))
	d.fail("editMessageMedia", botsim.Fault{Refuse: botsim.BadGateway()})
	d.settle(withPhoto(d.slot("hand", "second")))
	d.expect("second")
}

func TestALeaseSpentWaitingForTheStoreCostsNoPicture(t *testing.T) {
	d := newDesk(t)
	wanted := []Slot{withPhoto(d.slot("hand", "cards"))}
	d.Claim(wanted, 1, d.now)
	d.now = d.now.Add(LeaseTime)
	d.Record(d.run(wanted...), d.now)

	d.settle(wanted...)
	if d.expect("cards"); d.chat.Last().PhotoID == "" {
		t.Error("the message has no picture")
	}
}
