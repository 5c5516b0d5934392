package picture

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"finaltouch/game"
	"finaltouch/handler/internal/words"
)

var (
	shortNames = [game.MaxPlayers]string{"Саша", "🤖 Мастер", "Женя", "李明"}
	longNames  = [game.MaxPlayers]string{"Александра Преображенская-Щукина", "🤖 Подмастерье", strings.Repeat("W", 64), "Жужжащий Шмель 🐝"}
)

const allFinished = game.Collection(1<<game.Masterpieces - 1)

// after returns the board of a position after some moves. A smear begins with "!".
func after(t testing.TB, players int, position string, moves ...string) game.Board {
	t.Helper()
	hands := strings.Join(slices.Repeat([]string{"rygbn"}, players), "/")
	s, err := game.Parse("hands=" + hands + " " + position)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		letters, smear := strings.CutPrefix(move, "!")
		cards, err := game.ParseCards(letters)
		if err == nil {
			err = s.Play(game.Move{Cards: cards, Smear: smear})
		}
		if err != nil {
			t.Fatalf("%s, move %s: %v", position, move, err)
		}
	}
	return s.Board
}

// busiest returns crowded scenes of each kind, with m in the chief place: four
// players, the longest names, and all the blots that there can be.
func busiest(t testing.TB, m game.Masterpiece, l words.Language) map[string]Scene {
	t.Helper()
	following := func(n game.Masterpiece) game.Masterpiece { return (m + n) % game.Masterpieces }
	needed := m.Needs().List()
	last, spare := game.Card(needed[0]).String(), game.Card(needed[len(needed)-1]).String()
	position := fmt.Sprintf("painting=%s next=%s money=12/11/12/11 lacks=%s", m, following(1), last)
	smear := "!" + spare

	painted := after(t, 4, position, smear, smear)
	bare := painted
	bare.Lacks = m.Needs()
	sold, spoilt := after(t, 4, position, last), after(t, 4, position, smear, smear, smear)
	sold.Smeared, spoilt.Smeared = 2, 2
	won := sold
	won.Won = [game.MaxPlayers]bool{true, false, true, false}
	for n := range game.Masterpiece(10) {
		won.Finished[0] = won.Finished[0].With(following(n))
	}
	return map[string]Scene{
		"bare":    {Board: bare, Names: longNames, Language: l},
		"painted": {Board: painted, Names: longNames, Language: l},
		"sold":    {Board: sold, Names: longNames, Language: l, RoundEnded: true},
		"ruined":  {Board: spoilt, Names: longNames, Language: l, RoundEnded: true},
		"won":     {Board: won, Names: longNames, Language: l},
	}
}

func mustDraw(t testing.TB, s Scene) []byte {
	t.Helper()
	jpeg, err := Table(s)
	if err != nil {
		t.Fatal(err)
	}
	return jpeg
}

// played returns the end of a whole game. Its players take the first legal
// move, which improves if it can, or else, as vandals, the last.
func played(t testing.TB, goal, players int, seed uint64, vandals bool) Scene {
	t.Helper()
	s, err := game.NewTo(goal, players, seed)
	var rounds []game.Round
	for err == nil && !s.Over() {
		moves := s.AppendMoves(nil)
		if vandals {
			slices.Reverse(moves)
		}
		err = s.Play(moves[0])
		if history := s.History(); err == nil && history[len(history)-1].EndedRound() {
			rounds = append(rounds, game.Round{Event: history[len(history)-1], Money: s.Money})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return Scene{Board: s.Board, Rounds: rounds, Names: shortNames}
}
