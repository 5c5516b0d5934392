package coach

import (
	"math"
	"slices"
	"strings"
	"testing"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/game/match"
)

// spell writes an improvement as "rrb" and a smear as "-g".
func spell(move game.Move) string {
	if move.Smear {
		return "-" + move.Cards.String()
	}
	return move.Cards.String()
}

// position gives the player on turn a hand, against one opponent. It takes the hand and then the fields of [game.Parse].
func position(t *testing.T, text string) game.State {
	t.Helper()
	s, err := game.Parse("hands=" + strings.Replace(text, " ", "/rygbn ", 1))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func games(t testing.TB, goal, count int, players ...match.Player) (all []match.Game) {
	t.Helper()
	for played, err := range match.GamesTo(goal, players, count, 1) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, played)
	}
	return all
}

func TestEachReasonInItsPosition(t *testing.T) {
	for _, c := range []struct {
		reason                       Reason
		position, move, other, cards string
	}{
		{Forced, "ggggg painting=black-square next=adam", "-g", "", ""},
		{Equal, "rrygg painting=mona smears=bb next=alyonushka", "y", "g", ""},
		{Wins, "rrbbn painting=venus lacks=b next=mona money=2/9 goal=12", "b", "", ""},
		{Sells, "rggbn painting=red-horse lacks=rb next=knight", "rb", "", ""},
		{Sells, "yygbn painting=mona lacks=n smears=rr next=pine-forest money=15/20", "n", "", ""},
		{OtherLoses, "ryggn painting=ermine lacks=nn smears=bb next=pine-forest money=22/24", "n", "", ""},
		{OtherRuins, "bbnnn painting=sunflowers smears=rr next=starry-night money=15/10", "n", "", ""},
		{Denies, "rgggg painting=scream lacks=rb smears=nn next=mona money=20/19", "-g", "r", ""},
		{Safe, "rrbbn painting=great-wave lacks=bbb smears=yy next=peaches", "b", "bb", ""},
		{Guards, "ryggn painting=knight smears=b next=ermine money=22/18", "-y", "", ""},
		{Prepares, "rybnn painting=pine-forest lacks=ggnn smears=yy next=merchants-wife", "nn", "n", ""},
		{UsesUp, "ggbnn painting=venus lacks=ygbbb smears=nn next=napoleon money=12/0", "g", "b", "g"},
		{Corners, "yygbn painting=gothic lacks=rgggnn smears=yy next=starry-night", "n", "g", ""},
		{KeepsOut, "rggbn painting=mona smears=r next=alyonushka", "-b", "g", "g"},
		{Saves, "rrryy painting=napoleon lacks=bnnn smears=gg next=red-horse", "-y", "-r", "r"},
		{Better, "yggbn painting=napoleon smears=y next=sunflowers money=20/5", "-g", "-y", ""},
	} {
		s := position(t, c.position)
		for s.Turn = range 2 { // the turn seeds the deals
			a := Hint(s.View(0))
			if a.Reason != c.reason || spell(a.Move) != c.move || c.other != "" && spell(a.Other) != c.other || a.Cards.String() != c.cards || !holds(s.View(0), a) {
				t.Errorf("%s: got %+v, want %s against %s: %s %s", c.position, a, c.move, c.other, c.reason, c.cards)
			}
		}
	}
}

// holds checks a reason by the rules, without the search.
func holds(view game.View, a Advice) bool {
	after, otherwise := view.After(a.Move), view.After(a.Other)
	kept, keptOtherwise := view.Hand.Minus(a.Move.Cards), view.Hand.Minus(a.Other.Cards)
	ruins := func(b game.Board) bool { return b.Smeared == game.RuinousSmears }
	more, less := a.Figure.Move > a.Figure.Other, a.Figure.Move < a.Figure.Other
	named := a.Cards.Count() > 0
	return map[Reason]bool{
		Forced:     len(view.Moves()) == 1,
		Equal:      a.Move != a.Other && a.Chance.Move-a.Chance.Other <= 4,
		Wins:       after.Won[view.Viewer],
		Sells:      after.Money[view.Viewer] == view.Money[view.Viewer]+view.Painting.Price() && !after.Over(),
		OtherLoses: !after.Over() && otherwise.Over() && !otherwise.Won[view.Viewer],
		OtherRuins: !ruins(after) && ruins(otherwise),
		Denies:     ruins(after) && !ruins(otherwise) && less,
		Safe:       !ruins(after) && otherwise.Lacks.Count() <= game.HandSize && less,
		Guards:     !ruins(after) && less,
		Prepares:   !ruins(after) && more,
		UsesUp:     named && a.Move.Cards.Contains(a.Cards) && after.Lacks.Common(a.Cards).Count() == 0 && otherwise.Lacks.Contains(a.Cards) && more,
		Corners:    !ruins(after) && more,
		KeepsOut:   named && kept.Common(after.Lacks).Contains(a.Cards) && kept.Common(after.Lacks).Count() > keptOtherwise.Common(otherwise.Lacks).Count() && less,
		Saves:      named && kept.Common(view.Next.Needs()).Contains(a.Cards) && a.Other.Cards.Contains(a.Cards),
		Better:     a.Figure == a.Chance && a.Chance.Move > a.Chance.Other+1,
	}[a.Reason]
}

func TestEveryHintIsLegalAndItsReasonHolds(t *testing.T) {
	for seats := game.MinPlayers; seats <= game.MaxPlayers; seats++ {
		for _, played := range games(t, game.ShortGoal, 2, []match.Player{ai.Painter, ai.Random, ai.Painter, ai.Apprentice}[:seats]...) {
			s := played.Start
			for _, move := range played.Moves {
				view := s.View(s.Seat)
				a := Hint(view)
				if !slices.Contains(view.Moves(), a.Move) || !holds(view, a) || view.Hand.Contains(view.Lacks) && a.Move.Cards != view.Lacks {
					t.Errorf("got %+v in %s", a, s)
				}
				if err := s.Play(move); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestTheRiskInAHintIsTheOddsOfTheDeal(t *testing.T) {
	s := position(t, "yynnn painting=gothic lacks=gnn smears=yy next=great-wave money=23/24")
	view := s.View(0)
	unseen, none := view.Unseen(), 1.0
	for drawn := range game.HandSize {
		none *= 1 - float64(unseen[game.Green])/float64(unseen.Count()-drawn)
	}
	if a, want := Hint(view), int(math.Round(100*(1-none))); a.Reason != Safe || spell(a.Other) != "nn" || a.Figure.Other != want {
		t.Errorf("got %+v, want a %d%% risk of leaving one green", a, want)
	}
}

func TestOnlyAKnownReasonIsRead(t *testing.T) {
	var r Reason
	if err := r.UnmarshalText([]byte("uses_up")); err != nil || r != UsesUp || r.UnmarshalText([]byte("luck")) == nil {
		t.Errorf("got %q and %v", r, err)
	}
}

func TestNoHintOutOfTurn(t *testing.T) {
	s := position(t, "rrygn painting=scream next=mona")
	if a := Hint(s.View(1)); a != (Advice{}) {
		t.Errorf("got %+v", a)
	}
}
