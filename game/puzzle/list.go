package puzzle

import (
	_ "embed" // for the lists
	"fmt"
	"strings"
	"sync"
	"time"

	"finaltouch/game"
)

// The lists have a puzzle on each line: its moves, its solution, and its position in the notation
// of [game.Parse]. They are published, so no line may ever change. The program in
// game/internal/compose wrote them.
var (
	//go:embed daily.txt
	dailyText string
	//go:embed extra.txt
	extraText string

	dailyLines = sync.OnceValue(func() []string { return splitLines(dailyText) })
	extraLines = sync.OnceValue(func() []string { return splitLines(extraText) })
)

func splitLines(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }

// firstMonday is the day of the first daily puzzle.
var firstMonday = time.Date(2026, time.December, 21, 0, 0, 0, 0, time.UTC)

// lesson teaches, in turn: lay the last stroke; do not leave it to the opponent; the third smear;
// use up a colour.
var lesson = [...]string{
	"1 yy hands=ryygb/yygbn painting=sunflowers lacks=yy smears=",
	"2 g hands=rggnn/ggbnn painting=scream lacks=rb smears=n",
	"1 b hands=rygbn/rrygn painting=great-wave lacks=bbb smears=ry",
	"1 gg hands=rggbn/rrygn painting=ninth-wave lacks=ggbbb smears=rn",
}

// LessonSteps is the number of the lesson's positions.
const LessonSteps = len(lesson)

// Daily returns the puzzle of the date that a time has in its own zone. The list is whole weeks,
// and starts again when it ends.
func Daily(date time.Time) Puzzle {
	const secondsInDay = 24 * 60 * 60
	midnight := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC)
	days := (midnight.Unix() - firstMonday.Unix()) / secondsInDay
	return nth(dailyLines(), int(days))
}

// Extra returns a puzzle that is no day's, counting from 0. This list too starts again when it ends.
func Extra(number int) Puzzle { return nth(extraLines(), number) }

// Lesson returns one of the lesson's positions, counting from 0.
func Lesson(step int) Puzzle { return nth(lesson[:], step) }

// nth reads a line, counting round the list in either direction.
func nth(lines []string, n int) Puzzle {
	n %= len(lines)
	if n < 0 {
		n += len(lines)
	}
	p, err := parse(lines[n])
	if err != nil {
		panic(fmt.Sprintf("puzzle %q: %v", lines[n], err)) // the lists are embedded, and a test reads every line
	}
	return p
}

func parse(line string) (Puzzle, error) {
	var p Puzzle
	var solution string
	if _, err := fmt.Sscan(line, &p.Moves, &solution); err != nil {
		return p, err
	}
	// A game's notation must name the next painting, which plays no part in a puzzle.
	position := strings.Join(strings.Fields(line)[2:], " ")
	state, err := game.Parse(position + " next=mona")
	if err != nil {
		return p, err
	}
	p.Position = Position{
		Hands:    [2]game.Cards{state.Hands[Solver], state.Hands[Opponent]},
		Painting: state.Painting,
		Lacks:    state.Lacks,
		Smeared:  state.Smeared,
		Smears:   state.Smears,
	}
	p.Solution, err = game.ParseCards(solution)
	return p, err
}
