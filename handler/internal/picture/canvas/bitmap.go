package canvas

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/vector"

	"finaltouch/handler/internal/picture/flatjpeg"
)

// stripePeriod is the distance between the stripes of hatching, in pixels along a row.
const stripePeriod = 16

// bitmap is the pixels and all the scratch space that painting them needs.
type bitmap struct {
	image   flatjpeg.Image
	encoder flatjpeg.Encoder

	filler     *rasterx.Filler
	stroker    *rasterx.Stroker
	outline    outline // what the filler or the stroker has traced
	rasteriser vector.Rasterizer
	mask       image.Alpha
}

func (b *bitmap) reset(width, height int) {
	b.image = flatjpeg.Image{Pixels: resize(b.image.Pixels, width*height), Width: width, Height: height}
	b.filler = rasterx.NewFiller(width, height, &b.outline)
	b.stroker = rasterx.NewStroker(width, height, &b.outline)
	b.outline.Clear()
}

func resize[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

func (b *bitmap) row(area image.Rectangle, y int) []flatjpeg.Pixel {
	return b.image.Pixels[y*b.image.Width:][area.Min.X:area.Max.X]
}

func (b *bitmap) flood(area image.Rectangle, colour Colour) {
	if area.Empty() {
		return
	}
	first, pixel := b.row(area, area.Min.Y), colour.pixel()
	for x := range first {
		first[x] = pixel
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(b.row(area, y), first)
	}
}

func (c Colour) pixel() flatjpeg.Pixel { return flatjpeg.RGB(uint8(c>>16), uint8(c>>8), uint8(c)) }

// paint colours the traced outline and forgets it. It blends by itself, because
// the rasteriser's own blending spends as long on a pixel that the outline
// misses, as most are, as on one that it covers.
func (b *bitmap) paint(clip image.Rectangle, ground, stripe Colour) {
	defer b.outline.Clear()
	area := b.outline.bounds().Intersect(clip)
	if area.Empty() {
		return
	}
	pattern := stripes(ground, stripe)
	b.rasterise(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		cover := b.mask.Pix[(y-area.Min.Y)*b.mask.Stride:][:area.Dx()]
		pattern.blend(b.row(area, y), cover, area.Min.X+y)
	}
}

// pattern is one period of paint along a row, and enough of the next for a run.
type pattern [stripePeriod + run]flatjpeg.Pixel

// run is the number of pixels that are skipped or painted at one go.
const run = 8

func stripes(ground, stripe Colour) (p pattern) {
	back, front := ground.pixel(), stripe.pixel()
	across := [stripePeriod]uint8{0x80, 0xFF, 0xFF, 0xFF, 0x80}
	for i := range p {
		p[i] = mix(back, front, across[i%stripePeriod])
	}
	return p
}

func (p *pattern) blend(row []flatjpeg.Pixel, cover []uint8, phase int) {
	x := 0
	for ; x+run <= len(cover); x += run {
		alphas := binary.LittleEndian.Uint64(cover[x:])
		if alphas == 0 {
			continue
		}
		pixels, paint := (*[run]flatjpeg.Pixel)(row[x:]), (*[run]flatjpeg.Pixel)(p[uint(phase+x)%stripePeriod:])
		if alphas == math.MaxUint64 {
			*pixels = *paint
			continue
		}
		for i := range pixels {
			pixels[i] = mix(pixels[i], paint[i], uint8(alphas))
			alphas >>= 8
		}
	}
	for ; x < len(cover); x++ {
		row[x] = mix(row[x], p[uint(phase+x)%stripePeriod], cover[x])
	}
}

// mix blends two pixels, two channels at a time and with no branch to mispredict.
func mix(under, over flatjpeg.Pixel, alpha uint8) flatjpeg.Pixel {
	const outer, middle = 0xFF00FF, 0x00FF00
	share := flatjpeg.Pixel(alpha) + flatjpeg.Pixel(alpha>>7) // of 256
	outers := (under&outer*(256-share) + over&outer*share) >> 8
	middles := (under&middle*(256-share) + over&middle*share) >> 8
	return outers&outer | middles&middle
}

// rasterise puts in the mask how much of each pixel of an area the outline covers.
func (b *bitmap) rasterise(area image.Rectangle) {
	b.rasteriser.Reset(area.Dx(), area.Dy())
	b.rasteriser.DrawOp = draw.Src
	for _, v := range b.outline.vertices {
		x, y := float32(v.X)/64-float32(area.Min.X), float32(v.Y)/64-float32(area.Min.Y)
		if v.starts {
			b.rasteriser.MoveTo(x, y)
		} else {
			b.rasteriser.LineTo(x, y)
		}
	}
	b.mask = image.Alpha{Pix: resize(b.mask.Pix, area.Dx()*area.Dy()), Stride: area.Dx(), Rect: b.rasteriser.Bounds()}
	b.rasteriser.Draw(&b.mask, b.mask.Rect, image.Opaque, image.Point{})
}
