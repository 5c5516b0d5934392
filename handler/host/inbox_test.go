package host

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
)

func upTo(last int) (ids []int) {
	for id := 1; id <= last; id++ {
		ids = append(ids, id)
	}
	return ids
}

func TestChatsRunTogetherEachInOrder(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		s := serve(t, sim, func(_ context.Context, id int) error {
			time.Sleep(map[int]time.Duration{1: 3 * time.Second, 3: time.Second, 4: 2 * time.Second}[id])
			return nil
		})
		sim.Queue(message(1, -1), tap(2, -1), message(3, -2), []byte(`{"update_id":4,"message":"odd"}`))
		s.after(0, 4)
		s.wantStored(0)
		s.after(2*time.Second, 0, 3, 4)
		s.wantStored(2)
		if !s.inbox.Waiting(-1) || s.inbox.Waiting(-2) {
			t.Error("only the first chat has updates waiting")
		}
		s.after(time.Second, 0, 3, 4, 1, 2)
		s.wantStored(0)
		s.stop()
	})
}

func TestBystanderWaitsUnderASecondBehindAnyBacklog(t *testing.T) {
	const backlog = 350
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		s := serve(t, sim, func(_ context.Context, id int) error {
			if id == 1 {
				time.Sleep(4 * time.Second)
			}
			return nil
		})
		for _, id := range upTo(backlog) {
			sim.Queue(message(id, -1))
		}
		for _, bystander := range []int{backlog + 1, backlog + 2} {
			sim.Queue(tap(bystander, -2))
			time.Sleep(900 * time.Millisecond)
		}
		s.after(0, 0, backlog+1, backlog+2)
		s.after(4*time.Second, 0, append([]int{backlog + 1, backlog + 2}, upTo(backlog)...)...)
		s.stop()
		s.wantStored(0)
	})
}

func TestOnAFullDiskNothingIsConfirmedThatIsNeitherHandledNorStored(t *testing.T) {
	const lobbies, chatter = 20, 100
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		store := newDisk(t)
		config.Store = store
		serveAMinute := func() {
			ctx, stop := context.WithTimeout(t.Context(), time.Minute)
			defer stop()
			check(t, Serve(ctx, config, ServeOptions{}))
		}
		var groups []*botsim.Chat
		user := sim.NewUser("Саша")
		for range lobbies {
			group := sim.NewChat(botsim.Supergroup, "Настолки", user)
			user.AddBot(group)
			sim.Queue(user.Say(group, "/new"))
			groups = append(groups, group)
		}
		for range chatter {
			sim.Queue(user.Say(groups[0], "привет"))
		}

		store.full.Store(true)
		serveAMinute()
		if polls := len(sim.TakeCalls()); polls > 500 {
			t.Errorf("%d calls in a minute", polls)
		}
		store.full.Store(false)
		serveAMinute()
		for n, group := range groups {
			if len(group.BotMessages()) != 1 {
				t.Errorf("group %d has %v", n, group.BotMessages())
			}
		}
	})
}

func TestFailedAndHangingUpdatesAreTriedAgain(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		began := time.Now()
		s := serve(t, sim, func(ctx context.Context, id int) error {
			if id == 1 && time.Since(began) == 0 {
				<-ctx.Done()
			}
			if id == 1 && time.Since(began) < time.Hour {
				return errors.New("getMe fails")
			}
			return nil
		})
		sim.Queue(message(1, -1), message(2, -1))
		s.after(59*time.Minute, 0)
		s.after(2*time.Minute, 0, 1, 2)
		s.stop()
	})
}

func TestOnAFullDiskATapIsGivenUpAndOtherChatsAreServed(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
		var tries atomic.Int32
		s := serve(t, sim, func(_ context.Context, id int) error {
			if id != 1 {
				return nil
			}
			tries.Add(1)
			return errors.New("no space left on device")
		})
		s.disk.full.Store(true)
		sim.Queue(tap(1, -1), message(2, -1), message(3, -2))
		s.after(149*time.Second, 3, 3)
		s.after(20*time.Second, 0, 3, 2)
		before := tries.Load()
		if s.after(time.Hour, 0, 3, 2); tries.Load() != before || strings.Count(s.logged.String(), "\n") > 25 {
			t.Errorf("%d tries, then %d; the log:\n%s", before, tries.Load(), s.logged)
		}
		s.stop()
	})
}

func TestWhatAStopLeavesIsHandledAfterTheNextStart(t *testing.T) {
	for name, c := range map[string]struct {
		second        func(context.Context) error
		before, after []int
	}{
		"all is well":      {func(context.Context) error { return nil }, []int{1, 2, 3}, nil},
		"the second fails": {func(context.Context) error { return errors.New("no") }, []int{1}, []int{2, 3}},
		"the second hangs": {func(ctx context.Context) error { <-ctx.Done(); return nil }, []int{1}, []int{2, 3}},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t *testing.T, sim *botsim.Sim, _ handler.Config) {
				s := serve(t, sim, func(ctx context.Context, id int) error {
					if time.Sleep(time.Second); id == 2 {
						return c.second(ctx)
					}
					return nil
				})
				sim.Queue(message(1, -1), message(2, -1), message(3, -1))
				s.after(0, 3)
				began := time.Now()
				s.stop()
				if time.Since(began) >= 10*time.Second {
					t.Errorf("the stop took %v of virtual time", time.Since(began))
				}
				s.after(0, 0, c.before...)

				for _, id := range c.after { // as if the confirmation had been lost too
					sim.Queue(message(id, -1))
				}
				s = serveOn(t, sim, s.disk, ServeOptions{}, atOnce)
				s.after(time.Second, 0, c.after...)
				s.wantStored(0)
				s.stop()
			})
		})
	}
}
