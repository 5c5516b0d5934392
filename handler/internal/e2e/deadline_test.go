package e2e

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/host"
	"finaltouch/handler/internal/botsim"
	"finaltouch/persistence/bolt"
)

// The wait is minutes long, so this one runs what serve runs on a virtual clock.
func TestServeStoppedOverADeadlineGivesTheTimeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, err := bolt.OpenTemp()
		check(t, err)
		defer func() { check(t, store.Close()) }()
		sim := botsim.New(botsim.Config{})
		serve := func() (stop func()) {
			ctx, cancel := context.WithCancel(t.Context())
			exit := make(chan error)
			config := handler.Config{Token: botsim.Token, APIURL: botsim.URL, HTTPClient: sim.Client(), Store: store}
			go func() { exit <- host.Serve(ctx, config, host.ServeOptions{}) }()
			return func() {
				cancel()
				check(t, <-exit)
			}
		}
		stop := serve()
		p := newParty(t, sim, 2, func(updates ...[]byte) {
			sim.Queue(updates...)
			synctest.Wait()
		})
		timedOut := func() bool {
			return strings.Contains(p.players[0].Private.Last().Text+p.players[1].Private.Last().Text, "Время вышло")
		}
		p.openLobby()
		for tries := 0; tries < 4 && !strings.Contains(p.group.Last().String(), "2 минуты"); tries++ {
			p.press(p.players[0], "темп")
			time.Sleep(10 * time.Second)
		}
		p.press(p.players[0], "Начать")
		time.Sleep(110 * time.Second)
		stop()

		// The first sweeps must come before the first poll's reply.
		sim.SetHook(func(call botsim.Call) botsim.Fault {
			if call.Method == "getUpdates" {
				return botsim.Fault{Delay: 3 * time.Second}
			}
			return botsim.Fault{}
		})
		time.Sleep(20 * time.Second)
		stop = serve()
		defer stop()
		time.Sleep(30 * time.Second)
		if timedOut() {
			t.Error("time ran out across the stop")
		}
		time.Sleep(130 * time.Second)
		if !timedOut() {
			t.Errorf("time never runs out: %v", p.group.Last())
		}
	})
}
