package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"finaltouch/handler/internal/botsim"
)

const otherToken = "7000000002:another-bots-token-for-tests-012345"

func backupsBeside(t *testing.T, database string) []string {
	paths, err := filepath.Glob(filepath.Join(filepath.Dir(database), "backups", "*.jsonl"))
	check(t, err)
	return paths
}

func contentOf(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}

func TestLostDatabaseStopsServeUntilItIsRestoredOrGivenUp(t *testing.T) {
	m := newMachine(t)
	path := m.useDatabase()
	server := m.serve()
	server.waitToPrint("backup written")
	server.stop()

	check(t, os.Remove(path))
	m.run("doctor").wantExit(1, "PROBLEM  The database "+path+" is missing")
	for range 2 { // the first try must leave no empty file that would pass the second
		server = m.run("serve")
		server.wantOneLineFailure("--start-afresh")
	}
	advice := regexp.MustCompile(`run: finaltouch import --db "(.+)" "(.+)"`).FindStringSubmatch(server.output())
	if advice == nil {
		t.Fatal("no advice")
	}
	m.run("import", "--db", advice[1], advice[2]).wantExit(0, "Wrote the backup")
	m.serve("--start-afresh").stop() // which does nothing while there is a database
	if backups := backupsBeside(t, path); len(backups) != 2 {
		t.Fatalf("the backups are %v", backups)
	}

	check(t, os.Remove(path))
	m.serve("--start-afresh").waitToPrint("backup written")
	m.wantAnAnswer()
	kept, err := filepath.Glob(filepath.Join(filepath.Dir(path), "backups", "earlier-*", "*.jsonl"))
	if len(kept) != 2 || len(backupsBeside(t, path)) != 1 {
		t.Errorf("set aside: %v, %v", kept, err)
	}
}

func TestDataMovesToAnotherBotOnlyOnPurpose(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	m := newMachine(t)
	path := m.useDatabase()
	file := filepath.Join(t.TempDir(), "export.jsonl")
	party := newPartyOn(m)
	party.begin()
	party.finish()
	newParty(t, m.sim, 2, m.deliver).begin()
	m.server.stop()
	m.run("export", "--out", file).wantExit(0, "Exported")

	sim, env := newTelegram(t, otherToken)
	m.sim = sim
	m.env = append(m.env, env...)
	before := contentOf(t, path)
	m.run("serve").wantOneLineFailure("belongs to another bot")
	if contentOf(t, path) != before || len(sim.Calls()) > 0 {
		t.Errorf("the file has changed, or Telegram was called: %v", sim.Calls())
	}
	m.run("doctor").wantExit(1, "belongs to another bot")

	path = m.useDatabase()
	m.run("import", file).wantExit(0, "Imported")
	m.run("serve").wantOneLineFailure("belongs to another bot")

	m.run("import", "--new-bot", "--replace", file).wantExit(0, "for the new bot")
	moved := contentOf(t, backupsBeside(t, path)[1])
	for part, want := range map[string]bool{
		`"standings/`: true, `"career"`: true, `"group/`: true, "7000000002": true,
		`"game/`: false, `"topics/`: false, `"started"`: false, "7000000001": false,
	} {
		if strings.Contains(moved, part) != want {
			t.Errorf("%s is there: %v", part, !want)
		}
	}
	newPartyOn(m).begin()
}

func TestLambdaLeavesAnotherBotsGamesUntouched(t *testing.T) {
	sim, stack := newStack(t)
	party := newParty(t, sim, 2, startFunction(t, stack).deliver)
	party.begin()
	m := newSoleMachine(t)
	stored := func() []string {
		file := filepath.Join(t.TempDir(), "export.jsonl")
		m.runOn(stack, "export", "--out", file).wantExit(0, "Exported")
		lines := strings.Split(contentOf(t, file), "\n")
		return lines[1 : len(lines)-2]
	}
	before := stored()

	other, env := newTelegram(t, otherToken)
	f := startFunction(t, stack, env...)
	if status := f.provision("Update", "id", address, "SUCCESS").Data["Status"]; !strings.Contains(status, "another bot's games") {
		t.Errorf("the status is %q", status)
	}
	user := other.NewUser("Саша")
	f.wantStatus(request(secretOf(otherToken), user.Say(user.Private, "/start")), http.StatusInternalServerError)
	if _, failure := f.invoke(scheduled); !strings.Contains(failure, "belongs to another bot") {
		t.Errorf("the sweep says %q", failure)
	}
	if !slices.Equal(stored(), before) || len(other.Calls()) > 0 {
		t.Errorf("the table has changed, or Telegram was called: %v", other.Calls())
	}
	party.finish()
}

