package picture

import (
	"embed"
	"fmt"
	"sync"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/picture/svg"
)

//go:embed paintings/*.svg icons/*.svg
var files embed.FS

// parsed holds the drawings that have been shown, by path.
var parsed sync.Map

func load(path string) (*svg.Drawing, error) {
	if d, found := parsed.Load(path); found {
		return d.(*svg.Drawing), nil
	}
	file, err := files.ReadFile(path)
	if err != nil {
		return nil, err
	}
	d, err := svg.Parse(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	parsed.Store(path, d)
	return d, nil
}

func paintingPath(m game.Masterpiece) string { return "paintings/" + m.String() + ".svg" }

// drawing returns a drawing, or fails the picture and returns a blank one.
func (p *painter) drawing(path string) *svg.Drawing {
	d, err := load(path)
	if err != nil {
		p.fail(err)
		return &svg.Drawing{}
	}
	return d
}

// An icon is a square drawing. Each colour's mark is the icon of its name.
const iconUnits = 100

// iconView returns the view in which an icon has a place and a size.
func (p *painter) iconView(centre canvas.Point, size float64) canvas.Canvas {
	return p.At(centre.X-size/2, centre.Y-size/2).Scaled(size / iconUnits)
}

func iconPath(name string) string { return "icons/" + name + ".svg" }

func (p *painter) icon(name string, centre canvas.Point, size float64) {
	view := p.iconView(centre, size)
	for _, shape := range p.drawing(iconPath(name)).Shapes {
		view.Draw(shape.Path, shape.Style)
	}
}

// silhouette draws an icon in one flat colour.
func (p *painter) silhouette(name string, centre canvas.Point, size float64, colour canvas.Colour) {
	view := p.iconView(centre, size)
	for _, shape := range p.drawing(iconPath(name)).Shapes {
		if shape.Style.Fill != canvas.None {
			view.Fill(shape.Path, colour)
		}
	}
}
