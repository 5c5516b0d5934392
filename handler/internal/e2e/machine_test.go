package e2e

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/telegram"
)

// machine is someone's computer, with a home folder and a bot's token.
type machine struct {
	t      testing.TB
	sim    *botsim.Sim
	home   string
	env    []string
	server *process // the latest
}

func newMachine(t *testing.T) *machine {
	t.Parallel()
	return newSoleMachine(t)
}

// newSoleMachine is for a test that cannot run beside others.
func newSoleMachine(t testing.TB) *machine {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix signals")
	}
	m := &machine{t: t, home: t.TempDir()}
	m.sim, m.env = newTelegram(t, botsim.Token)
	m.env = append(m.env, "HOME="+m.home)
	return m
}

func (m *machine) run(args ...string) *process {
	program, err := buildFinaltouch()
	check(m.t, err)
	p := start(m.t, m.env, program, args...)
	if args[0] == "serve" && (m.server == nil || m.server.hasExited()) {
		m.server = p
	}
	return p
}

func (m *machine) serve(flags ...string) *process {
	p := m.run(append([]string{"serve"}, flags...)...)
	p.waitToPrint("msg=serving bot=@" + botsim.Username)
	return p
}

// deliver waits for each update's line in the log, since a slow one is confirmed before it is handled.
func (m *machine) deliver(updates ...[]byte) {
	m.sim.Queue(updates...)
	for _, update := range updates {
		m.server.waitToPrint(fmt.Sprintf("msg=update update=%d ", telegram.ReadUpdate(update).ID))
	}
	waitUntil(m.t, "the updates are confirmed", func() bool { return m.sim.Pending() == 0 })
}

func (m *machine) wantAnAnswer() {
	m.t.Helper()
	user := m.sim.NewUser("Саша")
	m.deliver(user.Say(user.Private, "/help"))
	if !user.Private.Last().FromBot {
		m.t.Error("the bot is silent")
	}
}

// runWithFileLimit runs the program with a limit on the size of its files, which fails a write as a full disk does.
func (m *machine) runWithFileLimit(blocks string, args ...string) *process {
	program, err := buildFinaltouch()
	check(m.t, err)
	script := "ulimit -f " + blocks + ` && exec "$0" "$@"`
	return start(m.t, m.env, "/bin/sh", slices.Concat([]string{"-c", script, program}, args)...)
}

// runOn runs the program with other settings, such as a stack's.
func (m *machine) runOn(env []string, args ...string) *process {
	elsewhere := *m
	elsewhere.env = env
	return elsewhere.run(args...)
}
