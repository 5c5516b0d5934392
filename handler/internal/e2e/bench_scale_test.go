package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"finaltouch/persistence"
)

// dynamoProxy stands before DynamoDB Local, and counts what the table itself says it has read.
type dynamoProxy struct {
	mutex sync.Mutex
	calls []string
	read  int
}

func (w *dynamoProxy) note(response *http.Response) error {
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	var reply struct {
		Item         object
		ScannedCount int
	}
	err = json.Unmarshal(body, &reply)
	_, call, _ := strings.Cut(response.Request.Header.Get("X-Amz-Target"), ".")
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.calls = append(w.calls, call)
	w.read += reply.ScannedCount
	if len(reply.Item) > 0 {
		w.read++
	}
	return err
}

// take describes the calls since it was last called.
func (w *dynamoProxy) take() string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	seen := fmt.Sprintf("%s; %d read", strings.Join(w.calls, ", "), w.read)
	w.calls = nil
	w.read = 0
	return seen
}

func BenchmarkScale(b *testing.B) {
	sim, env := newStack(b)
	store := storeOf(b, env)
	dynamoDB, err := url.Parse(os.Getenv("AWS_ENDPOINT_URL_DYNAMODB"))
	check(b, err)
	var tap dynamoProxy
	proxy := httputil.NewSingleHostReverseProxy(dynamoDB)
	proxy.ModifyResponse = tap.note
	server := httptest.NewServer(proxy)
	b.Cleanup(server.Close)
	f := startFunction(b, env, "AWS_ENDPOINT_URL_DYNAMODB="+server.URL)

	var lastUpdate string
	watch := func(step func()) string {
		tap.take()
		sim.TakeCalls()
		step()
		return fmt.Sprintf("%s; %d to Telegram", tap.take(), len(sim.TakeCalls()))
	}
	stored := 0
	among := func(games int) string {
		m := newMatch(b, sim, store, 2, func(updates ...[]byte) {
			lastUpdate = watch(func() { f.deliver(updates...) })
		})
		// The others are copies of this one: open, and so in the index, but not due yet.
		item, err := store.Get(b.Context(), persistence.Key{Partition: "game/" + m.id, Name: "game"})
		check(b, err)
		if item.Due.IsZero() {
			b.Fatal("the game is not in the index")
		}
		stored++
		for ; stored < games; stored++ {
			item.Partition = fmt.Sprint("game/copy", stored)
			item.Revision = 0
			check(b, store.Commit(b.Context(), item))
		}
		m.play(m.state.AppendMoves(nil)[0]) // of one card, which cannot end the first round
		return fmt.Sprintf("a move: %s. A sweep: %s", lastUpdate, watch(f.sweep))
	}
	few := among(1000)
	many := among(10_000)
	figure("measured", "10,000 games, %s", many)
	figure("baseline", " 1,000 games, %s", few)
	target(b, few == many, "the same calls, and as many records read")
}
