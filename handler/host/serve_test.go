package host

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/inbox"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

func message(id, chat int) []byte {
	return fmt.Appendf(nil, `{"update_id":%d,"message":{"from":{"id":5},"chat":{"id":%d},"text":"/help"}}`, id, chat)
}

func tap(id, chat int) []byte {
	return fmt.Appendf(nil, `{"update_id":%d,"callback_query":{"id":"1","from":{"id":5},"message":{"date":1,"chat":{"id":%d}}}}`, id, chat)
}

// served is a running server whose bot only notes what it has handled.
type served struct {
	server
	disk   *disk
	logged *lockedText
	t      *testing.T
	sim    *botsim.Sim
	work   func(ctx context.Context, id int) error
	cancel context.CancelFunc
	exit   chan error
	sweeps atomic.Int32

	mutex   sync.Mutex
	handled []int
}

// disk is a real store that can fill up.
type disk struct {
	*bolt.Store
	full atomic.Bool
}

func newDisk(t *testing.T) *disk {
	store, err := bolt.OpenTemp()
	check(t, err)
	t.Cleanup(func() { check(t, store.Close()) })
	return &disk{Store: store}
}

func (d *disk) Commit(ctx context.Context, items ...persistence.Item) error {
	if d.full.Load() && len(items) > 0 {
		return errors.New("no space left on device")
	}
	return d.Store.Commit(ctx, items...)
}

type lockedText struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (l *lockedText) Write(line []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.Write(line)
}

func (l *lockedText) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.String()
}

func serve(t *testing.T, sim *botsim.Sim, work func(ctx context.Context, id int) error) *served {
	return serveOn(t, sim, newDisk(t), ServeOptions{}, work)
}

func serveOn(t *testing.T, sim *botsim.Sim, disk *disk, options ServeOptions, work func(ctx context.Context, id int) error) *served {
	ctx, cancel := context.WithCancel(t.Context())
	s := &served{t: t, sim: sim, disk: disk, logged: &lockedText{}, work: work, cancel: cancel, exit: make(chan error, 1)}
	config := configFor(sim)
	config.Store, config.Log = disk, slog.New(slog.NewTextHandler(s.logged, nil))
	var err error
	s.server, err = newServer(config, options.Backups)
	check(t, err)
	s.bot = s
	go func() { s.exit <- s.run(ctx, options) }()
	synctest.Wait()
	return s
}

func atOnce(context.Context, int) error { return nil }

func (s *served) Request(ctx context.Context, request input.Request) error {
	id := int(request.UpdateID)
	if err := errors.Join(s.work(ctx, id), ctx.Err()); err != nil {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.handled = append(s.handled, id)
	return nil
}

func (s *served) Sweep(ctx context.Context) error {
	s.sweeps.Add(1)
	select {
	case <-time.After(time.Hour): // a slow sweep must not delay the next
	case <-ctx.Done():
	}
	return errors.New("a failed sweep must not be the last")
}

func (s *served) stop() {
	s.t.Helper()
	s.cancel()
	check(s.t, <-s.exit)
}

// after lets time pass, and then checks what is unconfirmed and what is handled.
func (s *served) after(wait time.Duration, pending int, handled ...int) {
	s.t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.sim.Pending() != pending || !slices.Equal(s.handled, handled) {
		s.t.Errorf("%d pending, handled %v; want %d, %v", s.sim.Pending(), s.handled, pending, handled)
	}
}

func (s *served) wantStored(count int) {
	s.t.Helper()
	if items, err := s.disk.List(s.t.Context(), inbox.Partition); err != nil || len(items) != count {
		s.t.Errorf("%d updates in the store, want %d (%v)", len(items), count, err)
	}
}

func TestLowerUpdateIDAfterAQuietSpellIsNotLost(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		s := serve(t, sim, atOnce)
		sim.Queue(message(500, -1))
		s.after(time.Minute, 0, 500)
		spoil(sim, "getUpdates", botsim.Fault{Delay: time.Hour}) // so that it arrives between two polls
		s.after(time.Minute, 0, 500)
		sim.Queue(message(7, -1))
		sim.SetHook(nil)
		s.after(time.Minute, 0, 500, 7)
		s.stop()
	})
}

