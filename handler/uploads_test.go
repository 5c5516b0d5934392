package handler_test

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler/internal/botsim"
)

// uploadsBy returns the chats to which a step has uploaded pictures, in order.
func (w *world) uploadsBy(step func()) (chats []int64) {
	calls, _, _ := w.cost(step)
	for _, call := range calls {
		if call.Uploaded && call.Outcome == botsim.Done {
			chats = append(chats, call.Chat)
		}
	}
	return chats
}

func (w *world) wantUploads(want int, step func()) {
	w.t.Helper()
	if got := w.uploadsBy(step); len(got) != want {
		w.t.Errorf("want %d uploads, got some to %v", want, got)
	}
}

// wantNewPicture checks that messages all show one picture, which is not the old one.
func (w *world) wantNewPicture(old []byte, messages ...botsim.Message) {
	w.t.Helper()
	for _, message := range messages {
		if photo := message.Photo(); photo == nil || bytes.Equal(photo, old) || !bytes.Equal(photo, messages[0].Photo()) {
			w.t.Errorf("the new picture is missing from %v", message)
		}
	}
}

func (m *match) waitingHand(u *botsim.User) botsim.Message { return m.Only(u.Private, "В руке") }

func TestAMoveUploadsOnePictureToTheNextPlayer(t *testing.T) {
	for _, players := range []int{2, 4} {
		t.Run(strings.Repeat("I", players), func(t *testing.T) {
			m := newWorld(t).game(players)
			m.set("hands=" + strings.Join(slices.Repeat([]string{"rybbn"}, players), "/") + " painting=merchants-wife next=bogatyrs")
			for range players {
				old, tap := m.table().Photo(), m.moveTap()
				chats := m.uploadsBy(func() { m.Deliver(tap) })
				if !slices.Equal(chats, []int64{m.onTurn().ID}) {
					t.Errorf("uploads went to %v, and %d is on turn", chats, m.onTurn().ID)
				}
				m.wantNewPicture(old, m.table(), m.hand(m.onTurn()))
			}
		})
	}
}

func TestAPictureThatTelegramHasIsNotUploadedAgain(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha := m.players[0]
	m.wantUploads(0, func() {
		m.Say(sasha, m.chat, "/table")
		m.Say(sasha, sasha.Private, "/hand")
		m.Press(sasha, sasha.Private, "⭐")
	})
	m.wantNewPicture(nil, m.table(), m.hand(sasha))
}

func TestARefusedIDIsUploadedAgain(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	sasha := m.players[0]
	m.Sim.ForgetPhotos()
	m.wantUploads(1, func() {
		m.Say(sasha, m.chat, "/table")
		m.Say(sasha, sasha.Private, "/hand")
	})
	old, tap := m.table().Photo(), m.smear()
	m.wantNewPicture(nil, m.table(), m.hand(sasha))

	forget := sync.OnceFunc(m.Sim.ForgetPhotos)
	m.Sim.SetHook(func(call botsim.Call) botsim.Fault {
		if call.Method == "editMessageMedia" {
			forget() // between the upload and the edits that use its id
		}
		return botsim.Fault{}
	})
	m.Deliver(tap)
	m.wantNewPicture(old, m.table(), m.waitingHand(sasha), m.hand(m.players[1]))
}

func TestAFailedFirstChatHoldsUpNoOther(t *testing.T) {
	for name, fault := range map[string]botsim.Fault{
		"a 502":   {Refuse: botsim.BadGateway()},
		"a 429":   {Refuse: botsim.TooManyRequests(30)},
		"silence": {Hang: true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				m := newBubbleWorld(t).game(2).set(opening)
				old, tap := m.table().Photo(), m.smear()
				m.Failing(fault, to(m.players[1].Private))
				m.wantUploads(1, func() {
					go m.handle(tap.Update)
					time.Sleep(time.Second - time.Millisecond)
				})
				m.wantNewPicture(old, m.table(), m.waitingHand(m.players[0]))
				m.Sim.SetHook(nil)
				time.Sleep(time.Minute)
				m.wait(0)
				m.wantSmearShown()
			})
		})
	}
}

func TestTheNextHandWaitsForNoOtherChat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newBubbleWorld(t).game(2).set(opening)
		zhenya, old, tap := m.players[1], m.table().Photo(), m.smear()
		m.Failing(botsim.Fault{Delay: 3 * time.Second}, func(call botsim.Call) bool { return call.Chat != zhenya.ID })
		go m.handle(tap.Update)
		synctest.Wait()
		m.wantNewPicture(old, m.hand(zhenya))
		time.Sleep(time.Minute)
	})
}

func TestWhereUploadsHangOneMessageIsLateAndTheRestComeAtOnceInText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newBubbleWorld(t).game(2).set(opening)
		sasha := m.players[0]
		m.Sim.SetHook(func(call botsim.Call) botsim.Fault { return botsim.Fault{Hang: call.Uploaded} })
		for _, command := range []string{"/rules", "/stats"} {
			m.Say(sasha, sasha.Private, command)
			if last := sasha.Private.Last(); !last.FromBot || last.PhotoID != "" {
				t.Errorf("%s got %v", command, last)
			}
		}
		for range 3 {
			tap := m.moveTap()
			began := time.Now() // on the virtual clock
			m.handle(tap.Update)
			if hand := m.hand(m.onTurn()); hand.PhotoID != "" || time.Since(began) > 0 {
				t.Errorf("after %v came %v", time.Since(began), hand)
			}
		}

		m.Sim.SetHook(nil)
		time.Sleep(5 * time.Minute)
		m.Deliver(m.moveTap())
		m.wantNewPicture(nil, m.table(), m.hand(m.onTurn()))
	})
}

func TestTheRulesAreUploadedOnce(t *testing.T) {
	w := newWorld(t)
	group, users := w.crowd()
	sasha := users[0]
	askTwice := func() {
		for _, chat := range []*botsim.Chat{group, sasha.Private} {
			w.Say(sasha, chat, "/rules")
			w.restart()
		}
		w.wantNewPicture(nil, group.Last(), sasha.Private.Last())
	}
	w.wantUploads(1, askTwice)
	w.wantUploads(0, askTwice)
	w.Sim.ForgetPhotos()
	w.wantUploads(1, askTwice)

	w.Say(sasha, sasha.Private, "/settings")
	w.Press(sasha, sasha.Private, "English")
	w.wantUploads(1, func() { w.Say(sasha, sasha.Private, "/rules") })
	w.wantNewPicture(group.Last().Photo(), sasha.Private.Last())
}
