package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"finaltouch/game"
	"finaltouch/game/match"
)

func simulate(ctx context.Context, args ...string) (string, error) {
	var command simulateCommand
	if _, err := kong.Must(&command).Parse(args); err != nil {
		return "", err
	}
	var out strings.Builder
	err := command.run(ctx, &out)
	return out.String(), err
}

func simulateAndRecord(t *testing.T, args string) (report, record string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "moves.jsonl")
	report, err := simulate(t.Context(), append(strings.Fields(args), "--record", path)...)
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return report, string(text)
}

func TestSimulateRepeatsItselfForASeed(t *testing.T) {
	const args = "--players painter,random,apprentice --games 30 --seed "
	report, record := simulateAndRecord(t, args+"5")
	if again, recordAgain := simulateAndRecord(t, args+"5"); again != report || recordAgain != record {
		t.Errorf("got\n%s\nand then\n%s", report, again)
	}
	if _, other := simulateAndRecord(t, args+"6"); other == record {
		t.Error("another seed gave the same games")
	}
}

func TestSimulateReportsWhatItRecords(t *testing.T) {
	const games = 40
	report, record := simulateAndRecord(t, "--players painter,random,random,painter --games 40")
	var ended, moves, rounds, ruined, wins float64
	for text := range strings.Lines(record) {
		var line recordedMove
		if err := json.Unmarshal([]byte(text), &line); err != nil || line.Game != int(ended) {
			t.Fatalf("after %v games: %s: %v", ended, text, err)
		}
		moves++
		if !slices.Equal(line.Money, line.MoneyAfter) {
			rounds++
			if line.Smear != "" {
				ruined++
			}
		}
		if len(line.Winners) > 0 {
			ended++
		}
		if slices.Equal(line.Winners, []int{0, 2}) {
			wins++
		}
	}
	low, high := match.Interval(int(wins), games)
	for _, want := range []string{
		fmt.Sprintf("0 painter + 2 random %v %.1f%% %.1f to %.1f%%", wins, 100*wins/games, 100*low, 100*high),
		fmt.Sprintf("1 random + 3 painter %v ", games-wins),
		fmt.Sprintf("games: %v mean moves: %.1f mean rounds: %.1f ruined paintings: %.1f%%", ended, moves/games, rounds/games, 100*ruined/rounds),
	} {
		if !strings.Contains(strings.Join(strings.Fields(report), " "), want) {
			t.Errorf("want %q in\n%s", want, report)
		}
	}
}

func TestSimulatePlaysToTheGoal(t *testing.T) {
	for args, goal := range map[string]int{"": game.Goal, "--goal 12": game.ShortGoal} {
		_, record := simulateAndRecord(t, "--players painter,painter --games 10 "+args)
		for text := range strings.Lines(record) {
			var line recordedMove
			if err := json.Unmarshal([]byte(text), &line); err != nil || (len(line.Winners) > 0) != (slices.Max(line.MoneyAfter) >= goal) {
				t.Fatalf("in a game to $%d: %s: %v", goal, text, err)
			}
		}
	}
}

func TestSimulateRecordFormat(t *testing.T) {
	start, err := game.Parse("hands=rrbbb/yggnn painting=knight lacks=rgg smears=b next=mona money=4/20 seat=1")
	if err != nil {
		t.Fatal(err)
	}
	const before = `{"game":7,"seat":1,"hands":[{"blue":3,"red":2},{"brown":2,"green":2,"yellow":1}],` +
		`"lacks":{"green":2,"red":1},"price":6,"smears":1,"money":[4,20],`
	improve, finish := game.Move{Cards: game.Cards{game.Green: 2}}, game.Move{Cards: game.Card(game.Red)}
	smear := game.Move{Cards: game.Card(game.Yellow), Smear: true}
	for want, moves := range map[string][]game.Move{
		before + `"improve":{"green":2},"money_after":[4,20],"winners":[]}`:      {improve},
		before + `"smear":"yellow","money_after":[4,20],"winners":[]}`:           {smear},
		`"money":[4,20],"improve":{"red":1},"money_after":[10,20],"winners":[]}`: {improve, finish},
	} {
		var record strings.Builder
		err := recordGame(&record, 7, match.Game{Start: start, Moves: moves})
		if err != nil || !strings.HasSuffix(record.String(), want+"\n") {
			t.Errorf("got %s, want it to end in %s: %v", &record, want, err)
		}
	}
}

func TestSimulateSaysWhatIsWrong(t *testing.T) {
	const levels = "random, apprentice, copyist, decorator, restorer, painter, expert, master"
	for args, want := range map[string]string{
		"--players=master,genius":                      levels,
		"--players=master":                             levels,
		"--players=master,,painter":                    levels,
		"--players=random,random,random,random,random": "2 to 4",
		"--goal=20":                                    "--goal: a game goes to $25 or $12",
		"--games=0":                                    "1 or more",
		"--games=many":                                 "--games",
		"--seed=-1":                                    "--seed",
		"--colour=red":                                 "unknown flag --colour",
		"--record=" + t.TempDir():                      "--record",
	} {
		if report, err := simulate(t.Context(), args); err == nil || !strings.Contains(err.Error(), want) || report != "" {
			t.Errorf("%s: got %q and %v, want an error with %q", args, report, err, want)
		}
	}
}

func TestSimulateStopsWhenInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := simulate(ctx, "--players=random,random", "--games=1000000000"); err == nil || !strings.Contains(err.Error(), "interrupted") {
		t.Errorf("got %v", err)
	}
}
