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
	untested := slices.Clone(reasons)
	for _, c := range []struct {
		reason                       Reason
		position, move, other, cards string
	}{
		{Forced, "ggggg painting=black-square next=adam", "-g", "", ""},
		{Lost, "ggggb painting=ermine smears=bb next=adam money=0/24", "-g", "", ""},
		{Equal, "yyybb painting=pushkin next=venus", "-y", "-b", ""},
		{Wins, "rrbbn painting=venus lacks=b next=mona money=2/9 goal=12", "b", "", ""},
		{Sells, "rggbn painting=red-horse lacks=rb next=knight", "rb", "", ""},
		{Sells, "yygbn painting=mona lacks=n smears=rr next=pine-forest money=15/20", "n", "", ""},
		{OtherLoses, "ryggn painting=ermine lacks=nn smears=bb next=pine-forest money=22/24", "n", "", ""},
		{OtherRuins, "bbnnn painting=sunflowers smears=rr next=starry-night money=15/10", "n", "", ""},
		{MustRuin, "rrryy painting=napoleon lacks=bnnn smears=gg next=red-horse", "-y", "-r", "r"},
		{Denies, "rgggg painting=scream lacks=rb smears=nn next=mona money=20/19", "-g", "r", ""},
		{Denies, "rrrgn painting=alyonushka lacks=nn smears=yy next=mona", "-r", "n", ""},
		{RuinsAnyway, "ygggb painting=peaches lacks=yyyn smears=gb next=black-square", "-g", "y", "y"},
		{Safe, "rrbbn painting=great-wave lacks=bbb smears=yy next=peaches", "b", "bb", ""},
		{Guards, "ryggn painting=knight smears=b next=ermine money=22/18", "-y", "", ""},
		{Blocks, "yybbb painting=scream lacks=ryb smears=gg next=sunflowers discards=bbbbbbb", "y", "b", "b"},
		{Prepares, "ryygb painting=venus lacks=yygbb smears=nn next=ninth-wave", "g", "y", ""},
		{UsesUp, "ggbnn painting=venus lacks=ygbbb smears=nn next=napoleon money=12/0", "g", "b", "g"},
		{SecondSmear, "rggbn painting=mona smears=r next=alyonushka", "-b", "g", ""},
		{Corners, "rryyb painting=scream lacks=rrrbb smears=nn next=venus", "r", "b", ""},
		{KeepsOut, "rrygb painting=mona next=alyonushka", "-r", "yg", "yg"},
		// Its two best moves are equal, so the tempting one shows the reason.
		{KeepsOut, "rrygg painting=mona smears=bb next=alyonushka", "y", "ygg", "gg"},
		{LaysScarce, "yygbn painting=gothic lacks=rgggnn smears=yy next=starry-night", "n", "g", "g"},
		{SmearsLater, "rrbbn painting=mona lacks=nn next=pine-forest money=24/24", "n", "", ""},
		{Saves, "rbbbn painting=adam smears=yy next=pushkin", "n", "rn", "r"},
		{Spares, "rryyg painting=unknown-woman next=venus", "-r", "-g", "r"},
		{Clears, "bbbbn painting=scream next=mona", "bb", "b", "b"},
		{Better, "gbbnn painting=vertumnus next=napoleon", "-b", "-n", ""},
	} {
		untested = slices.DeleteFunc(untested, func(r Reason) bool { return r == c.reason })
		s := position(t, c.position)
		for s.Turn = range 2 { // the turn seeds the deals
			a := Hint(s.View(0))
			movesMatch := spell(a.Move) == c.move && (c.other == "" || spell(a.Other) == c.other)
			if a.Reason != c.reason || !movesMatch || a.Cards.String() != c.cards || !holds(s.View(0), a) {
				t.Errorf("%s: got %+v, want %s against %s: %s %s", c.position, a, c.move, c.other, c.reason, c.cards)
			}
		}
	}
	if len(untested) > 0 {
		t.Errorf("no position shows %v", untested)
	}
}

