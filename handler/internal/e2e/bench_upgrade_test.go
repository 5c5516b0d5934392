package e2e

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

// BenchmarkUpgrade begins games on an earlier release, and plays them to the end
// on this one, from the buttons that the old one sent. It is no test because
// bench/run builds that release from git's history.
func BenchmarkUpgrade(b *testing.B) {
	oldServe, err := earlier(b, "finaltouch")()
	check(b, err)
	onOldServe := func(size int) (*machine, *party) {
		m := newSoleMachine(b)
		m.server = start(b, m.env, oldServe, "serve")
		party := newParty(b, m.sim, size, m.deliver)
		party.begin()
		party.steps(15)
		m.server.stop()
		return m, party
	}
	finish := func(where string, party *party, host *process) {
		party.finish()
		party.deliver(party.players[0].Say(party.group, "/stats@"+botsim.Username))
		waitUntil(b, "the leaderboard has the game", func() bool {
			return !strings.Contains(party.group.Last().Text, trophy) && strings.Contains(party.group.Last().Text, "Женя")
		})
		target(b, !strings.Contains(host.output(), "ERROR"), where+": played to the end and counted, with no error logged")
	}

	m, party := onOldServe(2)
	finish("serve, on the same file", party, m.serve())

	m, party = onOldServe(3)
	file := filepath.Join(b.TempDir(), "export.jsonl")
	m.run("export", "--out", file).wantExit(0, "Exported")
	m.useDatabase()
	m.run("import", file).wantExit(0, "Imported")
	server := m.serve()
	server.waitToPrint("msg=sweep")
	finish("serve, after an export and an import", party, server)

	sim, env := newStack(b)
	old := emulate(b, earlier(b, "lambda"), env)
	party = newParty(b, sim, 4, old.deliver)
	party.begin()
	party.steps(15)
	old.stop()
	f := startFunction(b, env)
	party.deliver, party.idle = f.deliver, func() {
		time.Sleep(time.Second)
		f.wantStatus(scheduled, 0)
	}
	finish("Lambda, on the same table", party, f.process)
}
