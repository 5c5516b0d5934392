// Package canvas fills and strokes paths and text on a bitmap, and encodes it as a JPEG.
package canvas

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Colour is an opaque colour, written 0xRRGGBB.
type Colour int32

// None is the colour that paints nothing.
const None Colour = -1

// Mix returns the colour that lies a share of the way from c to other.
func (c Colour) Mix(other Colour, share float64) Colour {
	var mixed Colour
	for shift := 0; shift < 24; shift += 8 {
		from := float64(c >> shift & 0xFF)
		to := float64(other >> shift & 0xFF)
		channel := math.Round(from + (to-from)*share)
		mixed |= Colour(channel) << shift
	}
	return mixed
}

func (c Colour) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xFF}
}

// Style says how a path is painted: filled, then outlined with round joins and caps.
type Style struct {
	Fill, Stroke Colour
	Width        float64 // of the outline; 0 for none
}

// Canvas is a view of a bitmap, with its own origin, scale and clip. The
// methods that return a Canvas give another view of the same bitmap.
type Canvas struct {
	bitmap *bitmap
	matrix rasterx.Matrix2D
	clip   image.Rectangle
}

// A bitmap and its scratch space are some megabytes, so pictures share them.
var bitmaps = sync.Pool{New: func() any { return new(bitmap) }}

// drawing is a semaphore with a place for each processor. More pictures at once would be
// done no sooner, and each would need a bitmap of its own.
var drawing = make(chan struct{}, runtime.GOMAXPROCS(0))

// longestWait is how long a picture waits for a place. On an overloaded machine, giving
// up lets a game go on in text. A longer wait would outlast the delivery's lease, and
// the next delivery would then ask for the same picture.
const longestWait = 3 * time.Second

var errBusy = errors.New("too many pictures are waiting to be drawn")

// quality keeps outlines and small text crisp, within the 110 KB that a move may upload on average.
const quality = 70

// JPEG returns what draw paints on a canvas of the given size and background.
// The canvas must not be used after draw returns.
func JPEG(width, height int, background Colour, draw func(Canvas) error) ([]byte, error) {
	select {
	case drawing <- struct{}{}:
		defer func() { <-drawing }()
	case <-time.After(longestWait):
		return nil, errBusy
	}
	b := bitmaps.Get().(*bitmap)
	defer bitmaps.Put(b)
	b.reset(width, height)
	whole := image.Rect(0, 0, width, height)
	b.flood(whole, background)
	view := Canvas{bitmap: b, matrix: rasterx.Identity, clip: whole}
	if err := draw(view); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, &b.image, &jpeg.Options{Quality: quality}); err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}

// At returns the view whose origin is at x, y.
func (c Canvas) At(x, y float64) Canvas {
	c.matrix = c.matrix.Translate(x, y)
	return c
}

// Scaled returns the view that is magnified about the origin.
func (c Canvas) Scaled(factor float64) Canvas {
	c.matrix = c.matrix.Scale(factor, factor)
	return c
}

// Turned returns the view that is turned clockwise about the origin.
func (c Canvas) Turned(degrees float64) Canvas {
	c.matrix = c.matrix.Rotate(Radians(degrees))
	return c
}

// Clipped returns the view that paints only inside a box. The view must not be turned.
func (c Canvas) Clipped(box Box) Canvas {
	x0, y0 := c.matrix.Transform(box.X, box.Y)
	x1, y1 := c.matrix.Transform(box.Right(), box.Bottom())
	pixel := func(v float64) int { return int(math.Round(v)) }
	c.clip = c.clip.Intersect(image.Rect(pixel(x0), pixel(y0), pixel(x1), pixel(y1)))
	return c
}

// Flood paints every pixel of a box, much faster than [Canvas.Fill] would.
func (c Canvas) Flood(box Box, colour Colour) {
	c.bitmap.flood(c.Clipped(box).clip, colour)
}

// Draw fills and outlines a path.
func (c Canvas) Draw(path Path, style Style) {
	c.Fill(path, style.Fill)
	c.Stroke(path, style.Stroke, style.Width)
}

// Fill paints the inside of a path, by the non-zero rule.
func (c Canvas) Fill(path Path, colour Colour) {
	c.Hatch(path, colour, colour)
}

// Hatch fills a path with diagonal stripes, which are as wide at any scale.
func (c Canvas) Hatch(path Path, ground, stripe Colour) {
	if ground == None {
		return
	}
	c.trace(path, c.bitmap.filler)
	c.bitmap.paint(c.clip, ground, stripe)
}

// Stroke paints a line along a path.
func (c Canvas) Stroke(path Path, colour Colour, width float64) {
	if colour == None || width == 0 {
		return
	}
	scale := math.Hypot(c.matrix.A, c.matrix.B)
	width *= scale
	c.bitmap.stroker.SetStroke(fixed.Int26_6(width*unitsPerPixel), 0, roundCap, nil, roundGap, rasterx.Round)
	c.trace(path, c.bitmap.stroker)
	c.bitmap.paint(c.clip, colour, colour)
}

// trace hands a path to the bitmap's filler or stroker, in pixels and as straight segments.
func (c Canvas) trace(path Path, to rasterx.Adder) {
	straightened := &flattener{Adder: to}
	path.AddTo(&rasterx.MatrixAdder{Adder: straightened, M: c.matrix})
}
