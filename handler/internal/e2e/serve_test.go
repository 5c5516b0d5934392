package e2e

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestServePlaysAGameAcrossAStopAndAKill(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	m := newMachine(t)
	server := m.serve()
	party := newParty(t, m.sim, 2, func(updates ...[]byte) {
		m.deliver(updates...)
		if _, fault, found := strings.Cut(server.output(), "level=ERROR"); found {
			t.Fatal("an error was logged:", fault)
		}
	})
	party.begin()
	party.steps(5)
	server.stop()
	server.wantExit(0, "")
	server = m.serve() // in another folder, as every process is
	party.steps(5)
	server.kill()
	server = m.serve()
	party.finish()
	if len(party.players[0].Menu(party.group)) == 0 {
		t.Error("the menus are not set")
	}
}

func TestServePrintsALinkThatAddsTheBotWithOneGreeting(t *testing.T) {
	m := newMachine(t)
	link := regexp.MustCompile(`https://t\.me/[^"]+`).FindString(m.serve().output())
	user := m.sim.NewUser("Саша")
	group := m.sim.NewChat(botsim.Supergroup, "Настолки", user)
	m.deliver(user.Follow(link, group)...)
	if _, found := group.Last().Button("Новая партия"); !found || len(group.BotMessages()) != 1 {
		t.Errorf("%q brought %v", link, group.BotMessages())
	}
}

func TestServeRefusesABadSettingInOneLine(t *testing.T) {
	for setting, want := range map[string]string{
		"TELEGRAM_BOT_TOKEN=":                      "TELEGRAM_BOT_TOKEN is not set",
		"TELEGRAM_BOT_TOKEN=bot" + botsim.Token:    "not a bot token",
		"TELEGRAM_BOT_TOKEN=" + botsim.Token + "x": "the token was rejected",
		"FINALTOUCH_ALLOWED_GROUPS=friends":        "FINALTOUCH_ALLOWED_GROUPS",
		"FINALTOUCH_DB=no/such/folder.db":          "database no/such/folder.db",
	} {
		t.Run(want, func(t *testing.T) {
			m := newMachine(t)
			m.env = append(m.env, setting)
			m.run("serve").wantOneLineFailure(want)
		})
	}
}

func TestSecondServeFindsTheFileLockedAndDisturbsNothing(t *testing.T) {
	m := newMachine(t)
	path := filepath.Join(t.TempDir(), "games.db")
	m.env = append(m.env, "FINALTOUCH_DB="+path)
	m.serve()
	m.run("serve").wantOneLineFailure(path + " is locked")
	m.wantAnAnswer()
	if made, err := fs.Glob(os.DirFS(m.home), "*"); len(made) > 0 || err != nil {
		t.Errorf("the home folder has %v, %v", made, err)
	}
}

func TestServeKeepsToTheAllowedGroups(t *testing.T) {
	m := newMachine(t)
	m.env = append(m.env, "FINALTOUCH_ALLOWED_GROUPS= -1, -2 ", "HOME=")
	m.serve()
	wantStrangersRefused(newParty(t, m.sim, 2, m.deliver))
}

func TestServeTakesAWebhookOnlyWhenAskedAndDoctorPutsItBack(t *testing.T) {
	m := newMachine(t)
	m.run("doctor", "--set-webhook", address).wantExit(0, "The webhook is "+address)
	m.run("serve").wantOneLineFailure("--take-over")
	m.run("doctor", "--set-webhook", "").wantOneLineFailure("https://")
	if m.sim.Webhook().URL != address {
		t.Fatal("the webhook is gone")
	}

	server := m.serve("--take-over")
	m.wantAnAnswer()
	undo := regexp.MustCompile(`undo="finaltouch ([^"]+)"`).FindStringSubmatch(server.output())
	exitCode := server.stop()
	if undo == nil || exitCode != 0 {
		t.Fatal("no advice on how to undo it, or no clean stop")
	}
	m.run(strings.Fields(undo[1])...).wantExit(0, "The webhook is "+address)
	if got := m.sim.Webhook(); got.URL != address || got.Secret != secretOf(botsim.Token) {
		t.Errorf("webhook: %+v", got)
	}
}

func TestServeOutlastsBrokenConnections(t *testing.T) {
	m := newMachine(t)
	m.sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{LoseReply: true} })
	server := m.run("serve")
	server.waitToPrint("cannot reach Telegram")
	m.sim.SetHook(nil)
	m.wantAnAnswer()

	m.sim.SetHook(func(call botsim.Call) botsim.Fault {
		return botsim.Fault{LoseReply: call.Method == "getUpdates"}
	})
	user := m.sim.NewUser("Женя")
	m.sim.Queue(user.Say(user.Private, "привет")) // ends the poll that is waiting
	waitUntil(t, "a poll's reply is lost", func() bool {
		return slices.ContainsFunc(m.sim.Calls(), func(c botsim.Call) bool {
			return c.Method == "getUpdates" && c.Outcome == botsim.ReplyLost
		})
	})
	m.sim.SetHook(nil)
	m.wantAnAnswer()
}

func TestServeGoesThroughHTTPSProxy(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs SSL_CERT_FILE, which Go reads on Linux")
	}
	const name = "botsim.invalid" // Go uses no proxy for a loopback address
	m := newMachine(t)
	certificate, file := selfSigned(t, name)
	api := httptest.NewUnstartedServer(m.sim)
	api.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}}
	api.StartTLS()
	t.Cleanup(api.Close)
	proxy := httptest.NewServer(tunnelTo(api.Listener.Addr().String()))
	t.Cleanup(proxy.Close)

	m.env = append(m.env, "TELEGRAM_API_URL=https://"+name, "HTTPS_PROXY="+proxy.URL, "SSL_CERT_FILE="+file)
	m.serve()
	m.wantAnAnswer()
}

func selfSigned(t *testing.T, name string) (certificate tls.Certificate, file string) {
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	template := &x509.Certificate{DNSNames: []string{name}, NotAfter: time.Now().Add(time.Hour)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	check(t, err)
	file = filepath.Join(t.TempDir(), "certificate.pem")
	check(t, os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), 0o600))
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private}, file
}

// tunnelTo is a proxy that answers every CONNECT with a tunnel to one server.
func tunnelTo(target string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		server, err := net.Dial("tcp", target)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer func() { _ = server.Close() }()
		client, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer func() { _ = client.Close() }()
		go func() { _, _ = io.Copy(client, io.MultiReader(strings.NewReader("HTTP/1.1 200 OK\r\n\r\n"), server)) }()
		_, _ = io.Copy(server, client)
	}
}

func TestDoctorExitsWithItsVerdict(t *testing.T) {
	m := newMachine(t)
	m.run("doctor").wantExit(0, "the token is @"+botsim.Username)
	user := m.sim.NewUser("Саша")
	m.sim.Queue(user.Say(user.Private, "/start"))
	m.run("doctor").wantExit(1, "PROBLEM  There is no webhook")
	m.sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{LoseReply: true} })
	m.run("doctor").wantExit(1, "PROBLEM  Cannot reach Telegram")
}

func TestVersion(t *testing.T) {
	p := newMachine(t).run("--version")
	if p.exitCode() != 0 || !regexp.MustCompile(`^finaltouch (v\d\S+|\(devel\)) go1\.\S+\n$`).MatchString(p.output()) {
		t.Errorf("printed %q", p.output())
	}
}
