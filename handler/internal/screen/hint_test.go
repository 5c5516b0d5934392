package screen

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/game/coach"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

func soloGame(t *testing.T, l words.Language, level ai.Level, seed uint64) table.Table {
	t.Helper()
	settings := table.Settings{Pace: table.Untimed, Goal: game.Goal}
	tb := table.New("abcdefgh23", "bot", table.Place{Kind: table.Solo, Number: 2}, settings, table.Seeds{Cards: seed}, now)
	join := table.Join{Preferences: table.Preferences{Language: string(l)}}
	tb = apply(t, tb, sasha, join, table.Hire{Number: 1, Level: table.Levels[0]})
	tb.Seats[1].Level = level
	return apply(t, tb, sasha, table.Start{})
}

// atLeisure applies an action long after the turn was shown.
func atLeisure(t *testing.T, tb table.Table, action table.Action) table.Table {
	t.Helper()
	tb.Turn.Handed = now.Add(-time.Minute)
	return apply(t, tb, sasha, action)
}

// hintedTurns yields so many turns of solo games with their hints, against each level in turn.
// The player is a beginner, who follows every other hint and plays as Decorator otherwise.
func hintedTurns(t *testing.T, l words.Language, firstSeed uint64, count int) iter.Seq[table.Table] {
	return func(yield func(table.Table) bool) {
		for seed := firstSeed; count > 0; seed++ {
			levels := ai.Ladder()
			tb := soloGame(t, l, levels[seed%uint64(len(levels))], seed)
			for ; tb.Open() && count > 0; count-- {
				tb = atLeisure(t, tb, table.Hint{Turn: tb.Game.Turn})
				if !yield(tb) {
					return
				}
				cards := tb.Tip.Move
				if count%2 == 0 {
					cards = ai.Decorator.Choose(tb.Game.View(0), uint64(count)).Cards
				}
				tb = atLeisure(t, tb, table.Move{Turn: tb.Game.Turn, Cards: cards})
			}
		}
	}
}

func hintOf(tb table.Table) string {
	return read(turnView{newPlayer(&tb, tb.Public(), 0)}.hint(noMove, inFull))
}

// With -v this prints the hints beside their positions, to be read.
func TestAHundredHintsAreShortAndGiveNoPercentage(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for tb := range hintedTurns(t, "ru", 20, 100) {
		g := tb.Game
		hint := hintOf(tb)
		if testing.Verbose() {
			fmt.Printf("hand %s needs %s smears %d $%d next %s money %v\n    %s\n",
				marks(g.Hands[0]), marks(g.Lacks), g.Smeared, g.Painting.Price(), marks(g.Next.Needs()), g.Money[:2], hint)
		}
		if strings.Contains(hint, "%") || strings.Count(hint, ".") < 2 || countLines(hint, privateBubble.width) > 5 {
			t.Errorf("want a move and its cause in at most five lines, got %q", hint)
		}
	}
}

func TestAHintTicksItsCardsAndLeavesTheNeedsAndTheLastMoveOnTheScreen(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for seed, l := range words.Languages() {
		for tb := range hintedTurns(t, l, uint64(100*seed), 150) {
			hand := slotOf(t, tb, HandSlot(sasha.ID)).Content
			var ticked string
			for _, card := range hand.Keyboard[len(hand.Keyboard)-2] {
				if mark, isTicked := strings.CutPrefix(card.Text, "✓"); isTicked {
					ticked += mark
				}
			}
			move := hand.Keyboard[len(hand.Keyboard)-1][0].Data
			if ticked != marks(tb.Tip.Move) || move != fmt.Sprintf("move:%s:%d:%s", tb.ID, tb.Game.Turn, tb.Tip.Move) {
				t.Errorf("the hint is %s, and the buttons are %v", tb.Tip.Move, hand.Keyboard)
			}
			says(t, hand.Text, hintOf(tb))

			screens := []telegram.Content{hand, Picking(&tb, 0)}
			for _, other := range tb.Game.AppendMoves(nil) {
				screens = append(screens, Picking(&tb, input.Select(tb.Game.Hands[0], other.Cards)))
			}
			for _, shown := range screens {
				wantRoomForAll(t, tb, shown)
			}
		}
	}
}

