package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

// release is a published version, and what it could do.
type release struct {
	commit   string
	hasBench bool // a fifth person can wait in a full lobby
	exports  bool
}

var releases = []release{
	{commit: "b4d2d24"},
	{commit: "5e738bb", hasBench: true, exports: true},
}

// BenchmarkUpgrade has each release's own programs leave games in many states, and plays them
// to the end on this code, from the buttons that the release sent. It is no test because
// bench/run builds the releases from git's history, which a checkout may lack.
func BenchmarkUpgrade(b *testing.B) {
	folder := os.Getenv("FINALTOUCH_RELEASES")
	if folder == "" {
		b.Skip("needs a folder with the releases' programs in FINALTOUCH_RELEASES; bench/run builds them")
	}
	for _, r := range releases {
		for _, path := range []func(*upgrade){upgradeServe, upgradeByExport, upgradeLambda} {
			path(&upgrade{b: b, release: r, programs: filepath.Join(folder, r.commit)})
		}
	}
}

// upgrade is one bot that goes from a release to this code.
type upgrade struct {
	b *testing.B
	release
	programs string // the folder with the release's

	sim     *botsim.Sim
	deliver func(updates ...[]byte) // to whichever program runs now
	games   []oldGame
}

// oldGame is one that the release has begun.
type oldGame struct {
	*party
	// resume, unless nil, takes it to where someone has a move.
	resume func()
	// checkEnd, unless nil, is a further check for when it is over.
	checkEnd func()
}

func upgradeServe(u *upgrade) {
	m, database := u.beginOnServe()
	u.finishOnServe("serve, on the same file", m, database)
}

func upgradeByExport(u *upgrade) {
	m, _ := u.beginOnServe()
	file := filepath.Join(u.b.TempDir(), "export.jsonl")
	if u.exports {
		start(u.b, m.env, filepath.Join(u.programs, "finaltouch"), "export", "--out", file).wantExit(0, "Exported")
	} else {
		m.run("export", "--out", file).wantExit(0, "Exported")
	}
	database := m.useDatabase()
	m.run("import", file).wantExit(0, "Imported")
	u.finishOnServe("serve, after an export and an import", m, database)
}

func upgradeLambda(u *upgrade) {
	sim, env := newStack(u.b)
	old := emulate(u.b, func() (string, error) { return filepath.Join(u.programs, "lambda"), nil }, env)
	u.sim = sim
	u.deliver = old.deliver
	u.beginGames()
	old.stop()

	f := startFunction(u.b, env)
	u.deliver = f.deliver
	for _, g := range u.games {
		g.sweep = f.sweep
	}
	u.finishGames()
	f.sweep()
	u.report("Lambda, on the same table", f.process, storeOf(u.b, env))
}

func (u *upgrade) beginOnServe() (m *machine, database string) {
	m = newSoleMachine(u.b)
	database = m.useDatabase()
	m.server = start(u.b, m.env, filepath.Join(u.programs, "finaltouch"), "serve")
	u.sim = m.sim
	u.deliver = m.deliver
	u.beginGames()
	m.server.stop()
	return m, database
}

func (u *upgrade) finishOnServe(where string, m *machine, database string) {
	server := m.serve()
	u.finishGames()
	server.stop()
	store, err := bolt.Open(database)
	check(u.b, err)
	u.report(where, server, store)
	check(u.b, store.Close())
}

func (u *upgrade) beginGames() {
	u.games = []oldGame{u.lobby(), u.fullLobby(), u.midGame(), u.solo(), u.openOffer(), u.floodedGroup()}
}

// deliverNow follows the change of programs, which a copy of u.deliver would not.
func (u *upgrade) deliverNow(updates ...[]byte) { u.deliver(updates...) }

func (u *upgrade) newParty(size int) *party { return newParty(u.b, u.sim, size, u.deliverNow) }

// lobby has one person seated, and the other yet to join.
func (u *upgrade) lobby() oldGame {
	p := u.newParty(2)
	p.command("/new")
	p.press(p.players[0], "Присоединиться")
	resume := func() {
		p.press(p.players[1], "Присоединиться")
		p.start()
	}
	return oldGame{party: p, resume: resume}
}

// fullLobby has four people seated and, if the release allows, a fifth on its bench.
// This code seats all five, at two tables.
func (u *upgrade) fullLobby() oldGame {
	p := u.newParty(4)
	p.openLobby()
	if !u.hasBench {
		return oldGame{party: p, resume: p.start}
	}
	const name = "Пятый"
	fifth := u.sim.NewUser(name)
	p.deliver(fifth.Join(p.group))
	p.press(fifth, "Присоединиться")
	p.waitUntil("the lobby names the fifth person", func() bool {
		lobby, _, _ := p.findButton("Присоединиться")
		return strings.Contains(lobby.Text, name)
	})
	p.players = append(p.players, fifth)
	wantFinal := func() {
		p.waitUntil("the winners are offered a final", func() bool {
			_, _, found := p.findButton("Финал")
			return found
		})
	}
	return oldGame{party: p, resume: p.start, checkEnd: wantFinal}
}

