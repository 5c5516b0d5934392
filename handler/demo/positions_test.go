package demo

import (
	"math/rand/v2"
	"time"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// stage is a seeded game outside the handler, so that the screens that are
// measured are many, and the same at each run.
type stage struct {
	table.Table
	now    time.Time
	random *rand.Rand
}

// cast says who sits down: so many people of these names, and computers.
type cast struct {
	names             []string
	people, computers int
	solo, byLink      bool
	final             bool
}

const firstFriend = 5_000_000_001 // the id that the simulated Bot API gives first

func friend(names []string, n int) table.Person {
	return table.Person{ID: firstFriend + int64(n), Name: names[n]}
}

// newLobby varies the pace, the goal and the stories with the seed.
func newLobby(l words.Language, c cast, seed int) *stage {
	s := &stage{now: nextNoon(time.Unix(1_800_000_000, 0)), random: rand.New(rand.NewPCG(uint64(seed), 0))}
	place := table.Place{Group: -1_002_000_000_001, Chat: -1_002_000_000_001, Title: groupTitle, Number: 12, Anchor: 7}
	settings := table.Settings{
		Preferences: table.Preferences{Language: string(l)},
		Pace:        table.Paces[seed%len(table.Paces)], Goal: table.Goals[seed/2%len(table.Goals)], NoStories: seed%3 == 0,
	}
	if c.solo {
		place, settings.Pace = table.Place{Kind: table.Solo, Number: 1 + seed%2}, table.Untimed
	}
	if c.byLink {
		place = table.Place{Kind: table.ByLink, Number: 1 + seed%2}
	}
	s.Table = table.New("abcdefgh23", "finaltouch_bot", place, settings, table.Seeds{Cards: uint64(seed), Computers: 1}, s.now)
	for n := range c.people {
		s.do(friend(c.names, n), table.Join{})
	}
	s.Evening.Final = c.final
	for n := range c.computers {
		s.do(friend(c.names, 0), table.Hire{Number: n + 1, Level: ai.Apprentice}) // who has the longest name
	}
	return s
}

// do applies an action, unless the rules refuse it.
func (s *stage) do(by table.Person, action table.Action) {
	s.Table, _ = s.Apply(table.Cause{Now: s.now, By: by}, action)
}

// step is mostly a move, and now and then anything else that adds to a screen.
func (s *stage) step() {
	s.now = s.now.Add(time.Minute)
	s.do(table.Person{}, table.HandShown{})
	mover, anyone := s.OnTurn().Person, s.Seats[s.random.IntN(len(s.Seats))].Person
	switch roll := s.random.IntN(40); {
	case s.Paused() || roll < 4:
		s.do(anyone, table.Join{})
	case roll < 8:
		s.dawdle()
	case roll == 8:
		s.do(anyone, table.OfferPace{Pace: table.Paces[s.random.IntN(len(table.Paces))]})
		if s.Offer.Pace != "" {
			s.do(mover, table.PaceConsent{Pace: s.Offer.Pace, Given: true})
		}
	case roll == 9 && s.Seats.Opposed(anyone.ID):
		s.do(anyone, table.CallOff{})
	case roll == 10:
		s.do(anyone, table.Consent{})
		s.do(anyone, table.PaceConsent{Pace: s.Offer.Pace})
	case roll == 11 && s.Seats.Accompanied(anyone.ID):
		s.do(anyone, table.Leave{})
	case roll == 12:
		s.now = s.NextAlarm()
		s.do(table.Person{}, table.Tick{HandledUntil: s.now, LastOutage: s.now})
	case roll < 16 && s.Place.Kind == table.Solo:
		s.do(mover, table.Hint{Turn: s.Game.Turn})
	default:
		moves := s.Game.AppendMoves(nil)
		s.do(mover, table.Move{Turn: s.Game.Turn, Cards: moves[s.random.IntN(len(moves))].Cards})
	}
}

// dawdle waits until the turn runs out or stalls.
func (s *stage) dawdle() {
	for turn := s.Game.Turn; s.Game.Turn == turn && !s.Turn.Stalled && s.NextAlarm().Sub(s.now) < 4*24*time.Hour; {
		s.now = s.NextAlarm()
		s.do(table.Person{}, table.Tick{HandledUntil: s.now})
	}
}