func TestDeployedButUnusedTableTakesAnImport(t *testing.T) {
	_, stack := newStack(t)
	startFunction(t, stack).provision("Create", "", address, "SUCCESS")
	fixture, err := filepath.Abs("../archive/testdata/format-1.jsonl")
	check(t, err)
	newSoleMachine(t).runOn(stack, "import", fixture).wantExit(0, "Imported 3 records")
}

func TestLiveDoctorRunsBesideTheBot(t *testing.T) {
	m := newMachine(t)
	m.serve()
	m.run("doctor", "--live").wantExit(1, "Set FINALTOUCH_OWNER")
	owner := m.sim.NewUser("Хозяйка")
	m.env = append(m.env, fmt.Sprint("FINALTOUCH_OWNER=", owner.ID))
	m.run("doctor", "--live").wantExit(1, "Send /start to the bot")

	m.deliver(owner.Say(owner.Private, "/start"))
	before := len(owner.Private.Messages())
	doctor := m.run("doctor", "--live")
	doctor.wantExit(0, "Deleting all that was sent.")
	t.Log(doctor.output())
	if len(owner.Private.Messages()) != before || strings.Contains(doctor.output(), botsim.Username) {
		t.Errorf("the chat has %v", owner.Private.Messages())
	}
	m.wantAnAnswer()
}

func TestDoctorNamesTheSettingThatIsInTheWay(t *testing.T) {
	refusing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusProxyAuthRequired)
	}))
	t.Cleanup(refusing.Close)
	proxy := strings.Replace(refusing.URL, "://", "://anna:kistochka@", 1)
	for want, settings := range map[string][]string{
		"HTTPS_PROXY is not a proxy's address":  {"HTTPS_PROXY=socks5://anna:kist%ochka@127.0.0.1:1080"},
		"check https_proxy and the proxy there": {"https_proxy=" + proxy, "TELEGRAM_API_URL=https://botsim.invalid"},
		"HTTPS_PROXY is set but not used":       {"HTTPS_PROXY=" + proxy, "TELEGRAM_API_URL=" + refusing.URL},
		"ALL_PROXY is not read":                 {"ALL_PROXY=" + proxy, "TELEGRAM_API_URL=" + refusing.URL},
		"check FINALTOUCH_DB":                   {"FINALTOUCH_DB=no/such/folder.db"},
	} {
		t.Run(want, func(t *testing.T) {
			m := newMachine(t)
			m.env = append(m.env, settings...)
			doctor := m.run("doctor")
			doctor.wantExit(1, want)
			if strings.Contains(doctor.output(), "ochka") {
				t.Error("the password was printed")
			}
		})
	}
}

func TestPlayGoesOnWhileTheLogIsHeldUpOrGone(t *testing.T) {
	m := newMachine(t)
	program, err := buildFinaltouch()
	check(t, err)
	console, log, err := os.Pipe()
	check(t, err)
	defer func() { _ = log.Close() }()
	go func() { _, _ = log.Write(bytes.Repeat([]byte("\n"), 1<<20)) }() // which keeps the pipe full
	server := exec.CommandContext(t.Context(), program, "serve")
	server.Env = m.env
	server.Stderr = log
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the test's end kills it

	play := func() {
		for range 3 {
			user := m.sim.NewUser("Саша")
			m.sim.Queue(user.Say(user.Private, "/help"), user.Say(user.Private, "/rules"))
			waitUntil(t, "both are answered", func() bool { return len(user.Private.BotMessages()) >= 2 })
		}
	}
	play()
	check(t, console.Close())
	play()
}
