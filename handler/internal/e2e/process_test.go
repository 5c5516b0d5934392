package e2e

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

const (
	root = "../../.."
	// patience only ends a test that is stuck; nothing here is timed.
	patience = 90 * time.Second
	// address is a webhook's. Nothing ever calls it.
	address = "https://stack.invalid/"
)

var binaries string // a folder

func TestMain(m *testing.M) {
	var err error
	binaries, err = os.MkdirTemp("", "finaltouch-e2e")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(binaries) }()
	m.Run()
}

// builder returns a function that builds a program the first time it is called, and returns its path.
func builder(source string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		if err := listSources(); err != nil {
			return "", err
		}
		path := filepath.Join(binaries, filepath.Base(source))
		output, err := exec.Command("go", "build", "-o", path, "finaltouch/"+source).CombinedOutput()
		if err != nil {
			return "", fmt.Errorf("%w\n%s", err, output)
		}
		return path, nil
	})
}

// listSources makes the test cache notice changes to the programs: it does not see what "go build" reads.
func listSources() error {
	visit := func(_ string, _ fs.DirEntry, err error) error { return err }
	for _, folder := range []string{"cmd", "game", "handler", "persistence"} {
		if err := filepath.WalkDir(filepath.Join(root, folder), visit); err != nil {
			return err
		}
	}
	return nil
}

var (
	buildFinaltouch = builder("cmd/finaltouch")
	buildLambda     = builder("cmd/lambda")
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func waitUntil(t testing.TB, what string, done func() bool) {
	t.Helper()
	waitAtMost(t, patience, what, done)
}

func waitAtMost(t testing.TB, limit time.Duration, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(limit)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until " + what)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// newTelegram serves a simulation on loopback, and returns the settings that lead a bot to it.
func newTelegram(t testing.TB, token string) (sim *botsim.Sim, env []string) {
	sim = botsim.New(botsim.Config{Token: token, KeepCalls: true})
	return sim, serveTelegram(t, sim, token)
}

func serveTelegram(t testing.TB, sim *botsim.Sim, token string) (env []string) {
	server := httptest.NewServer(sim)
	t.Cleanup(server.Close)
	return []string{"TELEGRAM_BOT_TOKEN=" + token, "TELEGRAM_API_URL=" + server.URL}
}

// process is a running program, and all that it has printed.
type process struct {
	t       testing.TB
	command *exec.Cmd
	exited  chan struct{}

	mutex   sync.Mutex
	printed bytes.Buffer
}

// start runs a program away from the checkout, with no environment but env, whose
// later entries win. When the test ends, the output must be free of the token.
func start(t testing.TB, env []string, program string, args ...string) *process {
	p := &process{t: t, command: exec.Command(program, args...), exited: make(chan struct{})}
	p.command.Dir = t.TempDir()
	p.command.Env = append([]string{}, env...) // nil would pass on the test's own
	p.command.Stdout = p
	p.command.Stderr = p
	p.command.WaitDelay = time.Second
	check(t, p.command.Start())
	go func() {
		_ = p.command.Wait() // the exit code says how it went
		close(p.exited)
	}()
	t.Cleanup(func() {
		defer func() { _ = p.command.Process.Kill() }() // if it would not stop
		p.stop()
		output := p.output()
		if _, private, _ := strings.Cut(botsim.Token, ":"); strings.Contains(output, private) {
			t.Error("the token was printed")
		}
		// A benchmark also fails by missing a target, and then its many logs would bury its figures.
		_, isBenchmark := t.(*testing.B)
		if t.Failed() && (!isBenchmark || strings.Contains(output, "ERROR")) {
			t.Logf("%s printed, at the end:\n%s", filepath.Base(program), output[max(0, len(output)-1500):])
		}
	})
	return p
}

func (p *process) Write(data []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.printed.Write(data)
}

func (p *process) output() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.printed.String()
}

func (p *process) waitToPrint(text string) {
	p.t.Helper()
	waitUntil(p.t, "it prints "+text, func() bool { return strings.Contains(p.output(), text) })
}

func (p *process) exitCode() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Fatal("the process goes on")
	}
	return p.command.ProcessState.ExitCode()
}

func (p *process) stop() (exitCode int) {
	_ = p.command.Process.Signal(syscall.SIGTERM) // fails if it has exited already
	return p.exitCode()
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) kill() {
	check(p.t, p.command.Process.Kill())
	p.exitCode()
}

func (p *process) wantExit(code int, text string) {
	p.t.Helper()
	if got := p.exitCode(); got != code || !strings.Contains(p.output(), text) {
		p.t.Errorf("exit code %d, want %d with %q", got, code, text)
	}
}

func (p *process) wantOneLineFailure(text string) {
	p.t.Helper()
	p.wantExit(1, text)
	if strings.Count(p.output(), "\n") != 1 {
		p.t.Error("want one line")
	}
}
