package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestGameMovesFromServeToLambdaAndBack(t *testing.T) {
	_, stack := newStack(t)
	m := newSoleMachine(t)
	stack = slices.Concat(stack, m.env) // the same Telegram
	file := filepath.Join(t.TempDir(), "export.jsonl")
	party := newPartyOn(m)
	party.begin()
	party.steps(4)

	m.server.stop()
	m.run("export", "--out", file).wantExit(0, "Exported")
	m.serve() // the chats move on, so that the copy's buttons are gone
	party.steps(6)
	m.server.stop()
	m.runOn(stack, "import", file).wantExit(0, "into DynamoDB table")
	f := startFunction(t, stack)
	f.sweep()
	party.deliver = f.deliver
	party.sweep = f.sweep
	party.steps(4)

	m.runOn(stack, "export", "--out", file).wantExit(0, "from DynamoDB table")
	m.useDatabase()
	m.run("import", file).wantExit(0, "Imported")
	m.serve().waitToPrint("msg=sweep") // which posts the hands anew
	party.deliver = m.deliver
	party.sweep = nil
	party.finish()
}

func newPartyOn(m *machine) *party {
	m.serve()
	return newParty(m.t, m.sim, 2, m.deliver)
}

func TestExportAndImportRefuseInOneLineAndWriteNothing(t *testing.T) {
	m := newMachine(t)
	path := m.useDatabase()
	file := filepath.Join(t.TempDir(), "export.jsonl")
	m.run("export", "--out", file).wantOneLineFailure("there is no database " + path)
	server := m.serve()
	newParty(t, m.sim, 2, m.deliver).begin()
	m.run("export", "--out", file).wantOneLineFailure("Stop it first")
	server.stop()
	m.run("export", "--out", path).wantOneLineFailure("is the database itself")
	m.run("export", "--out", file).wantExit(0, "Exported")
	m.runWithFileLimit("1", "export", "--out", file).wantOneLineFailure("was not exported") // and the last export stays
	m.run("import", file).wantOneLineFailure("is not empty")
	server = m.serve()
	m.run("import", "--replace", file).wantOneLineFailure("is in use")
	server.stop()

	path = m.useDatabase()
	check(t, os.Truncate(file, 500))
	m.run("import", file).wantOneLineFailure("cut short")
	if _, err := os.Stat(path); !os.IsNotExist(err) {
		t.Error("a refused import made a database")
	}
}