func TestSweepRunsEverySecond(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		s := serve(t, sim, atOnce)
		s.after(10*time.Second, 0)
		if s.sweeps.Load() != 11 {
			t.Errorf("%d sweeps", s.sweeps.Load())
		}
		s.stop()
	})
}

func TestOutagesAreOutlastedWithoutHammering(t *testing.T) {
	for name, c := range map[string]struct {
		fault botsim.Fault
		most  int // calls in ten minutes
	}{
		"silence": {botsim.Fault{Hang: true}, 50},
		"502":     {botsim.Fault{Refuse: botsim.BadGateway()}, 50},
		"500":     {botsim.Fault{Refuse: botsim.ServerError()}, 50},
		"429":     {botsim.Fault{Refuse: botsim.TooManyRequests(60)}, 11},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
				spoil(sim, "", c.fault)
				s := serve(t, sim, atOnce)
				var handled []int
				for id := 1; id <= 2; id++ { // at the start, and while polling
					sim.TakeCalls()
					spoil(sim, "", c.fault)
					s.after(10*time.Minute, 0, handled...)
					if calls := len(sim.Calls()); calls > c.most {
						t.Errorf("%d calls", calls)
					}
					if lines := strings.Count(s.logged.String(), "waiting for Telegram"); lines > 11*id {
						t.Errorf("%d lines", lines)
					}
					sim.Queue(message(id, -1))
					sim.SetHook(nil)
					handled = append(handled, id)
					s.after(2*time.Minute, 0, handled...)
				}
				s.stop()
			})
		})
	}
}

func TestFloodedMenusDoNotHoldUpPlay(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		spoil(sim, "setMyCommands", botsim.Fault{Refuse: botsim.TooManyRequests(600)})
		s := serve(t, sim, atOnce)
		sim.Queue(message(1, -1))
		s.after(0, 0, 1)
		sim.SetHook(nil)
		s.after(600*time.Second, 0, 1)
		user := sim.NewUser("Саша")
		wantText(t, user.Menu(user.Private), "Новая партия")
		s.stop()
	})
}

func TestServeEndsWhenItNeedsAPerson(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		s := serve(t, sim, atOnce)
		spoil(sim, "getUpdates", botsim.Fault{Refuse: &botsim.Error{Code: 401, Description: "Unauthorized"}})
		wantText(t, <-s.exit, "the token was rejected")

		sim.SetHook(nil)
		s = serve(t, sim, atOnce)
		_, err := SetWebhook(t.Context(), config, address+botsim.Token)
		check(t, err)
		wantText(t, <-s.exit, "another program has taken this bot's updates")

		s = serve(t, sim, atOnce)
		wantText(t, <-s.exit, "has a webhook at "+address)
		if s.sweeps.Load() > 0 {
			t.Error("it swept beside the hosted bot")
		}
	})
}

// failPolls gives the next polls these faults, one each, and ends the poll that is waiting.
func (s *served) failPolls(id int, faults ...botsim.Fault) {
	var polls atomic.Int32
	s.sim.SetHook(func(call botsim.Call) botsim.Fault {
		if call.Method != "getUpdates" {
			return botsim.Fault{}
		}
		if n := int(polls.Add(1)); n <= len(faults) {
			return faults[n-1]
		}
		return botsim.Fault{}
	})
	s.sim.Queue(message(id, -1))
}

var (
	badGateway = botsim.Fault{Refuse: botsim.BadGateway()}
	conflict   = botsim.Fault{Refuse: &botsim.Error{Code: 409, Description: "Conflict: terminated by other getUpdates request"}}
)

func TestPassingConflictsNeverAddUpToAStop(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		s := serve(t, sim, atOnce)
		var handled []int
		for id := 1; id <= 2*fewConflicts; id++ {
			s.failPolls(id, badGateway, conflict, conflict)
			handled = append(handled, id)
			s.after(2*time.Minute, 0, handled...)
		}
		s.stop()
	})
}

