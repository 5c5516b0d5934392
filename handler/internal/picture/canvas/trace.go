package canvas

import (
	"image"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// flattener passes a path on with its curves cut into straight segments that
// are fine enough for whole pixels. Left to itself, rasterx would cut them
// for sixty-fourths of a pixel, and take several times as long.
type flattener struct {
	rasterx.Adder
	pen fixed.Point26_6
}

func (f *flattener) Start(p fixed.Point26_6) {
	f.pen = p
	f.Adder.Start(p)
}

func (f *flattener) Line(p fixed.Point26_6) {
	if p != f.pen {
		f.pen = p
		f.Adder.Line(p)
	}
}

func (f *flattener) QuadBezier(control, end fixed.Point26_6) {
	rasterx.QuadTo(
		pixels(f.pen.X), pixels(f.pen.Y),
		pixels(control.X), pixels(control.Y),
		pixels(end.X), pixels(end.Y),
		f.lineTo,
	)
}

func (f *flattener) CubeBezier(first, second, end fixed.Point26_6) {
	rasterx.CubeTo(
		pixels(f.pen.X), pixels(f.pen.Y),
		pixels(first.X), pixels(first.Y),
		pixels(second.X), pixels(second.Y),
		pixels(end.X), pixels(end.Y),
		f.lineTo,
	)
}

func (f *flattener) lineTo(x, y float32) { f.Line(rasterx.ToFixedP(float64(x), float64(y))) }

// unitsPerPixel is the precision of [fixed.Int26_6], in which paths are kept.
const unitsPerPixel = 64

func pixels(length fixed.Int26_6) float32 { return float32(length) / unitsPerPixel }

// roundGap rounds a join, unless it is too slight to tell from a bevel.
func roundGap(path rasterx.Adder, at, from, to fixed.Point26_6) {
	const slight = 1.5 * unitsPerPixel
	gap := to.Sub(from)
	if gap.X*gap.X+gap.Y*gap.Y < slight*slight {
		rasterx.FlatGap(path, at, from, to)
		return
	}
	rasterx.RoundGap(&flattener{path, at.Add(from)}, at, from, to)
}

func roundCap(path rasterx.Adder, at, normal fixed.Point26_6) {
	rasterx.GapToCap(path, at, normal, roundGap)
}

// outline is a [rasterx.Scanner] that only collects the straight segments into
// which rasterx turns a path. The bitmap paints them.
type outline struct{ vertices []vertex }

type vertex struct {
	fixed.Point26_6
	starts bool
}

func (o *outline) Start(p fixed.Point26_6) { o.vertices = append(o.vertices, vertex{p, true}) }
func (o *outline) Line(p fixed.Point26_6)  { o.vertices = append(o.vertices, vertex{p, false}) }
func (o *outline) Clear()                  { o.vertices = o.vertices[:0] }

// The interface needs these too.
func (*outline) Draw()                   {}
func (*outline) SetBounds(_, _ int)      {}
func (*outline) SetClip(image.Rectangle) {}
func (*outline) SetColor(any)            {}
func (*outline) SetWinding(bool)         {}

func (o *outline) GetPathExtent() fixed.Rectangle26_6 {
	if len(o.vertices) == 0 {
		return fixed.Rectangle26_6{}
	}
	low := o.vertices[0].Point26_6
	high := low
	for _, v := range o.vertices {
		low = fixed.Point26_6{X: min(low.X, v.X), Y: min(low.Y, v.Y)}
		high = fixed.Point26_6{X: max(high.X, v.X), Y: max(high.Y, v.Y)}
	}
	return fixed.Rectangle26_6{Min: low, Max: high}
}

// bounds returns the pixels that the outline can touch.
func (o *outline) bounds() image.Rectangle {
	extent := o.GetPathExtent()
	return image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil(), extent.Max.Y.Ceil())
}
