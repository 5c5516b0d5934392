package demo

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"finaltouch/persistence/bolt"
)

// playground is a running server, with its world open to the test.
type playground struct {
	*world
	t   *testing.T
	url string
}

// failingLog fails a test if the bot logs an error.
type failingLog struct{ t *testing.T }

func (l failingLog) Write(line []byte) (int, error) {
	l.t.Errorf("logged: %s", line)
	return len(line), nil
}

func newPlayground(t *testing.T) *playground {
	store, err := bolt.OpenTemp()
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	log := slog.New(slog.NewTextHandler(failingLog{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	world, err := newWorld(t.Context(), store, log, nextNoon(time.Now()))
	must(t, err)
	listener, err := listen(t.Context(), "127.0.0.1:0")
	must(t, err)

	// The server outlives a browser that is opened later, which would report its going.
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	stopped := make(chan error)
	go func() { stopped <- serve(ctx, listener, world, "127.0.0.1") }()
	t.Cleanup(func() { stop(); must(t, <-stopped) })
	return &playground{world, t, pageURL("127.0.0.1", listener.Addr())}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// request returns a reply's status and body. Headers come as names and values.
func request(t *testing.T, method, url, body string, headers ...string) (int, string) {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	must(t, err)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	response, err := http.DefaultClient.Do(r)
	must(t, err)
	defer func() { must(t, response.Body.Close()) }()
	reply, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, string(reply)
}

func TestRunServesThePageAndLeavesNothingBehind(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ready, stopped := make(chan string), make(chan error)
	go func() { stopped <- Run(ctx, "127.0.0.1:0", func(url string) { ready <- url }) }()
	select {
	case err := <-stopped:
		t.Fatalf("stopped before it was ready: %v", err)
	case url := <-ready:
		if status, page := request(t, http.MethodGet, url, ""); status != http.StatusOK || !strings.Contains(page, "app.js") {
			t.Errorf("got %d: %s", status, page)
		}
	}
	stop()
	must(t, <-stopped)
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v (%v)", left, err)
	}
}

func TestABadAddressIsExplained(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { must(t, busy.Close()) }()
	for addr, want := range map[string]string{busy.Addr().String(): "already in use", "8000": "host:port"} {
		err := Run(t.Context(), addr, func(string) { t.Fatal("it started") })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", addr, err, want)
		}
	}
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	p := newPlayground(t)
	before := p.view().Skipped
	for _, c := range []struct {
		method, path string
		headers      []string
		want         int
	}{
		{"GET", "", []string{"Host", "localhost:8000"}, 200},
		{"GET", "", []string{"Host", "other.invalid"}, 403},
		{"GET", "events", []string{"Host", "localhost.other.invalid"}, 403},
		{"GET", "", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate"}, 200},
		{"GET", "events", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "no-cors"}, 403},
		{"POST", "wait", []string{"Origin", "http://other.invalid"}, 403},
		{"POST", "wait", []string{"Origin", "null"}, 403},
		{"POST", "wait", []string{"Sec-Fetch-Site", "same-site"}, 403},
		{"POST", "wait", []string{"Origin", strings.TrimSuffix(p.url, "/")}, 200},
	} {
		if status, _ := request(t, c.method, p.url+c.path, `{"minutes":1}`, c.headers...); status != c.want {
			t.Errorf("%s /%s with %q: got %d, want %d", c.method, c.path, c.headers, status, c.want)
		}
	}
	if skipped := p.view().Skipped - before; skipped != 60_000 {
		t.Errorf("the clock moved by %d ms, want only the one accepted minute", skipped)
	}
}

func TestBadActionsChangeNothing(t *testing.T) {
	p := newPlayground(t)
	before := p.view()
	sasha := fmt.Sprintf(`"player":%d,"chat":%d`, p.players[0].ID, p.group.ID)
	for _, c := range [][2]string{
		{"say", `not JSON`},
		{"say", `{"player":1,"chat":1,"text":"x"}`},
		{"say", fmt.Sprintf(`{"player":%d,"chat":%d,"text":"x"}`, p.players[0].ID, p.players[1].ID)},
		{"say", `{` + sasha + `,"text":" "}`},
		{"say", `{` + sasha + `,"text":"` + strings.Repeat("я", maxTyped+1) + `"}`},
		{"tap", `{` + sasha + `,"data":"` + strings.Repeat("x", maxBody) + `"}`},
		{"follow", `{` + sasha + `,"link":"https://t.me/other_bot"}`},
		{"wait", `{"minutes":-1}`},
		{"wait", `{"minutes":1000000000}`},
	} {
		if status, reply := request(t, http.MethodPost, p.url+c[0], c[1]); status != http.StatusBadRequest {
			t.Errorf("%s %.60s: got %d %s, want 400", c[0], c[1], status, reply)
		}
	}
	if after := p.view(); outline(after) != outline(before) || after.Skipped != before.Skipped {
		t.Errorf("the world changed: %+v", after)
	}
}

func TestTheStreamFollowsTheChats(t *testing.T) {
	p := newPlayground(t)
	response, err := (&http.Client{Timeout: patience}).Get(p.url + "events")
	must(t, err)
	defer func() { must(t, response.Body.Close()) }()
	lines := bufio.NewScanner(response.Body)
	next := func() (v view) {
		for lines.Scan() {
			if data, found := strings.CutPrefix(lines.Text(), "data: "); found {
				must(t, json.Unmarshal([]byte(data), &v))
				return v
			}
		}
		t.Fatalf("the stream ended: %v", lines.Err())
		return v
	}
	if v := next(); len(v.Group.Messages) != 1 || len(v.Group.Menu) == 0 || v.Description == "" {
		t.Errorf("want a greeting, a menu and a description, got %+v", v)
	}
	request(t, http.MethodPost, p.url+"say", fmt.Sprintf(`{"player":%d,"chat":%d,"text":"а\nб"}`, p.players[1].ID, p.group.ID))
	if m := next().Group.Messages[1]; m.Text != "а\nб" || m.From != p.players[1].ID {
		t.Errorf("got %+v", m)
	}
}
