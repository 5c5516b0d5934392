package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/vector"
)

// bitmap is the pixels and all the scratch space that painting them needs.
type bitmap struct {
	image image.RGBA

	filler     *rasterx.Filler
	stroker    *rasterx.Stroker
	outline    outline // what the filler or the stroker has traced
	rasteriser vector.Rasterizer
	mask       image.Alpha
}

// reset gives the bitmap a new size, in the memory that it has if that is enough.
func (b *bitmap) reset(width, height int) {
	b.image = image.RGBA{
		Pix:    resize(b.image.Pix, 4*width*height),
		Stride: 4 * width,
		Rect:   image.Rect(0, 0, width, height),
	}
	b.filler = rasterx.NewFiller(width, height, &b.outline)
	b.stroker = rasterx.NewStroker(width, height, &b.outline)
	b.outline.Clear()
}

func resize(buffer []uint8, length int) []uint8 { return slices.Grow(buffer[:0], length)[:length] }

func (b *bitmap) flood(area image.Rectangle, colour Colour) {
	draw.Draw(&b.image, area, image.NewUniform(colour.rgba()), image.Point{}, draw.Src)
}

// paint colours the traced outline with diagonal stripes, and forgets it. For a
// flat colour, the ground and the stripe are the same.
func (b *bitmap) paint(clip image.Rectangle, ground, stripe Colour) {
	defer b.outline.Clear()
	area := b.outline.bounds().Intersect(clip)
	if area.Empty() {
		return
	}
	b.rasterise(area)
	pattern := stripes(ground, stripe)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		rowStart := (y - area.Min.Y) * b.mask.Stride
		maskRow := b.mask.Pix[rowStart : rowStart+area.Dx()]
		for column, cover := range maskRow {
			if cover > 0 {
				x := area.Min.X + column
				b.blend(x, y, pattern[(x+y)%stripePeriod], cover)
			}
		}
	}
}

// blend lays a colour over a pixel, of which it covers so many 255ths.
func (b *bitmap) blend(x, y int, colour color.RGBA, cover uint8) {
	mix := func(under, over uint8) uint8 {
		kept := uint(under) * uint(0xFF-cover)
		added := uint(over) * uint(cover)
		return uint8((kept + added) / 0xFF)
	}
	pixel := b.image.Pix[b.image.PixOffset(x, y):][:3]
	pixel[0] = mix(pixel[0], colour.R)
	pixel[1] = mix(pixel[1], colour.G)
	pixel[2] = mix(pixel[2], colour.B)
}

// stripePeriod is the distance between the stripes of hatching, in pixels along a row.
const stripePeriod = 16

// stripes returns one period of hatching: a stripe with soft edges, and then the ground.
func stripes(ground, stripe Colour) [stripePeriod]color.RGBA {
	var pattern [stripePeriod]color.RGBA
	for i := range pattern {
		pattern[i] = ground.rgba()
	}
	edge := ground.Mix(stripe, 0.5)
	for i, colour := range []Colour{edge, stripe, stripe, stripe, edge} {
		pattern[i] = colour.rgba()
	}
	return pattern
}

// rasterise puts in the mask how much of each pixel of an area the outline covers.
func (b *bitmap) rasterise(area image.Rectangle) {
	b.rasteriser.Reset(area.Dx(), area.Dy())
	b.rasteriser.DrawOp = draw.Src
	for _, v := range b.outline.vertices {
		x := pixels(v.X) - float32(area.Min.X)
		y := pixels(v.Y) - float32(area.Min.Y)
		if v.starts {
			b.rasteriser.MoveTo(x, y)
		} else {
			b.rasteriser.LineTo(x, y)
		}
	}
	b.mask = image.Alpha{
		Pix:    resize(b.mask.Pix, area.Dx()*area.Dy()),
		Stride: area.Dx(),
		Rect:   b.rasteriser.Bounds(),
	}
	b.rasteriser.Draw(&b.mask, b.mask.Rect, image.Opaque, image.Point{})
}
