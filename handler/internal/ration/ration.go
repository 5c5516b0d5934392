// Package ration limits how often one person, or one group, is answered.
//
// It is rough on purpose. The counts are token buckets in the process's memory, so a
// restart forgets them, and each copy of a Lambda function has its own. That is enough
// to keep one person from drowning a chat or running up the host's bill, and a refusal
// costs no write.
package ration

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Cost is what a request takes out of the ration.
type Cost int

// The costs.
const (
	// Free is for moves, picks and Telegram's own news.
	Free Cost = iota
	// Request counts against its sender.
	Request
	// GroupWrite is a request whose reply uses one of the 20 writes a minute that Telegram allows in a group.
	GroupWrite
)

// Verdict is what becomes of a request.
type Verdict int

// The verdicts.
const (
	Answer Verdict = iota
	// Warn refuses a request, and says so. A chat gets one such notice a minute.
	Warn
	// Ignore refuses a request without a message.
	Ignore
)

// limit allows a burst at once, and then one more after each interval.
type limit struct {
	burst    int
	interval time.Duration
}

var (
	personsRequests = limit{burst: 20, interval: 3 * time.Second}
	// One person gets less than the whole group, and so cannot silence the bot for the others.
	personsGroupWrites = limit{burst: 6, interval: 15 * time.Second}
	// What this leaves of a group's writes is for its games.
	groupsWrites = limit{burst: 10, interval: 10 * time.Second}
	chatsNotices = limit{burst: 1, interval: time.Minute}
)

// maxBuckets bounds the memory. When there are so many, all are forgotten, which only gives everyone a fresh ration.
const maxBuckets = 10_000

// bucketKey has no person for a limit on a whole chat.
type bucketKey struct {
	limit  limit
	chat   int64
	person int64
}

// Ration is safe for concurrent use. Its zero value is ready.
type Ration struct {
	mutex   sync.Mutex
	buckets map[bucketKey]*rate.Limiter
}

// Take counts a person's request in a chat. Call refund if the request could not be
// handled and will come again, so that its repeats do not use up the ration.
func (r *Ration) Take(chat, person int64, cost Cost, now time.Time) (verdict Verdict, refund func()) {
	var keys []bucketKey
	if cost >= Request {
		keys = append(keys, bucketKey{personsRequests, chat, person})
	}
	if cost == GroupWrite {
		keys = append(keys, bucketKey{personsGroupWrites, chat, person}, bucketKey{groupsWrites, chat, 0})
	}

	r.mutex.Lock()
	defer r.mutex.Unlock()
	refund, allowed := r.takeAll(now, keys...)
	if allowed {
		return Answer, refund
	}
	refund, allowed = r.takeAll(now, bucketKey{chatsNotices, chat, 0})
	if allowed {
		return Warn, refund
	}
	return Ignore, refund
}

// takeAll takes a token from each bucket, or from none.
//
// It reserves and cancels where Allow would do, since only a reservation tells a
// bucket that the clock has stepped back. An empty one would otherwise stay empty
// until the clock had caught up.
func (r *Ration) takeAll(now time.Time, keys ...bucketKey) (refund func(), allowed bool) {
	var taken []*rate.Reservation
	refund = func() {
		for _, token := range taken {
			token.CancelAt(now)
		}
	}
	for _, key := range keys {
		token := r.bucket(key).ReserveN(now, 1)
		taken = append(taken, token)
		if token.DelayFrom(now) > 0 {
			refund()
			return func() {}, false
		}
	}
	return refund, true
}

func (r *Ration) bucket(key bucketKey) *rate.Limiter {
	if bucket, known := r.buckets[key]; known {
		return bucket
	}
	if r.buckets == nil || len(r.buckets) >= maxBuckets {
		r.buckets = map[bucketKey]*rate.Limiter{}
	}
	bucket := rate.NewLimiter(rate.Every(key.limit.interval), key.limit.burst)
	r.buckets[key] = bucket
	return bucket
}
