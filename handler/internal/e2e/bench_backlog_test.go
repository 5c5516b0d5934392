package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
	"finaltouch/persistence"
)

// overdueGames deals games whose first turn ran out some minutes ago, and returns them oldest first.
func overdueGames(b *testing.B, sim *botsim.Sim, store persistence.Store, count int) []*match {
	var clock time.Time
	bot := handler.New(handler.Config{
		Token: botsim.Token, APIURL: botsim.URL, HTTPClient: sim.Client(), Store: store,
		Now: func() time.Time { return clock },
	})
	deliver := func(updates ...[]byte) {
		for _, update := range updates {
			clock = clock.Add(5 * time.Second)
			check(b, bot.Update(b.Context(), update))
		}
	}

	first := time.Now().Add(-20 * time.Minute)
	var matches []*match
	for n := range count {
		turnBegan := first.Add(time.Duration(n) * 100 * time.Millisecond)
		clock = turnBegan.Add(-time.Minute) // time enough for the lobby
		m := newMatch(b, sim, store, 2, deliver)

		tx := records.Begin(store, turnBegan)
		g, err := tx.Game(b.Context(), m.id)
		check(b, err)
		g.Table.Settings.Pace = table.Blitz // whose clock runs at any hour
		g.Table.Turn.EndsAt = table.Blitz.TurnEnd(turnBegan, time.UTC)
		g.Due = g.Table.NextAlarm()
		tx.Put(g)
		check(b, tx.Commit(b.Context()))
		matches = append(matches, m)
	}
	return matches
}

// restarted reports whether the first turn has been given its time anew, and its new hand is shown.
func (m *match) restarted() bool {
	t := m.stored().Table
	return t.Game.Turn == 0 && t.Turn.Restarts > 0 && !t.Turn.Handed.IsZero()
}

// BenchmarkBacklog is the end of an outage in which every turn ran out. Each player must be given their time anew.
func BenchmarkBacklog(b *testing.B) {
	const (
		games   = 3000 // more than one sweep can finish
		timeout = 30 * time.Second
	)
	sim, env := newStack(b)
	waiting := overdueGames(b, sim, storeOf(b, env), games)
	sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{Delay: callTime} })
	f := startFunction(b, env)

	var sweeps []time.Duration
	var total time.Duration
	oldestFirst := true
	for len(waiting) > 0 {
		took := timed(f.sweep)
		sweeps = append(sweeps, took)
		total += took

		left := slices.DeleteFunc(slices.Clone(waiting), (*match).restarted)
		done := len(waiting) - len(left)
		if done == 0 {
			b.Fatalf("a sweep did nothing for %d games", len(left))
		}
		passedOver := 0
		for _, m := range waiting[:done] {
			if slices.Contains(left, m) {
				passedOver++
				oldestFirst = false
			}
		}
		figure(fmt.Sprint("sweep ", len(sweeps)), "%d games in %.1f s; older ones left unfinished: %d",
			done, took.Seconds(), passedOver)
		waiting = left
	}
	figure("baseline", "%.1f s for all %d, against a time-out of %.0f s", total.Seconds(), games, timeout.Seconds())
	target(b, len(sweeps) > 1 && slices.Max(sweeps) < timeout && oldestFirst,
		"it stops before the time-out, and later sweeps finish the rest, oldest first")
}
