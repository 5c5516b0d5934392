package picture

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/picture/svg"
)

func eachPainting(t *testing.T, test func(*testing.T, game.Masterpiece, *svg.Drawing)) {
	for m := range game.Masterpieces {
		t.Run(m.String(), func(t *testing.T) {
			d, err := load(paintingPath(m))
			if err != nil {
				t.Fatal(err)
			}
			test(t, m, d)
		})
	}
}

func TestPatchesMatchTheDeck(t *testing.T) {
	if all, err := fs.Glob(files, "paintings/*"); err != nil || len(all) != int(game.Masterpieces) {
		t.Errorf("%d files for %d masterpieces, error %v", len(all), game.Masterpieces, err)
	}
	eachPainting(t, func(t *testing.T, m game.Masterpiece, d *svg.Drawing) {
		var patches game.Cards
		for _, patch := range d.Patches {
			patches[patch.Colour]++
		}
		if patches != m.Needs() {
			t.Errorf("the patches are %s, but the deck asks for %s", patches, m.Needs())
		}
		if len(d.Blots) != game.RuinousSmears {
			t.Errorf("the story's blots have %d places", len(d.Blots))
		}
		if d.Width != paintingWidth || d.Height != paintingHeight {
			t.Errorf("the size is %v×%v", d.Width, d.Height)
		}
	})
}

func TestMarksHaveRoom(t *testing.T) {
	eachPainting(t, func(t *testing.T, _ game.Masterpiece, d *svg.Drawing) {
		for i, patch := range d.Patches {
			at := patch.Mark
			if min(at.X, at.Y, paintingWidth-at.X, paintingHeight-at.Y) < markSize/2 {
				t.Errorf("the mark at %v crosses the edge", at)
			}
			for _, other := range d.Patches[:i] {
				if at.Distance(other.Mark) < markSize {
					t.Errorf("the marks at %v and %v touch", at, other.Mark)
				}
			}
		}
	})
}

func TestEachStrokePaintsOnePatchOfItsColour(t *testing.T) {
	eachPainting(t, func(t *testing.T, m game.Masterpiece, d *svg.Drawing) {
		f := atStage(m, Bare)
		before := slices.Repeat([]bool{true}, len(d.Patches))
		for _, colour := range m.Needs().List() {
			f.lacks[colour]--
			var changed []game.Colour
			now := f.bare(d.Patches)
			for i := range now {
				if now[i] != before[i] {
					changed = append(changed, d.Patches[i].Colour)
				}
			}
			if !slices.Equal(changed, []game.Colour{colour}) {
				t.Errorf("a %s stroke changed the patches %v", colour, changed)
			}
			before = now
		}
	})
}

// reach is a path's greatest distance from the origin.
type reach struct {
	rasterx.Scanner
	distance float64
}

func (r *reach) Start(p fixed.Point26_6) { r.Line(p) }
func (r *reach) Line(p fixed.Point26_6) {
	r.distance = max(r.distance, pt(float64(p.X)/64, float64(p.Y)/64).Distance(canvas.Point{}))
}

func TestSplashStaysWithinItsRadius(t *testing.T) {
	for seed := range uint64(500) {
		var r reach
		splash(seed).AddTo(&rasterx.Filler{Scanner: &r})
		if r.distance+haloWidth > splashRadius || r.distance < splashRadius/2 {
			t.Errorf("seed %d reaches %.1f", seed, r.distance)
		}
	}
}

func TestBlotsKeepOffTheMarksAndStayPut(t *testing.T) {
	const smallestRadius = markSize // twice a mark's
	eachPainting(t, func(t *testing.T, m game.Masterpiece, d *svg.Drawing) {
		for pair := range game.Colours * game.Colours {
			smears := []game.Colour{pair / game.Colours, pair % game.Colours, game.Red}
			final := placeBlots(paintingState{Masterpiece: m, smears: smears}, d.Patches)
			for i, b := range final[:2] {
				earlier := placeBlots(paintingState{Masterpiece: m, lacks: m.Needs(), smears: smears[:i+1]}, d.Patches)
				if earlier[i] != b || b.radius < smallestRadius {
					t.Errorf("%v: blot %d was %+v and ended %+v", smears, i, earlier[i], b)
				}
				if third := final[2]; b.centre.Distance(third.centre) < third.radius*0.75 {
					t.Errorf("%v: the third blot, %+v, hides %+v", smears, third, b)
				}
				for _, patch := range d.Patches {
					if b.centre.Distance(patch.Mark) < b.radius+markSize/2 {
						t.Errorf("%v: blot %+v reaches the mark at %v", smears, b, patch.Mark)
					}
				}
			}
		}
	})
}

func TestRuinedPaintingKeepsItsOwnSmears(t *testing.T) {
	board := after(t, 4, "painting=scream lacks=ry next=mona", "!g", "!b", "!n", "!r")
	last, _ := board.LastRound()
	got := ruined(&board, last)
	if want := []game.Colour{game.Green, game.Blue, game.Brown}; !slices.Equal(got.smears, want) || got.lacks.String() != "ry" {
		t.Errorf("got smears %v and lacks %s", got.smears, got.lacks)
	}
}
