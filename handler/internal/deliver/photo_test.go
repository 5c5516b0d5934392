package deliver

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/telegram"
)

// everywhere wants one picture in the private chat, another's, and the group, in that order.
func (d *desk) everywhere(text string) []Slot {
	return []Slot{
		withPhoto(d.slot("hand", text)), in(d.newUser().Private, withPhoto(d.slot("other", text))), in(d.group, withPhoto(d.slot("table", text))),
	}
}

func TestAPictureIsUploadedOnceAndThenSentByItsID(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDesk(t)
		d.sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{Delay: 100 * time.Millisecond} })
		wanted, began := d.everywhere("first"), time.Now()
		d.settle(wanted...)
		d.expectCalls("sendPhoto+", "sendPhoto", "sendPhoto")
		if took := time.Since(began); took != 200*time.Millisecond {
			t.Errorf("it took %v, not one upload and then the rest at once", took)
		}

		wanted[0].Text = "same picture"
		d.settle(wanted...)
		d.expectCalls("editMessageCaption")

		for n := range wanted {
			wanted[n] = withPhoto(Slot{Name: wanted[n].Name, To: wanted[n].To, Content: telegram.Content{Text: "second"}})
		}
		d.settle(wanted...)
		d.expectCalls("editMessageMedia+", "editMessageMedia", "editMessageMedia")
	})
}

func TestATextThatHasBecomeAPhotoIsEditedAsOne(t *testing.T) {
	d := newDesk(t)
	d.settle(d.slot("table", "lobby"))
	d.settle(withPhoto(d.slot("table", "game")))
	d.settle(d.slot("table", "over"))
	d.expectCalls("sendMessage", "editMessageMedia+", "editMessageCaption")
}

func TestAnIDRefusedInUnknownWordsIsUploadedAgain(t *testing.T) {
	d := newDesk(t)
	d.sim.SetHook(func(c botsim.Call) (fault botsim.Fault) {
		if !c.Uploaded {
			fault.Refuse = botsim.BadRequest("SOMETHING_NEW")
		}
		return fault
	})
	d.post.Remember("cards", "an old id")
	d.deliver(withPhoto(d.slot("hand", "cards")))
	d.expectCalls("sendPhoto", "sendPhoto+")
}

func TestAnEditThatTimesOutAndLandsLateIsPutRight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDesk(t)
		d.settle(d.slot("hand", "first"))
		d.fail("editMessageText", botsim.Fault{Hang: true, LandAfter: LeaseTime})
		d.now = d.deliver(d.slot("hand", "second"))
		d.sim.SetHook(nil)
		d.settle(d.slot("hand", "third"))
		d.now = d.now.Add(LeaseTime)
		d.expect("third")
	})
}

func TestARefusedIDIsUploadedAgainAndTheNewOneKept(t *testing.T) {
	d := newDesk(t)
	first := withPhoto(d.slot("first", "cards"))
	second, third := in(d.group, first), first
	second.Name, third.Name = "second", "third"
	d.settle(first)
	d.sim.ForgetPhotos()
	d.settle(first, second)
	d.settle(first, second, third)
	d.expectCalls("sendPhoto+", "sendPhoto", "sendPhoto+", "sendPhoto")
	if d.group.Last().PhotoID == "" {
		t.Error("the group has no picture")
	}
}

func TestAChatThatHangsHoldsUpNoOtherAndCostsThemNoPictures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDesk(t)
		began := time.Now()
		d.sim.SetHook(func(c botsim.Call) botsim.Fault {
			if waited := time.Since(began); c.Chat != d.chat.ID && waited >= time.Second {
				t.Errorf("another chat waited %v", waited)
			}
			return botsim.Fault{Hang: c.Chat == d.chat.ID}
		})
		wanted := append(d.everywhere("cards"), d.slot("behind it", "more"))
		d.now = d.deliver(wanted...)
		d.expectCalls("sendPhoto+", "sendPhoto+", "sendPhoto", "sendMessage")
		d.sim.SetHook(nil)
		d.deliver(wanted...)
		d.expectCalls("sendPhoto", "sendMessage")
	})
}

