// Package inbox holds polled updates until they are handled. Each chat has its
// own queue, so that it keeps its order and holds up no other. An update is
// confirmed to Telegram only once it is handled or in the store.
package inbox

import (
	"context"
	"sync"
	"time"

	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
)

const (
	// storeAfter is how long the next poll waits for a batch to be handled. What is handled by then is never stored.
	storeAfter = 200 * time.Millisecond

	// An update that keeps failing is tried for as long as Telegram would try a webhook.
	messageLife = 24 * time.Hour
)

// Handle works on a request, and tries again after a failure until the given
// time. It returns false if it was stopped before it had finished or given up.
type Handle func(request input.Request, until time.Time) (finished bool)

// Inbox is safe for concurrent use, but only one poller may call Open, Accept and Close.
type Inbox struct {
	storage storage
	handle  Handle
	// latest are the updates that Telegram may give again, by id.
	latest  map[int64]*entry
	workers sync.WaitGroup

	mutex  sync.Mutex
	queues map[int64][]*entry // by chat; the first of each is being handled
}

// entry is an update on its way through the inbox.
type entry struct {
	number  int64 // its place in the order of arrival
	queue   int64 // the chat that it came from
	request input.Request
	until   time.Time
	done    chan struct{}
}

func newEntry(number, queue int64, request input.Request) *entry {
	life := messageLife
	if request.Tap != "" {
		life = telegram.TapLife
	}
	return &entry{number: number, queue: queue, request: request, until: time.Now().Add(life), done: make(chan struct{})}
}

// requestOf keeps only what an update asks of the bot. One that is unreadable asks for nothing.
func requestOf(update telegram.Update) input.Request {
	request, _ := input.Parse(update.JSON)
	request.UpdateID = update.ID
	return feature.Recognize(request)
}

// needsKeeping reports whether something would be lost with the entry.
func (e *entry) needsKeeping() bool {
	select {
	case <-e.done:
		return false
	default:
		isChatter := e.request.Verb == "" && e.request.Tap == ""
		return !isChatter
	}
}

// New does not call the store.
func New(store persistence.Store) *Inbox {
	return &Inbox{
		storage: storage{store: store, stored: map[*entry]bool{}},
		latest:  map[int64]*entry{},
		queues:  map[int64][]*entry{},
	}
}

// Open starts on the updates that an earlier process left in the store.
func (in *Inbox) Open(ctx context.Context, handle Handle) error {
	in.handle = handle
	left, err := in.storage.load(ctx)
	for _, e := range left {
		in.latest[e.request.UpdateID] = e
		in.enqueue(ctx, e)
	}
	return err
}

// Accept starts on a polled batch, and returns the offset that confirms what is
// safe. For an empty batch that is 0: after a quiet week Telegram picks a new
// id, which may be below the last. An error is the store's; the updates are
// handled all the same, and are not handled twice when Telegram gives them again.
func (in *Inbox) Accept(ctx context.Context, batch []telegram.Update) (offset int64, err error) {
	entries := in.start(ctx, batch)
	moreWaits := len(batch) >= telegram.FullBatch
	if !moreWaits {
		waitBriefly(entries)
	}
	err = in.storage.save(ctx, entries)
	for _, e := range entries {
		// An update that could not be stored is not confirmed, so Telegram keeps it.
		// The price is that a full batch of those keeps newer updates from being fetched.
		if err != nil && e.needsKeeping() {
			return e.request.UpdateID, err
		}
		offset = max(offset, e.request.UpdateID+1)
	}
	return offset, err
}

// start queues those of a batch that are new, and returns an entry for each of the batch.
func (in *Inbox) start(ctx context.Context, batch []telegram.Update) []*entry {
	var entries []*entry
	latest := map[int64]*entry{}
	for _, update := range batch {
		e := in.latest[update.ID]
		if e == nil {
			e = newEntry(in.storage.nextNumber(), update.Chat, requestOf(update))
			in.enqueue(ctx, e)
		}
		entries = append(entries, e)
		latest[update.ID] = e
	}
	in.latest = latest
	return entries
}

func waitBriefly(entries []*entry) {
	timeUp := time.After(storeAfter)
	for _, e := range entries {
		if !e.needsKeeping() {
			continue
		}
		select {
		case <-e.done:
		case <-timeUp:
			return
		}
	}
}

// Waiting reports whether an update from a chat is fetched but not yet handled.
func (in *Inbox) Waiting(chat int64) bool {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	return len(in.queues[chat]) > 0
}

// Close waits until every queue is empty or has been stopped.
func (in *Inbox) Close(ctx context.Context) error {
	in.workers.Wait()
	return in.storage.save(ctx, nil)
}

func (in *Inbox) enqueue(ctx context.Context, e *entry) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	wasIdle := len(in.queues[e.queue]) == 0
	in.queues[e.queue] = append(in.queues[e.queue], e)
	if wasIdle {
		in.workers.Go(func() { in.work(ctx, e) })
	}
}

// work goes through one chat's queue. If it is stopped, the queue stays, so nothing overtakes it.
func (in *Inbox) work(ctx context.Context, e *entry) {
	for e != nil {
		finished := in.handle(e.request, e.until)
		if !finished {
			return
		}
		close(e.done)
		in.storage.discard(ctx, e)
		e = in.next(e.queue)
	}
}

// next takes the handled entry off a queue, and returns the one after it, or nil.
func (in *Inbox) next(queue int64) *entry {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	rest := in.queues[queue][1:]
	if len(rest) == 0 {
		delete(in.queues, queue)
		return nil
	}
	in.queues[queue] = rest
	return rest[0]
}
