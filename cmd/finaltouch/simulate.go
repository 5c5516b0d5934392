package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/game/match"
)

type simulateCommand struct {
	Players []ai.Level `default:"master,painter" placeholder:"LEVEL" help:"2 to 4 levels in seat order (${default}); four play as two teams. Weakest first: random, apprentice, copyist, decorator, restorer, painter, expert, master."`
	Goal    int        `default:"25" help:"The dollars that win: 25, or 12 for a short game."`
	Games   int        `default:"100" help:"How many games to play."`
	Seed    uint64     `default:"1" help:"The same seed gives the same games."`
	Record  string     `placeholder:"FILE" help:"Write one JSON line for each move."`
}

// Validate is called by kong, before Run.
func (c *simulateCommand) Validate() error {
	if len(c.Players) < game.MinPlayers || len(c.Players) > game.MaxPlayers || slices.Contains(c.Players, 0) {
		return fmt.Errorf("--players: want 2 to 4 of %s, with commas between them", levelNames())
	}
	if _, err := game.NewTo(c.Goal, len(c.Players), c.Seed); err != nil {
		return fmt.Errorf("--goal: %w", err)
	}
	if c.Games < 1 {
		return fmt.Errorf("--games: want 1 or more, not %d", c.Games)
	}
	return nil
}

func levelNames() string {
	names := []string{ai.Random.String()}
	for _, level := range ai.Ladder() {
		names = append(names, level.String())
	}
	return strings.Join(names, ", ")
}

func (c *simulateCommand) Run(ctx context.Context) error {
	return c.run(ctx, os.Stdout)
}

func (c *simulateCommand) run(ctx context.Context, out io.Writer) (err error) {
	var record *bufio.Writer
	if c.Record != "" {
		file, createErr := os.Create(c.Record)
		if createErr != nil {
			return fmt.Errorf("--record: %w", createErr)
		}
		record = bufio.NewWriter(file)
		defer func() {
			flushErr := record.Flush()
			closeErr := file.Close()
			err = cmp.Or(err, flushErr, closeErr)
		}()
	}
	tally, err := c.play(ctx, record)
	if tally.games == 0 {
		return err
	}
	// An interrupted match still reports the games that it finished.
	_, printErr := io.WriteString(out, tally.report(c.Players))
	return errors.Join(err, printErr)
}

func (c *simulateCommand) play(ctx context.Context, record *bufio.Writer) (simulateTally, error) {
	bar := newProgressBar(c.Games)
	defer func() { _ = bar.Finish() }() // a bar that cannot be drawn spoils no result

	var players []match.Player
	for _, level := range c.Players {
		players = append(players, level)
	}
	var tally simulateTally
	for played, err := range match.GamesTo(c.Goal, players, c.Games, c.Seed) {
		if ctx.Err() != nil {
			return tally, fmt.Errorf("interrupted after %d of %d games", tally.games, c.Games)
		}
		if err != nil {
			return tally, err
		}
		if record != nil {
			if err := recordGame(record, tally.games, played); err != nil {
				return tally, err
			}
		}
		tally.add(&played.End)
		_ = bar.Add(1)
	}
	return tally, nil
}

// simulateTally sums up the games of a match.
type simulateTally struct {
	games, moves, rounds, ruined int
	wins                         [game.MaxPlayers]int
}

func (t *simulateTally) add(end *game.State) {
	t.games++
	t.moves += end.Turn
	t.rounds += end.Played().Count()
	for seat := range end.Players {
		t.ruined += end.Ruined[seat].Count()
		if end.Won[seat] {
			t.wins[seat]++
		}
	}
}

func (t *simulateTally) report(levels []ai.Level) string {
	names := sideNames(levels)
	width := 0
	for _, name := range names {
		width = max(width, len(name))
	}

	var text strings.Builder
	fmt.Fprintf(&text, "%-*s  %8s  %6s  95%% interval\n", width, "seat", "wins", "share")
	for side, name := range names {
		wins := t.wins[side]
		low, high := match.Interval(wins, t.games)
		fmt.Fprintf(&text, "%-*s  %8d  %5.1f%%  %.1f to %.1f%%\n", width, name, wins, percent(wins, t.games), 100*low, 100*high)
	}
	fmt.Fprintf(&text, "\ngames: %d\n", t.games)
	fmt.Fprintf(&text, "mean moves: %.1f\n", float64(t.moves)/float64(t.games))
	fmt.Fprintf(&text, "mean rounds: %.1f\n", float64(t.rounds)/float64(t.games))
	fmt.Fprintf(&text, "ruined paintings: %.1f%%\n", percent(t.ruined, t.rounds))
	return text.String()
}

// sideNames names each side by its seats and their levels, such as "0 master + 2 painter".
func sideNames(levels []ai.Level) []string {
	board := game.Board{Players: len(levels)}
	names := make([]string, board.Sides())
	for seat, level := range levels {
		side := board.Side(seat)
		if names[side] != "" {
			names[side] += " + "
		}
		names[side] += fmt.Sprintf("%d %s", seat, level)
	}
	return names
}

func percent(part, whole int) float64 {
	return 100 * float64(part) / float64(whole)
}
