package ration

import (
	"testing"
	"time"
)

const group, sasha, zhenya = -1, 1, 2

var noon = time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)

// ask makes so many requests at one moment, and counts the verdicts.
func ask(r *Ration, times int, chat, person int64, cost Cost, now time.Time) map[Verdict]int {
	verdicts := map[Verdict]int{}
	for range times {
		verdict, _ := r.Take(chat, person, cost, now)
		verdicts[verdict]++
	}
	return verdicts
}

func TestABurstIsAnsweredUpToItsLimitAndWarnedOnce(t *testing.T) {
	for cost, want := range map[Cost]int{Request: 20, GroupWrite: 6} {
		got := ask(&Ration{}, 100, group, sasha, cost, noon)
		if got[Answer] != want || got[Warn] != 1 {
			t.Errorf("cost %d: %d answers and %d warnings", cost, got[Answer], got[Warn])
		}
	}
}

func TestWhatIsFreeIsAnsweredEvenOverTheRation(t *testing.T) {
	var r Ration
	ask(&r, 100, sasha, sasha, Request, noon)
	if got := ask(&r, 100, sasha, sasha, Free, noon); got[Answer] != 100 {
		t.Errorf("%d were answered", got[Answer])
	}
}

func TestOnePersonCannotSilenceAGroup(t *testing.T) {
	var r Ration
	for second := range 600 {
		now := noon.Add(time.Duration(second) * time.Second)
		ask(&r, 5, group, sasha, GroupWrite, now)
		if second%30 == 0 && ask(&r, 1, group, zhenya, GroupWrite, now)[Answer] != 1 {
			t.Fatalf("a bystander was refused after %d s", second)
		}
	}
}

func TestACrowdSharesTheGroupsWrites(t *testing.T) {
	var r Ration
	answered := 0
	for person := range int64(30) {
		answered += ask(&r, 2, group, person+1, GroupWrite, noon)[Answer]
	}
	if answered != 10 {
		t.Errorf("%d were answered", answered)
	}
	if ask(&r, 1, group, sasha, Request, noon)[Answer] != 1 {
		t.Error("a tap that writes nothing was refused")
	}
}

func TestARefundedRequestCostsNothing(t *testing.T) {
	var r Ration
	for n := range 100 {
		verdict, refund := r.Take(group, sasha, GroupWrite, noon)
		if verdict != Answer {
			t.Fatalf("repeat %d was refused", n)
		}
		refund()
	}
}

func TestAClockThatStepsBackMutesNoOneForLong(t *testing.T) {
	var r Ration
	ask(&r, 100, sasha, sasha, Request, noon.AddDate(3, 0, 0))
	ask(&r, 1, sasha, sasha, Request, noon)
	if got := ask(&r, 100, sasha, sasha, Request, noon.Add(time.Minute)); got[Answer] < 19 {
		t.Errorf("a minute later, %d were answered", got[Answer])
	}
}

func TestMemoryIsBounded(t *testing.T) {
	var r Ration
	for person := range int64(3 * maxBuckets) {
		r.Take(person, person, Request, noon)
		if len(r.buckets) > maxBuckets {
			t.Fatalf("%d buckets", len(r.buckets))
		}
	}
}