func wantRoomForAll(t *testing.T, tb table.Table, shown telegram.Content) {
	t.Helper()
	v := newPlayer(&tb, tb.Public(), 0)
	beforeNeeds, _, _ := strings.Cut(shown.Text, positionView{v.voice}.needs())
	says(t, shown.Text, read(positionView{v.voice}.needs()), "💡")
	if history := tb.Game.History(); len(history) > 0 {
		last := history[len(history)-1]
		switch {
		case last.Finished():
			says(t, beforeNeeds, "💰")
		case last.Ruined():
			says(t, beforeNeeds, "💥")
		default:
			says(t, beforeNeeds, marks(last.Cards)+"\n")
		}
	}
	textHeight := lineHeight * countLines(shown.Text, privateBubble.width)
	if height := privateBubble.height + textHeight + rowHeight*len(shown.Keyboard); height > screenHeight {
		t.Errorf("%d px:\n%s", height, read(shown.Text))
	}
}

// soloAt gives the person a hand against the computer. It takes the hand and then the fields of [game.Parse].
func soloAt(t *testing.T, l words.Language, position string) table.Table {
	t.Helper()
	tb := soloGame(t, l, ai.Apprentice, 0)
	state, err := game.Parse("hands=" + strings.Replace(position, " ", "/rygbn ", 1))
	if err != nil {
		t.Fatal(err)
	}
	tb.Game = state
	return tb
}

func TestAHintSaysWhatAFriendWould(t *testing.T) {
	for _, c := range []struct{ position, russian, english string }{
		{
			"rrrgn painting=alyonushka lacks=nn smears=yy next=mona",
			"Испортите шедевр кляксой ❤️: отдадите $3. А если положить 🟫, останется 🟫, и соперник, скорее всего, возьмёт $7.",
			"Ruin the painting with ❤️ and give up $3. If you lay 🟫, it lacks 🟫, and your opponent will probably take $7.",
		},
		{
			"rgggg painting=scream lacks=rb smears=nn next=mona money=20/19",
			"возьмёт $6 и победу.", "take $6 and the game.",
		},
		{
			"ygggb painting=peaches lacks=yyyn smears=gb next=black-square",
			"А если положить ⭐, портить, похоже, всё равно вам, а ⭐ пригодится на следующей картине.", "looks like yours anyway",
		},
		{
			"ggggb painting=ermine smears=bb next=adam money=0/24",
			"любой ход проигрывает", "every move loses",
		},
		{
			"rrygg painting=mona smears=bb next=alyonushka",
			"Положите ⭐. Остальное приберегите: будет чем ходить вместо третьей кляксы.", "Keep the rest back",
		},
		{
			"yyybb painting=pushkin next=venus",
			"Поставьте кляксу ⭐. От этого выбора мало что зависит", "Little depends",
		},
		{
			"rrbbn painting=great-wave lacks=bbb smears=yy next=peaches",
			"Положите 💧. А если положить 💧💧, останется 💧, и соперник, скорее всего, закончит.", "lacks only 💧",
		},
	} {
		for l, want := range map[words.Language]string{"ru": c.russian, "en": c.english} {
			says(t, hintOf(atLeisure(t, soloAt(t, l, c.position), table.Hint{})), "💡", want)
		}
	}
}

// These are the reasons that release 5e738bb stored, with the cards that it stored for each.
func TestAStoredTipOfAnEarlierReleaseIsStillWorded(t *testing.T) {
	withCards := []coach.Reason{coach.UsesUp, coach.KeepsOut, coach.Saves}
	for _, reason := range append([]coach.Reason{
		coach.Forced, coach.Equal, coach.Wins, coach.Sells, coach.OtherLoses, coach.OtherRuins,
		coach.Denies, coach.Safe, coach.Guards, coach.Prepares, coach.Corners, coach.Better,
	}, withCards...) {
		for _, l := range words.Languages() {
			tb := soloAt(t, l, "rgggn painting=scream lacks=rrb next=mona")
			tb.Hinted, tb.Turn.Advised = true, true
			tb.Tip = table.Tip{Move: game.Card(game.Red), Other: game.Card(game.Green), Reason: reason, Figure: [2]int{10, 40}}
			if slices.Contains(withCards, reason) {
				tb.Tip.Cards = game.Card(game.Green)
			}
			// A placeholder with nothing in it would leave a gap.
			says(t, hintOf(tb), "💡", "❤️", "!  ", "! ,", "! .", "! :", "!no value")
		}
	}
}
