package deliver

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/telegram"
)

// desk is a ledger with one private chat to deliver to, on a clock that tests move.
type desk struct {
	Ledger
	t    *testing.T
	now  time.Time
	sim  *botsim.Sim
	post *Courier
	chat *botsim.Chat
}

func newDesk(t *testing.T) *desk {
	d := &desk{t: t, now: time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC)}
	d.sim = botsim.New(botsim.Config{Now: func() time.Time { return d.now }})
	d.post = &Courier{API: telegram.New(botsim.Token, botsim.URL, d.sim.Client())}
	user := d.sim.NewUser("Саша")
	user.Say(user.Private, "/start")
	d.chat = user.Private
	return d
}

func (d *desk) slot(name, text string) Slot {
	return Slot{Name: name, To: telegram.Address{Chat: d.chat.ID}, Content: telegram.Content{Text: text}}
}

func withPhoto(slot Slot) Slot {
	slot.Picture = &Picture{Key: slot.Text, Draw: func() ([]byte, error) {
		var file bytes.Buffer
		err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1)), nil)
		return file.Bytes(), err
	}}
	return slot
}

// fail spoils every call of one method, and no others.
func (d *desk) fail(method string, fault botsim.Fault) {
	d.sim.SetHook(func(c botsim.Call) botsim.Fault {
		if c.Method == method {
			return fault
		}
		return botsim.Fault{}
	})
}

// deliver does what can be done now, and returns when more can.
func (d *desk) deliver(wanted ...Slot) time.Time {
	for {
		claimed, due := d.Claim(wanted, 1, d.now)
		if !claimed {
			return due
		}
		d.Record(d.run(wanted...), d.now)
	}
}

// settle delivers, and waits, until nothing is owed.
func (d *desk) settle(wanted ...Slot) {
	d.t.Helper()
	for range 10 {
		due := d.deliver(wanted...)
		if due.IsZero() {
			return
		}
		d.now = due
	}
	d.t.Fatalf("the delivery never ends: %+v", d.Ledger)
}

func (d *desk) expect(text string) {
	d.t.Helper()
	if messages := d.chat.BotMessages(); len(messages) != 1 || messages[0].Text != text {
		d.t.Fatalf("the chat shows %q, want only %q", messages, text)
	}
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

func TestLitterIsBoundedThroughAnOutage(t *testing.T) {
	d := newDesk(t)
	d.fail("deleteMessage", botsim.Fault{Refuse: botsim.BadGateway()})
	hand := d.slot("hand", "cards")
	for hand.Generation = range 2 * MaxLitter {
		d.deliver(hand)
		d.now = d.now.Add(longestWait)
	}
	if kept := len(d.Litter); kept != MaxLitter {
		t.Errorf("the ledger holds %d old messages, want %d", kept, MaxLitter)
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

func (d *desk) run(wanted ...Slot) Report {
	return d.post.Run(d.t.Context(), &d.Ledger, wanted, "gone", d.now)
}