// midGame has some moves made, and a card picked.
func (u *upgrade) midGame() oldGame {
	p := u.newParty(3)
	p.begin()
	p.steps(20)
	if p.hasPrivateButton(input.Pick) { // on b4d2d24, a hand that can only smear has none
		p.tapInPrivate(input.Pick)
	}
	return oldGame{party: p}
}

func (u *upgrade) solo() oldGame {
	p := newPlayers(u.b, u.sim, 1, u.deliverNow)
	player := p.players[0]
	p.deliver(player.Say(player.Private, "/new"))
	p.tapInPrivate(input.Solo)
	p.steps(6)
	return oldGame{party: p}
}

// openOffer has an offer to call the game off, which is declined after the upgrade.
func (u *upgrade) openOffer() oldGame {
	p := u.newParty(2)
	p.begin()
	p.steps(10)
	first := p.players[0]
	p.deliver(first.Say(first.Private, "/stop"))
	time.Sleep(time.Second) // or the tap would be taken for a slip of the finger
	p.tapInPrivate(input.CallOff)
	waitUntil(u.b, "the offer is shown", func() bool { return p.hasPrivateButton(input.Decline) })
	decline := func() {
		p.tapInPrivate(input.Decline)
		p.waitUntil("the offer is gone", func() bool { return !p.hasPrivateButton(input.Decline) })
	}
	return oldGame{party: p, resume: decline}
}

// floodedGroup has been refused its writes. It is owed its table, and 5e738bb has stored a reply for it.
func (u *upgrade) floodedGroup() oldGame {
	p := u.newParty(2)
	p.begin()
	u.sim.SetHook(func(call botsim.Call) botsim.Fault {
		if call.Chat != p.group.ID {
			return botsim.Fault{}
		}
		return botsim.Fault{Refuse: botsim.TooManyRequests(5)}
	})
	defer u.sim.SetHook(nil)
	p.steps(10)
	p.command("/help")
	return oldGame{party: p}
}

// privateButton finds the newest button with a verb in the players' private chats. The player is nil if there is none.
func (p *party) privateButton(verb input.Verb) (*botsim.User, botsim.Message, botsim.Button) {
	for _, player := range p.players {
		for _, message := range slices.Backward(player.Private.BotMessages()) {
			if buttons := buttonsFor(message, verb); len(buttons) > 0 {
				return player, message, buttons[0]
			}
		}
	}
	return nil, botsim.Message{}, botsim.Button{}
}

func (p *party) hasPrivateButton(verb input.Verb) bool {
	player, _, _ := p.privateButton(verb)
	return player != nil
}

func (p *party) tapInPrivate(verb input.Verb) {
	p.waitUntil("someone has a button for "+string(verb), func() bool { return p.hasPrivateButton(verb) })
	p.tap(p.privateButton(verb))
}

// finishGames plays all the games before it waits for any group, since groups catch up slowly.
func (u *upgrade) finishGames() {
	for _, g := range u.games {
		if g.resume != nil {
			g.resume()
		}
		g.playToTheEnd()
	}
	for _, g := range u.games {
		if g.group == nil {
			continue
		}
		g.waitUntil("the group is told the winner", g.over)
		g.command("/stats")
		g.waitUntil("the leaderboard has the game", func() bool {
			return slices.ContainsFunc(g.group.BotMessages(), func(m botsim.Message) bool {
				return strings.Contains(m.Text, "За всё время") && strings.Contains(m.Text, playerNames[1])
			})
		})
		if g.checkEnd != nil {
			g.checkEnd()
		}
	}
}

func (u *upgrade) report(where string, host *process, store persistence.Store) {
	countedOnce := true
	for _, g := range u.games {
		for _, player := range g.players {
			person, err := records.Begin(store, time.Now()).Person(u.b.Context(), player.ID)
			check(u.b, err)
			if person.Career.Games != 1 {
				figure("", "player %d has %d games on record", player.ID, person.Career.Games)
				countedOnce = false
			}
		}
	}
	loggedNoError := !strings.Contains(host.output(), "ERROR")
	text := "%s, %s: %d games ended and were counted once, with no error logged"
	target(u.b, countedOnce && loggedNoError, fmt.Sprintf(text, u.commit, where, len(u.games)))
}
