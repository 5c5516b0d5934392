// Package svg reads the small subset of SVG in which the paintings are drawn.
// It refuses everything else, so that a file which loads looks as it does in a browser.
package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/srwiley/rasterx"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

// Drawing is a parsed file.
type Drawing struct {
	Width, Height float64
	Shapes        []Shape // from back to front
	Patches       []Patch
	Blots         []canvas.Point // where a story's smears go, so that they hide nothing important
}

// Shape is a path or a circle, with its groups' transforms and styles applied.
type Shape struct {
	Path  canvas.Path
	Style canvas.Style
	Patch int // an index of Drawing.Patches, or NoPatch
}

// NoPatch marks a shape that is always painted.
const NoPatch = -1

// Patch is a group of shapes that one stroke card paints in.
type Patch struct {
	Colour game.Colour
	Mark   canvas.Point // where its colour's mark stands while it is bare
}

// inherited is what an element takes from the groups around it.
type inherited struct {
	element              string
	style                canvas.Style
	roundJoin, roundCaps bool
	matrix               rasterx.Matrix2D
	patch                int
}

// Parse reads a drawing. An error names the line at fault.
func Parse(file []byte) (*Drawing, error) {
	var d Drawing
	decoder := xml.NewDecoder(bytes.NewReader(file))
	defaults := inherited{style: canvas.Style{Stroke: canvas.None, Width: 1}, matrix: rasterx.Identity, patch: NoPatch}
	open := []inherited{defaults} // one for each element that has not been closed
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			state := open[len(open)-1]
			err = d.add(token, &state)
			open = append(open, state)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if len(bytes.TrimSpace(token)) > 0 {
				err = errors.New("text is not supported")
			}
		}
		if errors.Is(err, io.EOF) {
			return &d, d.check()
		}
		if err != nil {
			line, _ := decoder.InputPos()
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
}

func (d *Drawing) check() error {
	if len(d.Shapes) == 0 {
		return errors.New("the drawing is empty")
	}
	for patch := range d.Patches {
		first := slices.IndexFunc(d.Shapes, func(s Shape) bool { return s.Patch == patch })
		if first < 0 || d.Shapes[first].Style.Fill == canvas.None {
			return fmt.Errorf("patch %d must begin with its filled silhouette", patch+1)
		}
	}
	return nil
}

// add reads one element, and updates state for the element's children.
func (d *Drawing) add(element xml.StartElement, state *inherited) error {
	name := element.Name.Local
	parent := state.element
	state.element = name
	a := attributes{unread: element.Attr}
	inGroup := parent == "svg" || parent == "g"
	switch {
	case name == "svg" && parent == "":
		a.take("xmlns") // allowed, and not used
		box := a.numbers("viewBox", 4)
		a.require(box[0] == 0 && box[1] == 0, "viewBox must begin with 0 0")
		d.Width, d.Height = box[2], box[3]
		d.addBlots(&a)
	case name == "g" && inGroup:
		a.style(state)
		a.transform(state)
		d.addPatch(&a, state)
	case name == "path" && inGroup:
		a.style(state)
		data, _ := a.take("d")
		path, err := parsePath(data)
		a.require(err == nil, "d: %v", err)
		d.addShape(&a, state, path)
	case name == "circle" && inGroup:
		a.style(state)
		centre := canvas.Point{X: a.number("cx"), Y: a.number("cy")}
		radius := a.number("r")
		d.addShape(&a, state, canvas.Circle(centre, radius))
	default:
		return fmt.Errorf("<%s> is not supported here", name)
	}
	if err := a.finish(); err != nil {
		return fmt.Errorf("<%s>: %w", name, err)
	}
	return nil
}

func (d *Drawing) addBlots(a *attributes) {
	if !a.has("data-blots") {
		return
	}
	coordinates := a.numbers("data-blots", 2*game.RuinousSmears)
	for xy := range slices.Chunk(coordinates, 2) {
		d.Blots = append(d.Blots, canvas.Point{X: xy[0], Y: xy[1]})
	}
}

func (d *Drawing) addPatch(a *attributes, state *inherited) {
	a.take("id") // allowed, and not used
	name, isPatch := a.take("data-colour")
	if !isPatch {
		return
	}
	colour := game.Red
	for colour < game.Colours && colour.String() != name {
		colour++
	}
	a.require(colour < game.Colours, "data-colour=%q is not a colour of the game", name)
	a.require(state.patch == NoPatch, "a patch cannot be inside another")
	a.require(state.matrix == rasterx.Identity, "a patch cannot be under a transform")
	mark := a.numbers("data-mark", 2)
	state.patch = len(d.Patches)
	d.Patches = append(d.Patches, Patch{Colour: colour, Mark: canvas.Point{X: mark[0], Y: mark[1]}})
}

func (d *Drawing) addShape(a *attributes, state *inherited, path canvas.Path) {
	if state.style.Stroke != canvas.None {
		a.require(state.roundJoin && state.roundCaps, `a stroke needs stroke-linejoin="round" and stroke-linecap="round"`)
	}
	if state.matrix != rasterx.Identity {
		var placed canvas.Path
		path.AddTo(&rasterx.MatrixAdder{Adder: &placed, M: state.matrix})
		path = placed
	}
	d.Shapes = append(d.Shapes, Shape{Path: path, Style: state.style, Patch: state.patch})
}