func TestOfTwoCopiesTheNewcomerGivesWay(t *testing.T) {
	for _, headStart := range []time.Duration{time.Second, 7 * time.Second, time.Hour} {
		inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
			first := serve(t, sim, atOnce)
			time.Sleep(headStart)
			for range 10 { // a supervisor starts it again and again
				second := serve(t, sim, atOnce)
				select {
				case err := <-first.exit:
					t.Fatalf("after a head start of %v, the first copy stopped: %v", headStart, err)
				case err := <-second.exit:
					wantText(t, err, "another program")
				case <-time.After(20 * time.Second):
					t.Fatal("both go on")
				}
				time.Sleep(30 * time.Second)
			}
			sim.Queue(message(1, -1))
			first.after(time.Minute, 0, 1)
			first.stop()
		})
	}
}

func TestWebhookStopsEvenAnOldCopy(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		s := serve(t, sim, atOnce)
		time.Sleep(10 * time.Minute)
		_, err := SetWebhook(t.Context(), config, address)
		check(t, err)
		began := time.Now()
		wantText(t, <-s.exit, "another program")
		if time.Since(began) > 20*time.Second {
			t.Errorf("it went on for %v of virtual time", time.Since(began))
		}
	})
}

func TestSlowLineIsNamedAndWaitedOut(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		const want = "line to Telegram is too slow: an answer took 5.0 s"
		spoil(sim, "", botsim.Fault{Delay: 5 * time.Second})
		wantText(t, Diagnose(t.Context(), config), "{true The "+want)
		s := serve(t, sim, atOnce)
		s.after(10*time.Second, 0)
		wantText(t, s.logged, want)
		sim.SetHook(nil)
		sim.Queue(message(1, -1))
		s.after(time.Minute, 0, 1)
		s.stop()
	})
}

func TestServeLeavesAnotherBotsStoreAlone(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		config.Store = newDisk(t)
		mistyped := config
		mistyped.Token = "9" + botsim.Token
		wantText(t, Serve(t.Context(), mistyped, ServeOptions{}), "rejected") // and so it claims nothing
		serveOn(t, sim, config.Store.(*disk), ServeOptions{}, atOnce).stop()

		other := botsim.New(botsim.Config{Token: "42:other", KeepCalls: true})
		config.Token = "42:other"
		config.HTTPClient = other.Client()
		err := Serve(t.Context(), config, ServeOptions{TakeOver: true})
		if !errors.Is(err, ErrAnotherBot) || len(other.Calls()) > 0 {
			t.Errorf("got %v, after the calls %v", err, other.Calls())
		}
	})
}

func TestLineIsOpenFromTheEndOfTheLastRealBreak(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		began := time.Now()
		spoil(sim, "getUpdates", botsim.Fault{Delay: time.Second})
		s := serve(t, sim, atOnce)
		wantOpen := func(wait time.Duration, since time.Time) {
			t.Helper()
			time.Sleep(wait)
			if synctest.Wait(); !s.line.OpenSince().Equal(since) {
				t.Errorf("open since %v, want %v", s.line.OpenSince(), since)
			}
		}
		sim.SetHook(nil)
		wantOpen(0, time.Time{})
		wantOpen(time.Minute, began.Add(time.Second))

		s.failPolls(1, badGateway)
		wantOpen(time.Minute, began.Add(time.Second))

		began = time.Now()
		s.failPolls(2, badGateway, badGateway, badGateway)
		wantOpen(time.Second, time.Time{})
		wantOpen(time.Minute, began.Add(7*firstPause))

		began = time.Now()
		s.failPolls(3, botsim.Fault{Hang: true})
		wantOpen(time.Minute, began.Add(pollWait+telegram.CallTimeout+firstPause))
		s.stop()
	})
}

func TestBackupsAreWrittenAtTheStartAndDaily(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		folder := t.TempDir()
		s := serveOn(t, sim, newDisk(t), ServeOptions{Backups: folder}, atOnce)
		first, _ := NewestBackup(folder)
		dayAgo := time.Now().Add(-24*time.Hour + 5*time.Minute)
		check(t, os.Chtimes(first, dayAgo, dayAgo))
		for _, wantNew := range []bool{false, true} {
			s.after(4*time.Minute, 0)
			if newest, _ := NewestBackup(folder); (newest > first) != wantNew {
				t.Errorf("the newest is %q, after %q", newest, first)
			}
		}
		s.stop()
	})
}
