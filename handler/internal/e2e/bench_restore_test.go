package e2e

import (
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/persistence/bolt"
)

// dealGames fills a database with games of two people, and returns their groups.
func dealGames(b *testing.B, sim *botsim.Sim, path string, games int) []*botsim.Chat {
	store, err := bolt.Open(path)
	check(b, err)
	defer func() { check(b, store.Close()) }()
	bot := handler.New(handler.Config{Token: botsim.Token, APIURL: botsim.URL, HTTPClient: sim.Client(), Store: store})
	deliver := func(updates ...[]byte) {
		for _, update := range updates {
			check(b, bot.Update(b.Context(), update))
		}
	}
	var groups []*botsim.Chat
	for range games {
		p := newParty(b, sim, 2, deliver)
		p.begin()
		groups = append(groups, p.group)
	}
	return groups
}

// BenchmarkRestore starts serve on an imported database, in which every game is due at once to post its messages anew.
func BenchmarkRestore(b *testing.B) {
	const games = 1000
	m := newSoleMachine(b)
	path := m.useDatabase()
	groups := dealGames(b, m.sim, path, games)
	oldTables := map[*botsim.Chat]int{}
	for _, group := range groups {
		oldTables[group] = group.Last().ID
	}

	file := filepath.Join(b.TempDir(), "export.jsonl")
	restored := filepath.Join(b.TempDir(), "restored.db")
	_, _ = peakOf(m.run("export", "--out", file))
	_, _ = peakOf(m.run("import", "--db", restored, file))

	m.sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{Delay: callTime} })
	began := time.Now()
	server := m.serve("--db", restored)
	for _, group := range groups {
		for group.Last().ID <= oldTables[group] {
			if time.Since(began) > 10*time.Minute {
				b.Fatalf("the table in chat %d is never posted anew", group.ID)
			}
			time.Sleep(50 * time.Millisecond)
		}
	}
	peak := peakMB(b, strconv.Itoa(server.command.Process.Pid))
	figure("measured", "%d games posted anew in %.0f s, peak memory %.0f MB", games, time.Since(began).Seconds(), peak)
	target(b, peak < 120, "under 120 MB")
}
