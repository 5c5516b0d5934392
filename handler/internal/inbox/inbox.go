// Package inbox holds polled updates until they are handled. Each chat has its
// own queue, so that it keeps its order and holds up no other. An update is
// confirmed to Telegram only once it is handled or in the store.
package inbox

import (
	"context"
	"sync"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
)

const (
	// quickly is how long the next poll waits for a batch. What is handled by then is never stored.
	quickly = 200 * time.Millisecond

	// An update that keeps failing is tried for as long as Telegram would try a webhook.
	messageLife = 24 * time.Hour
)

// Handle works on an update, and tries again after a failure until the given
// time. It returns false if it was stopped before it had finished or given up.
type Handle func(update telegram.Update, until time.Time) (finished bool)

// Inbox is safe for concurrent use, but only one poller may call Open, Accept and Close.
type Inbox struct {
	shelf  shelf
	handle Handle
	// latest are the updates that Telegram may give again, by id.
	latest  map[int64]*letter
	workers sync.WaitGroup

	mutex  sync.Mutex
	queues map[int64][]*letter // by chat, with the one in hand first
}

// letter is an update on its way through the inbox.
type letter struct {
	telegram.Update
	number  int64 // its place in the order of arrival
	until   time.Time
	chatter bool // it asks for nothing, and is not worth keeping
	done    chan struct{}
	record  []byte // made when it is first stored
}

func newLetter(update telegram.Update, number int64) *letter {
	request, _ := input.Parse(update.JSON) // an unreadable one asks for nothing
	life := messageLife
	if request.Tap != "" {
		life = telegram.TapLife
	}
	return &letter{
		Update: update, number: number, until: time.Now().Add(life),
		chatter: request.Verb == "" && request.Tap == "", done: make(chan struct{}),
	}
}

// needsKeeping reports whether something would be lost with the letter.
func (l *letter) needsKeeping() bool {
	select {
	case <-l.done:
		return false
	default:
		return !l.chatter
	}
}

// New does not call the store.
func New(store persistence.Store) *Inbox {
	return &Inbox{shelf: shelf{store: store, kept: map[*letter]bool{}}, latest: map[int64]*letter{}, queues: map[int64][]*letter{}}
}

// Open starts on the updates that an earlier process left in the store.
func (in *Inbox) Open(ctx context.Context, handle Handle) error {
	in.handle = handle
	left, err := in.shelf.load(ctx)
	for _, l := range left {
		in.latest[l.ID] = l
		in.enqueue(ctx, l)
	}
	return err
}

// Accept starts on a polled batch, and returns the offset that confirms what is
// safe. For an empty batch that is 0: after a quiet week Telegram picks a new
// id, which may be below the last. An error is the store's; the updates are
// handled all the same, and those that come again are known.
func (in *Inbox) Accept(ctx context.Context, batch []telegram.Update) (offset int64, err error) {
	letters, latest := make([]*letter, len(batch)), map[int64]*letter{}
	for i, update := range batch {
		l := in.latest[update.ID]
		if l == nil {
			l = newLetter(update, in.shelf.nextNumber())
			in.enqueue(ctx, l)
		}
		letters[i], latest[l.ID] = l, l
	}
	in.latest = latest

	moreWaits := len(batch) >= telegram.FullBatch
	if !moreWaits {
		waitBriefly(letters)
	}
	err = in.shelf.update(ctx, letters)
	for _, l := range letters {
		// What the store refuses stays with Telegram, though a full batch of such hides the newer ones there.
		if err != nil && l.needsKeeping() {
			return l.ID, err
		}
		offset = max(offset, l.ID+1)
	}
	return offset, err
}

func waitBriefly(letters []*letter) {
	timeUp := time.After(quickly)
	for _, l := range letters {
		if !l.needsKeeping() {
			continue
		}
		select {
		case <-l.done:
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
	return in.shelf.update(ctx, nil)
}

func (in *Inbox) enqueue(ctx context.Context, l *letter) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.queues[l.Chat] = append(in.queues[l.Chat], l); len(in.queues[l.Chat]) == 1 {
		in.workers.Go(func() { in.work(ctx, l) })
	}
}

// work goes through one chat's queue. If it is stopped, the queue stays, so nothing overtakes it.
func (in *Inbox) work(ctx context.Context, l *letter) {
	for ; l != nil && in.handle(l.Update, l.until); l = in.next(l.Chat) {
		close(l.done)
		in.shelf.discard(ctx, l)
	}
}

func (in *Inbox) next(chat int64) *letter {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if rest := in.queues[chat][1:]; len(rest) > 0 {
		in.queues[chat] = rest
		return rest[0]
	}
	delete(in.queues, chat)
	return nil
}