// holds checks a reason by the rules, without the search.
func holds(view game.View, a Advice) bool {
	after, otherwise := view.After(a.Move), view.After(a.Other)
	kept, keptOtherwise := view.Hand.Minus(a.Move.Cards), view.Hand.Minus(a.Other.Cards)
	useful, usefulOtherwise := kept.Common(after.Lacks), keptOtherwise.Common(otherwise.Lacks)
	ruins, otherRuins := after.Smeared == game.RuinousSmears, otherwise.Smeared == game.RuinousSmears
	more, less := a.Figure.Move > a.Figure.Other, a.Figure.Move < a.Figure.Other
	stuck := view.Hand.Common(view.Lacks).Count() == 0
	named := a.Cards.Count() > 0
	saved := kept.Common(view.Next.Needs()).Contains(a.Cards) && a.Other.Cards.Contains(a.Cards)
	usedUp := after.Lacks.Common(a.Cards).Count() == 0 && otherwise.Lacks.Contains(a.Cards)
	return map[Reason]bool{
		Forced:      len(view.Moves()) == 1,
		Lost:        stuck && after.Over() && !after.Won[view.Viewer],
		Equal:       a.Move != a.Other && a.Chance.Move-a.Chance.Other <= 4 && !ruins,
		Wins:        after.Won[view.Viewer],
		Sells:       after.Money[view.Viewer] == view.Money[view.Viewer]+view.Painting.Price() && !after.Over(),
		OtherLoses:  !after.Over() && otherwise.Over() && !otherwise.Won[view.Viewer],
		OtherRuins:  !ruins && otherRuins,
		MustRuin:    ruins && stuck && !after.Over() && saved,
		Denies:      ruins && !otherRuins && less,
		RuinsAnyway: ruins && !otherRuins && a.Figure.Other > 25 && saved,
		Safe:        !ruins && otherwise.Lacks.Count() <= game.HandSize && less,
		Guards:      !ruins && otherwise.Lacks.Count() < after.Lacks.Count() && less,
		Blocks:      named && after.Lacks.Contains(a.Cards) && a.Move.Cards.Common(a.Cards).Count() == 0,
		Prepares:    !ruins && useful.Count() > 0 && after.Lacks.Count()-useful.Count() <= 2 && more,
		UsesUp:      named && a.Move.Cards.Contains(a.Cards) && usedUp && more,
		SecondSmear: a.Move.Smear && after.Smeared == 2 && !a.Other.Smear && more,
		Corners:     !ruins && more,
		KeepsOut:    named && useful.Contains(a.Cards) && useful.Count() > usefulOtherwise.Count() && less,
		LaysScarce:  named && !a.Move.Smear && useful.Contains(a.Cards) && less,
		SmearsLater: !a.Move.Smear && a.Other.Smear && !otherRuins && less,
		Saves:       named && saved,
		Spares:      a.Cards == a.Move.Cards && kept.Contains(a.Cards),
		Clears:      named && a.Move.Cards.Contains(a.Cards) && view.Next.Needs().Common(a.Cards).Count() == 0,
		Better:      a.Figure == a.Chance && a.Chance.Move > a.Chance.Other,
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
				if a.Reason == Equal && len(worseMoves(view, a.Move)) > 0 {
					t.Errorf("little is said to depend on %s, where %v are worse", s, worseMoves(view, a.Move))
				}
				if err := s.Play(move); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func worseMoves(view game.View, advised game.Move) (worse []string) {
	s := newStudy(&view, seedOf(&view))
	for _, move := range view.Moves() {
		if clearlyBetter(s.of(advised), s.of(move)) {
			worse = append(worse, spell(move))
		}
	}
	return worse
}

func TestARuinIsAdvisedOnlyIfItIsClearlyBetter(t *testing.T) {
	closeCalls := 0
	for _, played := range games(t, game.Goal, 12, ai.Expert, ai.Painter) {
		state := played.Start
		for _, move := range played.Moves {
			view := state.View(state.Seat)
			if err := state.Play(move); err != nil {
				t.Fatal(err)
			}
			if view.Smeared < 2 || view.Hand.Common(view.Lacks).Count() == 0 {
				continue
			}
			s := newStudy(&view, seedOf(&view))
			if !s.forecasts[0].Move.Smear {
				continue
			}
			ruin := &s.forecasts[0]
			worthIt := clearlyBetter(ruin, s.alternatives(ruin)[0])
			if !worthIt {
				closeCalls++
			}
			if a := Hint(view); a.Move.Smear != worthIt {
				t.Errorf("got %+v in turn %d", a, view.Turn)
			}
		}
	}
	if closeCalls == 0 {
		t.Error("these games have no ruin that is barely ahead")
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
