// Package ration keeps a chat's replies within bounds: how often one person is
// answered, and how many of a group's writes the answers take. What must wait is
// kept, and sent later. It is pure.
package ration

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/telegram"
)

// What is allowed in a minute.
const (
	AsksInGroup   = 6  // by one person
	AsksInPrivate = 20 // likewise

	// GroupWrites is what the games leave of the 20 writes that Telegram allows to a group.
	GroupWrites = 20 - deliver.GroupWrites
)

const (
	window = time.Minute + time.Second
	// maxLate and lateLife bound what waits. The oldest letters go first.
	maxLate  = 24
	lateLife = time.Hour
)

// Chat is the state of one chat's replies. The JSON names are a stored format, and times are Unix times.
type Chat struct {
	Askers map[int64]Asker `json:"askers,omitempty"`
	Writes []int64         `json:"writes,omitempty"` // of the last minute, oldest first
	Flood  Flood           `json:"flood,omitzero"`
	Late   []Letter        `json:"late,omitempty"`
}

// Asker is what one person has asked in the last minute.
type Asker struct {
	Answered []int64 `json:"answered,omitempty"`
	Warned   int64   `json:"warned,omitempty"`
}

// Flood is a wait that Telegram has asked for.
type Flood struct {
	Since time.Time `json:"since"`
	Until time.Time `json:"until"`
}

// Letter is a message to send, or an edit to make.
type Letter struct {
	To telegram.Address `json:"to"`
	telegram.Content
	// Edits is the message to edit, or 0 for a new one.
	Edits   int  `json:"edits,omitempty"`
	IsPhoto bool `json:"photo,omitempty"` // of the message to edit
	// Picture is lost if the letter has to wait: every text is complete without one.
	Picture *deliver.Picture `json:"-"`
	Written int64            `json:"written"`
}

// Verdict is what becomes of a request.
type Verdict int

// The verdicts, after Free for a request that is not rationed.
const (
	Free   Verdict = iota
	Answer         // it is within the person's ration
	Warn           // it is the first that is not: they are told so
	Ignore
)

// recent also forgets a time from before the machine's clock stepped back.
func recent(at int64, now time.Time) bool {
	return now.Sub(time.Unix(at, 0)).Abs() < window
}

func onlyRecent(times []int64, now time.Time) []int64 {
	return slices.DeleteFunc(slices.Clone(times), func(at int64) bool { return !recent(at, now) })
}

// Judge says what to do with a person's request in this chat.
func (c *Chat) Judge(chat, person int64, now time.Time) Verdict {
	asker, allowed := c.Askers[person], AsksInPrivate
	if telegram.IsGroup(chat) {
		allowed = AsksInGroup
	}
	switch {
	case len(onlyRecent(asker.Answered, now)) < allowed:
		return Answer
	case !recent(asker.Warned, now):
		return Warn
	default:
		return Ignore
	}
}

// Count enters what was done with a person's request.
func (c *Chat) Count(person int64, verdict Verdict, now time.Time) {
	maps.DeleteFunc(c.Askers, func(_ int64, a Asker) bool { return len(onlyRecent(a.Answered, now)) == 0 })
	asker := c.Askers[person]
	switch verdict {
	case Answer:
		asker.Answered = append(onlyRecent(asker.Answered, now), now.Unix())
	case Warn:
		asker.Warned = now.Unix()
	default:
		return
	}
	if c.Askers == nil {
		c.Askers = map[int64]Asker{}
	}
	c.Askers[person] = asker
}

// Add puts letters at the end of the queue. One that says the same as a waiting
// one, or edits the same message, takes its place.
func (c *Chat) Add(now time.Time, letters ...Letter) {
	for _, letter := range letters {
		letter.Written = now.Unix()
		n := slices.IndexFunc(c.Late, func(l Letter) bool {
			return l.To == letter.To && l.Edits == letter.Edits && (l.Edits != 0 || reflect.DeepEqual(l.Content, letter.Content))
		})
		if n >= 0 {
			c.Late[n] = letter
		} else {
			c.Late = append(c.Late[max(0, len(c.Late)+1-maxLate):], letter)
		}
	}
}

// Take returns the letters that can go now, and counts them as written.
func (c *Chat) Take(now time.Time) (letters []Letter) {
	c.Writes = onlyRecent(c.Writes, now)
	c.Late = slices.DeleteFunc(c.Late, func(l Letter) bool { return now.Sub(time.Unix(l.Written, 0)).Abs() > lateLife })
	if c.Flood.Since.Sub(now) > window || !c.Flood.Until.After(now) {
		c.Flood = Flood{}
	}
	for len(c.Late) > 0 && c.Flood == (Flood{}) && len(c.Writes) < GroupWrites {
		if telegram.IsGroup(c.Late[0].To.Chat) {
			c.Writes = append(c.Writes, now.Unix())
		}
		letters, c.Late = append(letters, c.Late[0]), c.Late[1:]
	}
	return letters
}

// Flooded notes that Telegram asks for a wait, and puts the letters that did not go back in front.
func (c *Chat) Flooded(wait time.Duration, now time.Time, unsent ...Letter) {
	if until := now.Add(wait + time.Millisecond); until.After(c.Flood.Until) { // stored times are rounded down
		c.Flood = Flood{Since: now, Until: until}
	}
	c.Late = slices.Concat(unsent, c.Late)
	c.Late = c.Late[max(0, len(c.Late)-maxLate):]
}

// NextSend returns when a waiting letter can go, or zero if none waits.
func (c *Chat) NextSend(now time.Time) time.Time {
	if len(c.Late) == 0 {
		return time.Time{}
	}
	times := []time.Time{now, c.Flood.Until}
	if over := len(c.Writes) - GroupWrites; over >= 0 {
		times = append(times, time.Unix(c.Writes[over], 0).UTC().Add(window))
	}
	return slices.MaxFunc(times, time.Time.Compare)
}
