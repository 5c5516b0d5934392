package table

import (
	"reflect"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/zone"
)

const group = -100

var (
	people = []Person{
		{ID: 1, Name: "Саша"}, {ID: 2, Name: "Женя"}, {ID: 3, Name: "Валя"}, {ID: 4, Name: "Оля"},
		{ID: 5, Name: "Петя"}, {ID: 6, Name: "Юля"}, {ID: 7, Name: "Яша"}, {ID: 8, Name: "Ася"}, {ID: 9, Name: "Боря"},
	}
	sasha, zhenya, valya, olya, petya = people[0], people[1], people[2], people[3], people[4]
	nobody                            Person

	noon = moscow("03-01 12:00")
)

// clockIn reads "month-day hour:minute" of 2027 in a zone.
func clockIn(name, text string) time.Time {
	at, err := time.ParseInLocation("2006-01-02 15:04", "2027-"+text, zone.Location(name))
	if err != nil {
		panic(err)
	}
	return at.UTC()
}

func moscow(text string) time.Time { return clockIn("Europe/Moscow", text) }

// sitting is a table on a clock that tests move.
type sitting struct {
	Table
	t   *testing.T
	now time.Time
}

// lobby seats the first few people at noon. Its cards give the first turn to the first seat.
func lobby(t *testing.T, seated int) *sitting {
	t.Helper()
	opensFirst := func(seed uint64, players int) bool {
		s, _ := game.New(players, seed)
		return s.Seat == 0
	}
	var seeds Seeds
	for !opensFirst(seeds.Cards, 2) || !opensFirst(seeds.Cards, 3) || !opensFirst(seeds.Cards, 4) {
		seeds.Cards++
	}
	s := &sitting{t: t, now: noon, Table: New("abcdefgh23", "bot", Place{Group: group, Chat: group}, Settings{}, seeds, noon)}
	for _, p := range people[:seated] {
		s.do(p, Join{})
	}
	return s
}

// dealt begins a game at noon, and gives Саша the first hand.
func dealt(t *testing.T, players int, pace Pace) *sitting {
	t.Helper()
	s := lobby(t, players)
	s.Settings.Pace = pace
	s.do(sasha, Start{}, HandShown{})
	return s
}

func solo(t *testing.T) *sitting {
	t.Helper()
	s := lobby(t, 1)
	s.Place, s.Settings.Pace = Place{Kind: Solo}, Untimed
	s.do(sasha, Hire{Number: 1, Level: ai.Apprentice}, Start{})
	return s
}

// try applies actions, and then delivers the hand of whoever is on turn.
func (s *sitting) try(by Person, actions ...Action) (refusal Refusal) {
	s.t.Helper()
	refusal = s.tryUndelivered(by, actions...)
	s.Table, _ = s.Apply(Cause{Now: s.now}, HandShown{})
	return refusal
}

func (s *sitting) tryUndelivered(by Person, actions ...Action) Refusal {
	s.t.Helper()
	next, refusal := s.Apply(Cause{Now: s.now, By: by}, actions...)
	if err := next.Check(); err != nil || refusal != Accepted && !reflect.DeepEqual(next, s.Table) {
		s.t.Fatalf("%#v, refused with %q, leaves %+v (%v)", actions, refusal, next, err)
	}
	s.Table = next
	return refusal
}

func (s *sitting) do(by Person, actions ...Action) {
	s.t.Helper()
	s.refuses(Accepted, by, actions...)
}

func (s *sitting) refuses(want Refusal, by Person, actions ...Action) {
	s.t.Helper()
	if got := s.try(by, actions...); got != want {
		s.t.Fatalf("%#v by %s: got %q, want %q", actions, by.Name, got, want)
	}
}

func (s *sitting) wait(while time.Duration) { s.now = s.now.Add(while) }

func (s *sitting) anyMove() Move {
	return Move{Turn: s.Game.Turn, Cards: ai.Apprentice.Choose(s.Game.View(s.Game.Seat), 1).Cards}
}

// move has whoever is on turn move, after a moment's thought.
func (s *sitting) move() {
	s.t.Helper()
	s.wait(2 * time.Second)
	s.do(s.OnTurn().Person, s.anyMove())
}

func (s *sitting) playOut() {
	s.t.Helper()
	for s.Open() {
		s.move()
	}
}

// arrange puts a position on the table, and cards reads some.
func (s *sitting) arrange(position string) {
	s.t.Helper()
	state, err := game.Parse(position)
	if s.Game = state; err != nil {
		s.t.Fatal(err)
	}
}

func cards(text string) game.Cards {
	c, _ := game.ParseCards(text)
	return c
}

// sweep is one that finds no outage, and no update waiting.
func (s *sitting) sweep() {
	s.t.Helper()
	s.do(nobody, Tick{HandledUntil: s.now})
}

// runTo lets time pass on a good day, when every alarm rings on time.
func (s *sitting) runTo(end time.Time) {
	s.t.Helper()
	for next := s.NextAlarm(); !next.IsZero() && !next.After(end); next = s.NextAlarm() {
		if next.After(s.now) {
			s.now = next
		}
		s.sweep()
		if s.NextAlarm().Equal(next) {
			s.t.Fatalf("the alarm at %v does not stop ringing", next)
		}
	}
	s.now = end
}

// happensAt checks that something is not so until a moment, and is from then on.
func (s *sitting) happensAt(at time.Time, what string, isSo func() bool) {
	s.t.Helper()
	if s.runTo(at.Add(-time.Second)); isSo() {
		s.t.Fatalf("%s comes before %v", what, at)
	}
	if s.runTo(at); !isSo() {
		s.t.Fatalf("%s does not come at %v; the next alarm is at %v", what, at, s.NextAlarm())
	}
}

func (s *sitting) timesOutAt(at time.Time) {
	s.t.Helper()
	turn := s.Game.Turn
	s.happensAt(at, "the time-out", func() bool { return s.Game.Turn > turn })
}

func (s *sitting) closesAt(at time.Time) {
	s.t.Helper()
	s.happensAt(at, "closing", func() bool { return s.Ending == Expired })
}

func (s *sitting) seatIDs() (ids []int64) {
	for _, seat := range s.Seats {
		ids = append(ids, seat.ID)
	}
	return ids
}

func guestIDs(guests []Guest) (ids []int64) {
	for _, g := range guests {
		ids = append(ids, g.ID)
	}
	return ids
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
