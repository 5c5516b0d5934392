package ai

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"finaltouch/game"
)

// The Scream lacks rrrybb and costs $6; the Mona Lisa lacks yygggnnnn and costs $9.
const easel = " painting=scream next=mona "

func viewOf(t testing.TB, position string) game.View {
	t.Helper()
	s, err := game.Parse(position)
	if err != nil {
		t.Fatal(err)
	}
	return s.View(s.Seat)
}

// spell writes an improvement as "rrb" and a smear as "-g".
func spell(move game.Move) string {
	if move.Smear {
		return "-" + move.Cards.String()
	}
	return move.Cards.String()
}

// positions returns every position of games among the simple levels, of 2, 3 and 4 players
// and to both goals in turn.
func positions(t testing.TB, games uint64) []game.State {
	t.Helper()
	var all []game.State
	for seed := range games {
		s, err := game.NewTo([]int{game.Goal, game.ShortGoal}[seed%2], 2+int(seed%3), seed)
		for err == nil && !s.Over() {
			all = append(all, s)
			level := []Level{Painter, Random, Apprentice}[(int(seed/3)+s.Seat)%3]
			err = s.Play(level.Choose(s.View(s.Seat), s.Random))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func TestSimpleLevelsFollowTheirRulesAndBreakTiesByLot(t *testing.T) {
	for _, c := range []struct {
		level          Level
		position, want string
	}{
		{Random, "hands=rrggn/bbbbb", "-g -n r rr"},
		{Apprentice, "hands=rrygn/bbbbb", "rry"},
		{Apprentice, "hands=rrygn/bbbbb lacks=rb", "r"},
		{Apprentice, "hands=ggggn/bbbbb", "-g -n"},
		{Painter, "hands=rrygn/bbbbb lacks=rry", "rry"},
		{Painter, "hands=rrygn/bbbbb smears=g", "-g -n"},
		{Painter, "hands=rrygn/bbbbb lacks=rbb", "-g -n -y"},
		{Painter, "hands=rrygn/bbbbb smears=gg", "r y"},
		{Painter, "hands=rrybb/bbbbb", "b r y"},
		{Painter, "hands=ggggn/bbbbb smears=gg", "-g -n"},
	} {
		const throws = 1200
		view, made := viewOf(t, c.position+easel), map[string]int{}
		for seed := range uint64(throws) {
			made[spell(c.level.Choose(view, seed))]++
		}
		got := strings.Join(slices.Sorted(maps.Keys(made)), " ")
		if got != c.want || slices.Min(slices.Collect(maps.Values(made))) < throws/len(made)*8/10 {
			t.Errorf("%s in %s made %v, want %s equally often", c.level, c.position, made, c.want)
		}
	}
}

// redeal changes all that the player on turn cannot see.
func redeal(s game.State, random *rand.Rand) game.State {
	s.Pile, s.Random = s.View(s.Seat).Unseen(), random.Uint64()
	unseen := s.Pile.List()
	random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
	for other := range s.Players - 1 {
		var hand game.Cards
		for _, colour := range unseen[other*game.HandSize:][:game.HandSize] {
			hand[colour]++
		}
		s.Hands[(s.Seat+1+other)%s.Players], s.Pile = hand, s.Pile.Minus(hand)
	}
	return s
}

func TestHiddenCardsNeverChangeAMove(t *testing.T) {
	random, changed := rand.New(rand.NewPCG(1, 1)), 0
	all := slices.DeleteFunc(positions(t, 3), func(s game.State) bool { return s.Turn%5 > 1 })
	for _, s := range all {
		other, seed := redeal(s, random), random.Uint64()
		if other.Hands != s.Hands {
			changed++
		}
		for _, level := range append(Ladder(), Random) {
			move := level.Choose(s.View(s.Seat), seed)
			if again := level.Choose(other.View(s.Seat), seed); again != move || !slices.Contains(s.AppendMoves(nil), move) {
				t.Fatalf("%s made %s in %s\nand %s in %s", level, spell(move), s, spell(again), other)
			}
		}
	}
	if changed < len(all)/2 {
		t.Errorf("only %d of %d redeals changed a hand", changed, len(all))
	}
}

func TestNoOneMovesOutOfTurnOrAfterTheGame(t *testing.T) {
	waiting, over := viewOf(t, "hands=rrygn/bbbbb"+easel), viewOf(t, "hands=rrygn/bbbbb won=true/false"+easel)
	waiting.Seat = 1
	for _, view := range []game.View{waiting, over} {
		for _, level := range append(Ladder(), Random) {
			if move := level.Choose(view, 1); move != (game.Move{}) {
				t.Errorf("%s made %s", level, spell(move))
			}
		}
		if advice := Advise(view, 1); advice != nil {
			t.Errorf("got the advice %v", advice)
		}
	}
}

func TestLevelsAsText(t *testing.T) {
	// Programs may hold the numbers, so a level keeps its own.
	levels := []Level{0, 1, 2, 3, 4, 5, 6, 7, 8}
	const want = `["","random","apprentice","painter","master","copyist","decorator","restorer","expert"]`
	if text, err := json.Marshal(levels); err != nil || string(text) != want {
		t.Errorf("got %s: %v", text, err)
	}
	var back []Level
	if err := json.Unmarshal([]byte(want), &back); err != nil || !slices.Equal(back, levels) {
		t.Errorf("got %v: %v", back, err)
	}
	const names = "random, apprentice, copyist, decorator, restorer, painter, expert, master"
	if err := new(Level).UnmarshalText([]byte("genius")); err == nil || !strings.Contains(err.Error(), names) {
		t.Errorf("got %v, want the list of levels", err)
	}
}

func BenchmarkMaster(b *testing.B) {
	all := positions(b, 9)
	for i := 0; b.Loop(); i++ {
		s := &all[i*37%len(all)]
		Master.Choose(s.View(s.Seat), s.Random)
	}
}
