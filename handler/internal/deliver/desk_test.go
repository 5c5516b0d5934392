package deliver

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/telegram"
)

// desk is a ledger with a private chat and a group to deliver to, on a clock that tests move.
type desk struct {
	Ledger
	t           *testing.T
	now         time.Time
	sim         *botsim.Sim
	post        *Courier
	user        *botsim.User
	chat, group *botsim.Chat
}

func newDesk(t *testing.T) *desk {
	d := &desk{t: t, now: time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC)}
	d.sim = botsim.New(botsim.Config{Now: func() time.Time { return d.now }, KeepCalls: true})
	d.post = &Courier{API: telegram.New(botsim.Token, botsim.URL, d.sim.Client()), Now: func() time.Time { return d.now }}
	d.user = d.newUser()
	d.chat, d.group = d.user.Private, d.sim.NewChat(botsim.Supergroup, "Настолки", d.user)
	d.user.AddBot(d.group)
	return d
}

func (d *desk) newUser() *botsim.User {
	user := d.sim.NewUser("Саша")
	user.Say(user.Private, "/start")
	return user
}

func in(chat *botsim.Chat, slot Slot) Slot {
	slot.To.Chat = chat.ID
	return slot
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

func (d *desk) run(wanted ...Slot) Report {
	return d.post.Run(d.t.Context(), &d.Ledger, wanted, "gone", d.now)
}

// expectCalls checks the methods called since it was last used, in order. An upload has a plus.
func (d *desk) expectCalls(want ...string) {
	d.t.Helper()
	var got []string
	for _, call := range d.sim.TakeCalls() {
		if got = append(got, call.Method); call.Uploaded {
			got[len(got)-1] += "+"
		}
	}
	if !slices.Equal(got, want) {
		d.t.Fatalf("the calls were %v, want %v", got, want)
	}
}

// findings makes one delivery, and returns the kinds of what it found.
func (d *desk) findings(wanted ...Slot) (kinds []telegram.Kind) {
	d.Claim(wanted, 1, d.now)
	report := d.run(wanted...)
	d.Record(report, d.now)
	for _, finding := range d.Findings(report, wanted, d.now) {
		kinds = append(kinds, finding.Kind)
	}
	return kinds
}
