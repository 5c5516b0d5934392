package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/picture/svg"
)

// Sizes in a painting's own units.
const (
	paintingWidth  = 500
	paintingHeight = 400
	markSize       = 42
)

// paintingState is a masterpiece as far as it has been painted.
type paintingState struct {
	game.Masterpiece
	lacks  game.Cards
	smears []game.Colour
	marked bool // whether the bare patches show their marks
}

func finished(m game.Masterpiece) paintingState { return paintingState{Masterpiece: m} }

func onEasel(b *game.Board) paintingState {
	return paintingState{Masterpiece: b.Painting, lacks: b.Lacks, smears: b.Smears[:b.Smeared], marked: true}
}

// bare tells which patches are still unpainted. Those of a colour are painted
// in the order of the file.
func (f paintingState) bare(patches []svg.Patch) []bool {
	laid := f.Needs().Minus(f.lacks)
	bare := make([]bool, len(patches))
	for i, patch := range patches {
		bare[i] = laid[patch.Colour] == 0
		laid = laid.Minus(game.Card(patch.Colour))
	}
	return bare
}

// paintingBox returns the place of a painting of the given width.
func paintingBox(x, y, width float64) canvas.Box {
	return canvas.Rect(x, y, width, width*paintingHeight/paintingWidth)
}

func (p *painter) painting(f paintingState, box canvas.Box) {
	d := p.drawing(paintingPath(f.Masterpiece))
	scale := box.W / paintingWidth
	view := p.Clipped(box).At(box.X, box.Y).Scaled(scale)
	p.Flood(box, primer)
	bare := f.bare(d.Patches)
	for _, shape := range d.Shapes {
		if shape.Patch != svg.NoPatch && bare[shape.Patch] {
			sketch(view, shape, d.Patches[shape.Patch].Colour)
		} else {
			view.Draw(shape.Path, shape.Style)
		}
	}
	for _, b := range placeBlots(f, d.Patches) {
		b.draw(view)
	}
	for i, patch := range d.Patches {
		if f.marked && bare[i] {
			mark := pt(box.X+patch.Mark.X*scale, box.Y+patch.Mark.Y*scale)
			p.icon(patch.Colour.String(), mark, markSize*scale)
		}
	}
}

// sketch draws a shape of a bare patch: an area is hatched and outlined in
// pencil, and a line is left as a faint trace.
func sketch(view canvas.Canvas, shape svg.Shape, colour game.Colour) {
	if shape.Style.Fill == canvas.None {
		view.Stroke(shape.Path, faintPencil, 2)
		return
	}
	strength := 0.34
	if colour == game.Yellow {
		strength = 0.55 // it is too pale to show at the others' strength
	}
	view.Hatch(shape.Path, primer, primer.Mix(paints[colour], strength))
	if shape.Style.Stroke != canvas.None {
		view.Stroke(shape.Path, pencil, 3)
	}
}

// frame draws a moulding around a box, and covers the box.
func (p *painter) frame(box canvas.Box, thickness float64, colour canvas.Colour) {
	line := min(3, thickness/4)
	p.Flood(box.Grown(thickness), ink)
	p.Flood(box.Grown(thickness-line), colour)
	p.Flood(box.Grown(line), ink)
}

func (p *painter) framed(f paintingState, box canvas.Box, thickness float64) {
	p.frame(box, thickness, gilt)
	p.painting(f, box)
}
