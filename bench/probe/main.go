// Command probe runs the handler on a DynamoDB table and on its caller's clock,
// and says what each update used. bench/run builds it in an earlier release too,
// so it needs only what that release exported.
//
// It listens at the address in its argument, for one request at a time. The body
// is an update, or empty for a sweep, and the header Now has the time.
package main

import (
	"context"
	"encoding/json"
	"io"
	"log"
	"log/slog"
	"net/http"
	"os"
	"sync"
	"time"

	"finaltouch/handler"
	"finaltouch/persistence"
	"finaltouch/persistence/dynamo"
)

const (
	// rowOverhead is the most that a row's keys and attributes add to its data.
	rowOverhead = 150
	// lineOverhead is what CloudWatch adds to the size of a log line.
	lineOverhead = 26
)

// usage is the reply to a request.
type usage struct {
	Began                             time.Time
	Done                              time.Duration
	ReadUnits, WriteUnits, IndexUnits float64
	LogBytes                          int
	GameSizes                         []int // of each write of a game
}

// probe stands between the handler and its store, its log and its clock.
type probe struct {
	persistence.Store
	bot *handler.Handler

	mutex sync.Mutex
	clock time.Time
	used  usage
	rows  map[persistence.Key]persistence.Item // as last written
}

func main() {
	store, err := dynamo.Open(context.Background(), os.Getenv("FINALTOUCH_TABLE"))
	if err != nil {
		log.Fatal(err)
	}
	p := &probe{Store: store, rows: map[persistence.Key]persistence.Item{}}
	p.bot = handler.New(handler.Config{
		Token: os.Getenv("TELEGRAM_BOT_TOKEN"), APIURL: os.Getenv("TELEGRAM_API_URL"),
		Store: p, Now: p.now, Log: slog.New(slog.NewJSONHandler(p, nil)),
	})
	log.Fatal(http.ListenAndServe(os.Args[1], p))
}

func (p *probe) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := p.handle(r); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	defer p.lock()()
	p.used.Done = time.Since(p.used.Began)
	_ = json.NewEncoder(w).Encode(p.used) // the caller notices a reply that is cut short
}

func (p *probe) handle(r *http.Request) error {
	update, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	now, err := time.Parse(time.RFC3339Nano, r.Header.Get("Now"))
	if err != nil {
		return err
	}
	unlock := p.lock()
	p.clock, p.used = now, usage{Began: time.Now()}
	unlock()
	if len(update) == 0 {
		return p.bot.Sweep(r.Context())
	}
	return p.bot.Update(r.Context(), update)
}

func (p *probe) lock() (unlock func()) {
	p.mutex.Lock()
	return p.mutex.Unlock
}

func (p *probe) now() time.Time {
	defer p.lock()()
	return p.clock
}

func (p *probe) Write(line []byte) (int, error) {
	defer p.lock()()
	p.used.LogBytes += len(line) + lineOverhead
	return len(line), nil
}

// units counts a row's started blocks.
func units(item persistence.Item, block int) float64 {
	return float64((len(item.Data) + rowOverhead + block - 1) / block)
}

func (p *probe) Get(ctx context.Context, key persistence.Key) (persistence.Item, error) {
	item, err := p.Store.Get(ctx, key)
	defer p.lock()()
	p.used.ReadUnits += units(item, 4096)
	return item, err
}

func (p *probe) List(ctx context.Context, partition string) ([]persistence.Item, error) {
	items, err := p.Store.List(ctx, partition)
	defer p.lock()()
	p.used.ReadUnits += float64(max(1, len(items))) // at most, since small rows share a unit
	return items, err
}

func (p *probe) Commit(ctx context.Context, items ...persistence.Item) error {
	err := p.Store.Commit(ctx, items...)
	defer p.lock()()
	for _, item := range items {
		before := p.rows[item.Key]
		p.rows[item.Key] = item
		cost := max(units(before, 1024), units(item, 1024))
		if len(items) > 1 {
			cost *= 2 // a transaction
		}
		p.used.WriteUnits += cost
		for _, due := range []time.Time{before.Due, item.Due} { // one entry leaves the index, and one enters
			if !due.IsZero() && !before.Due.Equal(item.Due) {
				p.used.IndexUnits++
			}
		}
		if item.Name == "game" {
			p.used.GameSizes = append(p.used.GameSizes, len(item.Data))
		}
	}
	return err
}
