package table

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// anyAction is anything that anyone might do, sensible or not. What ends a game is rare.
func anyAction(r *rand.Rand, s *sitting) (by Person, _ Action) {
	by, other, flag, pace := pick(r, people[:6]...), pick[int64](r, 1, 2, 3, 4, 5, -1, -2, group), r.IntN(2) == 0, pick(r, Paces...)
	switch chance := r.IntN(100); {
	case chance < 35 && s.Playing():
		return s.OnTurn().Person, Move{s.Game.Turn, pick(r, s.Game.AppendMoves(nil)...).Cards}
	case chance < 10 && s.InLobby():
		return by, Start{}
	case chance < 45:
		if next := s.NextAlarm(); next.After(s.now) && (s.Playing() && next.Sub(s.now) < 10*day || r.IntN(10) == 0) {
			s.now = next
		}
		return nobody, Tick{HandledUntil: s.now.Add(-pick(r, 0, 0, 0, time.Minute)), LastOutage: s.now.Add(-pick(r, 0, day, day, day))}
	case chance < 60:
		return by, Join{}
	case chance < 61:
		return by, pick[Action](r, Resign{}, CallOff{Admin: flag}, Claim{Win: true})
	case chance < 75:
		return nobody, pick[Action](r, ChatClosed{other}, ChatOpened{other}, MemberGone{other}, BackInGroup{}, NoPhotos{}, Restored{},
			HandFailed{other}, Invite{Guests: []Guest{{Person: by}}}, Reconfigure{Settings{NoStories: flag}})
	}
	return by, pick[Action](r,
		Quit{}, Start{}, StopWaiting{}, Hire{s.Hired + 1, ai.Apprentice}, Fire{other}, Pair{other}, SetPace{pace}, SetGoal{12},
		Leave{}, Claim{}, Nudge{}, Replace{s.Game.Turn}, Back{r.IntN(4)}, ShowHand{}, ShowTable{}, Move{s.Game.Turn, cards("r")},
		OfferPace{pace}, PaceConsent{s.Offer.Pace, flag}, SetPreferences{Preferences{Zone: pick(r, "", "Asia/Omsk", "America/New_York")}})
}

func stored(t *testing.T, value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAnyActionsLeaveASoundTable(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays sixty games")
	}
	endings := map[Ending]int{}
	for seed := range uint64(60) {
		r, s := rand.New(rand.NewPCG(seed, 1)), lobby(t, 1+int(seed%6))
		if seed%5 == 0 {
			s = rematch(t)
			s.do(valya, SetLevel{-1, ai.Apprentice})
		}
		s.Seeds = Seeds{seed, seed}
		for s.Open() {
			s.wait(pick(r, 0, time.Second, time.Minute))
			by, action := anyAction(r, s)
			old, was := s.Table, stored(t, s.Table)
			s.try(by, action)
			if stored(t, old) != was {
				t.Fatalf("seed %d: %#v changed the old table", seed, action)
			}
			if s.deadlineCameNearer(&old, by) {
				t.Fatalf("seed %d: %#v by %d brought the deadline from %v to %v", seed, action, by.ID, old.Deadline(), s.Deadline())
			}
			if broken := s.brokenRule(&old); broken != "" {
				t.Fatalf("seed %d: after %#v by %d, %s: %s", seed, action, by.ID, broken, stored(t, s.Table))
			}
		}
		endings[s.Ending]++
		var read Table
		if err := json.Unmarshal([]byte(stored(t, s.Table)), &read); err != nil || read.Check() != nil || read.Game != s.Game {
			t.Fatalf("seed %d does not come back from its JSON: %v", seed, err)
		}
		if _, whole := read.Replay(); whole != s.Dealt() {
			t.Fatalf("seed %d does not replay: %s", seed, stored(t, s.Table))
		}
	}
	if endings[Won] < 10 || len(endings) < 4 {
		t.Errorf("the games end too much alike to prove anything: %v", endings)
	}
}

// deadlineCameNearer allows only for a pace that the player on turn has just agreed to.
func (s *sitting) deadlineCameNearer(old *Table, by Person) bool {
	if s.Game.Turn != old.Game.Turn || s.Deadline().IsZero() || s.Settings.Pace != old.Settings.Pace && s.Awaits(by.ID) {
		return false
	}
	return s.Deadline().Before(old.Deadline())
}

func (s *sitting) brokenRule(old *Table) string {
	ids := slices.Concat(s.seatIDs(), guestIDs(s.Lobby.Invited))
	switch {
	case len(slices.Compact(slices.Sorted(slices.Values(ids)))) != len(ids):
		return "someone is there twice"
	case s.Dealt() && len(s.Seats.Awaited()) > 0:
		return "a seat is dealt to someone who has not come"
	case s.Active() && s.Dealt() && !s.OnTurn().Present():
		return "the game waits for someone who is not there"
	case s.Open() == s.NextAlarm().IsZero():
		return "an open table has no alarm, or a closed one has"
	case s.Open() && !s.Seats.any(Seat.Staying):
		return "no one stays, yet it is open"
	case old.Paused() && s.Paused() && s.Game != old.Game:
		return "a paused game went on"
	case s.Offer.By != 0 && !s.Seats.Plays(s.Offer.By):
		return "an offer has outlived its maker"
	case s.Posts < old.Posts:
		return "the table went back to an earlier message"
	}
	return ""
}

func TestAPublicTableIsTheSameWhateverTheSecrets(t *testing.T) {
	s := dealt(t, 4, Relaxed)
	for s.Open() {
		other := s.Table
		other.Game.Hands, other.Game.Pile, other.Game.Random, other.Seeds = [game.MaxPlayers]game.Cards{}, game.Cards{}, 0, Seeds{Cards: 1 << 40}
		got, want := other.Public(), s.Public()
		// Without the seed only the last round is recalled. All of them were played in the open.
		got.Rounds, want.Rounds = nil, nil
		expect(t, "with other secrets", got, want)
		s.move()
	}
}

func TestAPublicTableCanReachNoSecret(t *testing.T) {
	secrets := []reflect.Type{
		reflect.TypeFor[Table](), reflect.TypeFor[Seeds](), reflect.TypeFor[Record](), reflect.TypeFor[game.State](), reflect.TypeFor[game.View](),
		reflect.TypeFor[[game.MaxPlayers]game.Cards](), reflect.TypeFor[Tip](), reflect.TypeFor[uint64](),
	}
	// These cards have all been on the table.
	// A Secret's are strokes that a painting lacked, and there is none until the game is over.
	shownCards := []string{"Board.Lacks", "Board.Discards", "Event.Lacks", "Move.Cards", "Secret.Cards"}
	var walk func(of reflect.Type, field string)
	walk = func(of reflect.Type, field string) {
		switch kind := of.Kind(); {
		case of == reflect.TypeFor[time.Time]():
		case slices.Contains(secrets, of), of == reflect.TypeFor[game.Cards]() && !slices.Contains(shownCards, field):
			t.Errorf("%s is a %s, which may be a secret", field, of)
		case kind == reflect.Slice || kind == reflect.Array:
			walk(of.Elem(), field)
		case kind == reflect.Struct:
			for inner := range of.Fields() {
				walk(inner.Type, of.Name()+"."+inner.Name)
			}
		case kind > reflect.Float64 && kind != reflect.String:
			t.Errorf("%s is a %s, which could lead anywhere", field, kind)
		}
	}
	walk(reflect.TypeFor[Public](), "Public")

	s := dealt(t, 2, Relaxed)
	s.Public().Seats[0].Name = "changed"
	expect(t, "the table's own seat", s.Seats[0].Person, sasha)
}
