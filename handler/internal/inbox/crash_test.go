package inbox

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
)

// life is one process's store. It fails now and then, before or after the write, and for good once killed.
type life struct {
	persistence.Store
	killed context.Context
	chance func(n int) int
}

func (l life) Commit(ctx context.Context, items ...persistence.Item) error {
	fate := l.chance(8)
	if fate == 0 || l.killed.Err() != nil {
		return errors.New("not written")
	}
	if err := l.Store.Commit(ctx, items...); err != nil || fate > 1 {
		return err
	}
	return errors.New("written, but the reply is lost")
}

func TestKillsAndStoreFaultsLoseNoUpdateAndKeepEachChatsOrder(t *testing.T) {
	for seed := range uint64(10) {
		synctest.Test(t, func(t *testing.T) { crashRepeatedly(t, seed) })
	}
}

func crashRepeatedly(t *testing.T, seed uint64) {
	var mutex sync.Mutex
	random := rand.New(rand.NewPCG(seed, 0))
	chance := func(n int) int {
		mutex.Lock()
		defer mutex.Unlock()
		return random.IntN(n)
	}
	store, sent, handled := newStore(t), map[int64][]int64{}, map[int64][]int64{}
	var atTelegram []telegram.Update
	var id, offset int64
	for lives := 5; lives >= 0; lives-- {
		killed, kill := context.WithCancel(t.Context())
		in := New(life{store, killed, chance})
		check(t, in.Open(t.Context(), func(request input.Request, _ time.Time) bool {
			time.Sleep(time.Duration(chance(600)) * time.Millisecond)
			mutex.Lock()
			defer mutex.Unlock()
			if killed.Err() == nil && !slices.Contains(handled[request.Chat], request.UpdateID) { // a repeat is harmless
				handled[request.Chat] = append(handled[request.Chat], request.UpdateID)
			}
			return killed.Err() == nil
		}))
		for range 1 + chance(4) {
			atTelegram = slices.DeleteFunc(atTelegram, func(update telegram.Update) bool { return update.ID < offset })
			for range chance(6) {
				id++
				chat := int64(1 + chance(3))
				sent[chat] = append(sent[chat], id)
				atTelegram = append(atTelegram, telegram.ReadUpdate(
					fmt.Appendf(nil, `{"update_id":%d,"message":{"from":{"id":5},"chat":{"id":%d},"text":"/help"}}`, id, chat)))
			}
			offset, _ = in.Accept(t.Context(), atTelegram)
		}
		if lives > 0 {
			kill()
		}
		_ = in.Close(t.Context()) // the store is unreliable
		kill()
		offset = 0
	}
	if fmt.Sprint(handled) != fmt.Sprint(sent) {
		t.Errorf("seed %d: handled %v of %v", seed, handled, sent)
	}
}
