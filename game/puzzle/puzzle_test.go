package puzzle

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"finaltouch/game"
)

func mustParse(t *testing.T, line string) Puzzle {
	t.Helper()
	p, err := parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSolve(t *testing.T) {
	for line, isPuzzle := range map[string]bool{
		"2 y hands=ryggn/yygbb painting=black-square lacks=ryy smears=gb":   true,
		"3 gg hands=gggbb/yygbn painting=ninth-wave smears=rr lacks=ggbbbb": true,
		"4 b hands=gggbn/ybbbb painting=knight":                             true,
		// Two smears win, and then none.
		"2 g hands=rggnn/ggbnn painting=scream lacks=rb smears=n": false,
		"2 g hands=ggggg/rrbnn painting=scream lacks=rb smears=n": false,
	} {
		want := mustParse(t, line)
		if got, ok := Solve(want.Position); ok != isPuzzle || ok && got != want {
			t.Errorf("%s: got %s in %d, %t", line, got.Solution, got.Moves, ok)
		}
	}
}

func TestTheIdeaNamesItsCards(t *testing.T) {
	for line, want := range map[string]string{
		"4 b hands=gggbn/ybbbb painting=knight":                             "smear b",
		"3 gg hands=gggbb/yyggn painting=ninth-wave lacks=ggbbbb smears=rr": "use-up gg",
		"4 nn hands=gggnn/rbbnn painting=mona lacks=yygggnnn smears=rr":     "several nn",
		"2 y hands=ryggn/yygbb painting=black-square lacks=ryy smears=gb":   "keep-back r",
	} {
		if idea, cards := mustParse(t, line).Idea(); fmt.Sprint(idea, " ", cards) != want {
			t.Errorf("%s: got %s %s, want %s", line, idea, cards, want)
		}
	}
}

func TestTheCalendarFollowsTheWeekAndNeverRunsOut(t *testing.T) {
	want := map[time.Weekday]int{
		time.Monday: 2, time.Tuesday: 2, time.Wednesday: 3, time.Thursday: 3, time.Friday: 3, time.Saturday: 4, time.Sunday: 4,
	}
	for _, year := range []int{1969, 2026, 2029, 2500} {
		for day := range 400 {
			date := time.Date(year, time.January, day, 23, 59, 0, 0, time.FixedZone("", -11*60*60))
			if got := Daily(date).Moves; got != want[date.Weekday()] {
				t.Fatalf("%s, a %s, is in %d", date, date.Weekday(), got)
			}
		}
	}
}

func TestNoTwoPuzzlesAreAlikeEvenWithColoursSwapped(t *testing.T) {
	if len(dailyLines()) < 1000 {
		t.Errorf("the calendar repeats after %d days", len(dailyLines()))
	}
	seen := map[string]int{}
	for n, p := range everyPuzzle() {
		var colours []string
		for colour := range game.Colours {
			colours = append(colours, fmt.Sprint(p.Lacks[colour], p.Hands[Solver][colour], p.Hands[Opponent][colour]))
		}
		slices.Sort(colours)
		key := fmt.Sprint(colours, p.Smeared)
		if earlier, alike := seen[key]; alike {
			t.Errorf("puzzles %d and %d are alike", earlier, n)
		}
		seen[key] = n
	}
}

func TestEveryMonthIsVariedAndTheNaturalMoveFails(t *testing.T) {
	for month := range slices.Chunk(everyPuzzle()[:len(dailyLines())], 28) {
		ideas, paintings := map[Idea]bool{}, game.Collection(0)
		for _, p := range month {
			idea, _ := p.Idea()
			ideas[idea] = true
			paintings = paintings.With(p.Painting)
			if p.Solution == p.Hands[Solver].Common(p.Lacks) {
				t.Errorf("laying every useful card solves %v", p.Position)
			}
		}
		if len(ideas) < 3 || paintings.Count() < 15 {
			t.Errorf("a month has %d ideas and %d paintings", len(ideas), paintings.Count())
		}
	}
}

func TestTheMainLineTakesAsLongAsThePuzzleSays(t *testing.T) {
	for _, p := range append(everyPuzzle(), Lesson(0), Lesson(1), Lesson(2), Lesson(3)) {
		var line []game.Cards
		for _, turn := range p.MainLine() {
			if turn.Seat == Solver {
				line = append(line, turn.Cards)
			}
		}
		if _, verdict, err := p.Play(line); verdict != Solved || err != nil || len(line) != p.Moves {
			t.Fatalf("%v in %d: %v gives verdict %d, %v", p.Position, p.Moves, line, verdict, err)
		}
	}
}

func TestAMoveThatCannotBeMadeIsRefused(t *testing.T) {
	p := Lesson(0)
	for name, line := range map[string][]game.Cards{
		"no cards":        {{}},
		"not in the hand": {{game.Brown: 1}},
		"two smears":      {{game.Red: 1, game.Green: 1}},
		"after the end":   {p.Solution, {game.Red: 1}},
	} {
		if _, _, err := p.Play(line); !errors.Is(err, game.ErrIllegal) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// People have shared these puzzles, and their chats hold buttons that rely on the answers.
func TestWhatIsPublishedNeverChanges(t *testing.T) {
	lists := sha256.Sum256(fmt.Append(nil, firstMonday, dailyLines(), extraLines(), lesson))
	if got := fmt.Sprintf("%x", lists[:8]); got != "668ddc61223c6542" {
		t.Errorf("the lists have changed: their sum is %s", got)
	}
	answers := sha256.New()
	for number := range 20 {
		walk(t, Extra(number), nil, func(_ []game.Cards, turns []Turn, verdict Verdict) {
			if verdict == Open {
				_, _ = fmt.Fprintln(answers, turns[len(turns)-1].After.Hands, turns[len(turns)-1].Cards)
			}
		})
	}
	if got := fmt.Sprintf("%x", answers.Sum(nil)[:8]); got != "77cafd026d6027fd" {
		t.Errorf("the defence has changed: its sum is %s", got)
	}
}

// BenchmarkEveryLine plays every line of every puzzle, and reports the slowest.
func BenchmarkEveryLine(b *testing.B) {
	var slowest time.Duration
	lines := 0
	for b.Loop() {
		lines = 0
		for _, p := range everyPuzzle() {
			walk(b, p, nil, func(line []game.Cards, _ []Turn, _ Verdict) {
				took := timePlay(p, line)
				// A record may be the machine's fault, so it stands only if it can be repeated.
				for again := 0; again < 10 && took > slowest; again++ {
					took = min(took, timePlay(p, line))
				}
				slowest = max(slowest, took)
				lines++
			})
		}
	}
	fmt.Printf("  measured   %d lines, the slowest in %.1f ms\n", lines, slowest.Seconds()*1000)
}

func timePlay(p Puzzle, line []game.Cards) time.Duration {
	began := time.Now()
	_, _, _ = p.Play(line) // walk has checked it
	return time.Since(began)
}
