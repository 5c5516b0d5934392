package ration

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"finaltouch/handler/internal/telegram"
)

const group, person = -100, 7

var start = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

func second(n int) time.Time { return start.Add(time.Duration(n) * time.Second) }

func (c *Chat) ask(chat, who int64, now time.Time) Verdict {
	verdict := c.Judge(chat, who, now)
	c.Count(who, verdict, now)
	return verdict
}

// letters are numbered from 0.
func letters(chat int64, count int) (all []Letter) {
	for n := range count {
		all = append(all, Letter{To: telegram.Address{Chat: chat}, Content: telegram.Content{Text: fmt.Sprint(n)}})
	}
	return all
}

func expectTexts(t *testing.T, got []Letter, want string) {
	t.Helper()
	var texts []string
	for _, letter := range got {
		texts = append(texts, letter.Text)
	}
	if fmt.Sprint(texts) != "["+want+"]" {
		t.Fatalf("got the letters %v, want [%s]", texts, want)
	}
}

func TestOnePersonGetsTheirRationThenOneNotice(t *testing.T) {
	for chat, allowed := range map[int64]int{group: 6, person: 20} {
		var c Chat
		var got []Verdict
		for n := range 62 {
			got = append(got, c.ask(chat, person, second(n)))
		}
		want := slices.Concat(slices.Repeat([]Verdict{Answer}, allowed), []Verdict{Warn}, slices.Repeat([]Verdict{Ignore}, 60-allowed), []Verdict{Answer})
		if !slices.Equal(got, want) {
			t.Errorf("chat %d: got %v, want %v", chat, got, want)
		}
		if c.ask(chat, person+1, second(61)) != Answer {
			t.Errorf("chat %d: someone else is not answered", chat)
		}
	}
}

func TestAPestIsToldOnceAMinuteAndThenForgotten(t *testing.T) {
	var c Chat
	verdicts := map[Verdict]int{}
	for n := range 610 {
		verdicts[c.ask(group, person, second(n))]++
	}
	if verdicts[Answer] != 60 || verdicts[Warn] != 10 || len(c.Askers[person].Answered) > AsksInGroup {
		t.Errorf("in ten minutes: %v, leaving %v", verdicts, c.Askers)
	}
	if c.Count(person+1, Free, second(700)); len(c.Askers) > 0 {
		t.Errorf("still kept: %v", c.Askers)
	}
}

func TestWhatIsOverAGroupsShareGoesLaterAndInOrder(t *testing.T) {
	var c Chat
	all := letters(group, 11)
	c.Add(start, all[:2]...)
	expectTexts(t, c.Take(start), "0 1")
	c.Add(second(10), all[2:]...)
	expectTexts(t, c.Take(second(10)), "2 3 4 5 6 7")
	expectTexts(t, c.Take(second(60)), "")
	for _, step := range []struct {
		at   int
		want string
	}{{61, "8 9"}, {71, "10"}} {
		if next := c.NextSend(second(60)); !next.Equal(second(step.at)) {
			t.Fatalf("the next goes at %v, want %v", next, second(step.at))
		}
		expectTexts(t, c.Take(second(step.at)), step.want)
	}
	if next := c.NextSend(second(71)); !next.IsZero() {
		t.Errorf("an empty queue is due at %v", next)
	}
}

func TestOnlyAGroupsWritesAreLimited(t *testing.T) {
	for chat, want := range map[int64]int{group: 8, person: 20} {
		var c Chat
		if c.Add(start, letters(chat, 20)...); len(c.Take(start)) != want {
			t.Errorf("chat %d is left with %d of 20 letters", chat, len(c.Late))
		}
	}
}

func TestAFloodWaitHoldsEveryLetterAndLosesNone(t *testing.T) {
	var c Chat
	all := letters(person, 3)
	c.Add(start, all[:2]...)
	unsent := c.Take(start)
	c.Add(start, all[2])
	c.Flooded(300*time.Second, start, unsent...)
	c.Flooded(time.Second, second(1))
	expectTexts(t, c.Take(second(300)), "")
	next := c.NextSend(second(300))
	if next.After(second(301)) {
		t.Errorf("the wait lasts until %v", next)
	}
	expectTexts(t, c.Take(next), "0 1 2")
}

func TestALetterTakesThePlaceOfOneThatItWouldRepeat(t *testing.T) {
	letter := func(text string, topic, edits int) Letter {
		return Letter{To: telegram.Address{Chat: group, Topic: topic}, Content: telegram.Content{Text: text}, Edits: edits}
	}
	var c Chat
	c.Add(start, letter("old", 0, 5), letter("help", 0, 0), letter("help", 0, 0), letter("help", 9, 0), letter("other", 0, 6), letter("new", 0, 5))
	expectTexts(t, c.Take(start), "new help help other")
}

func TestWhatWaitsIsBounded(t *testing.T) {
	var c Chat
	c.Add(start, letters(person, 30)...)
	expectTexts(t, c.Late[:1], "6")
	c.Flooded(time.Second, start, letters(person, 2)...)
	if len(c.Late) != 24 {
		t.Errorf("%d letters wait", len(c.Late))
	}
	c.Add(second(100), letters(person, 1)...)
	expectTexts(t, c.Take(second(3601)), "0")
}

func TestAClockThatStepsBackMutesNoOne(t *testing.T) {
	var c Chat
	for range 9 {
		c.ask(group, person, start)
	}
	c.Add(start, letters(group, GroupWrites)...)
	c.Take(start)
	c.Flooded(5*time.Second, start)

	before := start.Add(-time.Hour)
	if verdict := c.ask(group, person, before); verdict != Answer {
		t.Errorf("the verdict is %d", verdict)
	}
	c.Add(before, letters(group, 1)...)
	expectTexts(t, c.Take(before), "0")
}
