package canvas

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

// inked returns how many pixels' worth of white draw leaves on a black canvas.
func inked(t *testing.T, draw func(Canvas)) (area float64) {
	t.Helper()
	_, err := JPEG(100, 100, 0, func(c Canvas) error {
		draw(c)
		for pixel := range slices.Chunk(c.bitmap.image.Pix, 4) {
			area += float64(pixel[0]) / 0xFF
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return area
}

func TestShapesCoverTheirAreas(t *testing.T) {
	const white, pi = 0xFFFFFF, 3.1416
	middle, square := Point{50, 50}, Rect(10, 10, 80, 80).Rounded(0)
	for name, test := range map[string]struct {
		draw func(Canvas)
		area float64
	}{
		"circle":       {func(c Canvas) { c.Fill(Circle(middle, 40), white) }, pi * 40 * 40},
		"ring":         {func(c Canvas) { c.Stroke(Circle(middle, 40), white, 4) }, pi * 80 * 4},
		"stroked dot":  {func(c Canvas) { c.Draw(Circle(middle, 3), Style{white, white, 20}) }, pi * 13 * 13},
		"round caps":   {func(c Canvas) { c.Scaled(2).Stroke(Line(Point{10, 25}, Point{40, 25}), white, 10) }, 60*20 + pi*10*10},
		"clipped":      {func(c Canvas) { c.At(50, 0).Clipped(Rect(0, 0, 500, 30)).At(-50, 0).Fill(square, white) }, 40 * 20},
		"off the edge": {func(c Canvas) { c.At(-50, -50).Fill(square, white) }, 40 * 40},
		"hatched":      {func(c Canvas) { c.Hatch(square, 0, white) }, 80 * 80 / 4},
		"no colour":    {func(c Canvas) { c.Draw(square, Style{None, None, 4}) }, 0},
		"no glyph":     {func(c Canvas) { c.At(0, 50).Text("李🙂", 40, white) }, 0},
	} {
		if got := inked(t, test.draw); got < test.area*0.98 || got > test.area*1.02 {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, got, test.area)
		}
	}
}

func TestNoMorePicturesAreDrawnAtOnceThanThereAreProcessors(t *testing.T) {
	var pictures sync.WaitGroup
	var atOnce atomic.Int64
	for range 8 * cap(drawing) {
		pictures.Go(func() {
			inked(t, func(Canvas) {
				defer atOnce.Add(-1)
				if n := atOnce.Add(1); n > int64(cap(drawing)) {
					t.Errorf("%d at once", n)
				}
				runtime.Gosched()
			})
		})
	}
	pictures.Wait()
}

func TestAPictureGivesUpWhenNoPlaceComesFree(t *testing.T) {
	usual := drawing
	defer func() { drawing = usual }()
	synctest.Test(t, func(t *testing.T) {
		drawing = make(chan struct{})
		if _, err := JPEG(1, 1, 0, func(Canvas) error { return nil }); !errors.Is(err, errBusy) {
			t.Errorf("got %v", err)
		}
	})
}
