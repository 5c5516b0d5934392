package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"finaltouch/handler/internal/botsim"
)

// useDatabase gives the machine a new path for its database.
func (m *machine) useDatabase() (path string) {
	path = filepath.Join(m.t.TempDir(), "games.db")
	m.env = append(m.env, "FINALTOUCH_DB="+path)
	return path
}

func TestKillLosesNoUpdateThatWasConfirmed(t *testing.T) {
	m := newMachine(t)
	server := m.serve()
	slow := m.sim.NewUser("Саша")
	m.sim.SetHook(func(call botsim.Call) botsim.Fault { return botsim.Fault{Hang: call.Chat == slow.ID} })
	updates := [][]byte{slow.Say(slow.Private, "/help"), slow.Say(slow.Private, "/help"), slow.Say(slow.Private, "/new")}
	m.sim.Queue(updates...)
	m.wantAnAnswer() // and so all is confirmed
	server.kill()

	m.sim.SetHook(nil)
	m.serve()
	waitUntil(t, "the last command is answered", func() bool {
		return len(slow.Private.BotMessages()) == len(updates) && strings.Contains(slow.Private.Last().String(), "Художник")
	})
}

func TestDamagedDatabaseGivesOneLineWhoseAdviceWorks(t *testing.T) {
	m := newMachine(t)
	path := m.useDatabase()
	server := m.serve()
	m.wantAnAnswer()
	server.waitToPrint("backup written")
	server.stop()
	sound, err := os.ReadFile(path)
	check(t, err)

	var advice []string
	zeros := make([]byte, len(sound))
	soundHeaderOnly := append(bytes.Clone(sound[:8192]), zeros...)
	for _, damaged := range [][]byte{nil, sound[:5000], sound[:20000], zeros, soundHeaderOnly} {
		check(t, os.WriteFile(path, damaged, 0o600))
		server = m.run("serve")
		server.wantOneLineFailure(path + " is damaged")
		advice = regexp.MustCompile(`run: finaltouch import --db "(.+)" "(.+)"`).FindStringSubmatch(server.output())
		m.run("doctor").wantExit(1, "PROBLEM  The database "+path+" is damaged")
		if after, _ := os.ReadFile(path); advice == nil || !bytes.Equal(after, damaged) {
			t.Fatal("no advice, or the file was changed")
		}
	}
	check(t, os.Rename(path, path+".damaged"))
	m.run("import", "--db", advice[1], advice[2]).wantExit(0, "Imported")
	m.serve()
	m.wantAnAnswer()
}

func TestFirstStartWithNoRoomLeavesNothingInTheWay(t *testing.T) {
	m := newMachine(t)
	path := m.useDatabase()
	for _, blocks := range []string{"0", "12", "33"} {
		m.runWithFileLimit(blocks, "serve").wantOneLineFailure("database " + path)
		if _, err := os.Stat(path); !os.IsNotExist(err) {
			t.Errorf("with room for %s blocks, it left a file", blocks)
		}
	}
	m.serve()
}

func TestDoctorTellsARunningServeFromAStoppedOne(t *testing.T) {
	m := newMachine(t)
	server := m.serve()
	m.run("doctor").wantExit(0, `"finaltouch serve" is running`)
	m.wantAnAnswer()
	server.kill()
	doctor := m.run("doctor")
	doctor.wantExit(1, `"finaltouch serve" is not running`)
	doctor.wantExit(1, "is sound")
}

func TestOwnerIsToldOnceOfABotThatCannotStart(t *testing.T) {
	m := newMachine(t)
	path := m.useDatabase()
	owner := m.sim.NewUser("Хозяйка")
	m.env = append(m.env, fmt.Sprint("FINALTOUCH_OWNER=", owner.ID))
	for round := 1; round <= 2; round++ {
		server := m.serve()
		m.deliver(owner.Say(owner.Private, "/status"))
		m.run("serve").wantOneLineFailure("is locked") // which is no news, since the bot runs
		server.stop()
		check(t, os.Truncate(path, 5000))
		for range 3 {
			m.run("serve").wantOneLineFailure("is damaged")
		}
		if got := owner.Private.BotMessages(); len(got) != 2*round || !strings.Contains(owner.Private.Last().Text, path) {
			t.Fatalf("the owner has %v", got)
		}
		check(t, os.Remove(path))
		check(t, os.RemoveAll(filepath.Join(filepath.Dir(path), "backups")))
	}
}
