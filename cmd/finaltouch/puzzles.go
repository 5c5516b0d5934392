package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"

	"finaltouch/game/puzzle"
)

type puzzlesCommand struct {
	From string `placeholder:"DATE" help:"The first day, such as 2027-01-01. Without it, today."`
	Days int    `default:"7" help:"How many days to print."`
}

// printedPuzzle is a line of the command's output.
type printedPuzzle struct {
	Date     string             `json:"date"`
	Painting string             `json:"painting"`
	Hands    []map[string]uint8 `json:"hands"`
	Lacks    map[string]uint8   `json:"lacks"`
	Smears   int                `json:"smears"`
	Moves    int                `json:"moves"`
	Solution map[string]uint8   `json:"solution"`
}

func (c *puzzlesCommand) Run() error { return c.run(os.Stdout, time.Now()) }

func (c *puzzlesCommand) run(out io.Writer, today time.Time) error {
	first := today
	if c.From != "" {
		var err error
		first, err = time.Parse(time.DateOnly, c.From)
		if err != nil {
			return fmt.Errorf("--from: want a date such as 2027-01-01, not %q", c.From)
		}
	}
	if c.Days < 1 {
		return fmt.Errorf("--days: want 1 or more, not %d", c.Days)
	}
	encoder := json.NewEncoder(out)
	for day := range c.Days {
		// A day in UTC is never cut short or skipped, as one in another zone can be.
		date := time.Date(first.Year(), first.Month(), first.Day()+day, 0, 0, 0, 0, time.UTC)
		if err := encoder.Encode(printPuzzle(date)); err != nil {
			return err
		}
	}
	return nil
}

func printPuzzle(date time.Time) printedPuzzle {
	p := puzzle.Daily(date)
	return printedPuzzle{
		Date:     date.Format(time.DateOnly),
		Painting: p.Painting.String(),
		Hands:    []map[string]uint8{countByColour(p.Hands[puzzle.Solver]), countByColour(p.Hands[puzzle.Opponent])},
		Lacks:    countByColour(p.Lacks),
		Smears:   p.Smeared,
		Moves:    p.Moves,
		Solution: countByColour(p.Solution),
	}
}