func TestWhenAnUploadHangsAndTextPassesEveryMessageGoesInTextForAWhile(t *testing.T) {
	stallPictures := func(c botsim.Call) botsim.Fault { return botsim.Fault{Hang: c.Uploaded} }
	for name, show := range map[string]func(d *desk, old, next Slot){
		"a new message": func(d *desk, _, next Slot) {
			next.Generation++
			d.deliver(next)
		},
		"an edit": func(d *desk, _, next Slot) { d.deliver(next) },
		"a reply": func(d *desk, _, next Slot) { _, _ = d.post.Send(d.t.Context(), next.To, next.Content, next.Picture) },
		"an edit in reply": func(d *desk, old, next Slot) {
			_ = d.post.Edit(d.t.Context(), d.Shown[old.Name].Ref, old.Picture != nil, next.Content, next.Picture)
		},
	} {
		for _, hadPhoto := range []bool{false, true} {
			synctest.Test(t, func(t *testing.T) {
				d := newDesk(t)
				old := d.slot("hand", "old")
				if hadPhoto {
					old = withPhoto(old)
				}
				d.settle(old)
				d.sim.SetHook(stallPictures)
				next := withPhoto(d.slot("hand", "caption"))
				next.Plain = "all in words"
				show(d, old, next)
				if got := d.chat.Last().Text; got != next.Plain {
					t.Errorf("%s, after a photo %v: the chat shows %q", name, hadPhoto, got)
				}

				d.sim.SetHook(nil)
				d.sim.TakeCalls()
				elsewhere := in(d.group, withPhoto(d.slot("table", "another")))
				for _, wait := range []time.Duration{PicturePause - time.Second, time.Second} {
					d.now = d.now.Add(wait)
					_, _ = d.post.Send(t.Context(), elsewhere.To, elsewhere.Content, elsewhere.Picture)
				}
				d.expectCalls("sendMessage", "sendPhoto+")
			})
		}
	}
}

func TestWithoutItsPictureAMessageSaysItAllInWords(t *testing.T) {
	for name, spoil := range map[string]func(*desk, *Slot) telegram.Kind{
		"photos are forbidden": func(d *desk, _ *Slot) telegram.Kind {
			d.user.RestrictBot(d.group, botsim.NoPhotos)
			return telegram.NoPhotos
		},
		"drawing fails": func(_ *desk, slot *Slot) telegram.Kind {
			slot.Picture.Draw = func() ([]byte, error) { return nil, errors.New("no paint") }
			return telegram.OK
		},
	} {
		d := newDesk(t)
		d.settle(in(d.group, withPhoto(d.slot("table", "an earlier position"))))
		table := in(d.group, withPhoto(d.slot("table", "caption")))
		table.Plain = "all in words"
		want := spoil(d, &table)
		found := d.findings(table)
		d.settle(table)
		if shown := d.group.BotMessages(); len(shown) != 1 || shown[0].Text != table.Plain || want != telegram.OK && !slices.Contains(found, want) {
			t.Errorf("when %s the group shows %q, and %v is found", name, shown, found)
		}
		if sent, err := d.post.Send(t.Context(), table.To, table.Content, table.Picture); sent.ID != d.group.Last().ID || len(d.group.BotMessages()) != 2 || err == nil {
			t.Errorf("when %s a reply gives %v, %v", name, sent, err)
		}
	}
}

func TestTheIDsKeptAreBoundedAndThoseInUseStay(t *testing.T) {
	var c Courier
	c.Remember("banner", "kept")
	for n := range 5 * photosRemembered {
		if c.Remember(fmt.Sprint(n), "id"); n%100 == 0 {
			c.PhotoID("banner")
		}
	}
	if c.PhotoID("banner") != "kept" || c.PhotoID("0") != "" {
		t.Errorf("the one in use is %q, and the oldest %q", c.PhotoID("banner"), c.PhotoID("0"))
	}
}
