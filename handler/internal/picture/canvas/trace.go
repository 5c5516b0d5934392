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

// grain is the length, in sixty-fourths of a pixel, that curves are cut for.
const grain = 64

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

func (f *flattener) QuadBezier(b, c fixed.Point26_6) {
	rasterx.QuadTo(grains(f.pen.X), grains(f.pen.Y), grains(b.X), grains(b.Y), grains(c.X), grains(c.Y), f.lineInGrains)
}

func (f *flattener) CubeBezier(b, c, d fixed.Point26_6) {
	rasterx.CubeTo(grains(f.pen.X), grains(f.pen.Y), grains(b.X), grains(b.Y), grains(c.X), grains(c.Y), grains(d.X), grains(d.Y), f.lineInGrains)
}

func grains(v fixed.Int26_6) float32 { return float32(v) / grain }

func (f *flattener) lineInGrains(x, y float32) {
	f.Line(fixed.Point26_6{X: fixed.Int26_6(x * grain), Y: fixed.Int26_6(y * grain)})
}

// roundGap rounds a join, unless it is too slight to tell from a bevel.
func roundGap(path rasterx.Adder, at, from, to fixed.Point26_6) {
	if gap := to.Sub(from); gap.X*gap.X+gap.Y*gap.Y < 96*96 {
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

func (*outline) Draw()                   {}
func (*outline) SetBounds(_, _ int)      {}
func (*outline) SetClip(image.Rectangle) {}
func (*outline) SetColor(any)            {}
func (*outline) SetWinding(bool)         {}

func (o *outline) GetPathExtent() fixed.Rectangle26_6 {
	if len(o.vertices) == 0 {
		return fixed.Rectangle26_6{}
	}
	low, high := o.vertices[0].Point26_6, o.vertices[0].Point26_6
	for _, v := range o.vertices {
		low.X, low.Y = min(low.X, v.X), min(low.Y, v.Y)
		high.X, high.Y = max(high.X, v.X), max(high.Y, v.Y)
	}
	return fixed.Rectangle26_6{Min: low, Max: high}
}

// bounds returns the pixels that the outline can touch.
func (o *outline) bounds() image.Rectangle {
	extent := o.GetPathExtent()
	return image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil(), extent.Max.Y.Ceil())
}
