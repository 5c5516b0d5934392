package coach

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/game/match"
)

// movesOf reads moves as [spell] writes them.
func movesOf(t *testing.T, text string) (moves []game.Move) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		letters, smear := strings.CutPrefix(word, "-")
		cards, err := game.ParseCards(letters)
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, game.Move{Cards: cards, Smear: smear})
	}
	return moves
}

func TestWhatIsRevealed(t *testing.T) {
	// The Scream lacks rrrybb. With these discards, no one can draw a blue card.
	const noBlue = " discards=bbbbbbbbbbb"
	for _, c := range []struct{ idea, position, moves, want string }{
		{"a sale that the rival took", "hands=rgggn/rnnnn lacks=r", "-g r", "missed_sale 0 1 r"},
		{"a sale that was only put off", "hands=rgggn/nnnnn lacks=r", "-g -n r", ""},
		{"a sale that the partner made", "hands=rgggn/nnnnn/rgggg/yyyyy lacks=r", "-g -n r", ""},
		{"a ruin for fear of a card that was not there", "hands=rgggn/yyyyy lacks=rb smears=gn", "-g", "needless_ruin 0 1 b"},
		{"a ruin for fear of one that was", "hands=rgggn/byyyy lacks=rb smears=gn", "-g", ""},
		{"a forced ruin", "hands=ggggn/yyyyy lacks=rb smears=gn", "-g", ""},
		{"a bluff that held", "hands=rgggn/yyyyy lacks=rb smears=gn" + noBlue, "r -y", "bluff 0 1 b"},
		{"a bluff that was called", "hands=rgggn/byyyy lacks=rb smears=gn discards=bbbbbbbbbb", "r b", ""},
		{"a ruin with the sale in hand", "hands=rgggn/yyyyy lacks=r smears=gn", "-g", "missed_sale 0 1 r"},
	} {
		start, err := game.Parse(c.position + " painting=scream next=mona")
		if err != nil {
			t.Fatal(c.idea, err)
		}
		s, err := Reveal(start, movesOf(t, c.moves), always)
		if err != nil {
			t.Fatal(c.idea, err)
		}
		var got string
		if s != (Secret{}) {
			got = fmt.Sprint(s.Kind, " ", s.Seat, " ", s.Rival, " ", s.Cards)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.idea, got, c.want)
		}
		if s, _ := Reveal(start, movesOf(t, c.moves), func(int) bool { return false }); s != (Secret{}) {
			t.Errorf("%s: a move that no person made reveals %+v", c.idea, s)
		}
	}
}

// happened replays a game, and reports whether any move is as the secret tells it.
func happened(played match.Game, secret Secret) bool {
	after := played.Start
	for _, move := range played.Moves {
		before := after
		if after.Play(move) != nil || before.Painting != secret.Painting || before.Seat != secret.Seat {
			continue
		}
		hand, rival := before.Hands[secret.Seat], before.Hands[secret.Rival]
		rivalLacks := rival.Common(secret.Cards).Count() == 0
		switch secret.Kind {
		case MissedSale:
			if before.Lacks == secret.Cards && hand.Contains(secret.Cards) && move.Cards != secret.Cards {
				return !played.End.Finished[secret.Seat].Has(secret.Painting)
			}
		case NeedlessRuin:
			if after.Ruined[secret.Seat].Has(secret.Painting) {
				return hand.Common(before.Lacks).Count() > 0 && before.Lacks.Contains(secret.Cards) && rivalLacks
			}
		case Bluff:
			if !move.Smear && after.Lacks == secret.Cards && !after.Hands[secret.Seat].Contains(secret.Cards) {
				return played.End.Ruined[secret.Rival].Has(secret.Painting)
			}
		}
	}
	return false
}

func TestEverySecretHappenedInItsGame(t *testing.T) {
	seen := map[SecretKind]int{}
	for _, players := range [][]match.Player{
		{ai.Expert, ai.Painter},
		{ai.Random, ai.Restorer, ai.Expert},
		{ai.Painter, ai.Expert, ai.Copyist, ai.Random},
	} {
		for _, played := range games(t, game.Goal, 100, players...) {
			secret, err := Reveal(played.Start, played.Moves, always)
			if err != nil || secret.Kind != "" && !happened(played, secret) {
				t.Errorf("got %+v, %v from %s", secret, err, played.Start)
			}
			seen[secret.Kind]++
		}
	}
	if len(seen) != 4 {
		t.Errorf("want games with each kind of secret and with none, got %v", seen)
	}
}

func TestABrokenRecordRevealsNothing(t *testing.T) {
	s := position(t, "rgggg painting=scream next=mona")
	if _, err := Reveal(s, movesOf(t, "b"), always); !errors.Is(err, game.ErrIllegal) {
		t.Errorf("got %v", err)
	}
}
