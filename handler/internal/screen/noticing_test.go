package screen_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/picture"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// These tests are of what a story, a table and a result notice in the course of a game.

var (
	midday   = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)
	duelists = []table.Person{{ID: 1, Name: "Саша"}, {ID: 2, Name: "Женя"}}
)

// duel is a group's game of two people.
type duel struct {
	t     *testing.T
	table table.Table
	drawn picture.Scene // the latest
}

func newDuel(t *testing.T, cards uint64) *duel {
	place := table.Place{Group: -1, Chat: -1}
	d := &duel{t: t, table: table.New("abcdefgh23", "bot", place, table.Settings{}, table.Seeds{Cards: cards}, midday)}
	d.do(duelists[0], table.Join{})
	d.do(duelists[1], table.Join{})
	d.do(duelists[0], table.Start{})
	return d
}

// duelAt begins from a position.
func duelAt(t *testing.T, position string) *duel {
	state, err := game.Parse(position)
	if err != nil {
		t.Fatal(err)
	}
	d := newDuel(t, 1)
	d.table.Game = state
	return d
}

// duelUntil finds a game, played at random from its deal, in which a round ends as wanted. It stops there.
func duelUntil(t *testing.T, wanted func(after *game.State, rounds []game.Round) bool) (*duel, []game.Round) {
	for seed := range uint64(10_000) {
		d := newDuel(t, seed)
		state := d.table.Game
		random := rand.New(rand.NewPCG(seed, 0))
		var moves []string
		var rounds []game.Round
		for !state.Over() {
			played := state.Played()
			legal := state.AppendMoves(nil)
			move := legal[random.IntN(len(legal))]
			if err := state.Play(move); err != nil {
				t.Fatal(err)
			}
			moves = append(moves, move.Cards.String())
			if state.Played() == played {
				continue
			}
			last, _ := state.LastRound()
			rounds = append(rounds, game.Round{Event: last, Money: state.Money})
			if wanted(&state, rounds) {
				return d.lay(moves...), rounds
			}
		}
	}
	t.Fatal("no game goes that way")
	return nil, nil
}

func (d *duel) do(by table.Person, action table.Action) {
	d.t.Helper()
	next, refusal := d.table.Apply(table.Cause{Now: midday, By: by}, action)
	if refusal != table.Accepted {
		d.t.Fatalf("%T was refused: %s", action, refusal)
	}
	d.table = next
}

// lay makes moves in turn. Each story but the last move's counts as told long ago.
func (d *duel) lay(moves ...string) *duel {
	d.t.Helper()
	for _, move := range moves {
		cards, err := game.ParseCards(move)
		if err != nil {
			d.t.Fatal(err)
		}
		d.table.Stories = table.Stories{Told: d.table.Game.Played().Count(), Jokes: d.table.Stories.Jokes}
		d.do(d.table.OnTurn().Person, table.Move{Turn: d.table.Game.Turn, Cards: cards})
	}
	return d
}

// slot returns the first wanted message whose name begins so.
func (d *duel) slot(name string) deliver.Slot {
	d.t.Helper()
	draw := func(scene picture.Scene) ([]byte, error) {
		d.drawn = scene
		return nil, nil
	}
	for _, slot := range screen.Wanted(&d.table, midday, draw) {
		if strings.HasPrefix(slot.Name, name) {
			return slot
		}
	}
	d.t.Fatalf("no slot %s", name)
	return deliver.Slot{}
}

// wantIn wants each part in a slot's text, or, if it begins with !, not there.
func (d *duel) wantIn(slot string, parts ...string) {
	d.t.Helper()
	text := strings.NewReplacer("\u00a0", " ", "<b>", "", "</b>", "").Replace(d.slot(slot).Text)
	for _, part := range parts {
		lacking, isNegative := strings.CutPrefix(part, "!")
		if strings.Contains(text, lacking) == isNegative {
			d.t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// firstsLead is how far the first seat is ahead after a round.
func firstsLead(r game.Round) int { return r.Money[0] - r.Money[1] }

func wasBehindByMoreThan(gap int, rounds []game.Round) bool {
	return slices.ContainsFunc(rounds, func(r game.Round) bool { return firstsLead(r) < -gap })
}

func TestTheStoryNoticesAStrokeLeftForTheOpponent(t *testing.T) {
	left := duelAt(t, "hands=ygrrn/brrnn painting=ninth-wave lacks=ygb next=mona").lay("yg", "b")
	left.wantIn("story", "Саша оставляет один штрих", "Женя")

	smeared := duelAt(t, "hands=ygrrn/brrnn painting=venus lacks=b next=mona finished=ninth-wave/").lay("n", "b")
	smeared.wantIn("story", "!оставляет")
}

func TestTheTableNoticesAPaintingThatCanDecideTheGame(t *testing.T) {
	for score, want := range map[string]string{
		"money=3/17":        "решить",
		"money=16/16":       "!решить",
		"money=4/0 goal=12": "решить",
	} {
		duelAt(t, "hands=rybbn/rrggn painting=ninth-wave next=scream "+score).wantIn("table", want)
	}
}

func TestTheStoryNoticesAComeback(t *testing.T) {
	for gap, want := range map[int]string{7: "Саша выходит вперёд", 2: "!вперёд"} {
		d, _ := duelUntil(t, func(_ *game.State, rounds []game.Round) bool {
			n := len(rounds)
			overtakes := n > 1 && firstsLead(rounds[n-2]) == -gap && firstsLead(rounds[n-1]) > 0
			return overtakes && !wasBehindByMoreThan(gap, rounds)
		})
		d.wantIn("story", want)
	}
}

func TestTheResultShowsTheRaceAndItsTurningPoint(t *testing.T) {
	d, rounds := duelUntil(t, func(after *game.State, rounds []game.Round) bool {
		n := len(rounds)
		return after.Won[0] && n > 3 && firstsLead(rounds[n-3]) < 0 && firstsLead(rounds[n-2]) > 0
	})
	n := len(rounds)
	score := fmt.Sprintf("$%d против $%d", rounds[n-1].Money[0], rounds[n-1].Money[1])
	turningPoint := words.Language("ru").Say("title." + rounds[n-2].Painting.String())
	gap := fmt.Sprintf("отыгрывает $%d", -firstsLead(rounds[n-3]))
	for _, slot := range []string{"table", screen.HandSlot(duelists[0].ID), screen.HandSlot(duelists[1].ID)} {
		d.wantIn(slot, "🏆", score, turningPoint, gap)
	}
	if _, err := d.slot("table").Picture.Draw(); err != nil || !slices.Equal(d.drawn.Rounds, rounds) {
		t.Errorf("the picture has the rounds %v of %v: %v", d.drawn.Rounds, rounds, err)
	}
}

func TestAWinnerWhoWasNeverBehindHasNoTurningPoint(t *testing.T) {
	for want, loserEarns := range map[string]bool{"Всухую": false, "!Всухую": true} {
		d, _ := duelUntil(t, func(after *game.State, rounds []game.Round) bool {
			return after.Won[0] && (after.Money[1] > 0) == loserEarns && !wasBehindByMoreThan(0, rounds)
		})
		d.wantIn("table", "🏆", want, "!Перелом")
	}
}
