package flatjpeg

import (
	"bytes"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"testing"
)

// worstError encodes an image, reads it with image/jpeg, and returns the greatest error in a channel.
func worstError(t *testing.T, e *Encoder, width, height int, step float64, at func(x, y int) Pixel) (worst int) {
	t.Helper()
	m := Image{Width: width, Height: height}
	for i := range width * height {
		m.Pixels = append(m.Pixels, at(i%width, i/width))
	}
	decoded, err := jpeg.Decode(bytes.NewReader(e.Encode(&m, step)))
	if err != nil || decoded.Bounds() != image.Rect(0, 0, width, height) {
		t.Fatalf("%d×%d at step %v: %v", width, height, step, err)
	}
	for i, pixel := range m.Pixels {
		got := decoded.(*image.YCbCr).YCbCrAt(i%width, i/width)
		for channel, sample := range []uint8{got.Y, got.Cb, got.Cr} {
			off := int(sample) - int(uint8(pixel>>(8*channel)))
			worst = max(worst, off, -off)
		}
	}
	return worst
}

func TestAFlatColourIsExactAtAnyStep(t *testing.T) {
	var e Encoder
	for _, pixel := range []Pixel{RGB(0, 0, 0), RGB(255, 255, 255), RGB(255, 0, 0), RGB(0x27, 0x40, 0x4A)} {
		for _, step := range []float64{1, 12, 1000} {
			if worst := worstError(t, &e, 33, 17, step, func(int, int) Pixel { return pixel }); worst > 0 {
				t.Errorf("%06x at step %v is off by %d", pixel, step, worst)
			}
		}
	}
}

func TestTheFinestStepKeepsAnyPictureOfAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var e Encoder
	for name, at := range map[string]func(x, y int) Pixel{
		"noise":         func(int, int) Pixel { return Pixel(random.IntN(256)) },
		"chessboard":    func(x, y int) Pixel { return Pixel((x + y) % 2 * 0xFF) },
		"flat blocks":   func(x, y int) Pixel { return Pixel((x/8+y/8)%2*0xFF | (x/16+y/16)%2*0xFF00) },
		"stripes":       func(_, y int) Pixel { return Pixel(y % 2 * 0xFF) },
		"one dot":       func(x, y int) Pixel { return Pixel(x % 8 / 7 * (y % 8 / 7) * 0xFF) },
		"colour slopes": func(x, y int) Pixel { return Pixel(x/2*5<<8 | y/2*7<<16) },
	} {
		for _, size := range [][2]int{{1, 1}, {16, 16}, {7, 70}, {99, 31}} {
			if worst := worstError(t, &e, size[0], size[1], 1, at); worst > 4 {
				t.Errorf("%s of %v is off by %d", name, size, worst)
			}
		}
	}
}

func TestALoneHighFrequencySurvivesItsRunOfZeros(t *testing.T) {
	wave := [blockSide]int{2, -6, 8, -10, 10, -8, 6, -2}
	at := func(x, y int) Pixel { return Pixel(128 + wave[x]*wave[y]) }
	if worst := worstError(t, new(Encoder), blockSide, blockSide, 20, at); worst > 15 {
		t.Errorf("off by %d", worst)
	}
}

func TestCodesAreShortEnoughAndLeaveTheLastOneFree(t *testing.T) {
	steep := make([]int, alphabet)
	for i := range 30 {
		steep[i] = 1 << i
	}
	for _, counts := range [][]int{steep, {5}, slices.Repeat([]int{1}, 162)} {
		used := 0
		for value, length := range codeLengths(counts) {
			if occurs := value < len(counts) && counts[value] > 0; occurs != (length > 0) || length > longestCode {
				t.Fatalf("value %d has a code of %d bits", value, length)
			}
			if length > 0 {
				used += 1 << (longestCode - length)
			}
		}
		if used >= 1<<longestCode {
			t.Errorf("%v uses every code", counts)
		}
	}
}
