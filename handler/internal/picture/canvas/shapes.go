package canvas

import (
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Path is lines and curves. Appending one path to another joins them.
type Path = rasterx.Path

// Point is a place on a canvas; y grows downwards.
type Point struct{ X, Y float64 }

// Distance returns how far apart two points are.
func (p Point) Distance(other Point) float64 { return math.Hypot(p.X-other.X, p.Y-other.Y) }

// Radians converts an angle from degrees.
func Radians(degrees float64) float64 { return degrees * math.Pi / 180 }

// Polar returns the point at a distance from the origin, clockwise from the right.
func Polar(distance, degrees float64) Point {
	sin, cos := math.Sincos(Radians(degrees))
	return Point{distance * cos, distance * sin}
}

// Fixed returns the point as a path takes it.
func (p Point) Fixed() fixed.Point26_6 { return rasterx.ToFixedP(p.X, p.Y) }

// Box is an upright rectangle: its top left corner, width and height.
type Box struct{ X, Y, W, H float64 }

// Rect returns the box with its top left corner at x, y.
func Rect(x, y, width, height float64) Box { return Box{x, y, width, height} }

// Right returns the x of the right edge.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom returns the y of the bottom edge.
func (b Box) Bottom() float64 { return b.Y + b.H }

// Centre returns the middle of the box.
func (b Box) Centre() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Grown returns the box with a margin added on every side.
func (b Box) Grown(margin float64) Box {
	return Box{b.X - margin, b.Y - margin, b.W + 2*margin, b.H + 2*margin}
}

// Rounded returns the box's outline, with corners of the given radius.
func (b Box) Rounded(radius float64) (path Path) {
	rasterx.AddRoundRect(b.X, b.Y, b.Right(), b.Bottom(), radius, radius, 0, rasterx.RoundGap, &path)
	return path
}

// Circle returns a circle.
func Circle(centre Point, radius float64) (path Path) {
	rasterx.AddCircle(centre.X, centre.Y, radius, &path)
	return path
}

// Line returns the straight segments that join the points.
func Line(points ...Point) (path Path) {
	path.Start(points[0].Fixed())
	for _, p := range points[1:] {
		path.Line(p.Fixed())
	}
	return path
}

// Polygon returns the closed figure with the given corners.
func Polygon(corners ...Point) Path {
	path := Line(corners...)
	path.Stop(true)
	return path
}

// Blob returns a polygon whose corners are rounded away altogether.
func Blob(corners ...Point) (path Path) {
	halfway := func(i int) fixed.Point26_6 {
		a := corners[i]
		b := corners[(i+1)%len(corners)]
		return Point{(a.X + b.X) / 2, (a.Y + b.Y) / 2}.Fixed()
	}
	path.Start(halfway(len(corners) - 1))
	for i, corner := range corners {
		path.QuadBezier(corner.Fixed(), halfway(i))
	}
	path.Stop(true)
	return path
}
