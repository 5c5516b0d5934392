package picture

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/jpeg"
	"os"
	"testing"

	"finaltouch/game"
)

var update = flag.Bool("update", false, "renew the golden pictures")

// tolerance is how far the mean colour of any 8×8 block may stray, out of 255.
// Architectures round floating point differently, which moves edges slightly.
const tolerance = 12

// goldenScenes use only three paintings, so that the others can be redrawn freely.
func goldenScenes(t *testing.T) map[string]Scene {
	table := after(t, 4, "painting=mona lacks=yygnn smears=rb next=ninth-wave money=12/3/12/3 seat=2")
	sold := after(t, 2, "painting=scream lacks=rb next=mona money=12/3", "rb", "!b")
	spoilt := after(t, 3, "painting=mona lacks=yn next=scream money=12/3/0", "!r", "!g", "!b")
	sold.Next, spoilt.Next = table.Next, table.Next
	victory := after(t, 2, "painting=scream lacks=rb next=adam money=22/17 finished=mona,ninth-wave/", "rb")
	race := Scene{Board: victory, Names: shortNames, Language: "ru"}
	last, _ := victory.LastRound()
	race.Rounds = []game.Round{
		{Event: game.Event{Painting: sold.Painting}, Money: [game.MaxPlayers]int{9, 0}},
		{Event: game.Event{Painting: table.Next, Move: game.Move{Cards: game.Card(game.Red), Smear: true}, Smeared: 2}, Money: [game.MaxPlayers]int{9, 17}},
		{Event: last, Money: victory.Money},
	}
	return map[string]Scene{
		"race":    race,
		"table":   {Board: table, Names: longNames, Language: "ru"},
		"sold":    {Board: sold, Names: shortNames, Language: "ru", RoundEnded: true},
		"ruined":  {Board: spoilt, Names: shortNames, Language: "en", RoundEnded: true},
		"victory": {Board: victory, Names: shortNames, Language: "ru"},
	}
}

func TestGoldenPictures(t *testing.T) {
	check := func(name string, got []byte) {
		path := "testdata/" + name + ".jpg"
		if *update {
			if err := os.WriteFile(path, got, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if d := difference(t, got, want); d > tolerance {
			t.Errorf("%s differs by %d; if that is meant, run this test with -update and look at it", path, d)
		}
	}
	for name, scene := range goldenScenes(t) {
		check(name, mustDraw(t, scene))
	}
	rules, err := Rules("en")
	if err != nil {
		t.Fatal(err)
	}
	check("rules", rules)
	story, err := Story("ru", goldenScenes(t)["table"].Board.Painting, true)
	if err != nil {
		t.Fatal(err)
	}
	check("story", story)
}

func TestToleranceNoticesOneDigit(t *testing.T) {
	scene := goldenScenes(t)["victory"]
	before := mustDraw(t, scene)
	scene.Board.Money[0]++ // $29 for $28: the bar is full in both
	if d := difference(t, before, mustDraw(t, scene)); d <= tolerance {
		t.Errorf("the pictures differ by only %d", d)
	}
}

// difference returns the greatest difference in a channel's mean over a block.
func difference(t *testing.T, first, second []byte) (greatest int) {
	const block = 8
	a, b := decode(t, first), decode(t, second)
	if a.Rect != b.Rect {
		return 0xFF
	}
	across := a.Rect.Dx()/block + 1
	sums := make([][4]int, across*(a.Rect.Dy()/block+1))
	for i := range a.Pix {
		x, y := i%a.Stride/4, i/a.Stride
		sums[y/block*across+x/block][i%4] += int(a.Pix[i]) - int(b.Pix[i])
	}
	for _, channels := range sums {
		for _, sum := range channels {
			greatest = max(greatest, sum, -sum)
		}
	}
	return greatest / (block * block)
}

func decode(t *testing.T, file []byte) *image.RGBA {
	decoded, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels
}
