package handler_test

import (
	"errors"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/version"
	"finaltouch/persistence"
)

// owned is a world whose bot has an owner, who plays in no game.
type owned struct {
	*world
	owner *botsim.User
	read  int // how many of the bot's messages the owner has seen
}

func newOwned(t *testing.T) *owned {
	w := newWorld(t)
	o := &owned{world: w, owner: w.User("Хозяйка"), read: 1}
	w.config.Owner = o.owner.ID
	w.restart()
	return o
}

// wantNews wants one new message with each text, and no other.
func (o *owned) wantNews(texts ...string) {
	o.t.Helper()
	news := o.owner.Private.BotMessages()[o.read:]
	o.read += len(news)
	if len(news) != len(texts) {
		o.t.Fatalf("the owner got %v, want %q", news, texts)
	}
	for n, text := range texts {
		o.WantText(news[n], text)
	}
}

func (o *owned) wantStatus(parts ...string) {
	o.t.Helper()
	o.Say(o.owner, o.owner.Private, "/status")
	o.wantNews("Дела в мастерской")
	o.WantText(o.owner.Private.Last(), parts...)
}

func (o *owned) failStore(writesOnly bool, fault error) {
	o.errorsExpected = true
	o.store.around = func(write bool, call func() error) error {
		if write || !writesOnly {
			return fault
		}
		return call()
	}
}

func TestStatusCountsOpenGamesAndTheLastThirtyDays(t *testing.T) {
	o := newOwned(t)
	o.wantStatus(version.String(), "Открытых партий: 0", "0 партий, 0 игроков", "Неполадок не видно", "DynamoDB")
	first := o.game(2)
	o.solo()
	first.win()
	o.pass(time.Minute)
	second := o.lobby(first.chat, first.players...)
	o.wantStatus("Открытых партий: 2", "2 партии, 3 игрока")

	second.begin()
	o.Failing(botsim.Fault{Refuse: botsim.BadGateway()}, to(first.chat)) // so that the ended game stays due
	second.win()
	o.restart()
	o.wantStatus("Открытых партий: 1", "3 партии, 3 игрока")

	o.Sim.SetHook(nil)
	o.wait(32 * 24 * time.Hour)
	o.wantStatus("Открытых партий: 0", "0 партий, 0 игроков")
}

func TestOwnerCostsAMoveAndAnIdleSweepNothing(t *testing.T) {
	o := newOwned(t)
	m := o.game(2).set(opening)
	o.pass(time.Minute)
	tap := m.moveTap()
	if _, reads, _ := o.cost(func() { o.Deliver(tap) }); reads != 1 {
		t.Errorf("a move made %d reads", reads)
	}
	o.restart()
	if calls, reads, writes := o.cost(func() { o.sweepAfter(0) }); len(calls) > 0 || reads != 1 || writes > 0 {
		t.Errorf("an idle sweep made %v, %d reads and %d writes", calls, reads, writes)
	}
}

func TestOwnerHearsNothingOfOrdinaryTroubles(t *testing.T) {
	o := newOwned(t)
	m := o.game(2)
	o.handle(m.players[1].Block()...)
	o.Failing(botsim.Fault{Refuse: botsim.BadGateway()}, func(botsim.Call) bool { return true })
	o.wait(5 * time.Minute)
	o.Sim.SetHook(nil)
	for range 20 { // the store hiccups every minute
		o.failStore(false, errors.New("throttled"))
		_ = o.bot.Update(t.Context(), m.players[0].Say(m.chat, "/stats"))
		o.store.around = nil
		o.wait(time.Minute)
		o.Say(m.players[0], m.chat, "/stats")
	}
	o.sweepAfter(3 * 365 * 24 * time.Hour)
	o.sweepAfter(3 * time.Second)
	o.pass(-3 * 365 * 24 * time.Hour)
	o.wait(40 * 24 * time.Hour) // time-outs, the pause, and closing
	o.wantNews()
}

func TestOwnerHearsOnceThatALongOutageHasEnded(t *testing.T) {
	o := newOwned(t)
	o.game(2)
	o.pass(time.Hour)
	o.game(2)
	for _, outage := range []func(){
		func() { o.pass(48 * time.Hour) },
		func() {
			o.Failing(botsim.Fault{Refuse: botsim.BadGateway()}, func(botsim.Call) bool { return true })
			for range 48 {
				o.sweepAfter(time.Hour)
			}
			o.Sim.SetHook(nil)
		},
	} {
		outage()
		o.wantNews()
		for range 5 {
			o.restart() // nothing of it is in memory
			o.sweepAfter(time.Minute)
		}
		o.wantNews("Мастерская снова открыта")
	}
}

func TestOwnerHearsOfAFullDiskAndSeesItInStatus(t *testing.T) {
	o := newOwned(t)
	tap := o.game(2).moveTap()
	o.failStore(true, fmt.Errorf("write: %w", syscall.ENOSPC))
	_ = o.bot.Update(t.Context(), tap.Update)
	o.wantNews("кончилось место")
	o.wantStatus("кончилось место", "Открытых партий: 1")
	o.store.around = nil
	o.handle(tap.Update)
	o.wantStatus("Неполадок не видно")
}

func TestOwnerHearsOnceOfUnreadableGamesEvenIfTheFirstMessageFails(t *testing.T) {
	o := newOwned(t)
	o.errorsExpected = true
	o.Say(o.owner, o.owner.Private, "/settings")
	o.Press(o.owner, o.owner.Private, "English")
	o.read = len(o.owner.Private.BotMessages())
	for _, m := range []*match{o.game(2), o.game(2)} {
		item, err := o.store.Get(t.Context(), persistence.Key{Partition: "game/" + m.id, Name: "game"})
		o.must(err)
		item.Data, item.Due = []byte(`{"format":99}`), o.config.Now()
		o.must(o.store.Commit(t.Context(), item))
	}
	o.Failing(botsim.Fault{Refuse: botsim.BadGateway()}, to(o.owner.Private))
	o.sweepAfter(0)
	o.Sim.SetHook(nil)
	o.sweepAfter(time.Minute)
	o.wantNews("A record cannot be read")
	o.restart()
	o.wait(72 * time.Hour)
	o.wantNews()
	o.Say(o.owner, o.owner.Private, "/status")
	o.wantNews("set aside as unreadable: 2")
}

func TestOwnerHearsOfABugOnceFromAllProcesses(t *testing.T) {
	o := newOwned(t)
	o.errorsExpected = true
	u := o.User("Саша")
	for range 3 {
		o.restart()
		o.pass(time.Minute)
		o.store.around = func(bool, func() error) error {
			o.store.around = nil
			panic("a bug")
		}
		o.Say(u, u.Private, "/stats")
	}
	o.wantNews("случился сбой")
	if strings.Contains(o.owner.Private.Last().Text, "goroutine") {
		t.Error("the owner got a stack")
	}
}
