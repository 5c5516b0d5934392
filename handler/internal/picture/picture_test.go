package picture

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/words"
)

// The size limits of the busiest pictures, in bytes. The rules and a gallery are drawn seldom.
const (
	tableLimit  = 120_000
	storyLimit  = 70_000
	bannerLimit = 15_000
	seldomLimit = 180_000
)

// stride thins out the sweep in a short run, and under the race detector, which
// makes drawing many times slower and has nothing to find there.
func stride() game.Masterpiece {
	if build, ok := debug.ReadBuildInfo(); testing.Short() || ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return game.Masterpieces
	}
	return 1
}

// A label that does not fit fails its picture, so this also checks the catalogues.
func TestEveryPictureFitsItsLabelsAndTheSizeLimit(t *testing.T) {
	for _, l := range words.Languages() {
		t.Run(string(l), func(t *testing.T) {
			t.Parallel()
			check := func(what string, limit int) func([]byte, error) {
				return func(jpeg []byte, err error) {
					if err != nil || len(jpeg) > limit {
						t.Errorf("%s: %d bytes, error %v", what, len(jpeg), err)
					}
				}
			}
			check("rules", seldomLimit)(Rules(l))
			check("full collection", seldomLimit)(Collection(l, allFinished))
			check("empty collection", seldomLimit)(Collection(l, 0))
			check("banner", bannerLimit)(Banner())
			for _, won := range [][game.MaxPlayers]bool{{true}, {true, true}} {
				check("win without paintings", tableLimit)(Table(Scene{Board: game.Board{Players: 3, Won: won}, Language: l}))
			}
			for m := game.Masterpiece(0); m < game.Masterpieces; m += stride() {
				for kind, scene := range busiest(t, m, l) {
					check(m.String()+" "+kind, tableLimit)(Table(scene))
				}
				check(m.String()+" sold", storyLimit)(Story(l, m, false))
				check(m.String()+" ruined", storyLimit)(Story(l, m, true))
			}
		})
	}
}

func TestEverySumFitsItsPlace(t *testing.T) {
	for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
		for _, names := range [][game.MaxPlayers]string{shortNames, longNames} {
			_, err := render(format{width, height, 0.1}, words.Default, func(p *painter) {
				for money := range game.Goal + 12 {
					p.scores(&Scene{Board: game.Board{Players: players, Money: [game.MaxPlayers]int{money}}, Names: names})
				}
			})
			if err != nil {
				t.Errorf("%d players: %v", players, err)
			}
		}
	}
}

func TestAGamesPicturesAreLowEnoughForAPhoneAndFollowTheGoal(t *testing.T) {
	for kind, moves := range map[string][]string{"table": nil, "round's end": {"rb"}} {
		const position = "painting=scream lacks=rb next=mona"
		long := Scene{Board: after(t, 2, position, moves...), RoundEnded: true}
		short := Scene{Board: after(t, 2, position+" goal=12", moves...), RoundEnded: true}
		if size := decode(t, mustDraw(t, long)).Rect; size.Dy()*16 > size.Dx()*10 {
			t.Errorf("the %s is %v", kind, size)
		}
		if difference(t, mustDraw(t, long), mustDraw(t, short)) <= tolerance {
			t.Errorf("the %s looks the same for both goals", kind)
		}
	}
}

func TestFaultsAreErrors(t *testing.T) {
	for name, board := range map[string]game.Board{
		"no players":       {},
		"unknown painting": {Players: 2, Painting: game.Masterpieces},
		"too many smears":  {Players: 2, Smeared: 9},
	} {
		if jpeg, err := Table(Scene{Board: board}); err == nil || jpeg != nil {
			t.Errorf("%s: got %d bytes, error %v", name, len(jpeg), err)
		}
	}
	small := format{100, 100, 1}
	if _, err := render(small, "en", func(p *painter) { p.icon("absent", pt(0, 0), 10) }); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing drawing: got %v", err)
	}
	for text, want := range map[string]string{"Too long a label": "too wide", "李": "font lacks"} {
		_, err := render(small, "en", func(p *painter) { p.label(text, canvas.Rect(0, 0, 100, 50), left, 40, ink) })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("label %q: got %v, want %q", text, err, want)
		}
	}
}

func TestPicturesDrawnAtOnceAreTheSame(t *testing.T) {
	scenes := busiest(t, 0, words.Default)
	var group sync.WaitGroup
	want := map[string][]byte{"bare": mustDraw(t, scenes["bare"]), "ruined": mustDraw(t, scenes["ruined"])}
	parsed.Clear()
	for _, kind := range []string{"bare", "ruined", "bare", "ruined"} {
		group.Go(func() {
			if got, err := Table(scenes[kind]); err != nil || !bytes.Equal(got, want[kind]) {
				t.Errorf("%s differs, error %v", kind, err)
			}
		})
	}
	group.Wait()
}

func TestRoundEndNeedsARoundThatEnded(t *testing.T) {
	board := after(t, 2, "painting=scream next=mona")
	if !bytes.Equal(mustDraw(t, Scene{Board: board}), mustDraw(t, Scene{Board: board, RoundEnded: true})) {
		t.Error("the first round is not drawn as a round in play")
	}
}

func TestOnlyThePaintingsShownAreParsed(t *testing.T) {
	parsed.Clear()
	mustDraw(t, Scene{Board: after(t, 2, "painting=scream next=mona")})
	var got []string
	for path := range parsed.Range {
		if id, found := strings.CutPrefix(path.(string), "paintings/"); found {
			got = append(got, id)
		}
	}
	if slices.Sort(got); !slices.Equal(got, []string{"mona.svg", "scream.svg"}) {
		t.Errorf("parsed %v", got)
	}
}

// Parsing the font or any drawing allocates kilobytes.
func TestInitialisationLoadsNothing(t *testing.T) {
	start := exec.Command(os.Args[0], "-test.run=^$")
	start.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	trace, err := start.CombinedOutput()
	lines := regexp.MustCompile(`init (finaltouch/handler/internal/picture\S*) .* (\d+) bytes`).FindAllStringSubmatch(string(trace), -1)
	if err != nil || len(lines) == 0 {
		t.Fatalf("no trace (%v):\n%s", err, trace)
	}
	for _, line := range lines {
		if allocated, _ := strconv.Atoi(line[2]); allocated > 1000 {
			t.Errorf("%s allocates %d bytes at start", line[1], allocated)
		}
	}
}
