package health

import (
	"slices"
	"testing"
	"time"
)

var noon = time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)

func at(minutes int) time.Time { return noon.Add(time.Duration(minutes) * time.Minute) }

func expect(t *testing.T, got []Trouble, want ...Trouble) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAStoreThatFailsIsNewsAfterFiveMinutesAndOnlyOnce(t *testing.T) {
	var w Watch
	w.Failed(Writing, at(0))
	w.Failed(Writing, at(4))
	expect(t, w.Take(at(4)))
	w.Failed(Writing, at(5))
	expect(t, w.Take(at(5)), Trouble{Writing, at(0), at(5)})
	w.Failed(Writing, at(60))
	expect(t, w.Take(at(60)))
	expect(t, w.Standing(at(600)), Trouble{Writing, at(0), at(60)})
}

func TestHiccupsBetweenSuccessesNeverAddUp(t *testing.T) {
	var w Watch
	for minute := range 30 {
		w.Failed(Reading, at(minute))
		w.Worked(Reading)
	}
	expect(t, w.Take(at(30)))
	expect(t, w.Standing(at(30)))
}

func TestAFaultThatComesBackIsNewsOnlyAfterAQuietSpell(t *testing.T) {
	var w Watch
	w.Failed(DiskFull, at(0))
	expect(t, w.Take(at(0)), Trouble{DiskFull, at(0), at(0)})
	w.Worked(DiskFull)
	w.Failed(DiskFull, at(15))
	expect(t, w.Take(at(15)))
	w.Worked(DiskFull)
	w.Failed(DiskFull, at(31))
	expect(t, w.Take(at(31)), Trouble{DiskFull, at(31), at(31)})
}

func TestAFaultThatCannotBeSeenToPassStandsForADay(t *testing.T) {
	for _, kind := range []Kind{Bug, Unreadable} {
		var w Watch
		w.Failed(kind, noon)
		expect(t, w.Standing(noon.Add(Rest)), Trouble{kind, noon, noon})
		expect(t, w.Standing(noon.Add(Rest+time.Second)))
	}
}

func TestOnlyALongOutageIsNewsAndOnlyOnceItHasEnded(t *testing.T) {
	var w Watch
	w.Receiving(false, at(0))
	w.Receiving(true, at(9))
	w.Receiving(false, at(20))
	w.Receiving(false, at(30))
	expect(t, w.Take(at(30)))
	w.Receiving(true, at(31))
	w.Late(at(21), at(32)) // the same outage, as a sweep sees it
	expect(t, w.Take(at(32)), Trouble{Outage, at(20), at(32)})
	expect(t, w.Standing(at(32)))
}

func TestNewsThatCouldNotBeSentIsTakenAgainAMinuteLater(t *testing.T) {
	var w Watch
	w.Failed(Backup, noon)
	news := w.Take(noon)
	w.PutBack(news[0], noon)
	expect(t, w.Take(at(1).Add(-time.Second)))
	expect(t, w.Take(at(1)), news...)
}

func TestWhatTheOwnerHasBeenToldIsNoNews(t *testing.T) {
	const day = 24 * 60
	for _, c := range []struct {
		kind Kind
		told int
		news bool
	}{
		{Bug, 31 - day, false}, {Bug, 30 - day, true}, {Bug, 30 + day, true},
		{Outage, -1, true}, {Outage, 0, false}, {Outage, 30 + day, false}, {Outage, 31 + day, true},
	} {
		if got := (Trouble{c.kind, at(0), at(30)}).IsNews(at(c.told)); got != c.news {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestTheFaultsOfOneDiskShareATopic(t *testing.T) {
	topics := map[string][]Kind{}
	for _, kind := range []Kind{DiskFull, Writing, Reading, Backup, Unreadable, Bug, Outage} {
		topics[kind.Topic()] = append(topics[kind.Topic()], kind)
	}
	if len(topics) != 4 || len(topics[DiskFull.Topic()]) != 4 {
		t.Errorf("the topics are %v", topics)
	}
}
